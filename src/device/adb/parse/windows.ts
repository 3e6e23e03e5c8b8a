import type { Bounds } from '../../ui-tree.js';
import { fieldOf, numbersIn } from './fields.js';

const FLAGS = { NOT_FOCUSABLE: 0x8, SECURE: 0x2000 };

/** A window's id and title. Between them stands its user, and on an older Samsung its display. */
const HEADING = /^Window\{(\S+)(?: [a-z]\d+)+ (.*)\}/;

/** The types of an app's dialogs, sheets and menus. Android 8.0 and older print a number. */
const DIALOG_TYPE = /^(2|100[023]|APPLICATION(_PANEL|_SUB_PANEL|_ATTACHED_DIALOG)?)$/;

export interface ListedWindow {
  readonly id: string;
  readonly title: string;
  /** A logical display id. */
  readonly display: string;
  /** The package that it belongs to. */
  readonly owner?: string;
  readonly isShown: boolean;
  readonly isDialog: boolean;
  readonly takesFocus: boolean;
  readonly isSecure: boolean;
  /** Where it takes touches, if it takes any. */
  readonly touchable?: Bounds;
}

/** Android's own dialog about a process that has hung or crashed. */
export interface ErrorDialog {
  readonly process: string;
  readonly hasCrashed: boolean;
}

/** Once any app has hung, `dumpsys window` starts with a copy of how things stood at that time. */
function presentPart(dump: string): string {
  return dump.slice(Math.max(0, dump.lastIndexOf('WINDOW MANAGER POLICY STATE')));
}

/** Flags are names, or hexadecimal: after `#` up to Android 8.0, and bare on a Samsung. */
function hasFlag(window: string, flag: keyof typeof FLAGS): boolean {
  const [, hex, names = ''] = /\bfl=(?:(?:#|0x)?([\da-f]+)\b|([A-Z_ ]+))/.exec(window) ?? [];
  return hex ? (parseInt(hex, 16) & FLAGS[flag]) !== 0 : names.split(' ').includes(flag);
}

/** A stated region overrules the frame, even an empty one: a keyboard's or a taskbar's frame is far larger than it is. */
function touchableArea(window: string): Bounds | undefined {
  const area = /touchable region=SkRegion\((.*)\)/.exec(window) ?? /\b(?:mF|f)rame=(\S+)/.exec(window);
  const numbers = numbersIn(area?.[1]);
  if (numbers.length < 4) return undefined;
  const along = (axis: number): number[] => numbers.filter((_, index) => index % 2 === axis);
  return [Math.min(...along(0)), Math.min(...along(1)), Math.max(...along(0)), Math.max(...along(1))];
}

function isShown(lines: string): boolean {
  const states = ['mHasSurface', 'isReadyForDisplay\\(\\)', 'isVisible'].map((name) => fieldOf(lines, name));
  return (
    states[0] === 'true' &&
    !states.includes('false') &&
    !/0x[48]/.test(fieldOf(lines, 'mViewVisibility') ?? '')
  );
}

/** The windows of every display in `dumpsys window`, from the top down. */
function parseWindows(dump: string): ListedWindow[] {
  const blocks = presentPart(dump).split(/^ *Window #\d+ /m);
  return blocks.slice(1).map((block) => {
    // An app chooses its windows' titles, so no field is read from one.
    const [heading = '', id = '', title = ''] = HEADING.exec(block) ?? [];
    const lines = block.slice(heading.length);
    return {
      id,
      title,
      display: fieldOf(lines, 'mDisplayId') ?? '0',
      owner: fieldOf(lines, 'package'),
      isShown: isShown(lines),
      isDialog: DIALOG_TYPE.test(fieldOf(lines, 'ty') ?? ''),
      takesFocus: !hasFlag(lines, 'NOT_FOCUSABLE'),
      isSecure: hasFlag(lines, 'SECURE'),
      touchable: touchableArea(lines),
    };
  });
}

export function shownWindows(dump: string, display = '0'): ListedWindow[] {
  return parseWindows(dump).filter((window) => window.isShown && window.display === display);
}

/** Each display may have a focus of its own. Where none is stated, it is the top window that can take it. */
export function focusedWindow(dump: string, display = '0'): ListedWindow | undefined {
  const windows = parseWindows(dump).filter((window) => window.display === display);
  const focused = [...presentPart(dump).matchAll(/mCurrentFocus=Window\{(\S+)/g)].map(([, id]) => id);
  return (
    windows.find(({ id }) => focused.includes(id)) ??
    windows.find(({ isShown, takesFocus }) => isShown && takesFocus)
  );
}

export function keyboardArea(dump: string, display?: string): Bounds | undefined {
  return shownWindows(dump, display).find(({ title }) => title === 'InputMethod')?.touchable;
}

/** The package in front, from `dumpsys window`. The title of the shade, a pop-up or an overlay names none. */
export function parseForegroundApp(dump: string, display?: string): string | undefined {
  // While the screen is off, the lock screen has no window to show.
  return isLocked(dump) ? 'com.android.systemui' : focusedWindow(dump, display)?.owner;
}

export function parseErrorDialog(dump: string, display?: string): ErrorDialog | undefined {
  const title = focusedWindow(dump, display)?.title ?? '';
  const [, kind, process] = /^Application (Not Responding|Error): (\S+)/.exec(title) ?? [];
  return process ? { process, hasCrashed: kind === 'Error' } : undefined;
}

/** Whether the lock screen is in front. A call or the camera may lie over it. */
export function isLocked(dump: string): boolean {
  const present = presentPart(dump);
  const [, keyguard] = present.split(/^ *KeyguardServiceDelegate\s*$/m);
  if (keyguard === undefined) return fieldOf(present, 'isKeyguardShowing') === 'true';
  return fieldOf(keyguard, 'showing') === 'true' && fieldOf(keyguard, 'occluded') !== 'true';
}

/** Whether a window on any screen forbids screenshots. */
export function showsSecureWindow(dump: string): boolean {
  return parseWindows(dump).some(({ isShown, isSecure }) => isShown && isSecure);
}
