import { arrivalsIn, withArrivals } from './arrivals.js';
import { Board } from './board.js';
import { Emitter } from './emitter.js';
import { choiceFor, choicesIn, eventsOf, openingOf, reactionTo } from './rules.js';
import { type Action, checked, type GameEvent, type SavedState, type State } from './state.js';
import type { Tables } from './tables.js';

/** One play of a level. It draws nothing, and takes no time. */
export class Game extends Emitter<GameEvent> {
  readonly board: Board;
  /** Before play has reacted to it. */
  readonly opening: State;
  private current: State;

  constructor(readonly tables: Tables) {
    super();
    this.board = new Board(tables);
    this.current = this.opening = openingOf(this.board);
    this.restart();
  }

  get state(): State {
    return this.current;
  }

  /** For a state that a game of the same tables has been in. It is not checked. */
  set state(state: State) {
    this.current = state;
  }

  get isWon(): boolean {
    return this.board.isWon(this.current);
  }

  /** Every step, turn of the view and drag that can be made now. No two lead to the same state before play reacts. */
  actions(): Action[] {
    return choicesIn(this.board, this.current).map((choice) => choice.action);
  }

  /** Returns all that happened, or an empty list if the action cannot be taken. */
  play(action: Action): GameEvent[] {
    const { board, current } = this;
    const choice = choiceFor(board, current, action);
    return choice ? this.announce(withArrivals(board, current, eventsOf(board, current, choice))) : [];
  }

  /** Returns what the walker stands on at the opening, and how play reacted. */
  restart(): GameEvent[] {
    const { board, opening } = this;
    this.current = opening;
    return this.announce([...arrivalsIn(board, opening), ...withArrivals(board, opening, reactionTo(board, opening))]);
  }

  save(): SavedState {
    const { stage, place, stances, plates } = this.current;
    return { fingerprint: this.tables.fingerprint, stage, place, stances: [...stances], plates: [...plates] };
  }

  /** Throws a RangeError if that was not saved from this level. */
  restore(saved: SavedState): void {
    this.current = checked(this.tables, saved);
  }

  private announce(events: GameEvent[]): GameEvent[] {
    // First, so that a listener which plays on does not act in the middle of a reaction.
    this.current = events.at(-1)?.state ?? this.current;
    for (const event of events) this.emit(event);
    return events;
  }
}
