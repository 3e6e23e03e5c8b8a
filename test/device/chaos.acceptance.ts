import { expect, test } from 'vitest';
import { runInChaos } from './chaos.js';

test.each(['adb', 'grpc'] as const)(
  '1,000 steps on %s amid disconnects, stalls, cut frames and rotations go astray nowhere',
  async (link) => {
    const result = await runInChaos(1000, 80, link);
    console.log(JSON.stringify(result));
    expect(Math.min(...Object.values(result.met))).toBeGreaterThan(0);
    // The emulator is turned for about half of the time, and adb then sends the taps.
    if (link === 'grpc') expect(result.overGrpc.taps).toBeGreaterThan(result.taps / 4);
    // One leaked frame a step would be over 90 MB.
    expect(result.memory.at(-1).bytes - result.memory[0].bytes).toBeLessThan(8_000_000);
  },
);
