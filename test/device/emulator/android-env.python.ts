import { execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { toPixel } from '../../../src/actions/geometry.js';
import { switchOn } from '../../../src/phone/index.js';
import { serveAsEmulator } from '../../support/emulator.js';
import { lacks, PYTHON } from '../../support/needs.js';
import { MAPS, pointOf, SMALL, startPhone } from '../../support/phone.js';

const CLIENT = join(import.meta.dirname, 'android_env_client.py');
const hasClient = spawnSync(PYTHON, ['-c', 'import android_env']).status === 0;

// ishift's client and the phone share one definition of the messages, so this checks the client's too.
test.skipIf(lacks('android-env', hasClient)).each([0, 1])(
  "android-env's client sees and taps the virtual phone, turned %i times",
  async (rotation) => {
    const phone = await startPhone({ uptime: () => 0 });
    if (rotation) switchOn(phone, 'rotated');
    const { port, token } = (await serveAsEmulator(phone)).server;
    const shown = async () => {
      const { width, height, rgba } = await phone.android.screen();
      return {
        size: [width, height],
        rotation,
        md5: createHash('md5').update(rgba).digest('hex'),
        hasDate: true,
      };
    };
    const before = await shown();
    const { x, y } = toPixel(pointOf(phone, 'Maps'), phone.android.size);
    const upright = rotation ? [SMALL.width - 1 - y, x] : [x, y];
    const { stdout } = await promisify(execFile)(PYTHON, [CLIENT, port, token, ...upright].map(String));
    expect(phone.android.foregroundApp).toBe(MAPS);
    expect(JSON.parse(stdout)).toEqual({
      before,
      after: await shown(),
      small: rotation ? [200, 90] : [90, 200],
      png: 'PNG',
      refusal: 'UNAUTHENTICATED',
    });
  },
);
