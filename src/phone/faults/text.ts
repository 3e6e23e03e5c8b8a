import { unknownKeyboard } from '../shell/ime.js';
import { fail } from '../shell/shell.js';
import { APPIUM_PACKAGE, UNICODE_KEYBOARD } from '../system/input-methods.js';
import { below, inset } from '../ui/view.js';
import { label } from '../ui/widgets.js';
import type { Fault, Rig } from './rig.js';

const DAMAGE = {
  lose: (text: string) => text.replace(/(..)./gs, '$1'),
  swap: (text: string) => text.replace(/^(.)(.)(.)/s, '$1$3$2'),
  double: (text: string) => text.replace(/^(.)(.)/s, '$1$2$2'),
};

/** Faults 13 to 17, 36 and 37. Faults 11 and 12, and 13 in its usual wording, are how Android always behaves. */
export const TEXT_FAULTS = {
  /** 13, as Android 11 and older word it. */
  'text-killed'(rig: Rig): void {
    rig.command('input text', (call) =>
      /[^ -~\n\t]/.test(call.args[1] ?? '') ? fail(call, 'Killed', 137) : call.real(),
    );
  },

  /** 14. A burst of more than `keepsUpWith` keys is damaged, and success is reported. */
  'stalling-app'(rig: Rig, damage: keyof typeof DAMAGE = 'lose', keepsUpWith: number = 4): void {
    rig.command('input text', ({ args: [verb = '', text = ''], real }) =>
      real([verb, text.length > keepsUpWith ? DAMAGE[damage](text) : text]),
    );
  },

  /** 15. Once installed, the keyboard is unknown to the next `polls` calls of `ime`, and as slow to bind. */
  'late-keyboard'(rig: Rig, polls: number = 2): void {
    const { inputMethods, storage } = rig.android;
    let [untilListed, untilBound] = [polls, polls];
    rig.command('ime', async (call) => {
      const [verb = '', id] = call.args;
      if (!storage.installed.has(APPIUM_PACKAGE) || untilListed-- <= 0) return call.real();
      if (verb === 'list') return call.out(String(await call.output()).replace(`${UNICODE_KEYBOARD}\n`, ''));
      return id === UNICODE_KEYBOARD ? unknownKeyboard(call, verb, id) : call.real();
    });
    rig.set(inputMethods, { bound: false });
    rig.command('dumpsys input_method', ({ real }) => {
      if (inputMethods.current === UNICODE_KEYBOARD && untilBound-- <= 0) inputMethods.bound = true;
      return real();
    });
  },

  /** 16. A field takes the focus and no keyboard comes up, so BACK would leave the page. */
  'no-soft-keyboard'(rig: Rig): void {
    rig.command('input', async ({ android, real }) => {
      const status = await real();
      android.keyboard.shown = false;
      return status;
    });
  },

  /** 17. The phone says that it is an emulator, unless `isEmulator` is false. */
  'stylus-tutorial'(rig: Rig, isEmulator: boolean = true): void {
    const { android } = rig;
    if (isEmulator) rig.command('getprop ro.boot.qemu', ({ out }) => out('1\n'));
    rig.filter((window) => {
      const isOff = android.storage.settings.get('secure/stylus_handwriting_enabled') === '0';
      if (isOff || !android.keyboard.field) return window;
      const box = below(window.box, 80);
      const title = label(inset(box, 24), 'Try out your stylus', { size: 22, color: android.theme.text });
      return {
        box: window.box,
        children: [window, { box, fill: android.theme.container, children: [title] }],
      };
    });
  },

  /** 36. The first keys of a text are lost, `times` times. */
  'lost-keys'(rig: Rig, count: number = 2, times: number = 1): void {
    const receive = rig.android.receive.bind(rig.android);
    rig.set(rig.android, {
      receive: (input) =>
        receive('text' in input && times-- > 0 ? { ...input, text: input.text.slice(count) } : input),
    });
  },

  /** 37. Every field drops what is typed beyond a length. */
  'length-limit'(rig: Rig, length: number = 5): void {
    const { android } = rig;
    const receive = android.receive.bind(android);
    rig.set(android, {
      receive(input) {
        receive(input);
        const { field } = android.keyboard;
        if (field) field.value = field.value.slice(0, length);
      },
    });
  },
} satisfies Record<string, Fault>;
