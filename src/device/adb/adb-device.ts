import { isDeepStrictEqual } from 'node:util';
import type { Gesture } from '../../actions/action.js';
import type { Screen, Size } from '../../screen/screen.js';
import type { Consent, Device, Inspector, Obstacle } from '../device.js';
import type { Sight } from '../read-by-sight.js';
import { aimScroll, largestList, type ScrollArea } from '../scroll-area.js';
import { findEndpoint } from '../emulator/discovery.js';
import type { Emulator, ServiceStatus } from '../emulator/emulator.js';
import type { UiNode, UiWindow } from '../ui-tree.js';
import { visibleTextsOf } from '../visible-text.js';
import type { Look, Pace } from '../watch.js';
import { openApp } from './apps.js';
import { ScreenCapturer } from './capture.js';
import { keyCommand, touchCommand } from './commands.js';
import { answerErrorDialog } from './error-dialog.js';
import { InputSpace } from './input-space.js';
import type { AdbLink } from './link.js';
import {
  focusedWindow,
  keyboardArea,
  parseErrorDialog,
  parseForegroundApp,
  showsSecureWindow,
} from './parse/windows.js';
import { readBoot, readCondition, waitForBoot, wake } from './readiness.js';
import { isLocal } from './server.js';
import { AdbSetUp } from './set-up.js';
import { PhoneShell } from './shell.js';
import { Typist } from './typing/typist.js';
import { UnicodeKeyboard } from './typing/unicode-keyboard.js';
import { dumpUi, dumpWindows } from './ui-dump.js';

/** With this on, a tap on a field opens a stylus tutorial in place of the keyboard. */
const NO_HANDWRITING = 'settings put secure stylus_handwriting_enabled 0';

/** Each display's size and rotation. The second is its name before Android 10. */
const VIEWPORTS = "dumpsys display | grep -E 'mViewports=|mDefaultViewport='";

export interface AdbDeviceOptions {
  /** Asked before anything is installed on a person's phone. Without it, nothing is. */
  readonly consent?: Consent;
  readonly onNote?: (text: string) => void;
  /** True reports a sleeping phone, and does not wake it. */
  readonly readOnly?: boolean;
  /** True for a phone in this process, whose UI tree costs less than a reading of its screen. */
  readonly hasQuickTree?: boolean;
}

export class AdbDevice implements Device, Inspector {
  readonly serial: string;
  readonly readsTyping: boolean;
  readonly shell: PhoneShell;
  readonly setUp: AdbSetUp;
  readonly keyboard: UnicodeKeyboard;
  private readonly capturer: ScreenCapturer;
  private readonly space: InputSpace;
  private readonly typist: Typist;
  private emulator?: Emulator;

  constructor(
    readonly link: AdbLink,
    timeoutMs: number,
    private readonly options: AdbDeviceOptions = {},
  ) {
    const { consent, onNote, readOnly } = options;
    const question = `Text beyond ASCII needs Appium's keyboard. Install io.appium.settings on ${link.serial}?`;
    this.serial = link.serial;
    this.readsTyping = !options.hasQuickTree;
    this.shell = new PhoneShell(link, timeoutMs);
    this.setUp = new AdbSetUp(link, timeoutMs);
    this.capturer = new ScreenCapturer(this.shell, !readOnly);
    this.space = new InputSpace(this.shell);
    this.keyboard = new UnicodeKeyboard(this.shell, {
      mayInstall: async (signal) => (await this.isEmulator(signal)) || !!(await consent?.(question)),
      install: (apk, signal) => this.setUp.install(apk, signal),
      onNote,
    });
    this.typist = new Typist(this.shell, this.keyboard);
  }

  /** Makes the phone ready to drive. It changes the phone, so the caller must hold its lock. */
  async prepare(signal?: AbortSignal, keepsSettings = false): Promise<void> {
    const { shell, options } = this;
    const { isEmulator } = await waitForBoot(shell, options.onNote, signal);
    const [{ asleep, locked }, hasRestored] = await Promise.all([
      readCondition(shell, signal),
      this.keyboard.restore(signal),
      this.space.refresh(signal),
      isEmulator && !keepsSettings && shell.query(NO_HANDWRITING, signal),
    ]);
    if (hasRestored) options.onNote?.("Put back the phone's keyboard, which an earlier run had borrowed.");
    if (asleep || locked) await wake(shell, signal);
  }

  /** From now on, frames and taps go through the phone's gRPC service, if it is an emulator on this computer. */
  async useEmulator(env: NodeJS.ProcessEnv, signal?: AbortSignal): Promise<void> {
    const { serial, shell, capturer } = this;
    const endpoint = isLocal(this.link.server) && !env.ISHIFT_NO_GRPC && (await findEndpoint(serial, env));
    if (!endpoint) return;
    const { Emulator } = await import('../emulator/emulator.js');
    const witness = {
      serial,
      capture: (signal?: AbortSignal) => capturer.capture(signal),
      displays: (signal?: AbortSignal) => shell.query(VIEWPORTS, signal),
      isProtected: async (signal?: AbortSignal) =>
        showsSecureWindow(await shell.query('dumpsys window windows', signal)),
      onNote: this.options.onNote,
    };
    this.emulator = new Emulator(endpoint, witness, shell.timeoutMs);
    // A screen that cannot be captured now, such as a protected one, is for the run to report.
    await this.emulator.capture(signal).catch(() => signal?.throwIfAborted());
  }

  /** What has come of the emulator's gRPC service, if there is one. */
  get grpc(): ServiceStatus | undefined {
    return this.emulator?.status;
  }

  async capture(signal?: AbortSignal, known?: Screen): Promise<Screen> {
    const screen = (await this.emulator?.capture(signal)) ?? (await this.capturer.capture(signal, known));
    this.emulator?.onFrame(screen);
    return screen;
  }

  async *watch(pace: Pace): AsyncGenerator<Look, never> {
    const { emulator, capturer } = this;
    let last: Look | undefined;
    try {
      if (emulator) for await (last of emulator.watch(pace)) yield last;
      for (;;) for await (last of capturer.watch(pace)) yield last;
    } finally {
      if (last) emulator?.onSettled(last.screen);
    }
  }

  async perform(
    gesture: Gesture,
    aimedAt: Size,
    signal?: AbortSignal,
    onUnchecked?: () => void,
    sight?: Sight,
  ): Promise<void> {
    if (gesture.kind === 'OPEN') return openApp(this.shell, gesture.app, signal);
    if (gesture.kind === 'TYPE')
      return this.typist.type(gesture, signal, onUnchecked, this.readsTyping ? sight : undefined);
    if (gesture.kind === 'PRESS') return this.shell.send(keyCommand(gesture.key), signal);
    if (gesture.kind === 'CLICK' && (await this.emulator?.tap(gesture, aimedAt, signal))) return;
    const size = await this.inputSize(aimedAt, signal);
    const aimed = await aimScroll(gesture, size, () => this.scrollArea(signal));
    if (aimed) await this.shell.send(touchCommand(aimed, size, this.display), signal);
  }

  /** The size that touches and views are measured in, while screenshots have this one. */
  inputSize(frame: Size, signal?: AbortSignal): Promise<Size> {
    return this.space.sizeFor(frame, signal);
  }

  /** Reading views takes seconds, so only a dialog's are read. Undefined if the dialog went or moved meanwhile. */
  async scrollArea(
    signal?: AbortSignal,
    readTree = () => this.uiTree(signal),
  ): Promise<ScrollArea | undefined> {
    // From Android 10 on, only the whole dump says which window has the focus.
    const look = async () => {
      const dump = await this.shell.query('dumpsys window', signal);
      return { front: focusedWindow(dump, this.display), keyboard: keyboardArea(dump, this.display) };
    };
    const { front, keyboard } = await look();
    if (!front?.isDialog) return { window: front?.touchable, keyboard };
    const list = largestList(await readTree());
    const now = await look();
    if (isDeepStrictEqual(now.front, front))
      return { window: list ?? front.touchable, keyboard: now.keyboard };
    this.options.onNote?.('The dialog changed while its list was being found, so the scroll was not sent.');
    return undefined;
  }

  /** The logical id of the display in use, if a capture has had to look for it. */
  private get display(): string | undefined {
    return this.capturer.panel?.logicalId;
  }

  /** An Appium session must lend its own `readTree`, since only one client may read the views. */
  async unblock(signal?: AbortSignal, readTree = () => this.uiTree(signal)): Promise<Obstacle | undefined> {
    const { shell } = this;
    const [{ asleep, locked, windows }] = await Promise.all([
      readCondition(shell, signal),
      this.space.refresh(signal),
    ]);
    const dialog = parseErrorDialog(windows, this.display);
    let obstacle: Obstacle | undefined;
    if (asleep || locked) {
      await wake(shell, signal);
      obstacle = { cleared: true, description: `Woke ${this.serial}.` };
    } else if (dialog) {
      obstacle = await answerErrorDialog(shell, dialog, readTree, signal);
    }
    if (obstacle?.cleared) this.options.onNote?.(obstacle.description);
    return obstacle;
  }

  async isEmulator(signal?: AbortSignal): Promise<boolean> {
    return (await readBoot(this.shell, signal)).isEmulator;
  }

  async foregroundApp(signal?: AbortSignal): Promise<string | undefined> {
    return parseForegroundApp(await this.shell.query('dumpsys window', signal), this.display);
  }

  uiTree(signal?: AbortSignal): Promise<UiNode[] | undefined> {
    return dumpUi(this.shell, signal);
  }

  windows(signal?: AbortSignal): Promise<UiWindow[] | undefined> {
    return dumpWindows(this.shell, signal);
  }

  async visibleTexts(signal?: AbortSignal): Promise<string[] | undefined> {
    const windows = await this.windows(signal);
    return windows && visibleTextsOf(windows);
  }

  /** No socket to adb outlives its call. */
  close(): Promise<void> {
    this.emulator?.close();
    return Promise.resolve();
  }
}
