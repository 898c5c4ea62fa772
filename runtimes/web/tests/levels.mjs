// Small levels, each made for what a test tries.
import { readFileSync } from 'node:fs';

const blocksAt = (...cells) => cells.map((at) => ({ at }));

/** The ferry closes a gap when it is three cells toward -z. It shows in a sliding mirror. */
export function ferry({ hint = 'Fetch the ferry.', lift = 0 } = {}) {
  return {
    format: 'sightline-level',
    version: 2,
    name: 'Ferry',
    rules: { walking: 'free' },
    pieces: [
      { id: 'banks', blocks: blocksAt([-1, 0, 0], [0, 0, 0], [2, 0, 0]) },
      { id: 'ferry', at: [1, 0, 3], slide: { min: [0, 0, -3], max: [1, lift, 0] }, blocks: blocksAt([0, 0, 0]) },
    ],
    mirrors: [
      { id: 'glass', at: [-3, 1, 3], facing: 'x', width: 7, height: 6, slide: { min: [0, -1, 0], max: [0, 0, 0] } },
    ],
    start: [-1, 0, 0],
    stages: [{ goal: [2, 0, 0], hint }],
  };
}

/** The ferry, in a view that turns. The goal seems to join the far bank only after a quarter turn to the right. */
export function turningFerry() {
  const { pieces, ...level } = ferry();
  return {
    ...level,
    rules: { walking: 'free', view: { turn: 0, turns: [0, 1, 2, 3] } },
    pieces: [...pieces, { id: 'ledge', blocks: blocksAt([5, -2, -2]) }],
    mirrors: [],
    stages: [{ goal: [5, -2, -2] }],
  };
}

/** The goal lies to the walker's right. To its left is a plate that takes the way there for good. */
export function trap() {
  const plate = { id: 'trap', kind: 'plate', at: [-1, 0, 0], then: [{ id: 'bridge', present: false }] };
  return {
    format: 'sightline-level',
    version: 2,
    name: 'Trap',
    rules: { walking: 'free' },
    pieces: [
      { id: 'banks', blocks: blocksAt([-1, 0, 0], [0, 0, 0], [2, 0, 0]), fixtures: [plate] },
      { id: 'bridge', blocks: blocksAt([1, 0, 0]) },
    ],
    start: [0, 0, 0],
    stages: [{ goal: [2, 0, 0] }],
  };
}

/** Is won by two steps to the right. */
export function lane(name) {
  return {
    format: 'sightline-level',
    version: 2,
    name,
    rules: { walking: 'free' },
    pieces: [{ id: 'lane', blocks: blocksAt([0, 0, 0], [1, 0, 0], [2, 0, 0]) }],
    start: [0, 0, 0],
    stages: [{ goal: [2, 0, 0] }],
  };
}

/**
 * Fixtures of the game's own kinds: `welcome` under the start, `pearl` on the way, `cargo` on the ferry, `prize` on a
 * dais that a plate brings, and `crown` at the goal. The Godot add-on's tests have it too.
 */
export function treasury() {
  return JSON.parse(readFileSync(new URL('../../../tests/runtimes/treasury.json', import.meta.url), 'utf8'));
}

/** A tower in mist and water, with a lamp, and a red tree on a ferry. The Godot add-on's tests have it too. */
export function harbour() {
  return JSON.parse(readFileSync(new URL('../../../tests/runtimes/harbour.json', import.meta.url), 'utf8'));
}

/** A field with a tree on each of its 2,000 cells. */
export function forest() {
  const cells = Array.from({ length: 2000 }, (_, index) => [index % 50, 0, Math.floor(index / 50)]);
  const fixtures = cells.map((at, index) => ({ id: `tree-${index}`, kind: 'prop', model: 'cypress', at }));
  return {
    format: 'sightline-level',
    version: 2,
    rules: { walking: 'free' },
    pieces: [{ id: 'field', blocks: blocksAt(...cells), fixtures }],
    start: [0, 0, 0],
    stages: [{ goal: [1, 0, 0] }],
  };
}

/** Its walker sets off by itself, and passes `first`, and then `second` and `chime` on one cell. */
export function gallery() {
  return JSON.parse(readFileSync(new URL('../../../tests/runtimes/gallery.json', import.meta.url), 'utf8'));
}
