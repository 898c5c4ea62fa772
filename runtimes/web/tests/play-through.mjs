// Plays a project's page, or a lone level's, to its end with the mouse. Prints a line for each level.
// Exits with 0 only if each level was won, the ending was reached, and the page logged no error.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { launch, open, phaseOf } from './browser.mjs';
import { mouseOf, win } from './hands.mjs';

/** Returns what came of it, and whether play can go on from there. */
async function playLevel(page) {
  if ((await phaseOf(page)) === 'problem') return { words: await page.textContent('#problem'), isStuck: false };
  try {
    await win(page, mouseOf(page));
    await page.waitForSelector('#ending');
    return { words: await page.textContent('#headline'), isWon: true };
  } catch (error) {
    return { words: error.message.split('\n')[0], isStuck: true };
  }
}

async function playThrough(page) {
  const isProject = await page.evaluate(() => document.body.classList.contains('game'));
  const names = await page.$$eval('script.sightline-level', (all) =>
    all.map(({ dataset }) => dataset.name || dataset.file),
  );
  let wins = 0;
  for (const [index, name] of (isProject ? names : [names[0] ?? 'No level']).entries()) {
    const { words, isWon, isStuck } = await playLevel(page);
    console.log(`${index + 1}. ${name.replace(/\s+/g, ' ')}: ${isWon ? '' : 'FAILED. '}${words}`);
    if (isStuck || !isProject) return isWon === true;
    if (isWon) wins++;
    await page.click(isWon ? '#next' : '#skip');
  }
  return (await phaseOf(page)) === 'ended' && wins === names.length;
}

const [file, ...others] = process.argv.slice(2);
if (!file || others.length > 0 || !existsSync(file)) {
  console.error(
    file && others.length === 0 ? `${file}: There is no such file.` : 'Usage: node play-through.mjs PAGE.html',
  );
  process.exit(2);
}
const browser = await launch();
try {
  const { page, complaints } = await open(browser, resolve(file), { viewport: { width: 960, height: 600 } });
  const isOver = await playThrough(page);
  for (const complaint of complaints) console.error(complaint);
  process.exitCode = isOver && complaints.length === 0 ? 0 : 1;
} finally {
  await browser.close();
}
