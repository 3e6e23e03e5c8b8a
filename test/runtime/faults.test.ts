import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadFault, providerFault } from '../../src/runtime/faults.js';
import { chooseProvider, workLeftToCpu } from '../../src/runtime/providers.js';
import { ScreenReader } from '../../src/vision/screen-reader.js';
import { runCli } from '../support/cli.js';
import { tempFolder } from '../support/temp.js';

const BLANK = { width: 64, height: 64, rgba: new Uint8Array(4 * 64 * 64) };

function openReader(options = {}) {
  const reader = new ScreenReader(options);
  onTestFinished(() => reader.close());
  return reader;
}

test.each([
  ['libonnxruntime_providers_shared.so', 'ishift add-cuda'],
  ['libcudart.so.13', 'the CUDA toolkit that has libcudart.so.13'],
  ['libcublasLt.so.12', 'the CUDA toolkit that has libcublasLt.so.12'],
  ['libcudnn.so.9', 'cuDNN that has libcudnn.so.9'],
  ['libcuda.so.1', 'driver that has libcuda.so.1'],
])('where %s does not load, the remedy says "%s"', (library, remedy) => {
  const said = `[ONNXRuntimeError] : 1 : FAIL : Failed to load library /x/libonnxruntime_providers_cuda.so with error: ${library}: cannot open shared object file`;
  expect(providerFault('cuda', new Error(said)).remedy).toContain(remedy);
});

test.runIf(process.platform === 'linux')(
  'DirectML is refused with the reason, and a way to the same GPU',
  async () => {
    await expect(chooseProvider({ provider: 'dml' })).rejects.toMatchObject({
      code: 'model/provider-failed',
      remedy: expect.stringMatching(/rotary.*--provider webgpu/),
    });
  },
);

test('work that a provider would quietly leave to the CPU is named', () => {
  expect([workLeftToCpu('cuda', 'fp16'), workLeftToCpu('webgpu', 'fp32')]).toEqual([undefined, undefined]);
  expect(workLeftToCpu('cuda', 'fp32')).toContain('needs fp16');
  expect(workLeftToCpu('coreml', 'fp16')).toContain('no attention');
  expect(workLeftToCpu('webgpu', 'int8')).toContain('int8');
});

test.each([
  ['darwin', 'x64', 'MODULE_NOT_FOUND', 'Intel Macs'],
  ['darwin', 'arm64', 'ERR_DLOPEN_FAILED', 'macOS 14'],
  ['win32', 'x64', 'ERR_DLOPEN_FAILED', 'Visual C++'],
  ['win32', 'ia32', 'MODULE_NOT_FOUND', '64-bit'],
  ['linux', 'x64', 'MODULE_NOT_FOUND', 'Install ishift again'],
] as const)('on %s %s, %s is put down to: %s', (platform, arch, code, remedy) => {
  const failure = (file: string) => Object.assign(new Error(`Cannot load ${file}`), { code });
  expect(loadFault(failure('onnxruntime_binding.node'), { platform, arch })?.remedy).toContain(remedy);
  expect(loadFault(failure('sharp.node'), { platform, arch })).toBeUndefined();
});

test('doctor explains a runtime that does not load', async () => {
  const hook = join(tempFolder(), 'hook.cjs');
  const script = `const { dlopen } = process;
    process.dlopen = (module, file) => dlopen(module, file.includes('onnxruntime') ? file + '.absent' : file);`;
  writeFileSync(hook, script);
  const env = { NODE_OPTIONS: `--require="${hook}"`, ISHIFT_CACHE_DIR: tempFolder() };
  const { code, stdout } = await runCli(['doctor', '--device', 'virtual', '--json'], { env });
  expect([code, stdout]).toEqual([3, expect.stringMatching(/"environment\/no-runtime".*work without it/)]);
});

test("the reader blames its provider only for the runtime's errors, and never speaks of a model", async () => {
  await expect(openReader().read({ ...BLANK, rgba: new Uint8Array() })).rejects.toMatchObject({
    code: 'environment/unexpected',
  });
  const provider = process.platform === 'darwin' ? 'dml' : 'coreml';
  const { code, message, remedy } = await openReader({ provider })
    .read(BLANK)
    .catch((fault) => fault);
  expect([code, message + remedy]).toEqual(['model/provider-failed', expect.not.stringContaining('model')]);
});

test('a reader whose thread has died starts another, but one that was closed does not', async () => {
  const reader = openReader();
  const thread = reader.start();
  await thread.close();
  expect(await reader.read(BLANK)).toMatchObject({ elements: [] });
  await reader.close();
  await expect(reader.read(BLANK)).rejects.toMatchObject({ code: 'model/stopped' });
});
