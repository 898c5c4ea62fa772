// Makes the files that the tests play, with the program that SIGHTLINE_CLI names.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';

export const folder = mkdtempSync(join(tmpdir(), 'sightline-web-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
let count = 0;

export function sample(name) {
  return JSON.parse(readFileSync(new URL(`../../../resources/samples/${name}.json`, import.meta.url), 'utf8'));
}

function convert(...args) {
  if (!process.env.SIGHTLINE_CLI) throw new Error('Set SIGHTLINE_CLI to the path of sightline-cli.');
  execFileSync(process.env.SIGHTLINE_CLI, ['convert', ...args], { stdio: 'pipe' });
}

/** Returns the path of the export. */
export function exported(level, extension, ...flags) {
  const stem = join(folder, `level-${++count}`);
  writeFileSync(`${stem}.json`, JSON.stringify(level));
  convert(`${stem}.json`, `${stem}.${extension}`, ...flags);
  return `${stem}.${extension}`;
}

export function playable(level) {
  return readFileSync(exported(level, 'glb', '--playable'));
}

/** The same file as a later Sightline might write it. The text keeps its length, so the .glb stays whole. */
export function withVersion(glb, version) {
  const length = glb.readUInt32LE(12);
  const gltf = JSON.parse(glb.subarray(20, 20 + length));
  gltf.nodes.find((node) => node.extras.kind === 'level').extras.tables.version = version;
  const changed = Buffer.from(glb).fill(' ', 20, 20 + length);
  changed.write(JSON.stringify(gltf), 20, length);
  return changed;
}

/** A lone level's page that holds that .glb file, whatever is in it. Returns its path. */
export function pageWith(glb) {
  const bytes = deflateSync(glb).toString('base64');
  const script = `<script type="application/octet-stream" class="sightline-level" data-file="level.json" data-packing="deflate">${bytes}</script>`;
  const path = join(folder, `page-${++count}.html`);
  const template = readFileSync(new URL('../dist/page.html', import.meta.url), 'utf8');
  writeFileSync(path, template.replace('<!--sightline-levels-->', script));
  return path;
}

/** The page of a project with those levels, by their files. It is written to `path`, which is returned. */
export function gamePage(name, levels, path = join(folder, `game-${++count}.html`)) {
  const home = join(folder, `project-${++count}`);
  mkdirSync(join(home, 'levels'), { recursive: true });
  for (const [file, level] of Object.entries(levels)) writeFileSync(join(home, 'levels', file), JSON.stringify(level));
  const files = Object.keys(levels).map((file) => `levels/${file}`);
  const project = join(home, 'project.json');
  writeFileSync(project, JSON.stringify({ format: 'sightline-project', version: 1, name, levels: files }));
  convert(project, path);
  return path;
}
