// A project's page: the order of its levels, the menu, and saved progress.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { atRest, desktop, launch, open, phaseOf, phone, shows } from './browser.mjs';
import { exported, gamePage, sample } from './exported.mjs';
import { fingerOf, mouseOf, stateOf, win } from './hands.mjs';
import { ferry, lane } from './levels.mjs';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const lanes = { 'a.json': lane('Ash'), 'b.json': lane('Birch'), 'c.json': lane('Cedar') };

async function playing(file, play, device = desktop) {
  const { page, complaints } = await open(browser, file, device);
  try {
    await play(page);
    assert.deepEqual(
      complaints.filter((complaint) => !complaint.startsWith('A request for file:')),
      [],
    );
  } finally {
    await page.close();
  }
}

async function visit(page, file) {
  await page.goto(pathToFileURL(file).href);
  await phaseOf(page);
}

async function winAndGoOn(page) {
  await win(page, mouseOf(page));
  await page.click('#next');
  await phaseOf(page);
}

/** Each level's name and state, as the menu shows them. */
async function menuOf(page) {
  await page.keyboard.press('l');
  const cards = await page.$$eval('#levels button', (all) =>
    all.map((card) => `${card.querySelector('.name').textContent} ${card.dataset.state}`),
  );
  await page.keyboard.press('Escape');
  return cards;
}

function edited(file, edit) {
  writeFileSync(file, edit(readFileSync(file, 'utf8')));
  return file;
}

const damaged = (file, level) => edited(file, (text) => text.replace(RegExp(`(levels/${level}"[^>]*>)....`), '$1AAAA'));

test('levels unlock in order up to an ending, which lasts until the player starts over', () =>
  playing(gamePage('Grove', lanes), async (page) => {
    await page.keyboard.press('n');
    assert.deepEqual(await menuOf(page), ['Ash open', 'Birch locked', 'Cedar locked']);
    await winAndGoOn(page);
    await shows(page, 'heading', 'LEVEL 2 OF 3');
    assert.deepEqual(await menuOf(page), ['Ash won', 'Birch open', 'Cedar locked']);
    await win(page, mouseOf(page));
    await page.keyboard.press('Enter');
    await shows(page, 'title', 'Cedar');
    await winAndGoOn(page);
    await shows(page, 'finale', 'You have won all 3 levels.');
    await page.reload();
    assert.equal(await phaseOf(page), 'ended');
    await page.click('#finale >> text=Start over');
    await page.keyboard.press('Enter');
    assert.deepEqual(await menuOf(page), ['Ash won', 'Birch won', 'Cedar won']);
    await page.click('#finale >> text=Start over');
    await page.click('text=Forget it all');
    await shows(page, 'title', 'Ash');
    await page.reload();
    await phaseOf(page);
    assert.deepEqual(await menuOf(page), ['Ash open', 'Birch locked', 'Cedar locked']);
  }));

test('the menu takes keys and fingers, keeps its locks, fits a phone, and shows names as text', () => {
  const name = `<img src=x onerror="alert(1)"> &amp; ${'long'.repeat(30)}`;
  return playing(
    gamePage(name, { ...lanes, 'c.json': lane(name) }),
    async (page) => {
      await page.tap('#open-menu');
      assert.equal(await page.textContent('#menu-title'), name);
      assert.equal(await page.textContent('#levels li:last-child .name'), name);
      const sticksOut = (all) => all.some((one) => one.getBoundingClientRect().right > innerWidth);
      assert.equal(await page.$$eval('#menu *', sticksOut), false);
      for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
      assert.ok(await page.isVisible('#menu'));
      await page.evaluate(() => (location.hash = 'all'));
      for (const key of ['l', 'l', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      await shows(page, 'title', name);
      await page.tap('#open-menu');
      await page.tap('#levels >> text=Birch');
      await shows(page, 'title', 'Birch');
      await win(page, await fingerOf(page));
      await shows(page, 'ending', 'Next level');
    },
    phone,
  );
});

test('the level in play goes on where it was, unless it has been edited', () => {
  const file = gamePage('Crossing', { 'ferry.json': ferry() });
  return playing(file, async (page) => {
    for (const key of ['Tab', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await atRest(page);
    const saved = await stateOf(page);
    assert.equal(saved.moves, 1);
    for (let visits = 0; visits < 2; visits++) await visit(page, file);
    assert.deepEqual(await stateOf(page), saved);
    await visit(page, gamePage('Crossing', { 'ferry.json': { ...ferry(), start: [0, 0, 0] } }, file));
    await shows(page, 'moves', '0 MOVES');
    for (const key of ['Tab', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await atRest(page);
    await visit(page, file);
    await win(page, mouseOf(page));
    await shows(page, 'ending', 'The fewest is 1.');
  });
});

test('wins follow their levels through exports, and belong to one game', () => {
  const file = gamePage('Grove', lanes);
  const [ash, birch, cedar] = Object.values(lanes);
  const longer = { ...ash, start: [1, 0, 0] };
  return playing(file, async (page) => {
    await winAndGoOn(page);
    for (const [levels, menu] of [
      [
        { 'c.json': cedar, 'd.json': lane('Dogwood'), 'b.json': birch, 'a.json': ash },
        'Cedar open,Dogwood locked,Birch open,Ash won',
      ],
      [{ 'a.json': birch, 'b.json': longer }, 'Birch open,Ash won'],
      [{ 'a.json': birch, 'b.json': lane('Alder') }, 'Birch open,Alder won'],
      [{ 'a.json': birch }, 'Birch open'],
      [{ 'b.json': lane('Alder'), 'a.json': birch }, 'Alder won,Birch open'],
    ]) {
      await visit(page, gamePage('Grove', levels, file));
      assert.equal(await page.textContent('#title'), 'Birch');
      assert.equal((await menuOf(page)).join(), menu);
    }
    const levels = { 'b.json': lane('Alder'), 'a.json': birch };
    await visit(page, gamePage('Grove', levels));
    assert.deepEqual(await menuOf(page), ['Alder won', 'Birch open'], 'The same game at another path');
    await visit(page, gamePage('Wood', levels, file));
    assert.deepEqual(await menuOf(page), ['Alder open', 'Birch locked'], 'Another game at the same path');
    await visit(page, gamePage('Grove', { 'b.json': lane('Beech'), 'e.json': lane('Elm') }));
    assert.deepEqual(await menuOf(page), ['Beech open', 'Elm locked'], 'Another game of the same name');
  });
});

test('storage that is corrupt or blocked does not stop play', () => {
  const file = gamePage('Grove', lanes);
  return playing(file, async (page) => {
    const level = { file: 'levels/a.json', name: 'Ash', won: 'yes', play: { stances: 7 } };
    for (const text of ['{"levels": [', 'null', JSON.stringify({ levels: [null, 3, level] })]) {
      await atRest(page);
      await page.evaluate((junk) => localStorage.setItem(localStorage.key(0), junk), text);
      await visit(page, file);
      assert.deepEqual(await menuOf(page), ['Ash open', 'Birch locked', 'Cedar locked']);
    }
    await page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    });
    await visit(page, file);
    await winAndGoOn(page);
    assert.deepEqual(await menuOf(page), ['Ash won', 'Birch open', 'Cedar locked']);
    await page.click('#open-menu');
    assert.ok(await page.isVisible('#unsaved'));
  });
});

test('a damaged level says so, and does not bar the way', () =>
  playing(damaged(gamePage('Grove', lanes), 'a.json'), async (page) => {
    await shows(page, 'trouble', 'Level 1, Ash, cannot be played');
    assert.deepEqual(await menuOf(page), ['Ash broken', 'Birch open', 'Cedar locked']);
    await page.click('#skip');
    await phaseOf(page);
    await winAndGoOn(page);
    await winAndGoOn(page);
    await shows(page, 'finale', 'You have won 2 of 3 levels.');
  }));

test('of a thousand levels only the one that was last asked for is played', () => {
  const copies = (script) =>
    Array.from({ length: 1000 }, (_, index) =>
      script.replace('a.json', `${index}.json`).replace('Ash', `No. ${index}`),
    );
  const file = edited(gamePage('Forest', { 'a.json': lanes['a.json'] }), (text) =>
    text.replace(/<script[^>]*class="sightline-level".*?<\/script>/s, (script) => copies(script).join('')),
  );
  return playing(file, async (page) => {
    const asked = await page.evaluate(() => {
      window.opened = [];
      addEventListener('sightline-opened', ({ detail }) => window.opened.push(detail.file));
      return ['levels/5.json', 'nothing.json', 'levels/998.json'].map(window.sightlineGame.open);
    });
    assert.deepEqual(asked, [true, false, true]);
    await shows(page, 'title', 'No. 998');
    await win(page, mouseOf(page));
    assert.deepEqual(await page.evaluate(() => window.opened), ['levels/998.json']);
    await page.click('#open-menu');
    const { y } = await page.locator('#levels [aria-current=true]').boundingBox();
    assert.ok(y > 0 && y < desktop.viewport.height);
  });
});

test('play-through.mjs prints a line for each level, and fails unless it wins them all', () => {
  const script = fileURLToPath(new URL('play-through.mjs', import.meta.url));
  const outcomeOf = (file) => {
    const { status, stdout } = spawnSync(process.execPath, [script, file], { encoding: 'utf8' });
    return [status, ...stdout.trim().split('\n')];
  };
  const file = gamePage('Two', { 'a.json': sample('1-first-illusion'), 'b.json': ferry() });
  assert.deepEqual(outcomeOf(file), [0, '1. First illusion: Won without a move!', '2. Ferry: Won in 1 move!']);
  assert.deepEqual(outcomeOf(damaged(file, 'a.json')).slice(0, 2), [
    1,
    '1. First illusion: FAILED. The level in this page is damaged.',
  ]);
  assert.equal(outcomeOf(exported(lane('Lone'), 'html'))[0], 0);
});
