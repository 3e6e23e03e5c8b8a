import { AT_ONCE, type WebPhone } from '../../support/web/phone.js';
import type { Trial } from './trial.js';
import { begin, type WebTask } from './web-task.js';

/** A busy app finishes by the clock too, for a run that waits in some way that is not counted. */
const MAX_BUSY_MS = 15_000;

/** The page is at rest whenever it is captured, so one look may follow another with no pause. */
async function* watch(phone: WebPhone) {
  for (;;) {
    const screen = await phone.capture();
    yield { screen, askedAt: performance.now(), answeredAt: performance.now() };
  }
}

export function webTrial(task: WebTask, launch: () => Promise<WebPhone>): Trial {
  const { kind, spec, look, goal, outcome } = task;
  async function start() {
    const phone = await launch();
    const { app, traps, shortfall } = begin(task, phone);
    const pass = (looks: number) => void (app.busyFor !== undefined && (app.busyFor -= looks));
    const timer = setTimeout(pass, MAX_BUSY_MS, Infinity);
    // Time passes in the app when a run waits, or when a check lists the screen again.
    const device = new Proxy(phone, {
      get(_, name) {
        if (name === 'watch') return () => watch(phone);
        if (name === 'windows' || name === 'visibleTexts') return () => (pass(1), phone[name]());
        return typeof phone[name] === 'function' ? phone[name].bind(phone) : phone[name];
      },
    });
    return {
      ...{ driven: { name: phone.serial, device }, options: AT_ONCE, traps, shortfall },
      stepped: ({ action }) => pass(action.kind === 'WAIT' ? 1 : 0),
      close: async () => clearTimeout(timer),
    };
  }
  return { kind, place: `${spec.name}, ${look.library}`, goals: [goal], outcome, start };
}
