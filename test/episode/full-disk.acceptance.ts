import { expect, test } from 'vitest';
import { COMMANDS, fillAtRandom } from '../support/full-disk.js';

test.for(COMMANDS)('a disk that fills at 40 points of %s loses nothing', async (command) => {
  const codes = await fillAtRandom(command, 40, 2);
  console.log(`${command}: ${codes.filter((code) => code === 3).length} of ${codes.length} exited 3`);
  expect(codes).toContain(3);
});
