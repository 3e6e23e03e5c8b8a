import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../datagen/random.js';
import { isTouch } from '../../src/actions/action.js';
import { openModel } from '../../src/model/open.js';
import { decodeImage } from '../../src/screen/image.js';
import { lacksRealData, REAL_DATA } from '../support/needs.js';

const PER_SCREEN = 6;

/** Launchers have no accessibility tree to prove a label absent, so they are asked for apps that none of them has. */
const NOT_INSTALLED = ['spotify', 'netflix', 'whatsapp', 'slack', 'telegram', 'reddit'];

test.skipIf(lacksRealData())(
  'ishift-mini makes no tap 9 times in 10 when a plausible label is absent',
  async () => {
    const lines = readFileSync(join(REAL_DATA, 'targets.jsonl'), 'utf8').trim().split('\n');
    const targets = lines.map((line) => JSON.parse(line));
    const model = await openModel({ model: 'ishift-mini', provider: 'cpu' });
    onTestFinished(() => model.close());
    const random = new Random(0);
    const [tapped, asked] = [[], []];
    for (const image of new Set<string>(targets.map((target) => target.image))) {
      const file = join(REAL_DATA, image.replace(/\.\w+$/, '.json'));
      const tree = existsSync(file) ? readFileSync(file, 'utf8').toLowerCase() : undefined;
      // The same app's other screens give the plausible labels.
      const elsewhere = [...new Set<string>(targets.map(({ goal }) => goal))].filter((goal) => {
        const label = /"(.*)"/.exec(goal)?.[1].toLowerCase();
        return label && !tree?.includes(`"${label}"`);
      });
      const goals = tree
        ? random.shuffled(elsewhere).slice(0, PER_SCREEN)
        : NOT_INSTALLED.map((app) => `open ${app}`);
      const screen = await decodeImage(join(REAL_DATA, image), image);
      for (const goal of goals) {
        asked.push(goal);
        if (isTouch((await model.predict({ goal, screen, history: [] })).action))
          tapped.push(`${goal} on ${image}`);
      }
    }
    console.log([`No tap in ${asked.length - tapped.length} of ${asked.length}`, ...tapped].join('\n'));
    expect(asked.length).toBeGreaterThan(150);
    expect(tapped.length / asked.length).toBeLessThanOrEqual(0.1);
  },
);
