// Plays a page with real pointer events. It asks the page only where things show.
import assert from 'node:assert/strict';
import { Board, Hold, solve } from 'sightline/logic';
import { atRest } from './browser.mjs';

export function mouseOf({ mouse }) {
  return {
    down: (at) => mouse.move(at.x, at.y).then(() => mouse.down()),
    move: (to) => mouse.move(to.x, to.y),
    up: () => mouse.up(),
  };
}

export async function fingerOf(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return { down: (at) => send('touchStart', at), move: (to) => send('touchMove', to), up: () => send('touchEnd') };
}

export function solutionFrom(board, state) {
  const search = solve(board, state);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

export const stateOf = (page) => page.evaluate(() => window.sightline.save());

/** A pixel in the open at which a click means that place, or undefined if it is out of sight. */
export function pixelOfPlace(page, place) {
  return page.evaluate((wanted) => {
    const player = window.sightline;
    const middle = player.pixelOf(player.game.tables.places[wanted].at.map((value) => value + 0.5));
    const near = Array.from({ length: 400 }, (_, index) => ({
      x: Math.round(middle.x + 2 * Math.sqrt(index) * Math.cos(2.4 * index)),
      y: Math.round(middle.y + 2 * Math.sqrt(index) * Math.sin(2.4 * index)),
    }));
    return near.find(
      ({ x, y }) => player.pick(x, y).places[0] === wanted && document.elementFromPoint(x, y)?.tagName === 'CANVAS',
    );
  }, place);
}

/** The pixels along which the pointer makes a drag. `shifts` has [x, y, z, quarters] for each notch on the way. */
function pixelsOfDrag({ id, shifts, at }) {
  const player = window.sightline;
  const { rotate, cells } = player.nodeOf(id).userData;
  const axis = 'xyz'.indexOf(rotate?.axis);
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const armOf = (point) => [point[u] - at[u] - 0.5, point[v] - at[v] - 0.5];
  const middle = player.pixelOf(rotate || !cells ? at : at.map((value, index) => value + cells[0][index]));
  let point;
  for (let index = 1; index < 6000 && !point; index++) {
    const [x, y] = [
      middle.x + 4 * Math.sqrt(index) * Math.cos(2.4 * index),
      middle.y + 4 * Math.sqrt(index) * Math.sin(2.4 * index),
    ];
    const { mover } = player.pick(x, y);
    const isAimedAt = (dx, dy) =>
      player.pick(x + dx, y + dy).mover?.id === id && document.elementFromPoint(x + dx, y + dy)?.tagName === 'CANVAS';
    if (mover?.id !== id || mover.isReflected || (axis >= 0 && Math.hypot(...armOf(mover.point)) < 0.6)) continue;
    // Not at its very edge, where rounding decides.
    if (isAimedAt(2, 0) && isAimedAt(-2, 2) && isAimedAt(-2, -2)) point = mover.point;
  }
  const parts = 3;
  return (
    point &&
    Array.from({ length: (shifts.length - 1) * parts + 1 }, (_, index) => {
      const [from, to] = [Math.floor, Math.ceil].map((round) => shifts[round(index / parts)]);
      const shift = from.map((value, number) => value + ((to[number] - value) * (index % parts)) / parts);
      const moved = point.map((value, number) => value + shift[number]);
      if (axis >= 0) {
        const [[a, b], angle] = [armOf(point), (shift[3] * Math.PI) / 2];
        moved[u] += a * Math.cos(angle) - b * Math.sin(angle) - a;
        moved[v] += a * Math.sin(angle) + b * Math.cos(angle) - b;
      }
      return player.pixelOf(moved);
    })
  );
}

export async function stroke(hand, [first, ...others]) {
  await hand.down(first);
  for (const pixel of others) await hand.move(pixel);
  await hand.up();
}

export async function pixelsFor(page, board, state, deed) {
  if (deed.kind === 'view') {
    const { width, height } = page.viewportSize();
    const quarters = [0, 1, 2, -1][(deed.turn - board.viewOf(state) + 4) % 4];
    const x = quarters > 0 ? 4 : width - 4;
    return [0, 0.5, 1].map((share) => ({ x: x + (share * quarters * width) / 3, y: height / 5 }));
  }
  if (deed.kind === 'walk') {
    // A spot that is out of sight is got to by way of the last one that shows.
    for (const place of board
      .route(state, (found) => found === deed.to)
      .slice(1)
      .reverse()) {
      const pixel = await pixelOfPlace(page, place);
      if (pixel) return [pixel];
    }
    return undefined;
  }
  const part = board.partOf(deed.id);
  const { at } = board.stanceOf(state, part);
  const shifts = Hold.of(board, state, part)
    .wayOf(deed)
    .map((passed) => [...board.stanceOf(passed.state, part).at.map((value, axis) => value - at[axis]), passed.notches]);
  return page.evaluate(pixelsOfDrag, { id: deed.id, shifts, at });
}

export async function boardOf(page) {
  return new Board(await page.evaluate(() => window.sightline.game.tables));
}

/** Plays the shortest solution, from wherever the game is. */
export async function win(page, hand) {
  const board = await boardOf(page);
  await atRest(page);
  for (let state = await stateOf(page); !board.isWon(state);) {
    const [deed] = solutionFrom(board, state)?.deeds ?? assert.fail('There is no way to win.');
    const pixels = await pixelsFor(page, board, state, deed);
    assert.ok(pixels, `Nothing shows for ${JSON.stringify(deed)}`);
    await stroke(hand, pixels);
    await atRest(page);
    const before = state;
    state = await stateOf(page);
    assert.notDeepEqual(state, before, `Nothing came of ${JSON.stringify(deed)}`);
  }
}
