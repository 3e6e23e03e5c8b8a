import { IshiftError } from '../../../errors.js';
import { isFieldsRule, judgeTyping, noField, type TypingResult, wrongText } from '../../read-back.js';
import { isField, type UiNode } from '../../ui-tree.js';
import { until } from '../../until.js';
import { textCommands } from '../commands.js';
import type { PhoneShell } from '../shell.js';
import { dumpUi } from '../ui-dump.js';
import type { UnicodeKeyboard } from './unicode-keyboard.js';

/** What Android's virtual key map is sure to hold. One character beyond it fails a whole `input text`. */
const BEYOND_KEY_MAP = /[^ -~\n\t]/;

/** Characters in each call, for each try. The pause between calls lets a stalling app catch up. */
const CHUNK_SIZES = [50, 4, 1];
const MAX_KEYS_IN_CALL = 100;

/** A field that was just tapped may take this long to get the focus. */
const FOCUS_MS = 1000;

type Encode = (text: string) => string;

/** Types exactly, or says that it did not. No message quotes the text, which may be a secret. */
export class Typist {
  constructor(
    private readonly shell: PhoneShell,
    private readonly keyboard: UnicodeKeyboard,
  ) {}

  async type(text: string, signal?: AbortSignal): Promise<void> {
    const broken = [...text].findIndex((character) => /\p{Cs}/u.test(character));
    if (broken >= 0) {
      throw new IshiftError(
        'input/untypable-text',
        `Character ${broken + 1} of the text is half of a surrogate pair. Nothing was typed.`,
        'Give valid Unicode. The text was probably cut in the middle of an emoji.',
      );
    }
    const keys = text.replaceAll('\r\n', '\n');
    const parts = keys.match(/[\n\t]|[^\n\t]+/g) ?? [];
    // The first field is found before a keyboard is installed or borrowed for it.
    let before = /^[^\n\t]/.test(keys) ? await this.findField(signal) : undefined;
    const typeParts = async (encode: Encode): Promise<void> => {
      // Enter and Tab can submit a field or leave it, so each line is checked before the key that follows.
      for (const [at, part] of parts.entries()) {
        if (part === '\n' || part === '\t') await this.send(part, signal);
        else {
          // A screen that cannot be read takes ten seconds to find out, so it is not tried twice.
          if (at > 0 && before !== 'unreadable') before = await this.findField(signal);
          if (Array.isArray(before)) await this.typeAndCheck(part, before, encode, signal);
          else await this.sendInChunks(part, CHUNK_SIZES[0]!, encode, signal);
        }
      }
    };
    return BEYOND_KEY_MAP.test(keys) ? this.keyboard.use(typeParts, signal) : typeParts((plain) => plain);
  }

  /** The views, once a field has the focus. A game or a terminal has no such view, but brings up the keyboard. */
  private async findField(signal?: AbortSignal): Promise<UiNode[] | 'unreadable'> {
    let found: UiNode[] | 'unreadable' = 'unreadable';
    const takesText = async (): Promise<boolean> => {
      const nodes = await dumpUi(this.shell, signal);
      if (nodes?.some((node) => node.focused && isField(node))) return !!(found = nodes);
      const keyboard = await this.shell.query('dumpsys input_method | grep mInputShown=', signal);
      return !keyboard.includes('mInputShown=false');
    };
    if (await until(takesText, FOCUS_MS, signal)) return found;
    throw noField();
  }

  private async typeAndCheck(
    line: string,
    before: UiNode[],
    encode: Encode,
    signal?: AbortSignal,
  ): Promise<void> {
    const tries: TypingResult[] = [];
    for (const size of CHUNK_SIZES) {
      const last = tries.at(-1);
      if (last) await this.erase([...last.text].length - last.kept, signal);
      await this.sendInChunks(line, size, encode, signal);
      const after = await dumpUi(this.shell, signal);
      if (!after) return;
      const result = judgeTyping(before, after, line);
      // Erasing must not have cost any of the old text.
      if (result.verdict === 'different' || (last && result.kept < last.kept))
        throw wrongText(this.shell.serial);
      if (result.verdict !== 'garbled') return;
      tries.push(result);
    }
    // The same result at every pace is not from lost keys.
    if (!tries.every(({ text }) => text === tries[0]!.text) || !isFieldsRule(tries[0]!, line))
      throw wrongText(this.shell.serial);
  }

  private async sendInChunks(
    line: string,
    size: number,
    encode: Encode,
    signal?: AbortSignal,
  ): Promise<void> {
    for (const [chunk] of line.matchAll(new RegExp(`.{1,${size}}`, 'gsu'))) {
      await this.send(encode(chunk), signal);
    }
  }

  private async send(keys: string, signal?: AbortSignal): Promise<void> {
    for (const command of textCommands(keys)) await this.shell.sendPrivately(command, signal);
  }

  private async erase(count: number, signal?: AbortSignal): Promise<void> {
    for (let left = count; left > 0; left -= MAX_KEYS_IN_CALL) {
      const keys = ' KEYCODE_DEL'.repeat(Math.min(left, MAX_KEYS_IN_CALL));
      await this.shell.send(`input keyevent${keys}`, signal);
    }
  }
}
