import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { atRest, desktop, frames, launch, open, phone, shows } from './browser.mjs';
import { exported, pageWith, playable, sample, withVersion } from './exported.mjs';
import { boardOf, fingerOf, mouseOf, stateOf, stroke, win } from './hands.mjs';
import { ferry, trap, turningFerry } from './levels.mjs';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Each test also demands that the page neither complains nor asks for anything. */
async function playing(file, play, device = desktop, within = browser) {
  const { page, complaints } = await open(within, file, device);
  try {
    await play(page);
    assert.deepEqual(complaints, []);
  } finally {
    await page.close();
  }
}

const pixelsOf = (page, ...points) =>
  page.evaluate((all) => all.map((point) => window.sightline.pixelOf(point)), points);
const cellOf = (page, id) =>
  page.evaluate((wanted) => {
    const { board, state } = window.sightline.game;
    return board.stanceOf(state, board.partOf(wanted)).at;
  }, id);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await atRest(page);
}

test('the mouse wins a sample with three stages and a rotator', () =>
  playing(exported(sample('3-the-swing'), 'html'), async (page) => {
    await win(page, mouseOf(page));
    await shows(page, 'ending', 'Won in 3 moves!');
    await shows(page, 'ending', 'That is the fewest possible.');
  }));

test('a finger wins a click-to-walk sample on an upright phone, and turns its view', () =>
  playing(
    exported(sample('16-the-other-side'), 'html'),
    async (page) => {
      await win(page, await fingerOf(page));
      await shows(page, 'ending', 'Won in 2 moves!');
      await page.tap('#ending button');
      await shows(page, 'moves', '0 MOVES');
    },
    phone,
  ));

test('the largest sample makes a page of at most 1.5 MiB', () => {
  assert.ok(statSync(exported(sample('8-the-observatory'), 'html')).size <= 1.5 * 2 ** 20);
});

test('a name and a hint are shown as they were typed', () => {
  const text = '</script></title><!--sightline-levels--><img src=x onerror="alert(1)"> &amp; $& é';
  return playing(exported({ ...ferry({ hint: text }), name: text }, 'html'), async (page) => {
    assert.equal(await page.textContent('#message'), text);
    assert.equal(await page.textContent('#title'), text);
    assert.equal(await page.title(), text);
  });
});

test('a long hint keeps its lines, lies clear of the level, and scrolls to its end', () => {
  const hint = 'Fetch the ferry,\nand walk over it to the far bank.\n'.repeat(10).trim();
  const check = async (page) => {
    await atRest(page);
    assert.equal(await page.innerText('#message'), hint);
    const box = await page.locator('#message').boundingBox();
    const [lowest] = await pixelsOf(page, [3, 0, 4]);
    assert.ok(lowest.y < box.y);
    assert.equal(await page.$eval('#message', (text) => getComputedStyle(text).backgroundColor.endsWith('0.9)')), true);
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.mouse.wheel(0, 5000);
    await page.waitForFunction(() => {
      const { scrollTop, clientHeight, scrollHeight } = document.getElementById('message');
      return scrollTop > 0 && scrollTop + clientHeight >= scrollHeight - 1;
    });
  };
  const file = pageWith(playable({ ...ferry({ hint }), mirrors: [] }));
  return playing(file, check, { viewport: phone.viewport }).then(() => playing(file, check));
});

test('where cells are small, a finger drags a mover by one notch, and an unsteady tap elsewhere still walks', () => {
  const level = ferry();
  level.pieces.push({ id: 'far', blocks: [{ at: [0, 26, 0] }] });
  return playing(
    pageWith(playable(level)),
    async (page) => {
      await atRest(page);
      const finger = await fingerOf(page);
      const [from, to, bank] = await pixelsOf(page, [1.5, 1, 3.5], [1.5, 1, 2.5], [-0.5, 1, 0.5]);
      assert.ok(Math.hypot(to.x - from.x, to.y - from.y) < 12);
      await stroke(finger, [from, to]);
      await atRest(page);
      assert.deepEqual(await cellOf(page, 'ferry'), [1, 0, 2]);
      await press(page, 'z', 'ArrowRight');
      assert.notEqual((await stateOf(page)).place, 0);
      await stroke(finger, [bank, { x: bank.x + 10, y: bank.y }]);
      await atRest(page);
      assert.equal((await stateOf(page)).place, 0);
    },
    { ...phone, viewport: { width: 780, height: 340 } },
  );
});

test('buttons turn the view, and show only where it turns', async () => {
  await playing(
    pageWith(playable(turningFerry())),
    async (page) => {
      for (const [name, turn] of [
        ['Turn Left', 3],
        ['Turn Right', 0],
      ]) {
        await page.getByRole('button', { name }).tap();
        await atRest(page);
        assert.equal((await boardOf(page)).viewOf(await stateOf(page)), turn);
      }
    },
    phone,
  );
  await playing(pageWith(playable(ferry())), async (page) => assert.ok(await page.isHidden('#left')));
});

test('a save keeps the count of moves, and one that is refused changes nothing', () =>
  playing(pageWith(playable(ferry())), async (page) => {
    const restore = (saved) =>
      page.evaluate((text) => window.sightline.restore(JSON.parse(text)), JSON.stringify(saved));
    await press(page, 'Tab', 'ArrowUp', 'Enter');
    const saved = await stateOf(page);
    await press(page, 'r');
    await assert.rejects(restore({ ...saved, fingerprint: 'another' }), /another level/);
    assert.equal((await stateOf(page)).moves, 0);
    await restore(saved);
    assert.deepEqual(await stateOf(page), saved);
    await win(page, mouseOf(page));
    await shows(page, 'ending', 'Won in 2 moves!');
    await press(page, 'r');
    await shows(page, 'moves', '0 MOVES');
  }));

test('a mover follows a drag on its reflection, rises with Shift, and a mirror follows its glass', () =>
  playing(pageWith(playable(ferry({ lift: 1 }))), async (page) => {
    // In the plane x = -3, the ferry's top seems to lie at x = -7.5.
    await stroke(mouseOf(page), await pixelsOf(page, [-7.5, 1, 3.5], [-8, 1, 3.5], [-8.5, 1, 2.5]));
    await atRest(page);
    assert.deepEqual(await cellOf(page, 'ferry'), [2, 0, 2]);
    await page.keyboard.down('Shift');
    await stroke(mouseOf(page), await pixelsOf(page, [2.5, 1, 2.5], [2.5, 1.5, 2.5], [2.5, 3, 2.5]));
    await atRest(page);
    assert.deepEqual(await cellOf(page, 'ferry'), [2, 1, 2]);
    await stroke(mouseOf(page), await pixelsOf(page, [-3, 2.5, 9], [-3, 2, 9], [-3, 1.5, 9]));
    await atRest(page);
    assert.deepEqual(await cellOf(page, 'glass'), [-3, 0, 3]);
  }));

test('the keys play, nothing is drawn at rest, and the record has it all', () =>
  playing(pageWith(playable(ferry({ lift: 1 }))), async (page) => {
    await press(page, 'Tab', 'PageUp', 'Enter');
    assert.deepEqual(await cellOf(page, 'ferry'), [1, 1, 3]);
    await press(page, 'z', 'h');
    await shows(page, 'message', 'Drag the ferry along the arrow.');

    await frames(page, 3);
    const draws = await page.evaluate(() => window.draws);
    await frames(page, 30);
    assert.ok(draws > 0);
    assert.equal(await page.evaluate(() => window.draws), draws);

    await press(page, 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter', 'Escape');
    await press(page, 'ArrowRight');
    await win(page, mouseOf(page));
    await shows(page, 'ending', 'Won in 1 move!');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#record')]);
    const { levels, ...head } = JSON.parse(readFileSync(await download.path(), 'utf8'));
    assert.deepEqual(head, { format: 'sightline-playtest', version: 2 });
    assert.deepEqual(
      levels[0].events.map((event) => ({ ...event, seconds: event.seconds >= 0 })),
      [
        { event: 'begin', stage: 1, movers: [] },
        { event: 'move', stage: 1, movers: [{ id: 'ferry', offset: [0, 1, 0], turn: 0 }] },
        { event: 'undo' },
        { event: 'move', stage: 1, movers: [{ id: 'ferry', offset: [0, 0, -3], turn: 0 }] },
        { event: 'walk', stage: 1, to: [0, 0, 0], side: '+y' },
        { event: 'walk', stage: 1, to: [2, 0, 0], side: '+y' },
        { event: 'win' },
      ].map((event) => ({ ...event, seconds: true })),
    );
  }));

test('a dead end is named and can be undone, and a lone level has no menu and saves nothing', () =>
  playing(pageWith(playable(trap())), async (page) => {
    await press(page, 'ArrowLeft');
    await shows(page, 'message', 'A dead end');
    await page.click('#undo');
    await win(page, mouseOf(page));
    await press(page, 'l', 'n');
    assert.deepEqual(await page.locator('#ending button:visible').allInnerTexts(), ['Play again']);
    assert.ok((await page.isHidden('#open-menu')) && (await page.isHidden('#menu')));
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  }));

test('a level of the wrong layout, or of a newer version, is refused in words', async () => {
  await playing(pageWith(readFileSync(exported(trap(), 'glb'))), (page) =>
    shows(page, 'problem', 'Export it with --playable'),
  );
  await playing(pageWith(withVersion(playable(trap()), 2)), (page) => shows(page, 'problem', 'version 2'));
});

test('without WebGL the page says so', async () => {
  const plain = await launch('--disable-3d-apis');
  try {
    await playing(exported(trap(), 'html'), (page) => shows(page, 'problem', 'needs WebGL'), desktop, plain);
  } finally {
    await plain.close();
  }
});
