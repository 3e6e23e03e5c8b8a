import { IshiftError, messageOf } from '../../../errors.js';
import { until } from '../../until.js';
import { quote } from '../commands.js';
import type { PhoneShell } from '../shell.js';

/** Appium's keyboard. It turns keys that spell IMAP's UTF-7 into the characters that they stand for. */
const KEYBOARD = 'io.appium.settings/.UnicodeIME';
const CURRENT = 'settings get secure default_input_method';

/** It would log each key, which spells a secret. Android drops a silenced tag's lines until it restarts. */
const NO_KEY_LOG = 'setprop log.tag.UnicodeIME S';

/** Names the owner's keyboard while ours is in its place. On the phone, it outlives a killed run. */
const OWN_KEYBOARD_FILE = '/data/local/tmp/ishift-keyboard-v1';

export interface KeyboardOptions {
  /** Whether the keyboard may be installed. */
  readonly mayInstall: (signal?: AbortSignal) => Promise<boolean>;
  readonly install: (apk: string, signal?: AbortSignal) => Promise<void>;
  readonly onNote?: (text: string) => void;
}

/** Borrows the phone's keyboard for as long as some text takes to type. */
export class UnicodeKeyboard {
  constructor(
    private readonly shell: PhoneShell,
    private readonly options: KeyboardOptions,
  ) {}

  async use(type: (encode: (text: string) => string) => Promise<void>, signal?: AbortSignal): Promise<void> {
    const { default: iconv } = await import('iconv-lite');
    if (!(await this.isInstalled(signal))) await this.install(signal);
    try {
      await this.shell.query(NO_KEY_LOG, signal);
      await this.select(signal);
      await type((text) => String(iconv.encode(text, 'utf-7-imap')));
    } finally {
      // No signal: this must also run after Ctrl-C.
      await this.restore().catch((error: unknown) =>
        this.options.onNote?.(`The phone's keyboard will be put back at the next start. ${messageOf(error)}`),
      );
    }
  }

  async isInstalled(signal?: AbortSignal): Promise<boolean> {
    return (await this.shell.query('ime list -a -s', signal)).includes(KEYBOARD);
  }

  /** Puts the owner's keyboard back, unless they have chosen another since. False if none was borrowed. */
  async restore(signal?: AbortSignal): Promise<boolean> {
    const { shell } = this;
    const { own, current } = await shell.queryAll(
      { own: `cat ${OWN_KEYBOARD_FILE}`, current: CURRENT },
      signal,
    );
    if (!own) return false;
    const change = `${current === KEYBOARD ? `ime set ${quote(own)}; ` : ''}ime disable ${KEYBOARD}`;
    const { now } = await shell.queryAll({ change, now: CURRENT }, signal);
    if (now === KEYBOARD) throw this.fault('would not go back to its own keyboard.');
    await shell.query(`rm -f ${OWN_KEYBOARD_FILE}`, signal);
    return true;
  }

  private async install(signal?: AbortSignal): Promise<void> {
    const { shell, options } = this;
    if (!(await options.mayInstall(signal))) {
      throw new IshiftError(
        'device/needs-keyboard',
        `Text beyond ASCII needs Appium's keyboard, which is not on ${shell.serial}. Nothing was typed.`,
        'Add --allow-install, and ishift will install it (io.appium.settings, 3 MB).',
      );
    }
    options.onNote?.(`Installing Appium's keyboard (io.appium.settings) on ${shell.serial}.`);
    await options.install((await import('io.appium.settings')).path, signal);
    // Android registers a keyboard some time after its package.
    if (!(await until(() => this.isInstalled(signal), shell.patienceMs, signal))) {
      throw this.fault("does not list Appium's keyboard. Nothing was typed.");
    }
  }

  /** The changes take no signal, so that none is still on its way when `restore` starts. */
  private async select(signal?: AbortSignal): Promise<void> {
    const { shell } = this;
    const own = (await shell.query(CURRENT, signal)).trim();
    const remember = own === KEYBOARD ? '' : `echo ${quote(own)} > ${OWN_KEYBOARD_FILE} && `;
    const isServing = async (): Promise<boolean> => {
      const { current, binding } = await shell.queryAll({
        change: `${remember}ime enable ${KEYBOARD} && ime set ${KEYBOARD}`,
        current: CURRENT,
        binding: 'dumpsys input_method | grep mBoundToMethod=',
      });
      // Keys that arrive before it is bound would be typed as they are spelt.
      return current === KEYBOARD && (binding === '' || binding.includes('mBoundToMethod=true'));
    };
    if (!(await until(isServing, shell.patienceMs, signal))) {
      throw this.fault("did not switch to Appium's keyboard. Nothing was typed.");
    }
  }

  private fault(problem: string): IshiftError {
    return new IshiftError(
      'device/keyboard-refused',
      `${this.shell.serial} ${problem}`,
      'Tap a text field first. If that does not help, choose the keyboard in the settings of the phone.',
    );
  }
}
