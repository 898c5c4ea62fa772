import { Emitter } from '../logic/emitter.js';
import type { Board, Deed, Drag, Game, GameEvent, State, ViewTurn } from '../logic/index.js';
import type { Ripple } from '../view/marks.js';
import type { Moment } from '../view/moment.js';
import type { Picture } from '../view/picture.js';
import type { PlacedFixture } from '../view/typed.js';
import { type Activity, times } from './activity.js';
import { Errand } from './errand.js';
import { MoverDrag } from './mover-drag.js';
import { Trail } from './trail.js';
import { Transition } from './transition.js';
import { ViewSwing } from './view-swing.js';

export type PlayerEvent =
  | Exclude<GameEvent, { readonly type: 'arrived' }>
  | ({ readonly type: 'arrived'; readonly state: State } & PlacedFixture)
  | { readonly type: 'notch' }
  | { readonly type: 'acted'; readonly deed: Deed; readonly before: State }
  | { readonly type: 'undone' }
  | { readonly type: 'began' }
  | { readonly type: 'redraw' };

/** Spreads a game over time. The game is always ahead: what has happened in it waits here to be shown. */
export class Director extends Emitter<PlayerEvent> {
  readonly board: Board;
  /** The state that the activity under way sets out from. */
  shown: State;
  activity: Activity | undefined;
  ripple: Ripple | undefined;
  hint: Deed | undefined;
  readonly history: { readonly deed: Deed; readonly before: State }[] = [];
  /** Those of a restored save, which cannot be undone. */
  private earlierMoves = 0;
  private waiting: GameEvent[] = [];
  private errand: Errand | undefined;

  constructor(
    readonly game: Game,
    readonly picture: Picture,
  ) {
    super();
    this.board = game.board;
    this.shown = game.state;
  }

  get moment(): Moment {
    return { state: this.shown, ...this.activity?.look() };
  }

  get isMoving(): boolean {
    return this.ripple !== undefined || (this.activity?.isMoving ?? false);
  }

  /** The mover in the player's hand. */
  get drag(): MoverDrag | undefined {
    return this.activity instanceof MoverDrag && !this.activity.isReleased ? this.activity : undefined;
  }

  /** Where a new order would find the walker. */
  get placeAhead(): number {
    return this.ownTrail?.placeAhead ?? this.game.state.place;
  }

  get moves(): number {
    return this.earlierMoves + this.history.filter(({ deed }) => deed.kind !== 'walk').length;
  }

  get canUndo(): boolean {
    return this.history.length > 0 || this.ownTrail !== undefined;
  }

  /** A walk that the player ordered. Its steps are played as they are made. */
  private get ownTrail(): Trail | undefined {
    return this.activity instanceof Trail && this.game.tables.walking === 'free' ? this.activity : undefined;
  }

  redraw(): void {
    this.emit({ type: 'redraw' });
  }

  advance(seconds: number): void {
    if (this.ripple && (this.ripple.share += seconds / times.ripple) >= 1) this.ripple = undefined;
    const { activity } = this;
    // A listener may have undone or restarted in the meantime.
    if (activity?.advance(seconds) && activity === this.activity) this.finish();
  }

  private finish(): void {
    const { activity, ownTrail } = this;
    this.activity = undefined;
    if (activity instanceof Transition) this.shown = activity.to;
    else if (activity instanceof MoverDrag || activity instanceof ViewSwing) this.make(activity.move);
    else if (ownTrail) this.note({ kind: 'walk', to: this.shown.place }, ownTrail.start);
    this.goOn();
  }

  private make(move: Drag | ViewTurn): void {
    const before = this.game.state;
    this.waiting = this.game.play(move);
    if (this.waiting.length > 0) this.note(move, before);
  }

  private note(deed: Deed, before: State): void {
    this.history.push({ deed, before });
    this.hint = undefined;
    this.emit({ type: 'acted', deed, before });
  }

  private showNext(): void {
    const event = this.waiting.shift();
    if (!event) return;
    if (event.type === 'plate' || event.type === 'stage') this.activity = new Transition(this.shown, event.state);
    else this.shown = event.state;
    if (event.type !== 'arrived') {
      this.emit(event);
      return;
    }
    const fixture = this.picture.fixtures.get(event.id);
    if (fixture) this.emit({ ...event, ...fixture });
  }

  private goOn(): void {
    while (!this.activity && this.waiting.length > 0) {
      if (this.waiting[0].type === 'stepped') this.walk(this.routeWaiting());
      else this.showNext();
    }
    if (!this.activity) {
      const leg = this.errand?.nextLeg(this.shown);
      if (leg) this.walk(leg);
      else this.errand = undefined;
    }
    this.redraw();
  }

  /** A walker that sets off by itself does not stop for fixtures. */
  private routeWaiting(): number[] {
    const end = this.waiting.findIndex(({ type }) => type !== 'stepped' && type !== 'arrived');
    const steps = this.waiting.slice(0, end).filter((event) => event.type === 'stepped');
    return [this.shown.place, ...steps.map(({ to }) => to)];
  }

  private walk(route: readonly number[]): void {
    const trail: Trail = new Trail(this.board, this.shown, route, this.picture.sight, (to) => {
      if (this.activity !== trail) return;
      if (this.ownTrail) this.waiting = this.game.play({ kind: 'step', to });
      do this.showNext();
      while (this.activity === trail && this.waiting.at(0)?.type === 'arrived');
    });
    this.activity = trail;
  }

  /** A mover that has been let go need not be waited for. */
  finishSettling(): void {
    if (this.activity instanceof MoverDrag && this.activity.isReleased) this.finish();
  }

  /** Ends any drag at once, where it is. */
  letGo(): void {
    this.drag?.release();
    this.finishSettling();
  }

  /** Undefined if it is locked, or play is busy. */
  grab(part: number): MoverDrag | undefined {
    this.finishSettling();
    const hold = this.activity ? undefined : this.picture.scenery.holdOn(part, this.shown);
    if (!hold) return undefined;
    this.redraw();
    return (this.activity = new MoverDrag(this.board, this.picture.scenery, hold, () => {
      this.emit({ type: 'notch' });
    }));
  }

  /** Undefined if the view does not turn, or play is busy. */
  swing(): ViewSwing | undefined {
    this.finishSettling();
    if (!this.activity && this.game.tables.views.length > 1 && !this.game.isWon)
      this.activity = new ViewSwing(this.board, this.shown);
    this.redraw();
    return this.activity instanceof ViewSwing ? this.activity : undefined;
  }

  /** Sends the walker to the first of those places that it can get to, and returns that. */
  send(choices: readonly number[]): number | undefined {
    const { board, game, placeAhead } = this;
    const target = choices.find((choice) => board.route(game.state, (place) => place === choice, placeAhead));
    if (target === undefined) return undefined;
    this.errand = new Errand(board, game.state, target);
    this.ownTrail?.endAfterThisStep();
    this.goOn();
    return target;
  }

  /** Whether the walker takes orders now. */
  get isListening(): boolean {
    const isInHand = this.activity instanceof MoverDrag || this.activity instanceof ViewSwing;
    return this.game.tables.walking === 'free' && !this.game.isWon && !isInHand;
  }

  /** Puts back what is in the player's hand. Returns whether there was something. */
  cancel(): boolean {
    const isHeld = this.drag !== undefined || (this.activity instanceof ViewSwing && !this.activity.isMoving);
    if (isHeld) this.jumpTo(this.game.state);
    return isHeld;
  }

  undo(): void {
    this.finishSettling();
    const unfinished = this.drag || this.activity instanceof ViewSwing ? this.game.state : this.ownTrail?.start;
    const state = unfinished ?? this.history.pop()?.before;
    if (!state) return;
    this.jumpTo(state);
    if (unfinished) return;
    this.hint = undefined;
    this.emit({ type: 'undone' });
  }

  /** At a saved state, or else at the opening. */
  begin(saved?: State, moves = 0): void {
    const state = saved ?? this.game.opening;
    this.jumpTo(state);
    this.history.length = 0;
    this.earlierMoves = moves;
    this.hint = undefined;
    if (!saved) this.waiting = this.game.restart();
    this.emit({ type: 'began' });
    this.goOn();
  }

  private jumpTo(state: State): void {
    this.shown = this.game.state = state;
    this.waiting = [];
    this.activity = this.errand = undefined;
    this.redraw();
  }
}
