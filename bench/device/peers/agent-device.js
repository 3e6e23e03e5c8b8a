// Runs a script through agent-device's Node API, with its daemon in this process and taps by position.
import { performance } from 'node:perf_hooks';
import { argv, stdout } from 'node:process';
import { startAgentDevice } from 'agent-device';

const [serial, script, waitsFor] = [argv[2], JSON.parse(argv[3]), argv[4]];

const { client, close } = await startAgentDevice({ stateDir: 'state' });
const { interactions, command } = client;

const gestures = {
  tap: ({ point }) => interactions.press(point),
  type: ({ text }) => interactions.type({ text }),
  back: () => command.back({ mode: 'system' }),
  swipe: ({ from, to, ms }) =>
    interactions.pan({ ...from, dx: to.x - from.x, dy: to.y - from.y, durationMs: ms }),
};
const waits = {
  // What `--settle` does, less the tree that it reads beforehand to report a difference.
  stillness: () => command.wait({ stable: true, quietMs: 150 }),
  text: ({ thenShows }) => command.wait({ text: thenShows }),
};

try {
  // Its helper stays running only in a session that has an app.
  await client.apps.open({ platform: 'android', serial, app: 'com.android.settings' });
  // This installs and starts its helper.
  await client.capture.snapshot();
  const startedAt = performance.now();
  for (const step of script) {
    await gestures[step.kind](step);
    await waits[waitsFor](step);
  }
  stdout.write(`${JSON.stringify({ ms: performance.now() - startedAt })}\n`);
} finally {
  await close();
}
