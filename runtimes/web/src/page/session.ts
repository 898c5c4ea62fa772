import { keyOf, type Player } from '../index.js';
import { Adviser } from './adviser.js';
import { comparisonOf, endingOf, isTouchScreen, wordsFor } from './words.js';

/** In seconds of searching. A dead end is looked for unasked, so it gets less. */
const budgets = { deadEnd: 1, hint: 15, fewest: 5 };

export interface Status {
  readonly message: string;
  readonly ending?: { readonly headline: string; readonly detail: string };
}

/** What the page has to say about one level, as it is being played. */
export class Session {
  wantsHint = false;
  private onward: Adviser | undefined;
  /** From the opening. */
  private readonly best: Adviser;
  private readonly opening: string;
  private isWon = false;

  /** The player must be at its opening. */
  constructor(
    readonly player: Player,
    private readonly onChange: () => void,
  ) {
    const { board, state } = player.game;
    this.opening = keyOf(state);
    this.best = new Adviser(board, state, this.showAdvice);
    for (const type of ['began', 'acted', 'undone'] as const) player.on(type, this.think);
    player.on('won', () => {
      this.isWon = true;
      this.best.allow(budgets.fewest);
    });
  }

  private readonly think = () => {
    const { game } = this.player;
    this.wantsHint = this.isWon = false;
    if (this.onward !== this.best) this.onward?.stop();
    this.onward = keyOf(game.state) === this.opening ? this.best : new Adviser(game.board, game.state, this.showAdvice);
    this.onward.allow(budgets.deadEnd);
  };

  private readonly showAdvice = () => {
    const advice = this.onward?.advice;
    if (this.wantsHint && typeof advice === 'object') this.player.suggest(advice.deeds.at(0));
    this.onChange();
  };

  toggleHint(): void {
    if (this.player.game.isWon) return;
    this.wantsHint = !this.wantsHint;
    if (this.wantsHint) this.onward?.allow(budgets.hint);
    else this.player.suggest(undefined);
    this.showAdvice();
  }

  get status(): Status {
    const { game, shown, hints, moves, canUndo } = this.player;
    const advice = this.onward?.advice;
    const hint = hints[Math.min(shown.stage, hints.length - 1)];
    if (this.isWon) {
      // In a level that wins itself there has been no time to read the hint.
      return {
        message: '',
        ending: { headline: endingOf(moves), detail: canUndo ? comparisonOf(moves, this.best.advice) : hint },
      };
    }
    if (this.best.advice === 'lost') return { message: 'This level cannot be won.' };
    if (advice === 'lost') return { message: 'A dead end: there is no way to win from here. Undo, or restart.' };
    if (this.wantsHint) {
      if (typeof advice === 'object') return { message: wordsFor(game.board, game.state, advice.deeds[0]) };
      return { message: advice ? 'No way on was found in time.' : 'Looking for the next move…' };
    }
    if (this.player.isSteering) return { message: 'Enter lets go, and Esc puts it back.' };
    const needsTelling = !hint && !canUndo && game.tables.walking === 'free';
    return { message: needsTelling ? `${isTouchScreen() ? 'Tap' : 'Click'} where the walker is to go.` : hint };
  }

  end(): void {
    this.onward?.stop();
    this.best.stop();
    this.player.dispose();
  }
}
