import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openSession, Tensor } from '../../src/runtime/ort.js';
import { encodePng } from '../../src/screen/image.js';
import { cropGrey } from '../../src/vision/crop.js';
import { resampleColour, resampleGrey } from '../../src/vision/resample.js';
import { SHIPPED_WEIGHTS } from '../../src/vision/weights.js';
import { relativeError } from '../model/support/parity.js';
import { lacks, PYTHON, ROOT, VULKAN_DRIVER } from '../support/needs.js';
import { tempFolder } from '../support/temp.js';
import { openBrowser, openReader, paragraphs, textsOf } from './support.js';

const env = { ...process.env, PYTHONPATH: join(ROOT, 'training') };
const python = (...args) => execFileSync(PYTHON, args, { env, encoding: 'utf8', maxBuffer: Infinity });

const LINES = ['Total: €1,249.50', '设置 and 알림'];

test.skipIf(lacks('lavapipe', existsSync(VULKAN_DRIVER)))(
  'the graphs agree with PyTorch, on the CPU and on WebGPU',
  async () => {
    vi.stubEnv('VK_ICD_FILENAMES', VULKAN_DRIVER);
    const screen = await (
      await openBrowser()
    )(`${paragraphs(LINES)}<input type="checkbox" checked>`, [240, 200, 2]);
    const { lines } = await openReader().read(screen);
    const crops = lines.map(({ box }) =>
      cropGrey(
        screen,
        box.map((side, at) => side * (at % 2 ? screen.height : screen.width)),
      ),
    );
    const inputs = [
      ['detector', resampleColour(screen, { width: 320, height: 256 }), [1, 3, 256, 320]],
      ...crops.map((crop) => ['reader', resampleGrey(crop, { width: 176, height: 32 }), [1, 1, 32, 176]]),
    ];
    const folder = tempFolder();
    const requests = inputs.map(([name, pixels, shape], at) => {
      writeFileSync(join(folder, `${at}`), pixels);
      return [name, join(folder, `${at}`), shape];
    });
    const expected = python(
      join(import.meta.dirname, 'reference.py'),
      SHIPPED_WEIGHTS,
      JSON.stringify(requests),
    )
      .trim()
      .split('\n');
    expect(expected).toHaveLength(3);

    for (const provider of ['cpu', 'webgpu']) {
      for (const [at, [name, pixels, shape]] of inputs.entries()) {
        const session = await openSession(join(SHIPPED_WEIGHTS, `${name}.onnx`), { provider });
        const outputs = await session.run({ pixels: new Tensor(pixels, shape) });
        for (const [index, wanted] of JSON.parse(expected[at]).entries()) {
          const output = session.outputNames[index];
          const actual = [...outputs[output].data];
          // Choices that have next to no probability may come in any order, and the first character means nothing.
          const telling = (_, place) => (output === 'symbols' ? place % 4 === 0 : place > 0);
          if (outputs[output].type === 'int32')
            expect(actual.filter(telling), `${provider} ${output}`).toEqual(wanted.filter(telling));
          else
            expect(
              relativeError(Float32Array.from(actual), Float32Array.from(wanted)),
              `${provider} ${output}`,
            ).toBeLessThan(1e-3);
        }
        await session.release();
      }
    }
  },
);

test.skipIf(lacks('lavapipe', existsSync(VULKAN_DRIVER)))('a whole screen is read on WebGPU', async () => {
  const file = join(tempFolder(), 'screen.png');
  writeFileSync(file, await encodePng(await (await openBrowser())(paragraphs(LINES), [240, 160, 1])));
  const args = [join(ROOT, 'bin/ishift.js'), 'read', file, '--json', '--provider', 'webgpu'];
  const printed = execFileSync(process.execPath, args, {
    env: { ...process.env, VK_ICD_FILENAMES: VULKAN_DRIVER },
    encoding: 'utf8',
  });
  const elements = printed
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(textsOf({ elements })).toEqual(textsOf(await openReader({ provider: 'cpu' }).readFile(file)));
  expect(elements).toHaveLength(2);
});
