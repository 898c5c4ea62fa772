import type { Deed, Player, Tables } from '../index.js';
import { stemOf } from './contents.js';

interface RecordedEvent {
  readonly event: string;
  readonly [key: string]: unknown;
}

function eventFor(tables: Tables, deed: Deed, stage: number): RecordedEvent {
  if (deed.kind === 'view') return { event: 'view', stage, turn: deed.turn };
  if (deed.kind === 'walk')
    return { event: 'walk', stage, to: tables.places[deed.to].at, side: tables.places[deed.to].up ?? '+y' };
  const { id, offset, turn, notches } = deed;
  return { event: 'move', stage, movers: [{ id, offset, turn, notches: notches || undefined }] };
}

/** What a tester did, in the form that the editor opens. */
export class PlayRecord {
  private readonly levels: { file: string; name: string; events: RecordedEvent[] }[] = [];
  private version = 1;

  /** A record must begin at the opening, so a play that was taken up from a save is left out until it restarts. */
  follow(player: Player, file: string): void {
    const { tables } = player.game;
    const events: RecordedEvent[] = [];
    const opened = performance.now();
    const add = (event: RecordedEvent) =>
      events.push({ seconds: Math.round((performance.now() - opened) / 10) / 100, ...event });
    if (tables.walking === 'free') this.version = 2;
    player.on('began', () => {
      if (!this.levels.some((level) => level.events === events)) {
        events.length = 0;
        this.levels.push({ file, name: player.title, events });
      }
      add({ event: 'begin', stage: 1, movers: [] });
    });
    player.on('acted', ({ deed, before }) => add(eventFor(tables, deed, before.stage + 1)));
    player.on('undone', () => add({ event: 'undo' }));
    player.on('won', () => add({ event: 'win' }));
  }

  download(): void {
    const text = JSON.stringify({ format: 'sightline-playtest', version: this.version, levels: this.levels }, null, 1);
    const href = URL.createObjectURL(new Blob([`${text}\n`], { type: 'application/json' }));
    const name = this.levels.length === 1 ? stemOf(this.levels[0].file) : 'play';
    Object.assign(document.createElement('a'), { href, download: `${name}-record.json` }).click();
    // Safari reads it only after the click has returned.
    setTimeout(() => {
      URL.revokeObjectURL(href);
    }, 60_000);
  }
}
