import { LAUNCHER_PACKAGE } from '../apps/launcher.js';
import type { Android } from '../system/android.js';
import { fail, type Command } from './shell.js';

export const PANEL_ID = '4630946219955703955';

export function viewport(logicalId: number, physicalId: string, isActive: boolean): string {
  return `DisplayViewport{type=INTERNAL, valid=true, isActive=${isActive}, displayId=${logicalId}, uniqueId='local:${physicalId}'}`;
}

function windows({ foregroundApp: app, condition: { asleep, lock, secure, hung } }: Android): string[] {
  const activity = `${app}/${app}.MainActivity`;
  const focus = lock ? 'NotificationShade' : hung ? `Application Not Responding: ${hung}` : activity;
  return [
    'WINDOW MANAGER POLICY STATE (dumpsys window policy)',
    '  KeyguardServiceDelegate',
    `    showing=${!!lock}`,
    '    occluded=false',
    `    secure=${lock === 'pin'}`,
    `    screenState=SCREEN_STATE_${asleep ? 'OFF' : 'ON'}`,
    'WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)',
    `  mCurrentFocus=Window{5a1c3e0 u0 ${focus}}`,
    `  mFocusedApp=ActivityRecord{7b2d4f1 u0 ${app}/.MainActivity t1}`,
    `  isKeyguardShowing=${!!lock}`,
    'WINDOW MANAGER WINDOWS (dumpsys window windows)',
    `  Window #0 Window{5a1c3e0 u0 ${activity}}:`,
    `    mOwnerUid=10100 showForAllUsers=false package=${app} appop=NONE`,
    '    mAttrs={(0,0)(fillxfill) ty=BASE_APPLICATION',
    `      fl=LAYOUT_IN_SCREEN ${secure ? 'SECURE ' : ''}HARDWARE_ACCELERATED}`,
    '    mHasSurface=true isReadyForDisplay()=true',
  ];
}

function launcher({ apps }: Android, [component = '', flag]: string[]): string[] {
  if (!component.startsWith(LAUNCHER_PACKAGE) || flag !== '--all') return [];
  return [
    `    All apps list: size=${apps.length}`,
    ...apps.map(
      ({ label, packageName }) =>
        `       title="${label}" bitmapIcon=android.graphics.Bitmap@5e1f2a3 componentName=${packageName}`,
    ),
  ];
}

const DUMPS = new Map<string, (android: Android, args: string[]) => string[]>([
  ['window', windows],
  ['activity', launcher],
  [
    'power',
    ({ condition }) => [
      'POWER MANAGER (dumpsys power)',
      `  mWakefulness=${condition.asleep ? 'Asleep' : 'Awake'}`,
    ],
  ],
  [
    'display',
    ({ condition }) => [
      'DISPLAY MANAGER (dumpsys display)',
      `  mViewports=[${viewport(0, PANEL_ID, !condition.asleep)}]`,
    ],
  ],
  [
    'input_method',
    ({ keyboard, inputMethods: { current, bound } }) => [
      'Current Input Method Manager state:',
      `  mCurId=${current} mHaveConnection=true mBoundToMethod=${bound}`,
      `  mInputShown=${keyboard.shown}`,
      `  mCursorSelStart=${keyboard.cursor} mCursorSelEnd=${keyboard.cursor} mCursorCandStart=-1 mCursorCandEnd=-1`,
    ],
  ],
]);

export const dumpsys: Command = ([service = '', ...args], process) => {
  const lines = DUMPS.get(service)?.(process.android, args);
  return lines ? process.out(`${lines.join('\n')}\n`) : fail(process, `Can't find service: ${service}`, 0);
};
