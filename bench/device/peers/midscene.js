// Runs a script through Midscene's agent. Each target comes with its box, so no model is asked.
import { argv, env, exit, stdout } from 'node:process';
import { performance } from 'node:perf_hooks';
import { AndroidAgent, AndroidDevice } from '@midscene/android';

const [serial, script] = [argv[2], JSON.parse(argv[3])];

const device = new AndroidDevice(serial, {
  remoteAdbPort: Number(env.ANDROID_ADB_SERVER_PORT),
  autoDismissKeyboard: false,
});
await device.connect();
await device.size();
const agent = new AndroidAgent(device, {
  generateReport: false,
  // The agent does not start without a model's address, and never calls this one.
  modelConfig: {
    MIDSCENE_MODEL_NAME: 'none',
    MIDSCENE_MODEL_FAMILY: 'qwen3-vl',
    MIDSCENE_MODEL_API_KEY: 'none',
    MIDSCENE_MODEL_BASE_URL: 'http://127.0.0.1:0',
  },
  createOpenAIClient() {
    throw new Error('Midscene asked a model.');
  },
});

const at = ({ x, y }) => ({ prompt: 'the target', bbox: [x - 1, y - 1, x + 1, y + 1] });
const actions = {
  tap: (step) => ['Tap', { locate: at(step.point) }],
  type: ({ text }) => ['Input', { value: text, mode: 'typeOnly' }],
  back: () => ['AndroidBackButton'],
  swipe: ({ from, to, ms }) => ['Swipe', { start: at(from), end: at(to), duration: ms }],
};

const startedAt = performance.now();
for (const step of script) await agent.callActionInActionSpace(...actions[step.kind](step));
stdout.write(`${JSON.stringify({ ms: performance.now() - startedAt })}\n`, () => exit());
