import type { LevelMarks } from './contents.js';

/** The surest first. A name counts for more than a file, since files are renumbered when their order changes. */
const clues: readonly ((level: LevelMarks) => string)[] = [
  ({ file, name }) => JSON.stringify([file, name]),
  ({ name }) => name,
  ({ file }) => file,
];

function grouped<Level extends LevelMarks>(levels: Iterable<Level>, clue: (level: Level) => string) {
  const groups = new Map<string, Level[]>();
  for (const level of levels) {
    const key = clue(level);
    if (key) groups.set(key, [...(groups.get(key) ?? []), level]);
  }
  return groups;
}

/** For each level, the one of an earlier export that it is, if any. None is taken twice. */
export function recognise<Earlier extends LevelMarks>(
  levels: readonly LevelMarks[],
  earlier: readonly Earlier[],
): (Earlier | undefined)[] {
  const pairs = new Map<LevelMarks, Earlier>();
  const [unknown, free] = [new Set(levels), new Set(earlier)];
  for (const clue of clues) {
    const candidates = grouped(free, clue);
    for (const [key, alike] of grouped(unknown, clue)) {
      const found = candidates.get(key) ?? [];
      // A clue that fits several tells nothing, unless a project lists the very same level twice.
      if (clue !== clues[0] && (alike.length > 1 || found.length > 1)) continue;
      for (const [index, match] of found.slice(0, alike.length).entries()) {
        pairs.set(alike[index], match);
        unknown.delete(alike[index]);
        free.delete(match);
      }
    }
  }
  return levels.map((level) => pairs.get(level));
}
