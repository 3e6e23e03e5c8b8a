import { join } from 'node:path';
import type { VirtualPhone } from '../../src/phone/index.js';
import { tempFolder } from './temp.js';

/** Has a phone serve an emulator's gRPC service. Its discovery file is in a home folder of the test's own. */
export async function serveAsEmulator(phone: VirtualPhone) {
  const home = tempFolder();
  const server = await phone.serveGrpc(join(home, '.android', 'avd', 'running'));
  return { server, env: { HOME: home } };
}
