import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addCuda, runtimeFolder } from '../../src/runtime/cuda.js';
import { lacksProgram } from '../support/needs.js';
import { BEHIND_PROXY, listen, startProxy } from '../support/proxy.js';
import { tempFolder } from '../support/temp.js';

const FEED = `https://${BEHIND_PROXY}`;
const cannotRun = process.platform !== 'linux' || process.arch !== 'x64' || lacksProgram('openssl');

/** ONNX Runtime's own install script, in a folder of its own, with `FEED` in place of every NuGet feed. */
function copyInstaller() {
  const folder = tempFolder();
  cpSync(join(runtimeFolder(), 'script'), join(folder, 'script'), { recursive: true });
  symlinkSync(dirname(runtimeFolder()), join(folder, 'node_modules'));
  const metadata = join(folder, 'script/install-metadata.js');
  writeFileSync(metadata, readFileSync(metadata, 'utf8').replace(/index: '.*'/g, `index: '${FEED}/feed'`));
  return { folder, require: createRequire(metadata) };
}

test.skipIf(cannotRun)('CUDA is added with no npm, through a proxy, and a failure is explained', async () => {
  const { folder, require } = copyInstaller();
  const archive = new (require('adm-zip'))();
  for (const { path } of Object.values(require('./install-metadata.js').manifests).flatMap(Object.values))
    archive.addFile(path, Buffer.from('a library'));
  const versions = require('./install-metadata-versions.js').nuget.map(({ version }) => version);
  const resources = [{ '@type': 'PackageBaseAddress/3.0.0', '@id': `${FEED}/` }];
  let status = 503;
  const feed = createServer(({ url }, response) => {
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(url.endsWith('.nupkg') ? archive.toBuffer() : JSON.stringify({ resources, versions }));
  });
  const proxy = await startProxy(await listen(feed));
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('https_proxy', proxy.url.replace('http:', 'socks5:'));
  await expect(addCuda(folder)).rejects.toThrow('only through an http:// proxy');
  vi.stubEnv('https_proxy', proxy.url);
  vi.stubEnv('NODE_EXTRA_CA_CERTS', proxy.cert);
  vi.stubEnv('ONNXRUNTIME_NODE_INSTALL', 'skip');

  const failure = { code: 'environment/no-cuda', message: expect.stringMatching(/added: .*503$/) };
  await expect(addCuda(folder)).rejects.toMatchObject(failure);
  status = 200;
  await addCuda(folder);
  const library = join(folder, 'bin/napi-v6/linux/x64/libonnxruntime_providers_cuda.so');
  expect(readFileSync(library, 'utf8')).toBe('a library');
});
