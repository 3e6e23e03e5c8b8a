import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from './support/needs.js';
import { MAPS } from './support/phone.js';
import { tempFolder } from './support/temp.js';

/** Other Node programs to try the package on, as a PATH-like list. */
const NODES = [process.execPath, ...(process.env.ISHIFT_OTHER_NODES?.split(delimiter) ?? [])];

const PROGRAM = `import { connect, type Outcome } from 'ishift';
const phone = await connect({ device: 'virtual' });
const outcome: Outcome = (await phone.run('open maps', { expect: { app: '${MAPS}' } })).outcome;
await phone.close();
console.log(outcome);
`;

async function run(cwd: string, node: string, ...[program, ...args]: string[]) {
  const env = {
    ...process.env,
    PATH: dirname(node) + delimiter + process.env.PATH,
    ONNXRUNTIME_NODE_INSTALL: 'skip',
    ISHIFT_DATA_DIR: join(cwd, 'data'),
  };
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: Infinity })).stdout;
}

const SOURCES = {
  async tarball(folder: string) {
    const args = ['pack', '--json', '--pack-destination', folder];
    const [{ filename, files }] = JSON.parse(await run(ROOT, process.execPath, 'npm', ...args));
    const tops = new Set(files.map(({ path }) => path.split('/')[0]));
    expect([...tops].sort().join(' ')).toBe(
      'LICENSE NOTICE README.md SKILL.md bin dist docs models package.json schemas',
    );
    return join(folder, filename);
  },
  git: async () => `git+${pathToFileURL(ROOT)}`,
};

test.for(Object.keys(SOURCES))('installed from a %s, the command and the library work', async (source) => {
  const project = tempFolder();
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  writeFileSync(join(project, 'maps.ts'), PROGRAM);
  const packages = [await SOURCES[source](project), 'typescript@5', '@types/node@20'];
  await run(project, NODES.at(-1), 'npm', 'install', '--no-audit', '--prefer-offline', ...packages);
  await run(project, NODES[0], 'npx', '--no', '--', 'tsc', '--strict', '--module', 'nodenext', 'maps.ts');
  // With a network of its own, which has no way out, and an empty cache.
  const offline = ['unshare', '--map-root-user', '--net', 'env', `ISHIFT_CACHE_DIR=${tempFolder()}`];
  const read = ['node_modules/.bin/ishift', 'read', join(ROOT, 'episodes/open-maps/001.png')];
  expect(await run(project, NODES[0], ...offline, ...read)).toContain('text "Maps"');
  for (const node of NODES) {
    const args = ['run', 'open maps', '--device', 'virtual', '--expect-app', MAPS];
    expect(await run(project, node, 'npx', '--no', '--', 'ishift', ...args)).toMatch(/^complete/m);
    expect(await run(project, node, 'node', 'maps.js')).toBe('complete\n');
    console.log(`From a ${source}, on Node ${await run(project, node, 'node', '--version')}`);
  }
});
