import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pullBundle } from '../../src/model/bundle/pull.js';
import { writeTinyMini } from '../model/support/checkpoints.js';
import { useEmptyCache } from '../model/support/observations.js';
import { runCli } from '../support/cli.js';
import { lacks, VULKAN_DRIVER } from '../support/needs.js';
import { tempFolder } from '../support/temp.js';

useEmptyCache();

test.skipIf(lacks('lavapipe', existsSync(VULKAN_DRIVER)))(
  'doctor decides on a software GPU beside the CPU',
  async () => {
    const model = writeTinyMini(tempFolder());
    await pullBundle(model, 'fp32');
    const flags = ['--device', 'virtual', '--model', model, '--provider', 'webgpu', '--precision', 'fp32'];
    const { stdout } = await runCli(['doctor', ...flags], { env: { VK_ICD_FILENAMES: VULKAN_DRIVER } });
    expect(stdout).toMatch(/ gpu +They agree: .+ ms on webgpu in fp32, and .+ ms on cpu in fp32\./);
  },
);
