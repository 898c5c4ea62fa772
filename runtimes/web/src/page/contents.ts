// What the export has put into the page.
import { LevelError } from '../index.js';
import { inflate } from './base64.js';

/** What tells one level from another. An export may change either. */
export interface LevelMarks {
  readonly file: string;
  readonly name: string;
}

export interface PageLevel extends LevelMarks {
  unpack(): Promise<ArrayBuffer>;
}

/** Undefined in a lone level's page. */
export function gameName(): string | undefined {
  return document.querySelector<HTMLMetaElement>('meta[name="sightline-game"]')?.content;
}

export function pageLevels(): PageLevel[] {
  return [...document.querySelectorAll<HTMLElement>('script.sightline-level')].map((script) => {
    const { file = '', name = '' } = script.dataset;
    const unpack = async () => {
      try {
        return await inflate(script, 'deflate');
      } catch (cause) {
        throw new LevelError('The level in this page is damaged.', { cause });
      }
    };
    return { file, name, unpack };
  });
}

/** The file's name, without its folders and its extension. */
export function stemOf(file: string): string {
  return file.replace(/^.*[/\\]|\.[^./\\]*$/g, '');
}

export function titleOf({ name, file }: LevelMarks): string {
  return name || stemOf(file);
}
