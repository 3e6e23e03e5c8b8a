import type { ActionOf } from '../../../actions/action.js';
import { IshiftError } from '../../../errors.js';
import {
  isFieldsRule,
  judgeTyping,
  noField,
  type Labels,
  type OldText,
  type TypingResult,
  wasTaken,
  wrongText,
} from '../../read-back.js';
import { fieldInSight, isLegible, isViewOf, showsTyped, wordsOf, type Sight } from '../../read-by-sight.js';
import { focusedField, isMasked, type UiNode } from '../../ui-tree.js';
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

/** How much is erased from a field whose length cannot be read. */
const UNREAD_LENGTH = 300;

type Encode = (text: string) => string;

const plain: Encode = (text) => text;

/** Types exactly, or says that it did not. No message quotes the text, which may be a secret. */
export class Typist {
  constructor(
    private readonly shell: PhoneShell,
    private readonly keyboard: UnicodeKeyboard,
  ) {}

  async type(
    gesture: ActionOf<'TYPE'>,
    signal?: AbortSignal,
    onUnchecked?: () => void,
    sight?: Sight,
  ): Promise<void> {
    const { text, replace = false } = gesture;
    const startsField = sight && isLegible(text) && (await this.cursor(signal)) === 0;
    const field = startsField ? fieldInSight(await sight.read(sight.before)) : undefined;
    if (!sight || !field || (replace && field.value !== ''))
      return this.typeByTree(gesture, signal, onUnchecked);

    await this.send(text, signal);
    const settled = await sight.settle();
    const [after, cursor] = await Promise.all([sight.read(settled.screen), this.cursor(signal)]);
    // The cursor counts the keys, so a reader that drops or doubles a letter cannot pass a wrong text.
    if (cursor === text.length && showsTyped(field, after, text)) return sight.onProven(settled);
    const words = wordsOf(await sight.read(sight.before));
    const labels = [words, settled.changed && after ? wordsOf(after) : words] as const;
    return this.checkInDoubt(
      gesture,
      (node) => isViewOf(field, node, sight.before),
      labels,
      signal,
      onUnchecked,
    );
  }

  /** Judges by the tree a text that was typed at the start of the field that `isTarget` knows. */
  private async checkInDoubt(
    { text, replace = false }: ActionOf<'TYPE'>,
    isTarget: (node: UiNode) => boolean,
    labels: Labels,
    signal?: AbortSignal,
    onUnchecked?: () => void,
  ): Promise<void> {
    const after = await dumpUi(this.shell, signal);
    if (!after) return onUnchecked?.();
    const cursor = await this.cursor(signal);
    const written = cursor ? focusedField(after) : undefined;
    if (written && isTarget(written)) {
      // What follows the cursor was there before.
      const old = written.text.slice(cursor);
      if (replace && old) return this.typeByTree({ kind: 'TYPE', text, replace }, signal, onUnchecked);
      const before = after.map((node) => (node === written ? { ...node, text: old } : node));
      const { verdict } = judgeTyping(before, after, text, old ? 'kept' : 'either');
      if (verdict !== 'different') return this.typeAndCheck(text, before, replace, plain, signal, after);
    }
    // A field whose cursor is at its start took nothing, whatever its hint says.
    const others = cursor === 0 ? after.filter(({ focused }) => !focused) : after;
    if (!wasTaken(others, text, labels, written)) throw wrongText(this.shell.serial);
  }

  /** Where the keyboard's cursor is in its field, or where its selection starts. Undefined if no keyboard is up. */
  private async cursor(signal?: AbortSignal): Promise<number | undefined> {
    const state = await this.shell.query(
      "dumpsys input_method | grep -E 'mInputShown=|mCursorSelStart='",
      signal,
    );
    const start = /mCursorSelStart=(\d+)/.exec(state)?.[1];
    return start && state.includes('mInputShown=true') ? Number(start) : undefined;
  }

  private async typeByTree(
    { text, replace }: ActionOf<'TYPE'>,
    signal?: AbortSignal,
    onUnchecked?: () => void,
  ): Promise<void> {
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
    const startsWithText = /^[^\n\t]/.test(keys);
    let before = startsWithText || replace ? await this.findField(signal) : undefined;
    if (before === 'unreadable') onUnchecked?.();
    const typeParts = async (encode: Encode): Promise<void> => {
      if (replace && before) await (startsWithText ? this.empty(before, signal) : this.clear(before, signal));
      // Enter and Tab can submit a field or leave it, so each line is checked before the key that follows.
      for (const [at, part] of parts.entries()) {
        if (part === '\n' || part === '\t') await this.send(part, signal);
        else {
          // A screen that cannot be read takes ten seconds to find out, so it is not tried twice.
          if (at > 0 && before !== 'unreadable') before = await this.findField(signal);
          if (Array.isArray(before))
            await this.typeAndCheck(part, before, !!replace && at === 0, encode, signal);
          else await this.sendInChunks(part, CHUNK_SIZES[0]!, encode, signal);
        }
      }
    };
    return BEYOND_KEY_MAP.test(keys) ? this.keyboard.use(typeParts, signal) : typeParts(plain);
  }

  /** The views, once a field has the focus. A game or a terminal has no such view, but brings up the keyboard. */
  private async findField(signal?: AbortSignal): Promise<UiNode[] | 'unreadable'> {
    let found: UiNode[] | 'unreadable' = 'unreadable';
    const takesText = async (): Promise<boolean> => {
      const nodes = await dumpUi(this.shell, signal);
      if (nodes && focusedField(nodes)) return !!(found = nodes);
      const keyboard = await this.shell.query('dumpsys input_method | grep mInputShown=', signal);
      return !keyboard.includes('mInputShown=false');
    };
    if (await until(takesText, FOCUS_MS, signal)) return found;
    throw noField();
  }

  /** Whether the cursor follows some text and selects none. The tree alone cannot tell a text from a hint. */
  private async isAfterText(signal?: AbortSignal): Promise<boolean> {
    const state = await this.shell.query('dumpsys input_method | grep mCursorSelStart=', signal);
    return /mCursorSelStart=([1-9]\d*) mCursorSelEnd=\1\b/.test(state);
  }

  /** Erases forwards from the start of the line, since Delete in an empty field may remove the chip before it. */
  private async empty(nodes: UiNode[] | 'unreadable', signal?: AbortSignal): Promise<void> {
    if (nodes === 'unreadable') {
      await this.press('MOVE_END', 1, signal);
      return this.press('DEL', UNREAD_LENGTH, signal);
    }
    const { text, hint } = focusedField(nodes)!;
    if (text === '' || text === hint) return;
    await this.press('MOVE_HOME', 1, signal);
    await this.press('FORWARD_DEL', [...text].length, signal);
  }

  /** Empties the field, and reads it back. It may then show a hint that it did not before. */
  private async clear(nodes: UiNode[] | 'unreadable', signal?: AbortSignal): Promise<void> {
    if (nodes === 'unreadable') return this.empty(nodes, signal);
    const old = focusedField(nodes)!;
    const isContent = isMasked(old) || old.text.includes('\n') || (await this.isAfterText(signal));
    const readField = async () => focusedField(await dumpUi(this.shell, signal))?.text ?? '';
    await this.empty(nodes, signal);
    const left = await readField();
    if (left === '' || left === old.hint || !old.text.startsWith(left) || (left === old.text && !isContent))
      return;
    await this.press('DEL', [...left].length, signal);
    if ((await readField()) === old.text) throw wrongText(this.shell.serial);
  }

  private async typeAndCheck(
    line: string,
    before: UiNode[],
    replace: boolean,
    encode: Encode,
    signal?: AbortSignal,
    /** The views after a first try that has been made already. */
    tried?: UiNode[],
  ): Promise<void> {
    let oldText: OldText = replace ? 'replaced' : 'either';
    if (!replace && focusedField(before)?.text && (await this.isAfterText(signal))) oldText = 'kept';
    const tries: TypingResult[] = [];
    for (const size of CHUNK_SIZES) {
      const last = tries.at(-1);
      if (last) await this.press('DEL', [...last.text].length - last.kept, signal);
      const after =
        tried && !last
          ? tried
          : await this.sendInChunks(line, size, encode, signal).then(() => dumpUi(this.shell, signal));
      if (!after) return;
      const result = judgeTyping(before, after, line, oldText);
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

  private async press(key: string, count: number, signal?: AbortSignal): Promise<void> {
    for (let left = count; left > 0; left -= MAX_KEYS_IN_CALL) {
      const keys = ` KEYCODE_${key}`.repeat(Math.min(left, MAX_KEYS_IN_CALL));
      await this.shell.send(`input keyevent${keys}`, signal);
    }
  }
}
