import { objectName } from '../../content/words.js';
import type { Seen } from '../reading.js';
import type { Kit } from '../task.js';
import { marked, SOUGHT } from '../wording.js';

/** What someone might call an icon: by its look, or by its description in the app. */
export function iconName({ random, builder }: Kit, { icon, widget }: Pick<Seen, 'icon' | 'widget'>): string {
  const { names } = builder.knowledge.conceptOf(icon!)!;
  const labels = widget?.look === 'icon' ? widget.control?.labels : undefined;
  const name =
    labels && random.chance(0.4) ? random.pick(labels) : random.chance(0.3) ? names[0]! : random.pick(names);
  const described = random.chance(0.2)
    ? `${name} ${random.chance(0.5) ? objectName(random) : `${random.pick(random.pick(builder.knowledge.apps).item)}s`}`
    : name;
  return random.chance(0.75) ? described.toLowerCase() : described;
}

/** A noun phrase for an element. */
export function thingFor(
  kit: Kit,
  seen: Pick<Seen, 'truth' | 'icon' | 'widget'>,
  isQuoted?: boolean,
): string {
  const { random, wording } = kit;
  if (seen.truth === '') {
    const name = wording.quoted(marked(SOUGHT, iconName(kit, seen)), 0.3);
    return random.chance(0.6) ? wording.say('thing-icon', { name }) : wording.say('thing', { label: name });
  }
  const label = wording.label(seen.truth, isQuoted);
  const { look, icon } = seen.widget ?? {};
  if (icon && look !== 'row' && random.chance(0.15)) return wording.say('thing-icon', { name: label });
  const own = { button: 'thing-button', link: 'thing-button', field: 'thing-field', switch: 'thing-switch' }[
    look as string
  ];
  return wording.say(own && random.chance(0.35) ? own : 'thing', { label });
}

/** Where on the screen it is, if that is somewhere with a name. */
export function placeOf({ random }: Kit, { box }: Seen): string | undefined {
  const [x, y] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
  const down =
    y < 0.2
      ? random.pick(['top', 'top', 'upper'])
      : y > 0.8
        ? random.pick(['bottom', 'bottom', 'lower'])
        : undefined;
  const across = x < 0.3 ? ' left' : x > 0.7 ? ' right' : '';
  return (
    down &&
    (across && random.chance(0.75)
      ? down + across + random.pick(['', ' corner'])
      : y < 0.2
        ? 'top'
        : 'bottom')
  );
}
