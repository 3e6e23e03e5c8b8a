import { LAUNCHER_PACKAGE } from '../apps/launcher.js';
import type { Android } from '../system/android.js';
import { fail, type Command } from './shell.js';
import { dumpWindowManager } from './windows.js';

export const PANEL_ID = '4630946219955703955';

export function viewport(logicalId: number, physicalId: string, isActive: boolean, turns = 0): string {
  return `DisplayViewport{type=INTERNAL, valid=true, isActive=${isActive}, displayId=${logicalId}, uniqueId='local:${physicalId}', orientation=${turns}}`;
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
  ['window', dumpWindowManager],
  [
    'trust',
    ({ condition }) => [
      'Trust manager state:',
      ` User "Owner" (id=0, flags=0x4c13) (current): trustManaged=0, deviceLocked=${Number(condition.lock === 'pin')}`,
    ],
  ],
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
    ({ condition, size }) => [
      'DISPLAY MANAGER (dumpsys display)',
      `  mViewports=[${viewport(0, PANEL_ID, !condition.asleep, Number(size.width > size.height))}]`,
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
