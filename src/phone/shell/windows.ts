import type { Android } from '../system/android.js';
import type { Rect } from '../ui/view.js';

interface DumpedWindow {
  readonly title: string;
  readonly owner: string;
  readonly type: string;
  /** In dp. */
  readonly frame: Rect;
  readonly takesFocus?: boolean;
  readonly isSecure?: boolean;
}

const SYSTEM_UI = 'com.android.systemui';

/** From the top down. */
function windowsOf(android: Android): DumpedWindow[] {
  const { box, condition, foregroundApp: app } = android;
  const activity = `${app}/${app}.MainActivity`;
  const [page, ...others] = android.windows();
  const cover = (title: string, owner: string, type: string): DumpedWindow[] => [
    { title, owner, type, frame: box, takesFocus: true },
  ];
  const above = others.reverse().map(({ title, packageName: owner, type, view, focused }) => ({
    title: title ?? activity,
    owner,
    type: type.replace('TYPE_', ''),
    frame: view.box,
    takesFocus: focused,
  }));
  return [
    ...(condition.lock ? cover('NotificationShade', SYSTEM_UI, 'NOTIFICATION_SHADE') : []),
    ...(condition.hung
      ? cover(`Application Not Responding: ${condition.hung}`, 'android', 'SYSTEM_ALERT')
      : []),
    ...above,
    { ...cover(activity, app, 'BASE_APPLICATION')[0]!, frame: page!.view.box, isSecure: condition.secure },
  ];
}

function linesOf(window: DumpedWindow, index: number, scale: number): string[] {
  const { title, owner, type, frame, takesFocus, isSecure } = window;
  const [left, top, right, bottom] = [frame.x, frame.y, frame.x + frame.w, frame.y + frame.h].map((dp) =>
    Math.round(dp * scale),
  );
  const flags = `${takesFocus ? '' : 'NOT_FOCUSABLE '}LAYOUT_IN_SCREEN ${isSecure ? 'SECURE ' : ''}`;
  return [
    `  Window #${index} Window{5a1c3e${index} u0 ${title}}:`,
    '    mDisplayId=0',
    `    mOwnerUid=10100 showForAllUsers=false package=${owner} appop=NONE`,
    `    mAttrs={(0,0)(fillxfill) ty=${type}`,
    `      fl=${flags}HARDWARE_ACCELERATED}`,
    ...(type === 'INPUT_METHOD'
      ? [`    touchable region=SkRegion((${left},${top},${right},${bottom}))`]
      : []),
    '    mHasSurface=true isReadyForDisplay()=true',
    `    Frames: frame=[${left},${top}][${right},${bottom}]`,
  ];
}

/** `dumpsys window`, or its list of windows alone. */
export function dumpWindowManager(android: Android, [section]: string[]): string[] {
  const { asleep, lock } = android.condition;
  const windows = windowsOf(android);
  const focus = windows.findIndex(({ takesFocus }) => takesFocus);
  const list = [
    'WINDOW MANAGER WINDOWS (dumpsys window windows)',
    ...windows.flatMap((window, index) => linesOf(window, index, android.scale)),
  ];
  if (section === 'windows') return list;
  return [
    'WINDOW MANAGER POLICY STATE (dumpsys window policy)',
    '  KeyguardServiceDelegate',
    `    showing=${!!lock}`,
    '    occluded=false',
    `    secure=${lock === 'pin'}`,
    `    screenState=SCREEN_STATE_${asleep ? 'OFF' : 'ON'}`,
    'WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)',
    `  mCurrentFocus=Window{5a1c3e${focus} u0 ${windows[focus]!.title}}`,
    `  mFocusedApp=ActivityRecord{7b2d4f1 u0 ${android.foregroundApp}/.MainActivity t1}`,
    `  isKeyguardShowing=${!!lock}`,
    ...list,
  ];
}
