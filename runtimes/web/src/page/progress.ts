import type { SavedPlay } from '../index.js';
import type { LevelMarks } from './contents.js';
import { recognise } from './recognise.js';
import { Store, type StoredLevel } from './store.js';

type Play = NonNullable<StoredLevel['play']>;

/** How far the player has come in a game. Levels are counted from 0. */
export class Progress {
  private readonly store: Store;
  private won: boolean[] = [];
  /** Wins of levels that this export lacks. A later one may have them again. */
  private absent: StoredLevel[] = [];
  private latest: { readonly index: number; readonly play: Play } | undefined;
  /** These cannot be won, so they must not bar the way. */
  private readonly broken = new Set<number>();

  constructor(
    game: string,
    private readonly levels: readonly LevelMarks[],
  ) {
    this.store = new Store(game, levels);
    for (const [index, stored] of this.readWins().entries()) {
      if (stored?.play) this.latest = { index, play: stored.play };
    }
    // At once, so that a level which is renamed in this export is still known after another.
    this.write();
    this.store.watch(() => this.readWins());
  }

  get isSaved(): boolean {
    return this.store.isWorking;
  }

  get wins(): number {
    return this.won.filter(Boolean).length;
  }

  /** The level to go on with, or undefined if the game is over. */
  get onward(): number | undefined {
    const { latest, won } = this;
    if (latest && latest.play !== 'over') return latest.index;
    if (latest && latest.index + 1 < won.length) return latest.index + 1;
    return won.includes(false) ? won.indexOf(false) : undefined;
  }

  isWon(index: number): boolean {
    return this.won[index];
  }

  isBroken(index: number): boolean {
    return this.broken.has(index);
  }

  isOpen(index: number): boolean {
    const isPassed = (level: number) => this.won[level] || this.broken.has(level);
    return index === 0 || isPassed(index) || isPassed(index - 1) || index === this.latest?.index;
  }

  /** It comes from storage, and may not fit the level. */
  savedFor(index: number): SavedPlay | undefined {
    return this.latest?.index === index && typeof this.latest.play === 'object' ? this.latest.play : undefined;
  }

  /** Makes that the level in play. */
  note(index: number, play: Play): void {
    this.latest = { index, play };
    this.won[index] ||= play === 'over';
    this.broken.delete(index);
    this.write();
  }

  noteBroken(index: number): void {
    this.broken.add(index);
  }

  forget(): void {
    this.won.fill(false);
    this.absent = [];
    this.latest = undefined;
    this.broken.clear();
    this.write();
  }

  private readWins(): (StoredLevel | undefined)[] {
    const stored = this.store.read();
    const known = recognise(this.levels, stored);
    const taken = new Set(known);
    this.won = known.map((level) => level?.won === true);
    this.absent = stored
      .filter((level) => level.won && !taken.has(level))
      .map((level) => ({ ...level, play: undefined }));
    return known;
  }

  private write(): void {
    const { latest, won } = this;
    const levels = this.levels.map(({ file, name }, index) => ({
      file,
      name,
      won: won[index] || undefined,
      play: latest?.index === index ? latest.play : undefined,
    }));
    this.store.write([...levels, ...this.absent]);
  }
}
