import type { Cell, Tables, Values } from './tables.js';

/** All that play changes. It is plain data, and is never altered, so it can be kept or stored as JSON. */
export interface State {
  /** From 0. It equals the number of stages once the level is won. */
  readonly stage: number;
  /** The walker's, in the tables' `places`. */
  readonly place: number;
  /** One for each of the tables' `parts`. The first is the view's. */
  readonly stances: readonly number[];
  /** Which of the tables' `plates` are down. */
  readonly plates: readonly boolean[];
}

/** A state, and which tables its numbers refer to. */
export interface SavedState extends State {
  readonly fingerprint?: string;
}

export interface Step {
  readonly kind: 'step';
  readonly to: number;
}

export interface ViewTurn {
  readonly kind: 'view';
  readonly turn: number;
}

/** Where the held mover ends. `notches` is its signed count in a train of gears, and otherwise 0. */
export interface Drag {
  readonly kind: 'drag';
  readonly id: string;
  readonly offset: Cell;
  readonly turn: number;
  readonly notches: number;
}

export type Action = Step | ViewTurn | Drag;

/** Something that happened, with the state right after it. */
export type GameEvent = { readonly state: State } & (
  | { readonly type: 'moved'; readonly move: Drag | ViewTurn }
  | { readonly type: 'stepped'; readonly from: number; readonly to: number }
  | { readonly type: 'plate'; readonly id: string; readonly down: boolean }
  | { readonly type: 'stage'; readonly finished: number }
  | { readonly type: 'arrived'; readonly id: string; readonly kind: string; readonly values: Values }
  | { readonly type: 'won' }
);

/** Equal for equal states. */
export function keyOf(state: State): string {
  return `${state.stage} ${state.place} ${state.stances.join()} ${state.plates.map(Number).join('')}`;
}

export function withStance(state: State, part: number, stance: number, place = state.place): State {
  const stances = [...state.stances];
  stances[part] = stance;
  return { stage: state.stage, place, stances, plates: state.plates };
}

/** A copy of a saved state. Throws if it cannot be one of this level. */
export function checked(tables: Tables, saved: SavedState): State {
  const isBelow = (value: number, count: number) => Number.isInteger(value) && value >= 0 && value < count;
  const { fingerprint, stage, place, stances, plates } = saved as Partial<SavedState>;
  if (
    fingerprint !== tables.fingerprint ||
    stage === undefined ||
    !isBelow(stage, tables.stages.length + 1) ||
    place === undefined ||
    !isBelow(place, tables.places.length) ||
    plates?.length !== tables.plates.length ||
    stances?.length !== tables.parts.length ||
    !stances.every((stance, part) => isBelow(stance, (part === 0 ? tables.views : tables.parts[part].stances).length))
  ) {
    throw new RangeError('The saved state is of another level, or of another version of this one.');
  }
  return { stage, place, stances: [...stances], plates: plates.map(Boolean) };
}
