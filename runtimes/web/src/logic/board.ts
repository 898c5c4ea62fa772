import { cheapestFirst, wayTo } from './search.js';
import type { State } from './state.js';
import type { Condition, Fixture, Stance, Tables, While } from './tables.js';

/** A join as seen from one of its places. */
export interface Exit {
  readonly to: number;
  readonly condition: number;
  readonly path: number;
  readonly isBackward: boolean;
}

/** Looks up what the tables say about a state. */
export class Board {
  private readonly exits: Exit[][];
  // Conditions share their members, so answers are kept while the stances stay the same.
  private stances: readonly number[] = [];
  private era = 0;
  private readonly answeredIn: Float64Array;
  private readonly answers: Uint8Array;

  constructor(readonly tables: Tables) {
    this.answeredIn = new Float64Array(tables.conditions.length);
    this.answers = new Uint8Array(tables.conditions.length);
    this.exits = tables.places.map(() => []);
    for (const [from, to, condition, path] of tables.joins) {
      this.exits[from].push({ to, condition, path, isBackward: false });
      this.exits[to].push({ to: from, condition, path, isBackward: true });
    }
  }

  holds(state: State, condition = 0): boolean {
    if (condition < 2) return condition === 0;
    if (state.stances !== this.stances) {
      this.stances = state.stances;
      this.era++;
    }
    if (this.answeredIn[condition] !== this.era) {
      this.answers[condition] = Number(this.workOut(state, this.tables.conditions[condition]));
      this.answeredIn[condition] = this.era;
    }
    return this.answers[condition] === 1;
  }

  private workOut(state: State, condition: Condition): boolean {
    const numbers = condition as readonly unknown[] as readonly number[];
    if (condition[0] === 'in') {
      const stance = state.stances[numbers[1]];
      for (let low = 2; low < numbers.length; low += 2) {
        if (numbers[low] <= stance && stance <= numbers[low + 1]) return true;
      }
      return false;
    }
    const decisive = condition[0] === 'any';
    for (let member = 1; member < numbers.length; member++) {
      if (this.holds(state, numbers[member]) === decisive) return decisive;
    }
    return !decisive;
  }

  isWon(state: State): boolean {
    return state.stage === this.tables.stages.length;
  }

  /** In quarters. */
  viewOf(state: State): number {
    return this.tables.views[state.stances[0]];
  }

  /** The part with that id, or -1 if it never changes. */
  partOf(id: string): number {
    return this.tables.parts.findIndex((part) => part.id === id);
  }

  stanceOf(state: State, part: number): Stance {
    return this.tables.parts[part].stances[state.stances[part]];
  }

  carrierOf(state: State, place = state.place): number | undefined {
    return this.tables.places[place].carriers?.find(([, condition]) => this.holds(state, condition))?.[0];
  }

  /** The joins that can be walked now. */
  exitsOf(state: State, place = state.place): Exit[] {
    return this.exits[place].filter((exit) => this.holds(state, exit.condition));
  }

  hasPlate(state: State, place: number, plate?: number): boolean {
    return this.lists(state, this.tables.places[place].plates, plate);
  }

  hasGoal(state: State, place: number): boolean {
    return this.lists(state, this.tables.places[place].goals, state.stage);
  }

  /** Those that lie on the walker's place, in the order of the tables. */
  fixturesUnderfoot(state: State): Fixture[] {
    const { fixtures = [], places } = this.tables;
    const lying = places[state.place].fixtures?.filter(([, condition]) => this.holds(state, condition)) ?? [];
    return [...new Set(lying.map(([fixture]) => fixture))]
      .sort((one, other) => one - other)
      .map((one) => fixtures[one]);
  }

  private lists(state: State, entries: readonly While[] | undefined, wanted: number | undefined): boolean {
    return entries?.some(([which, condition]) => which === (wanted ?? which) && this.holds(state, condition)) ?? false;
  }

  reactsToStep(state: State, from: number, to: number): boolean {
    return this.hasPlate(state, from) || this.hasPlate(state, to) || this.hasGoal(state, to);
  }

  /**
   * The places from `start` to the nearest that is wanted, both included. Under free walking it is the way on which
   * play reacts least often, and then the shortest.
   */
  route(state: State, isWanted: (place: number) => boolean, start = state.place): number[] | undefined {
    const isFree = this.tables.walking === 'free';
    const search = cheapestFirst(
      start,
      (place) => place,
      (place, reach) => {
        for (const { to } of this.exitsOf(state, place)) reach(to, isFree && this.reactsToStep(state, place, to));
      },
    );
    for (const visit of search) {
      if (isWanted(visit.node)) return wayTo(visit);
    }
    return undefined;
  }
}
