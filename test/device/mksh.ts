import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { openPhone, SMALL } from '../support/phone.js';
import { tempFolder } from '../support/temp.js';

/** Logs each call's arguments. PATH is an empty folder, so no program could run. */
const PRELUDE = `input() { print -rN -- call "$@"; }\n`;

const SYNTAX = [...'\'"\\$`;&|<>()#~*?!{},- \n\t%', '%s', '$(echo ran)', '`echo ran`', '; echo ran', "'\\''"];
const TEXT = fc.oneof(
  fc.string({
    unit: fc.oneof(fc.constantFrom(...SYNTAX), fc.string({ maxLength: 3 })),
    maxLength: 30,
    size: 'max',
  }),
  fc.string({
    unit: fc.oneof(fc.constantFrom(...SYNTAX, '你', 'م', '😀'), fc.string({ unit: 'binary', maxLength: 2 })),
  }),
  fc.string({ maxLength: 160, size: 'max' }),
);

/**
 * Types random strings on a phone whose typing lines are read by a real, restricted mksh.
 * Gives how many arrived exactly, with no other output from the shell.
 */
export async function typeThroughMksh(numRuns: number, examples: string[] = []) {
  const cwd = tempFolder();
  const program = String(spawnSync('which', ['mksh']).stdout).trim();
  const mksh = (line: string) =>
    spawnSync(program, ['-r'], { cwd, env: { PATH: cwd }, input: PRELUDE + line, encoding: 'utf8' });
  // The log must be able to show a line that is not quoted.
  expect(mksh('input text a b; echo ran').stdout).toBe('call\0text\0a\0b\0ran\n');

  const { phone, device } = await openPhone({ consent: async () => true });
  const { android, shell } = phone;
  let arrived = '';
  const strays: string[] = [];
  android.keyboard.type = (text) => void (arrived += text);
  const interpret = shell.run.bind(shell);
  shell.run = async (line, terminal, ...rest) => {
    if (!line.startsWith('input ')) return interpret(line, terminal, ...rest);
    const { stdout, stderr, status } = mksh(line);
    const [mark, ...args] = stdout.split('\0');
    if (mark !== 'call' || args.length !== 3 || args[2] || stderr || status) strays.push(line);
    return (
      (await shell.commands.get('input')!(args.slice(0, 2), { ...terminal, android, stdin: Buffer.of() })) ??
      0
    );
  };
  // As in a game: no views to read, and the keyboard is up.
  shell.commands.set('uiautomator', () => 0);
  android.keyboard.shown = true;

  let exact = 0;
  await fc.assert(
    fc.asyncProperty(TEXT, async (text) => {
      arrived = '';
      await device.perform({ kind: 'TYPE', text }, SMALL);
      expect(arrived).toBe(text.replaceAll('\r\n', '\n'));
      expect(strays).toEqual([]);
      exact++;
    }),
    { seed: 1, numRuns, examples: examples.map((text) => [text]) },
  );
  expect(readdirSync(cwd)).toEqual([]);
  expect(android.inputs.some(({ kind }) => kind === 'text')).toBe(true);
  return exact;
}
