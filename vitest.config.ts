import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

// Tests drive real processes and real weights, often on two shared cores.
const project = (name: string, suffix: string, timeout: number) => ({
  test: { name, include: [`test/**/*.${suffix}.ts`], testTimeout: timeout, hookTimeout: timeout },
});

const acceptance = project('acceptance', 'acceptance', 60 * MINUTE);

/** These leave their slow variations to the acceptance run. */
const THOROUGH = ['agent/leaks', 'device/appium/device', 'model/questions', 'vision/text'].map(
  (name) => `test/${name}.test.ts`,
);

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('node', 'test', 5 * MINUTE),
      project('python', 'python', 10 * MINUTE),
      {
        test: {
          ...acceptance.test,
          include: [...acceptance.test.include, ...THOROUGH],
          env: { ISHIFT_THOROUGH: '1' },
        },
      },
    ],
  },
});
