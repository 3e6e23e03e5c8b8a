import { isInside, type Box, type Gesture, type Touch } from '../../actions/action.js';
import { centreOf, rounded, slideOn, swipeOn, within } from '../../actions/geometry.js';
import { isAimed, type Aimed, type Order } from '../../actions/order.js';
import type { Device, Inspector } from '../../device/device.js';
import { IshiftError } from '../../errors.js';
import type { Screen } from '../../screen/screen.js';
import type { Readings } from '../readings.js';
import type { Secrets } from '../secrets.js';
import { look } from '../sight/look.js';
import { controlsCalled, thingsCalled, type Sight, type Thing } from '../sight/thing.js';

/** A gesture, or why there is none. `unsure` is for a label that several things have. */
export type Aim =
  | { readonly action: Gesture; readonly box?: Box }
  | { readonly outcome: 'impossible' | 'unsure'; readonly reason: string };

interface Parts {
  readonly device: Device & Inspector;
  readonly readings: Readings;
  readonly secrets: Secrets;
}

/** A control comes before a title with the same words, and one that only holds another is the same target. */
function targetsCalled(sight: Sight, label: string): Thing[] {
  const called = thingsCalled(sight, label);
  const controls = called.filter(({ kind }) => kind !== 'text');
  const best = controls.length > 0 ? controls : called;
  return best.filter(
    (thing, at) => !best.slice(at + 1).some(({ box }) => isInside(centreOf(box), thing.box)),
  );
}

/** The UI tree gives neither the thumb's place nor the ends of the track, so the reader is asked for them. */
async function slideTo(
  value: number,
  slider: Thing,
  screen: Screen,
  { readings }: Parts,
  signal?: AbortSignal,
): Promise<Touch> {
  const { elements = [] } = (await readings.of(screen, signal)) ?? {};
  const drawn = elements.find(({ kind, box }) => kind === 'slider' && isInside(centreOf(box), slider.box));
  return slideOn(drawn ?? slider, value);
}

function find(order: Aimed, label: string, sight: Sight, secrets: Secrets): Thing | Aim {
  const kind = order.kind === 'FOCUS' ? 'field' : order.kind === 'SLIDE' ? 'slider' : undefined;
  const wanted = secrets.reveal(label);
  const found = kind ? controlsCalled(sight, kind, wanted) : targetsCalled(sight, wanted);
  if (found.length === 1) return found[0]!;
  return found.length === 0
    ? {
        outcome: 'impossible',
        reason: `${kind ? `No ${kind}` : 'Nothing'} on the screen is called "${label}".`,
      }
    : {
        outcome: 'unsure',
        reason: `${found.length} things on the screen are called "${label}". Give a point instead.`,
      };
}

/** Turns an order into a gesture on `screen`, which the phone is showing. Nothing behind a dialog is a target. */
export async function aim(order: Order, screen: Screen, parts: Parts, signal?: AbortSignal): Promise<Aim> {
  if (!isAimed(order)) return { action: order };
  const { device, readings, secrets } = parts;
  const sight = await look(device, { readings, screen, signal });
  if (!sight) {
    throw new IshiftError(
      'device/cannot-check',
      `The phone did not list what is on its screen, and the reader cannot run, so "${order.label}" cannot be looked for.`,
      'Turn off animations in the developer options, or give a point.',
    );
  }
  const target = find(order, order.label, sight, secrets);
  if (!('kind' in target)) return target;
  const [left, top, right, bottom] = target.box;
  const box: Box = [within(left), within(top), within(right), within(bottom)];
  const point = rounded(centreOf(box));
  switch (order.kind) {
    case 'SWIPE':
      return { action: swipeOn(box, order.direction), box };
    case 'SLIDE':
      return { action: await slideTo(order.value, target, screen, parts, signal), box };
    case 'DRAG': {
      const onto = find(order, order.onto, sight, secrets);
      return 'kind' in onto
        ? { action: { kind: 'DRAG', ...point, to: rounded(centreOf(onto.box)) }, box }
        : onto;
    }
    default:
      return { action: { kind: order.kind === 'FOCUS' ? 'CLICK' : order.kind, ...point }, box };
  }
}
