// The game's own kinds of fixture and types of piece.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { Game, readTables } from 'sightline/logic';
import { atRest, launch, open, phaseOf, shows } from './browser.mjs';
import { exported, gamePage, playable } from './exported.mjs';
import { mouseOf, win } from './hands.mjs';
import { gallery, lane, treasury } from './levels.mjs';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const wordsFor = (events) => events.map(({ type, id }) => (type === 'arrived' ? id : type)).join(' ');
const stepTo = (game, ...cell) =>
  game.play({ kind: 'step', to: game.tables.places.findIndex(({ at }) => at.join() === cell.join()) });

/** The page notes each arrival in `heard`, with the time and the cell at which the picture has the walker. */
async function listening(file, play) {
  const { page, complaints } = await open(browser, file);
  await page.addInitScript(() => {
    window.heard = [];
    addEventListener('sightline-arrived', ({ detail: { node, ...detail } }) => {
      const player = window.sightline;
      const [x] = player.game.tables.places[player.shown.place].at;
      window.heard.push({ ...detail, x, time: performance.now(), hasNode: node === player.nodeOf(detail.id) });
    });
  });
  try {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await phaseOf(page);
    await atRest(page);
    await play(page, () => page.evaluate(() => window.heard.splice(0)));
    assert.deepEqual(complaints, []);
  } finally {
    await page.close();
  }
}

test('the logic tells of an arrival at the opening, after a step and after changes, but not after a ride', () => {
  const game = new Game(readTables(playable(treasury())));
  assert.equal(wordsFor(game.restart()), 'welcome');
  const [, { state, ...pearl }] = stepTo(game, 1, 0, 0);
  assert.deepEqual(pearl, { type: 'arrived', id: 'pearl', kind: 'gem', values: { worth: 5, cursed: false } });
  assert.equal(state, game.state);
  const ride = () => game.play({ kind: 'drag', id: 'ferry', offset: [0, 0, 3], turn: 0, notches: 0 });
  assert.deepEqual(
    [stepTo(game, 2, 0, 0), stepTo(game, 3, 0, 0), ride(), stepTo(game, 4, 0, 3), stepTo(game, 5, 0, 3)].map(wordsFor),
    ['stepped', 'stepped cargo', 'moved', 'stepped plate prize', 'stepped crown stage won'],
  );
});

test('a drag that brings a fixture underfoot is an arrival', () => {
  const tables = readTables(playable(treasury()));
  const { board } = new Game(tables);
  const part = board.partOf('ferry');
  const stance = tables.parts[part].stances.findIndex(({ offset }) => offset?.[2] === 1);
  tables.places[0].fixtures[0][1] = tables.conditions.push(['in', part, stance, stance]) - 1;
  const game = new Game(tables);
  const drag = (z) => game.play({ kind: 'drag', id: 'ferry', offset: [0, 0, z], turn: 0, notches: 0 });
  assert.deepEqual([game.restart(), drag(2), drag(1)].map(wordsFor), ['', 'moved', 'moved welcome']);
});

test('the page tells of each arrival as it shows, and of none after an undo or a reload', () =>
  listening(gamePage('Hoard', { 'treasury.json': treasury() }), async (page, heard) => {
    const [welcome] = await heard();
    assert.deepEqual(
      [welcome.kind, welcome.values, welcome.file],
      ['cue', { words: 'Hello', toward: 'ferry' }, 'levels/treasury.json'],
    );
    for (const key of ['ArrowRight', 'ArrowRight', 'z']) await page.keyboard.press(key).then(() => atRest(page));
    assert.deepEqual(
      (await heard()).map(({ id }) => id),
      ['pearl'],
    );
    await page.reload();
    await phaseOf(page);
    await page.evaluate(() => window.sightline.on('plate', () => (window.pressed = performance.now())) && undefined);
    await win(page, mouseOf(page));
    const arrivals = await heard();
    assert.deepEqual(
      arrivals.map(({ id, x, hasNode }) => `${id} ${x} ${hasNode}`),
      ['cargo 3 true', 'prize 4 true', 'crown 5 true'],
    );
    assert.ok(arrivals[1].time - (await page.evaluate(() => window.pressed)) > 300);
  }));

test('a walker that sets off by itself arrives on its way', () =>
  listening(exported(gallery(), 'html'), async (page, heard) => {
    assert.deepEqual(
      (await heard()).map(({ id, x }) => `${id} ${x}`),
      ['first 1', 'second 3', 'chime 3'],
    );
    assert.equal(await page.evaluate(() => window.sightline.shown.stage), 1);
  }));

test('fixtures and pieces are listed with their nodes and values', () =>
  listening(exported(treasury(), 'html'), async (page) => {
    const listed = await page.evaluate(() => {
      const { fixtures, pieces, types } = window.sightline;
      const { node, ...pearl } = fixtures.find(({ id }) => id === 'pearl');
      return {
        pearl: { ...pearl, at: node.getWorldPosition(node.position.clone()).toArray(), isMesh: 'material' in node },
        fixtures: fixtures.map(({ id }) => id).sort(),
        pieces: pieces.slice(0, 2).map(({ id, type, values, node }) => [id, type, values, node.userData.id]),
        types: types.map(({ id }) => id),
      };
    });
    assert.deepEqual(listed, {
      pearl: { id: 'pearl', kind: 'gem', values: { worth: 5, cursed: false }, at: [1.5, 1, 0.5], isMesh: false },
      fixtures: ['cargo', 'crown', 'pearl', 'prize', 'welcome'],
      pieces: [
        ['quay', undefined, {}, 'quay'],
        ['ferry', 'surface', { sound: 'wood' }, 'ferry'],
      ],
      types: ['gem', 'cue', 'surface'],
    });
  }));

test("the manual's portal leads to another level", () => {
  const types = [{ id: 'portal', for: 'fixture', fields: [{ id: 'to', type: 'level', default: '' }] }];
  const level = { ...lane('Porch'), types };
  level.pieces[0].fixtures = [{ id: 'way', kind: 'portal', at: [1, 0, 0], values: { to: 'levels/c.json' } }];
  const manual = readFileSync(new URL('../../../docs/web.md', import.meta.url), 'utf8');
  return listening(
    gamePage('House', { 'a.json': level, 'b.json': lane('Hall'), 'c.json': lane('Cellar') }),
    async (page) => {
      await page.addScriptTag({ content: manual.match(/<script>(.*?)<\/script>/s)[1] });
      await page.keyboard.press('ArrowRight');
      await shows(page, 'title', 'Cellar');
      await win(page, mouseOf(page));
      await shows(page, 'ending', 'Finish');
    },
  );
});
