import { join } from 'node:path';
import { EMULATOR_DELAYS, USB_2_DELAYS } from '../../src/phone/faults/delays.js';
import { startAdbServer } from '../../test/support/adb.js';
import { type Conditions, takeTurns } from '../race.js';
import { contendersFor } from './contenders.js';
import { recordFlow } from './flow.js';
import { runFlow, type Link } from './run-flow.js';
import { printCosts, printFlows } from './tables.js';

/** A round takes minutes, and its delays vary little. */
const MAX_ROUNDS = 3;

const OTHER_SIZE = { width: 720, height: 1600 };
const LINKS: Record<string, Link> = {
  'an emulator': { delays: EMULATOR_DELAYS, hasGrpc: true },
  'a phone on USB 2': { delays: USB_2_DELAYS, hasGrpc: false },
};

/** Times one ten-step flow with ishift's replay and with its peers, and prints the tables. */
export async function benchDeviceLoop(conditions: Conditions): Promise<void> {
  const rounds = Math.min(conditions.rounds, MAX_ROUNDS);
  const adbServer = await startAdbServer();
  const { folder } = conditions;
  try {
    const all = await contendersFor(
      await recordFlow(join(folder, 'flow')),
      await recordFlow(join(folder, 'rescaled'), OTHER_SIZE),
    );
    for (const [name, link] of Object.entries(LINKS)) {
      const contenders = all.filter(({ shunsGrpc }) => link.hasGrpc || !shunsGrpc);
      const runs = await takeTurns(contenders, rounds, (each) => runFlow(each, link, { adbServer, folder }));
      console.log(
        `\n${rounds} runs of a ten-step flow on ${name} (adb at ${link.delays.megabytesPerSecond} MB/s)`,
      );
      printFlows(contenders, runs);
      printCosts(contenders, runs);
    }
  } finally {
    await adbServer.stop();
  }
}
