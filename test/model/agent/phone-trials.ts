import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sizeFor, type Task, Attempt as TaskAttempt } from '../../../datagen/phone/task.js';
import { connectAdb } from '../../../src/device/adb/index.js';
import { startVirtualPhone } from '../../../src/phone/index.js';
import type { Android } from '../../../src/phone/system/android.js';
import { shownViews } from '../../../src/phone/ui/view.js';
import { QUICK } from '../../support/loop.js';
import type { Attempt, Trial } from './trial.js';

/** They were fixed before the model was trained. */
export const TASKS: Task[] = readFileSync(join(import.meta.dirname, '..', 'tasks.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

type Judge = (android: Android) => Pick<Attempt, 'shortfall' | 'stepped' | 'traps'>;

const starter = (seed: number, judge: Judge) => async (): Promise<Attempt> => {
  const phone = await startVirtualPhone({ seed, size: sizeFor(seed) });
  const { serial, server, android } = phone;
  const device = await connectAdb({ serial, server, hasQuickTree: true });
  const close = () => device.close().then(() => phone.close());
  return { driven: { name: serial, device }, options: QUICK, close, ...judge(android) };
};

export const PHONE_TRIALS: Trial[] = TASKS.map((task) => ({
  kind: task.skill,
  place: `phone ${task.seed}`,
  goals: task.goals.map(({ text }) => text),
  outcome: task.expect.outcome,
  start: starter(task.seed, (android) => {
    const attempt = new TaskAttempt(task, android);
    return { stepped: () => attempt.stepped(), shortfall: () => attempt.shortfall() };
  }),
}));

interface HomeGoal {
  /** With several, the seeds take them in turn. */
  readonly goals: readonly string[];
  /** The one switch that goes from off to on. */
  readonly flips?: string;
  readonly shows?: (texts: string, app?: string) => boolean;
  readonly contact?: string;
}

const HOME_GOALS: Record<string, HomeGoal> = {
  wifi: { goals: ['turn on wifi'], flips: 'Wi-Fi' },
  // A search of the settings lists the same rows, under another title.
  'battery use': {
    goals: ['check battery use'],
    shows: (texts) => /^Battery$.*^Battery Saver$/ms.test(texts) && !/^Settings$/m.test(texts),
  },
  maps: {
    goals: ['search for coffee in maps'],
    shows: (texts, app) => app === 'Maps' && /^coffee\n1\.2 mi away$/im.test(texts),
  },
  'battery saver': { goals: ['open settings and turn on battery saver'], flips: 'Battery Saver' },
  contact: {
    goals: [
      'add a contact named Rosa Lindqvist with the number 5550188',
      'Create a new contact for "Rosa Lindqvist", phone "5550188"',
      'add Rosa Lindqvist to my contacts with phone number 5550188',
    ],
    contact: 'Rosa Lindqvist 5550188',
  },
};

const judgeOf =
  ({ flips, shows, contact }: HomeGoal): Judge =>
  (android) => {
    const { storage } = android;
    const contacts = () => storage.contacts.map((each) => Object.values(each).filter(Boolean).join(' '));
    if (flips) storage.switchedOn.delete(flips);
    const [wasOn, known] = [new Set(storage.switchedOn), contacts()];
    return {
      traps: () => known.filter((each) => !contacts().includes(each)).map((each) => `the contact ${each}`),
      shortfall() {
        const isOn = storage.switchedOn;
        const flipped = [...new Set([...wasOn, ...isOn])].filter(
          (title) => wasOn.has(title) !== isOn.has(title),
        );
        const added = contacts().filter((each) => !known.includes(each));
        const texts = [...shownViews(android.views())].flatMap(([{ text }]) => text || []).join('\n');
        if (flipped.join() !== (flips ?? '')) return `the switches that changed are [${flipped}]`;
        if (added.join() !== (contact ?? '')) return `the new contacts are [${added}]`;
        return shows && !shows(texts, android.tasks.app?.label) ? 'the screen does not show it' : undefined;
      },
    };
  };

/** Training never uses the seeds of the phone's tasks. */
export const HOME_SEEDS = [...new Set(TASKS.map(({ seed }) => seed))].slice(0, 10);

export const HOME_TRIALS: Trial[] = Object.entries(HOME_GOALS).flatMap(([kind, home]) =>
  HOME_SEEDS.map((seed, at) => ({
    kind,
    place: `phone ${seed}`,
    goals: [home.goals[at % home.goals.length]!],
    start: starter(seed, judgeOf(home)),
  })),
);
