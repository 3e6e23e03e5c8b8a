import { expect, test } from 'vitest';
import { runInChaos } from './chaos.js';

test('30 steps amid disconnects, stalls, cut frames and rotations go astray nowhere', async () => {
  const { met } = await runInChaos(30, 40);
  expect(Object.values(met).reduce((sum, count) => sum + count)).toBeGreaterThan(5);
});

test("15 steps through an emulator's gRPC service amid the same go astray nowhere", async () => {
  const { met, overGrpc } = await runInChaos(15, 25, 'grpc');
  expect(
    Math.min(
      overGrpc.frames,
      Object.values(met).reduce((sum, count) => sum + count),
    ),
  ).toBeGreaterThan(2);
});
