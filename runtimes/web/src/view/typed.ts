import type { Object3D } from 'three';
import type { Tables, Value, Values } from '../logic/index.js';
import { nodesOfKind } from './level.js';

export interface Field {
  readonly id: string;
  readonly type: 'number' | 'text' | 'flag' | 'color' | 'choice' | 'reference' | 'level';
  readonly default?: Value;
  readonly choices?: readonly string[];
}

/** A kind of fixture or a type of piece that the designer has defined. */
export interface GameType {
  readonly id: string;
  readonly for: 'fixture' | 'piece';
  readonly color?: string;
  readonly icon?: string;
  readonly fields?: readonly Field[];
}

/** A fixture that is no plate, door or prop. */
export interface PlacedFixture {
  readonly id: string;
  readonly kind: string;
  readonly values: Values;
  /** Empty, at the middle of the side that the fixture lies on. */
  readonly node: Object3D;
}

export interface PlacedPiece {
  readonly id: string;
  readonly type: string | undefined;
  readonly values: Values;
  readonly node: Object3D;
}

/** By their ids, in the order of the tables. */
export function fixturesUnder(root: Object3D, tables: Tables): Map<string, PlacedFixture> {
  const nodes = new Map(nodesOfKind(root, 'fixture').map((node) => [node.userData.id as string, node]));
  const fixtures = new Map<string, PlacedFixture>();
  for (const { id, kind, values = {} } of tables.fixtures ?? []) {
    const node = nodes.get(id);
    if (node) fixtures.set(id, { id, kind, values, node });
  }
  return fixtures;
}

export function piecesUnder(root: Object3D): PlacedPiece[] {
  return nodesOfKind(root, 'piece').map((node) => {
    const { id, type, values = {} } = node.userData as { id: string; type?: string; values?: Values };
    return { id, type, values, node };
  });
}
