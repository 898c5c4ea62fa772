import type { SavedPlay } from '../index.js';
import type { LevelMarks } from './contents.js';
import { recognise } from './recognise.js';

export interface StoredLevel extends LevelMarks {
  readonly won?: boolean;
  /** Only on the level in play. */
  readonly play?: 'opening' | 'over' | SavedPlay;
}

interface Stored {
  readonly time: number;
  readonly levels: readonly StoredLevel[];
}

function isLevel(value: unknown): value is StoredLevel {
  const { file, name } = (value ?? {}) as Record<string, unknown>;
  return typeof file === 'string' && typeof name === 'string';
}

function parsed(text: string | null): Stored {
  try {
    const { time, levels } = JSON.parse(text ?? '') as { time: unknown; levels: unknown[] };
    return { time: Number(time) || 0, levels: levels.filter(isLevel) };
  } catch {
    return { time: 0, levels: [] };
  }
}

/** One game's entry in localStorage. It never throws: storage may be blocked or full, or hold anything. */
export class Store {
  /** False once a write has failed, until one succeeds. */
  isWorking = true;
  private readonly prefix: string;
  private readonly key: string;

  constructor(
    game: string,
    private readonly levels: readonly LevelMarks[],
  ) {
    this.prefix = `sightline:${JSON.stringify(game)}:`;
    // With the path, since two games may have one name.
    this.key = this.prefix + location.pathname.replace(/index\.html?$/, '');
  }

  read(): readonly StoredLevel[] {
    try {
      const own = localStorage.getItem(this.key);
      return own === null ? this.readFromOtherPath() : parsed(own).levels;
    } catch {
      return [];
    }
  }

  /** Hosts such as itch.io give each upload a new path. The same name with mostly the same levels is this game. */
  private readFromOtherPath(): readonly StoredLevel[] {
    const isThisGame = ({ levels }: Stored) =>
      2 * recognise(this.levels, levels).filter(Boolean).length > levels.length;
    const others = Object.keys(localStorage)
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => parsed(localStorage.getItem(key)));
    return others.sort((one, other) => other.time - one.time).find(isThisGame)?.levels ?? [];
  }

  write(levels: readonly StoredLevel[]): void {
    try {
      localStorage.setItem(this.key, JSON.stringify({ time: Date.now(), levels }));
      this.isWorking = true;
    } catch {
      this.isWorking = false;
    }
  }

  /** Calls the listener when another tab has written. */
  watch(listener: () => void): void {
    addEventListener('storage', ({ key }) => {
      if (key === this.key) listener();
    });
  }
}
