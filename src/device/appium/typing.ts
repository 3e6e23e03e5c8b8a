import type { Browser } from 'webdriverio';
import type { ActionOf } from '../../actions/action.js';
import { IshiftError } from '../../errors.js';
import { isFieldsRule, judgeTyping, noField, wrongText } from '../read-back.js';
import { isMasked, focusedField, type UiNode } from '../ui-tree.js';
import { pressKey } from './input.js';
import type { AppiumLink } from './link.js';

const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf';

async function activeField(browser: Browser): Promise<string> {
  // Where there is none, webdriverio gives the server's error as the result.
  const field: string | undefined = (await browser.getActiveElement())[ELEMENT_KEY];
  if (field) return field;
  throw noField();
}

/** Empties a field and gives what it held. Appium reports an empty field's hint as its text. */
async function takeText(browser: Browser, field: string): Promise<string> {
  const before = await browser.getElementText(field);
  if (before === '') return '';
  if (/^[•●*]+.?$/u.test(before) && (await browser.getElementAttribute(field, 'password')) === 'true') {
    throw new IshiftError(
      'device/password-not-empty',
      'The password field already holds text, which Appium can neither read nor add to.',
      'Type the whole password in place of the old one, as "ishift do type --replace" does, or use --driver adb.',
    );
  }
  await browser.elementClear(field);
  return (await browser.getElementText(field)) === before ? '' : before;
}

/** UiAutomator2 sets a field's whole text, and its own appending loses the old text under a hint. Gives what was set. */
async function setText(browser: Browser, text: string, replace: boolean): Promise<string> {
  const field = await activeField(browser);
  if (replace) await browser.elementClear(field);
  const whole = replace ? text : (await takeText(browser, field)) + text;
  if (whole === '') return whole;
  // It would take a closing backslash and "n" for Enter, so those are hidden behind a space.
  const padding = whole.endsWith('\\n') ? ' ' : '';
  // The mask keeps the text out of webdriverio's log and of Appium's.
  await browser.$({ [ELEMENT_KEY]: field }).addValue(whole + padding, { mask: true });
  if (padding) await pressKey(browser, 'delete');
  return whole;
}

type ReadTree = () => Promise<UiNode[] | undefined>;

/** The text is set in one step, so a second try would end the same. */
async function typeLine(
  link: AppiumLink,
  line: string,
  replace: boolean,
  readTree: ReadTree,
  signal?: AbortSignal,
): Promise<void> {
  const before = await readTree();
  const whole = await link.once((browser) => setText(browser, line, replace), signal);
  const after = before && (await readTree());
  if (!before || !after) return;
  if (whole === '') {
    const [old, now] = [focusedField(before), focusedField(after)];
    // An unchanged text is a hint, unless the phone says otherwise.
    const isContent = old && old.text !== '' && (isMasked(old) || (!!old.hint && old.hint !== old.text));
    if (isContent && now?.text === old.text) throw wrongText(link.serial);
    return;
  }
  const result = judgeTyping(before, after, whole, 'replaced');
  const isRight = result.verdict === 'garbled' ? isFieldsRule(result, whole) : result.verdict !== 'different';
  if (!isRight) throw wrongText(link.serial);
}

/** Types into the focused field. As over ADB, a newline presses Enter. */
export async function typeText(
  link: AppiumLink,
  { text, replace = false }: ActionOf<'TYPE'>,
  readTree: ReadTree,
  signal?: AbortSignal,
): Promise<void> {
  try {
    for (const [at, part] of text.split(/(\n)/).entries()) {
      const replaces = replace && at === 0;
      if (part === '\n') await link.once((browser) => pressKey(browser, 'enter'), signal);
      else if (part !== '' || replaces) await typeLine(link, part, replaces, readTree, signal);
    }
  } catch (error) {
    if (!(error instanceof IshiftError && error.code === 'device/appium-refused')) throw error;
    // The server's own message quotes the text.
    throw new IshiftError(
      'device/typing-failed',
      `${link.serial} did not accept the text.`,
      'Check that an editable field has the focus. A view that draws its own text needs --driver adb.',
    );
  }
}
