import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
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

/** The README's commands, as it prints them. */
const [FROM_TARBALL, FROM_GIT] = [
  ...readFileSync(join(ROOT, 'README.md'), 'utf8')
    .split('## Install')[1]
    .matchAll(/```sh\n(.*?)```/gs),
].map(([, lines]) => lines);

/** Runs shell lines, with `first` at the start of PATH and none of the settings of the npm that started the tests. */
async function shell(cwd: string, first: string[], lines: string, extra = {}) {
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|ONNXRUNTIME_)/.test(name))),
    PATH: [...first, process.env.PATH].join(delimiter),
    ISHIFT_DATA_DIR: join(cwd, 'data'),
    npm_config_audit: 'false',
    npm_config_prefer_offline: 'true',
    ...extra,
  };
  return (await promisify(execFile)('bash', ['-ec', lines], { cwd, env, maxBuffer: Infinity })).stdout;
}

/** The folders of this major version of npm and of the last Node, which for npm 12 must be 22.22 or 24.15 at least. */
async function toolsOf(major: number) {
  const folder = tempFolder();
  await shell(folder, [], `npm install --prefix . npm@${major}`);
  const tools = [join(folder, 'node_modules/.bin'), dirname(NODES.at(-1))];
  const versions = await shell(folder, tools, 'echo npm $(npm --version) on Node $(node --version)');
  expect(versions).toContain(`npm ${major}.`);
  console.log(versions);
  return tools;
}

describe.for([12, 10, 11])("the README's lines, on npm %d,", (major) => {
  test('install the command from a tarball, and it reads a screen with no network', async () => {
    const [tools, clone, prefix] = [await toolsOf(major), tempFolder(), tempFolder()];
    await shell(ROOT, [], 'git clone --quiet . "$CLONE"', { CLONE: clone });
    await shell(clone, tools, FROM_TARBALL, { npm_config_prefix: prefix });
    const tops = await shell(clone, [], 'tar tzf ishift-*.tgz | cut -d/ -f2 | LC_ALL=C sort -u | xargs');
    expect(tops).toBe('LICENSE NOTICE README.md SKILL.md bin dist docs models package.json schemas\n');
    const read = 'unshare --map-root-user --net ishift read episodes/open-maps/001.png';
    const path = [join(prefix, 'bin'), ...tools];
    expect(await shell(clone, path, read, { ISHIFT_CACHE_DIR: tempFolder() })).toContain('text "Maps"');
  });

  test('install the library from a git URL, and it and the command work', async () => {
    const [tools, project] = [await toolsOf(major), tempFolder()];
    const devDependencies = { typescript: '5', '@types/node': '20' };
    writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', devDependencies }));
    writeFileSync(join(project, 'maps.ts'), PROGRAM);
    const repository = tempFolder();
    await shell(ROOT, [], 'git clone --quiet . "$CLONE"', { CLONE: repository });
    await shell(project, tools, FROM_GIT.replace('REPOSITORY_URL', pathToFileURL(repository).href));
    await shell(project, tools, 'npx --no -- tsc --strict --module nodenext maps.ts');
    for (const node of NODES) {
      const line = `node_modules/.bin/ishift run 'open maps' --device virtual --expect-app ${MAPS}`;
      expect(await shell(project, [dirname(node)], line)).toMatch(/^complete/m);
      expect(await shell(project, [dirname(node)], 'node maps.js')).toBe('complete\n');
    }
  });
});
