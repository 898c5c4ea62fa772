// Builds the library and the page into dist/. tsc adds the types.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

process.chdir(fileURLToPath(new URL('.', import.meta.url)));
const shared = { bundle: true, target: 'es2022', loader: { '.svg': 'text', '.glsl': 'text' }, logLevel: 'warning' };

async function minified(entry) {
  const { outputFiles } = await build({
    ...shared,
    entryPoints: [entry],
    minify: true,
    legalComments: 'none',
    write: false,
  });
  return outputFiles[0].text.trim();
}

rmSync('dist', { recursive: true, force: true });
await build({
  ...shared,
  entryPoints: ['src/index.ts', 'src/logic/index.ts'],
  outdir: 'dist',
  format: 'esm',
  splitting: true,
  external: ['three'],
});

const style = (await minified('src/page/page.css')) + (await minified('src/page/game.css'));
const program = [
  `<!-- This page holds three.js.\n\n${readFileSync('node_modules/three/LICENSE', 'utf8')}-->`,
  `<script type="application/octet-stream" id="program">${gzipSync(await minified('src/page/main.ts'), { level: 9 }).toString('base64')}</script>`,
  `<script>${await minified('src/page/boot.ts')}</script>`,
].join('\n');
const template = readFileSync('src/page/page.html', 'utf8');
writeFileSync(
  'dist/page.html',
  template.replace('/*style*/', () => style).replace('<!--program-->', () => program),
);
