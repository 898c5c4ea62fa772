import type { Board } from './board.js';
import type { GameEvent, State } from './state.js';

/** One for each fixture that is underfoot now, and was not before. At the opening there is no before. */
export function arrivalsIn(board: Board, state: State, before?: State): GameEvent[] {
  const known = before ? board.fixturesUnderfoot(before) : [];
  return board
    .fixturesUnderfoot(state)
    .filter((fixture) => !known.includes(fixture))
    .map(({ id, kind, values = {} }) => ({ type: 'arrived', id, kind, values, state }));
}

/** Follows each event with the arrivals that it brings. They change no state, so a search does without them. */
export function withArrivals(board: Board, before: State, events: readonly GameEvent[]): GameEvent[] {
  return events.flatMap((event, index) => [
    event,
    ...arrivalsIn(board, event.state, index > 0 ? events[index - 1].state : before),
  ]);
}
