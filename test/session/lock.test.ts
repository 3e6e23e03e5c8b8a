import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { openPhone } from '../../src/session/held-phone.js';
import { ROOT } from '../support/needs.js';
import { startPhone } from '../support/phone.js';

it('keeps a second run off a phone until the first ends, but lets it look', async () => {
  const [phone, other] = [await startPhone(), await startPhone()];
  const options = { device: phone.serial, server: phone.server };
  const first = await openPhone(options);
  await (await openPhone({ ...options, readOnly: true })).close();
  await (await openPhone({ device: other.serial, server: other.server })).close();
  await expect(openPhone(options)).rejects.toMatchObject({ code: 'device/busy' });
  await first.close();
  await (await openPhone(options)).close();
});

it("takes over a dead run's lock", async () => {
  const phone = await startPhone();
  const module = pathToFileURL(join(ROOT, 'dist/session/lock.js')).href;
  const script = `await (await import(process.argv[1])).lockPhone(process.argv[2]); console.log(); process.stdin.resume();`;
  const holder = spawn(process.execPath, ['--input-type=module', '-e', script, module, phone.serial]);
  onTestFinished(() => void holder.kill('SIGKILL'));
  await once(holder.stdout, 'data');
  holder.kill('SIGKILL');

  const notes: string[] = [];
  const taken = await openPhone({
    device: phone.serial,
    server: phone.server,
    onNote: (note) => notes.push(note),
  });
  await taken.close();
  expect(notes).toEqual([`Waiting for another run to leave ${phone.serial}.`]);
});
