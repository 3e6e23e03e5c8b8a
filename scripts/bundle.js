// Joins the CLI, and each worker, into one file in dist/bundle. Node takes longer to find and link the
// hundreds of small modules that a run needs than ONNX Runtime takes to open the model.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';

const DIST = resolve(import.meta.dirname, '../dist');
const OUT = join(DIST, 'bundle');

const ENTRIES = ['cli/main', 'model/worker', 'model/bundle/worker', 'vision/worker'];

/** The plain JavaScript that every run loads, and a package whose default export `require` gets wrong. Any other stays where npm put it. */
const JOINED = [
  '@huggingface/tokenizers',
  '@yume-chan/adb',
  '@yume-chan/adb-server-node-tcp',
  'cli-progress',
  'env-paths',
  'escape-string-regexp',
  'fast-xml-builder',
  'fastest-levenshtein',
  'lru-cache',
  'p-limit',
  'p-retry',
  'pbf',
  'pretty-bytes',
  'proper-lockfile',
  'yargs',
  'zod',
];

const isOurs = (path) => path.startsWith(DIST + sep);

function setup(bundler) {
  bundler.onResolve({ filter: /^[^.]/ }, ({ path, importer }) =>
    isOurs(importer) && !JOINED.includes(path) ? { path, external: true } : undefined,
  );
  bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
    if (!isOurs(path)) return undefined;
    const place = JSON.stringify(relative(OUT, path).replaceAll(sep, '/'));
    const contents = readFileSync(path, 'utf8')
      // A file finds models, workers and packages from where it would have been.
      .replaceAll('import.meta.url', `new URL(${place}, BUNDLE_URL).href`)
      // Only this form lets the unused parts of zod, such as its translations, be left out.
      .replace("import { z } from 'zod'", "import * as z from 'zod'");
    return { contents };
  });
  // It sets up Unicode's tables as it loads, and only a page of help needs it.
  bundler.onResolve({ filter: /^string-width$/, namespace: 'file' }, ({ importer }) => ({
    path: relative(DIST, dirname(importer)),
    namespace: 'lazy',
  }));
  bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
    contents:
      "module.exports = (...args) => { const loaded = require('string-width'); return (loaded.default ?? loaded)(...args); };",
    resolveDir: join(DIST, path),
  }));
}

function licencesOf(files) {
  const folders = files.flatMap((file) => /^(?!lazy:).*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [
      `${name} ${version} (${license})`,
      ...texts.map((file) => readFileSync(join(folder, file), 'utf8')),
    ].join('\n\n');
  });
}

rmSync(OUT, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ENTRIES.map((name) => ({ in: join(DIST, `${name}.js`), out: name.replaceAll('/', '-') })),
  outdir: OUT,
  // In CommonJS, a package that a command imports late is also loaded late.
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  define: { IS_BUNDLED: 'true', 'import.meta.url': 'BUNDLE_URL' },
  banner: { js: "'use strict'; const BUNDLE_URL = require('node:url').pathToFileURL(__filename).href;" },
  metafile: true,
  plugins: [{ name: 'ishift', setup }],
});
writeFileSync(join(OUT, 'LICENSES.txt'), licencesOf(Object.keys(metafile.inputs)).join('\n\n'));
