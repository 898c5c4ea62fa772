import { keyOf, type Player } from '../index.js';
import { announce } from './announce.js';
import { type PageLevel, titleOf } from './contents.js';
import type { Host } from './host.js';
import { Menu } from './menu.js';
import { elementNamed, showFinale, showGame, showSkip } from './panel.js';
import { Progress } from './progress.js';
import { finaleOf } from './words.js';

/** Plays a project's levels in order. */
export class Campaign {
  readonly menu: Menu;
  private readonly progress: Progress;
  /** Undefined at the ending. */
  private index: number | undefined;

  constructor(
    private readonly name: string,
    private readonly levels: readonly PageLevel[],
    private readonly host: Host,
  ) {
    this.progress = new Progress(name, levels);
    this.menu = new Menu(levels.map(titleOf), this.progress, (index) => {
      // Choosing the level in play goes on with it.
      if (index !== this.index || !host.session || host.session.player.game.isWon) void this.open(index);
    });
    showGame(name);
  }

  resume(): void {
    const { onward } = this.progress;
    if (onward === undefined) this.end();
    else void this.open(onward);
  }

  showMenu(): void {
    this.menu.show(this.index);
  }

  /** Does nothing unless the level is won, or has failed to load. */
  next(): void {
    const { index } = this;
    if (index === undefined || !['won', 'problem'].includes(document.body.dataset.phase ?? '')) return;
    if (index + 1 < this.levels.length) void this.open(index + 1);
    else this.end();
  }

  startOver(): void {
    this.menu.close();
    this.progress.forget();
    void this.open(0);
  }

  /** Whether or not it is locked. Returns false if the game has no such level. */
  openFile(file: string): boolean {
    const index = this.levels.findIndex((level) => level.file === file);
    if (index >= 0) void this.open(index);
    return index >= 0;
  }

  private async open(index: number): Promise<void> {
    const { levels } = this;
    const [title, position] = [titleOf(levels[index]), `Level ${index + 1} of ${levels.length}`];
    const isLast = index + 1 === levels.length;
    this.index = index;
    elementNamed('next').textContent = isLast ? 'Finish' : 'Next level';
    const prepare = (player: Player) => {
      this.follow(player, index);
    };
    if ((await this.host.open(levels[index], { title, position, prepare })) !== 'failed') return;
    this.progress.noteBroken(index);
    showSkip(`Level ${index + 1}, ${title}, cannot be played`, isLast ? 'Finish' : 'Skip it');
  }

  private follow(player: Player, index: number): void {
    const { game } = player;
    const opening = keyOf(game.state);
    const saved = this.progress.savedFor(index);
    try {
      if (saved && saved.stage !== game.tables.stages.length) player.restore(saved);
    } catch {
      // The level has been edited since, so it begins anew.
    }
    const keep = () => {
      // A level that has not been touched opens again, with all that happens as it does.
      const isUntouched = player.moves === 0 && keyOf(game.state) === opening;
      this.progress.note(index, game.isWon ? 'over' : isUntouched ? 'opening' : player.save());
    };
    keep();
    for (const type of ['began', 'acted', 'undone', 'won'] as const) player.on(type, keep);
    this.lendFocus(player);
  }

  /** After a win Enter leads on. The level has the keys again if play goes back. */
  private lendFocus(player: Player): void {
    const { host } = this;
    const next = elementNamed('next');
    player.on('won', () => {
      host.refresh();
      if (document.activeElement === host.canvas) next.focus({ preventScroll: true });
    });
    for (const type of ['began', 'undone'] as const) {
      player.on(type, () => {
        if (elementNamed('ending').contains(document.activeElement)) host.canvas.focus({ preventScroll: true });
      });
    }
  }

  private end(): void {
    const { wins } = this.progress;
    this.index = undefined;
    this.host.close();
    showFinale(finaleOf(wins, this.levels.length));
    announce('ended', { name: this.name, won: wins, levels: this.levels.length });
  }
}
