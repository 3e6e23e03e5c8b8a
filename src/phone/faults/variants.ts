import { fail } from '../shell/shell.js';
import { Scroller } from '../ui/scroller.js';
import { below, inset, rect, type View } from '../ui/view.js';
import { label } from '../ui/widgets.js';
import type { Fault, Rig } from './rig.js';

function editOutput(rig: Rig, nameAndVerb: string, edit: (text: string) => string): void {
  rig.command(nameAndVerb, async ({ out, output }) => out(edit(String(await output()))));
}

const OTHER_DISPLAY = {
  focus: '  mCurrentFocus=Window{9d0f11a u0 org.example.cast/org.example.cast.Player}',
  window: `  Window #0 Window{9d0f11a u0 org.example.cast/org.example.cast.Player}:
    mDisplayId=7
    mOwnerUid=10300 package=org.example.cast
    mAttrs={(0,0)(fillxfill) ty=BASE_APPLICATION fl=LAYOUT_IN_SCREEN}
    mHasSurface=true isReadyForDisplay()=true
    Frames: frame=[0,0][100,100]`,
};

/** Faults 38 to 45: windows that are not the app's page, and how Android's versions and makers differ. */
export const VARIANT_FAULTS = {
  /** 38. The notification shade is down. */
  shade(rig: Rig): void {
    const { box, theme, overlays } = rig.android;
    const children = [label(box, 'No notifications', { size: 16, color: theme.text, centred: true })];
    const view = { box, fill: theme.container, onTap: () => undefined, children };
    const owner = { title: 'NotificationShade', packageName: 'com.android.systemui' };
    rig.put(overlays, 'shade', { ...owner, type: 'TYPE_SYSTEM', view, focused: true });
  },

  /** 39. Another display has an app with a focus of its own, and is listed first. */
  'second-display'(rig: Rig): void {
    editOutput(rig, 'dumpsys window', (dump) =>
      dump
        .replace('(dumpsys window displays)', `$&\n${OTHER_DISPLAY.focus}`)
        .replace('(dumpsys window windows)', `$&\n${OTHER_DISPLAY.window}`),
    );
  },

  /** 40. A list of 30 choices. As on Android, a sheet's window fills the screen. */
  'list-dialog'(rig: Rig, kind: 'dialog' | 'sheet' = 'sheet'): void {
    const { box, theme, overlays } = rig.android;
    const card = kind === 'sheet' ? below(box, box.h * 0.55) : inset(box, 24, box.h * 0.33);
    const rows = Array.from({ length: 30 }, (_, index) => ({ title: `Choice ${index + 1}` }));
    const scroller = new Scroller();
    const title = label(rect(card.x + 24, card.y, card.w - 48, 48), 'Pick one', {
      size: 20,
      color: theme.text,
    });
    rig.put(overlays, 'list-dialog', {
      focused: true,
      get view(): View {
        const children = [title, scroller.list(theme, below(card, 48), rows)];
        const front = { box: card, fill: theme.surface, children };
        return kind === 'sheet' ? { box, fill: '#00000080', children: [front] } : front;
      },
    });
  },

  /** 41. Each app is a debug build, whose first launcher activity is LeakCanary's. */
  'leak-canary'(rig: Rig): void {
    const leaks = 'leakcanary.internal.activity.LeakLauncherActivity';
    editOutput(rig, 'pm query-activities', (list) => list.replace(/^( +[\w.]+\/).*/gm, `$1${leaks}\n$&`));
    rig.command('am start', ({ args, real }) => (args.some((arg) => arg.endsWith(leaks)) ? 0 : real()));
  },

  /** 42. A viewport has more fields, and the lock screen no longer says whether it needs a PIN. */
  'android-17'(rig: Rig): void {
    const density = 'densityDpi=420 xDpi=409.432007, yDpi=411.891998';
    editOutput(rig, 'dumpsys input', (dump) => dump.replace('logicalFrame=', `${density}, $&`));
    editOutput(rig, 'dumpsys window', (dump) => dump.replace(/secure=\w+/, 'simSecure=false'));
  },

  /** 43. The navigation bar is a taskbar that takes no touch, in a frame that reaches far up the keyboard. */
  'stashed-taskbar'(rig: Rig): void {
    const { width, height } = rig.android.size;
    const area = `touchable region=SkRegion()\n    frame=[0,${Math.round(height * 0.8)}][${width},${height}]`;
    editOutput(rig, 'dumpsys window', (dump) => dump.replace('NavigationBar0}:', `Taskbar}:\n    ${area}`));
  },

  /** 44. A Samsung's way to print a window's flags. */
  'hex-flags'(rig: Rig): void {
    const hex = (names: string): string =>
      `fl=1${names.includes('SECURE') ? '002' : '000'}10${names.includes('NOT_FOCUSABLE') ? 8 : 0}`;
    editOutput(rig, 'dumpsys window', (dump) => dump.replace(/\bfl=[A-Z_ ]+/g, hex));
  },

  /** 45. The package manager takes a user only by number, and the one in front is not the first. */
  'android-7'(rig: Rig): void {
    rig.command('am get-current-user', ({ out }) => out('10\n'));
    rig.command('pm', (call) => {
      const user = call.args.includes('--user') ? call.args[call.args.indexOf('--user') + 1] : '10';
      return user === '10' ? call.real() : fail(call, `Error: no USER_ID specified, or no user ${user}`);
    });
  },

  /** A video's small window lies on top. It could take the focus, but does not have it. */
  'picture-in-picture'(rig: Rig): void {
    const video = OTHER_DISPLAY.window.replace('mDisplayId=7', 'mDisplayId=0');
    editOutput(rig, 'dumpsys window', (dump) => dump.replace('(dumpsys window windows)', `$&\n${video}`));
  },
} satisfies Record<string, Fault>;
