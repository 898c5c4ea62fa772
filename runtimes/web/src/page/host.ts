import { Player } from '../index.js';
import { announceLevel } from './announce.js';
import type { PageLevel } from './contents.js';
import { marginsFor, showLevel, showLoading, showProblem, showStatus } from './panel.js';
import { PlayRecord } from './record.js';
import { Screen } from './screen.js';
import { Session } from './session.js';
import { Tones } from './tones.js';

export interface Opening {
  /** In place of the level's own name. */
  readonly title?: string;
  /** Says where the level is in its game. */
  readonly position?: string;
  /** Is called before the first frame. */
  readonly prepare?: (player: Player) => void;
}

/** Puts one level at a time on the page. */
export class Host {
  readonly record = new PlayRecord();
  readonly tones = new Tones();
  session: Session | undefined;
  private readonly screen: Screen | undefined;
  /** Rises with each level that is closed, so that one which is still loading can tell. */
  private turn = 0;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.screen = Screen.on(canvas, this.refresh);
    addEventListener('resize', () => this.session?.player.setMargins(marginsFor(this.session.player.hints)));
  }

  get canDraw(): boolean {
    return this.screen !== undefined;
  }

  readonly refresh = () => {
    if (this.session) showStatus(this.session);
  };

  /** It is overtaken if another level is asked for while it loads. */
  async open(level: PageLevel, opening: Opening = {}): Promise<'opened' | 'failed' | 'overtaken'> {
    this.close();
    const { turn } = this;
    showLoading();
    try {
      const player = await Player.load(await level.unpack(), this.canvas);
      if (turn !== this.turn) {
        player.dispose();
        return 'overtaken';
      }
      this.begin(player, level, opening);
      return 'opened';
    } catch (error) {
      if (turn !== this.turn) return 'overtaken';
      this.close();
      showProblem(error instanceof Error ? error.message : String(error));
      return 'failed';
    }
  }

  close(): void {
    this.turn++;
    this.screen?.clear();
    this.session?.end();
    this.session = undefined;
  }

  private begin(player: Player, level: PageLevel, { title, position = '', prepare }: Opening): void {
    this.session = new Session(player, this.refresh);
    this.tones.follow(player);
    prepare?.(player);
    this.record.follow(player, level.file);
    showLevel(player, title ?? (player.title || document.title), position);
    this.refresh();
    player.setMargins(marginsFor(player.hints));
    this.screen?.show(player);
    this.canvas.focus({ preventScroll: true });
    announceLevel(player, level);
  }
}
