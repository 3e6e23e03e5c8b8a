import type { Android } from '../system/android.js';
import type { DumpForm } from '../ui/dump.js';
import { inset, rect, type View } from '../ui/view.js';
import { label } from '../ui/widgets.js';
import type { Fault, Rig } from './rig.js';

/** Changes the UI dump on both drivers, and nothing that is drawn. */
function editDump(rig: Rig, edit: (xml: string) => string): void {
  const uiDump = rig.android.uiDump.bind(rig.android);
  rig.set(rig.android, { uiDump: (form?: DumpForm) => edit(uiDump(form)) });
}

function card({ box, theme }: Android, text: string, height: number): View {
  const place = rect(24, (box.h - height) / 2, box.w - 48, height);
  const children = [label(inset(place, 12), text, { size: 16, color: theme.text })];
  return { box: place, fill: theme.container, radius: 12, children };
}

/** Faults 31 to 35, which can make a check wrong. */
export const CHECK_FAULTS = {
  /** 31. The app's window lists a view that is not on the screen. */
  'off-screen-view'(rig: Rig, text: string = 'Checkout', bounds: string = '[40,3100][600,2337]'): void {
    const root = new RegExp(`<node [^>]*package="${rig.android.foregroundApp}"[^>]*>`);
    editDump(rig, (xml) => xml.replace(root, (tag) => `${tag}<node text="${text}" bounds="${bounds}"/>`));
  },

  /** 32. Each text has a character that draws nothing after its third. */
  'invisible-characters'(rig: Rig, character: string = '\u00ad'): void {
    editDump(rig, (xml) => xml.replace(/ text="\w{3}/g, (start) => start + character));
  },

  /** 33. It takes no focus, so it is not in the active window. */
  'pop-up'(rig: Rig, text: string = 'This field is required'): void {
    rig.put(rig.android.overlays, 'pop-up', { view: card(rig.android, text, 48) });
  },

  /** 34. A web page's dialog is in the page's own window, so the dump also holds what is behind it. */
  dialog(rig: Rig, kind: 'web' | 'native' = 'web', text: string = 'Your session has expired'): void {
    const { android } = rig;
    const view = {
      box: android.box,
      fill: '#00000080',
      onTap: () => undefined,
      children: [card(android, text, 160)],
    };
    if (kind === 'native') rig.put(android.overlays, 'dialog', { view, focused: true });
    else rig.filter((window) => ({ box: window.box, children: [window, view] }));
  },

  /** 35. The first app that is given an input crashes. Android shows no dialog, and starts it again. */
  crash(rig: Rig, kind: 'java' | 'native' = 'java'): void {
    const { android } = rig;
    const receive = android.receive.bind(android);
    let hasCrashed = false;
    rig.set(android, {
      receive(input) {
        receive(input);
        const { app } = android.tasks;
        if (!app || hasCrashed) return;
        hasCrashed = true;
        const name = app.packageName;
        if (kind === 'java') android.emit('log', 'AndroidRuntime', `Process: ${name}, PID: 4242`);
        else android.emit('log', 'DEBUG   ', `pid: 4242, tid: 4242, name: main  >>> ${name} <<<`);
        android.emit('log', 'ActivityTaskManager', `  Force finishing activity ${name}/.MainActivity`);
        android.forceStop(name);
        android.launch(app);
      },
    });
  },
} satisfies Record<string, Fault>;
