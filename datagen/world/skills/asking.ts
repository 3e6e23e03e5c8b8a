import { keyOf } from '../../../src/model/mini/words.js';
import { capitalised } from '../../content/words.js';
import { controlsPage, topicPage } from '../apps/loose-pages.js';
import type { Control } from '../knowledge.js';
import {
  COMPLETE,
  did,
  type Kit,
  type Moment,
  searching,
  sightOf,
  type Skill,
  type Step,
  type Task,
  touch,
  UNSURE,
} from '../task.js';
import type { Phone } from '../phone.js';
import { lookFurther } from '../way.js';
import { type Block, isLauncher, isOverlay, PASSIVE, type Widget, widgetsOf } from '../widgets.js';
import { marked, SOUGHT } from '../wording.js';
import { thingFor } from './naming.js';
import { anyForm, anyScreen, inFront, phoneOn } from './screens.js';

// One step on the screen in front, in a person's own words.

/** Words about a control that do nothing, and are often nearer to a goal than the control's own. */
function remarkOn(
  { random, wording }: Kit,
  control: Control,
  key: 'offer' | 'explanation',
  ask?: string,
): string {
  const own = (ask ?? random.pick(control.asks)).replace('{item}', 'this').replace(/\bmy\b/g, 'your');
  return capitalised(wording.say(key, { ask: own, label: random.pick(control.labels) }));
}

function tapping(phone: Phone, widget: Widget): Task['next'] {
  return (now: Moment): Step => {
    if (widget.taps) return COMPLETE;
    const sight = widgetsOf(phone.page).includes(widget) && sightOf(now, widget);
    return sight ? touch(now, sight) : did(now, 'tap') ? searching('back') : lookFurther(now);
  };
}

/** A page or a dialog that proposes something. Its buttons may say no more than yes and no. */
export const proposal: Skill = (kit) => {
  const { random, builder, wording } = kit;
  const { knowledge } = builder;
  const kind = random.pick(knowledge.apps);
  const control = random.pick(
    random.chance(0.4) ? knowledge.controls : [...kind.commands, ...kind['item-commands']],
  );
  if (control.asks.length === 0 || control.page || (control.places?.includes('dialog') && random.chance(0.7)))
    return undefined;
  const isDialog = random.chance(0.5);
  const look = isDialog ? 'link' : random.pick(['button', 'button', 'link'] as const);
  const yes = random.chance(0.45)
    ? builder.widget(control, look)
    : builder.known(random.pick(['OK', 'Yes', 'Continue', 'Allow', 'Accept', 'Get started', 'Next']), look);
  if (yes.control !== control && random.chance(0.2))
    yes.label = random.pick(['Turn on', 'Enable', 'Set up', 'Start', 'Sure', 'Try it', "Let's go"]);
  const no = builder.known(
    random.pick(['Cancel', 'Cancel', 'Not now', 'Not now', 'No', 'Skip', 'Decline']),
    random.pick([look, 'link']),
  );
  const more = builder.times(0, Number(random.chance(0.4)), () => builder.known('Learn more', 'link'));
  if ([no, ...more].some((each) => each.control === control)) return undefined;
  const ask = random.pick(control.asks).replace('{item}', `the ${random.pick(kind.item)}`);
  const title = remarkOn(kit, control, 'offer', random.chance(0.5) ? ask : undefined);
  const words = builder.times<Block>(0, 2, () => ({
    look: 'text',
    label: random.chance(0.6) ? remarkOn(kit, control, 'explanation') : builder.texts.of('sentences'),
  }));
  const buttons = random.chance(0.5) ? [[no, yes]] : [yes, no];
  const page = isDialog
    ? builder.page(title, [...words, ...more], { frame: 'dialog', foot: [no, yes] })
    : builder.page(
        undefined,
        [
          ...builder.times<Block>(0, 1, () => ({ look: 'image', label: '' })),
          { look: 'title', label: title },
          ...words,
          ...more,
          ...buttons,
        ],
        { up: undefined },
      );
  const phone = phoneOn(kit, page);
  page.scroll = 0;
  // Whatever else is wanted, it is not what this proposes.
  if (random.chance(0.08))
    return {
      phone,
      goal: marked(SOUGHT, random.pick(random.pick(random.pick(knowledge.apps).sections).asks)),
      next: (now) => (isDialog && now.past.length === 0 ? searching('back') : lookFurther(now)),
    };
  const [target, goal] = random.weighted<[Widget, string]>([
    [5, [yes, wording.say('agree', { ask })]],
    [1.5, [no, wording.say('refuse', { ask })]],
    [1, [no, random.pick(no.control!.asks)]],
    [
      more.length,
      [
        more[0]!,
        `${random.pick(['read', 'learn', 'find out', 'get'])} more ${random.pick(['about', 'information on', 'details about'])} how to ${ask}`,
      ],
    ],
  ]);
  return { phone, goal: marked(SOUGHT, goal), next: tapping(phone, target) };
};

/** A field or a drop-down, with no value to give it. So it can be tapped, but the goal cannot be met. */
export const changeField: Skill = (kit) => {
  const { random, wording } = kit;
  const form = anyForm(kit, random.chance(0.5));
  const phone = phoneOn(kit, form);
  const target = random.pick(
    inFront(phone, kit.look(phone)).filter(
      ({ role, widget, truth }) => role === 'main' && truth && form.fields.includes(widget!),
    ),
  );
  if (!target) return undefined;
  const { field, label } = target.widget!;
  const name = random.pick([label.replace(/[ *:]+$/, ''), ...(field?.called ?? [])]).toLowerCase();
  const value = (now: Moment): Step => ({ verb: 'tap', at: sightOf(now, target.widget, 'value') ?? target });
  return {
    phone,
    goal: wording.say('change-field', { label: marked(SOUGHT, name) }),
    next: (now) => (now.past.length === 0 ? value(now) : UNSURE),
  };
};

/** Some of the ask's words give way to the app's own, as they would for someone who looks at the screen. */
export function askFor(
  { random, wording, builder }: Kit,
  control: Control,
  widget: Widget,
  item?: string,
): string {
  const noun =
    item ??
    `${random.pick(['this', 'the', 'the current', 'the selected'])} ${random.pick(random.pick(builder.knowledge.apps).item)}`;
  if (control.asks.length === 0 || random.chance(0.12)) {
    const name = random.pick(control.labels).toLowerCase();
    return control.page || widget.opens
      ? wording.say('open-page', { page: name })
      : random.pick([name, `${name} ${noun}`, `${name} it`, `choose to ${name}`]);
  }
  return random
    .pick(control.asks)
    .replace('{item}', noun)
    .replace(/\b(?:my|your)\b/, (own) => (random.chance(0.4) ? random.pick(['my', 'your', 'the']) : own));
}

function topicOf({ random, builder }: Kit): string {
  const { names, item } = random.pick(builder.knowledge.apps);
  return random.chance(0.5) ? random.pick(names) : `${random.pick(['the', 'this'])} ${random.pick(item)}`;
}

/** One step on this screen, asked for by its purpose. */
export const ask: Skill = (kit) => {
  const { random, builder, wording } = kit;
  const kind = random.pick(builder.knowledge.apps);
  const phone = random.chance(0.75)
    ? phoneOn(kit, random.chance(0.25) ? topicPage(builder) : controlsPage(builder, kind))
    : anyScreen(kit);
  // A real screen lends its layout to a few controls.
  for (const part of phone.page.parts?.filter(
    ({ role, widget }) =>
      role === 'main' && widget!.look !== 'field' && widget!.look !== 'switch' && random.chance(0.3),
  ) ?? []) {
    const control = random.pick(
      random.chance(0.5) ? builder.knowledge.controls : [...kind.sections, ...kind.commands],
    );
    Object.assign(part.widget!, { control, label: (part.text = random.pick(control.labels)) });
  }
  const front = inFront(phone, kit.look(phone)).filter(
    ({ role, widget, truth, icon }) => role === 'main' && (truth || icon) && widget!.control?.asks.length,
  );
  const target = random.pick(front.filter((each) => each.widget !== phone.page.up || random.chance(0.4)));
  if (
    !target ||
    front.some(({ widget }) => widget !== target.widget && widget!.control === target.widget!.control)
  )
    return undefined;
  const { widget } = target;
  const bare = askFor(
    kit,
    widget!.control!,
    widget!,
    random.chance(0.6) ? `${random.pick(['this', 'the'])} ${random.pick(kind.item)}` : undefined,
  );
  // People add what the page is about, which its title says too.
  const topic =
    bare.split(' ').length < 6 && !phone.page.parts && random.chance(0.25) ? topicOf(kit) : undefined;
  const purpose = topic ? `${bare} ${random.pick(['to', 'for', 'with', 'on', 'in', 'from'])} ${topic}` : bare;
  const goal = random.chance(0.1)
    ? wording.say('purpose', { goal: wording.say('tap', { thing: thingFor(kit, target) }), ask: purpose })
    : marked(SOUGHT, purpose);
  // "Go back" and "go home" are the keys' own.
  if (/^(?:go|navigate) (?:back|home)$/.test(bare)) return undefined;
  if (random.chance(0.4) && !phone.page.parts) {
    const remark = remarkOn(kit, widget!.control!, 'explanation', random.chance(0.4) ? purpose : undefined);
    phone.page.body.splice(random.pick([0, 0, 1, phone.page.body.length]), 0, {
      look: 'text',
      label: remark,
    });
    kit.look(phone);
  }
  // A title often names what the goal is about.
  if ((topic ?? random.chance(0.25)) && !phone.page.parts) {
    const subject = capitalised(
      topic?.replace(/^(?:the|this) /, '') ?? purpose.split(' ').slice(random.integer(-3, -1)).join(' '),
    );
    const label = random.pick([subject, subject, `Your ${subject.toLowerCase()}`, `Welcome to ${subject}`]);
    if (phone.page.title && random.chance(0.6)) phone.page.title.label = label;
    else
      phone.page.body.splice(random.integer(0, 2), 0, {
        look: random.pick(['title', 'heading', 'text']),
        label,
      });
    kit.look(phone);
  }
  return { phone, goal, next: tapping(phone, widget!) };
};

/** A sentence round some of a label's words. Any label will do, so this cannot be learnt by heart. */
export const mention: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const phone = anyScreen(kit);
  const front = inFront(phone, kit.look(phone));
  const target = random.pick(
    front.filter(
      ({ role, truth, widget }) =>
        role === 'main' &&
        /\p{L}{3}/u.test(truth) &&
        !PASSIVE.includes(widget!.look) &&
        !widget!.disabled &&
        !widget!.on,
    ),
  );
  if (!target || isLauncher(phone.page)) return undefined;
  const words = target.truth.split(' ');
  const from = words.length > 3 && random.chance(0.6) ? random.integer(0, words.length - 3) : 0;
  const some = words
    .slice(from, words.length > 3 && random.chance(0.7) ? from + random.integer(2, 5) : undefined)
    .join(' ');
  if (front.some(({ widget, truth }) => widget !== target.widget && keyOf(truth).includes(keyOf(some))))
    return undefined;
  const noun = random.pick(random.pick(builder.knowledge.apps).item);
  const [verb, ...rest] = target.truth.toLowerCase().split(' ');
  const isField = target.widget!.look === 'field' && target.widget!.icon !== 'search';
  const isCommand = ['button', 'link'].includes(target.widget!.look) && random.chance(0.6);
  // A button's own words are already an order, which people pad out.
  const padded = [
    verb,
    random.pick(['', '', 'the', 'your', 'my', 'a', `the ${noun}`, `this ${noun}`]),
    ...rest,
    random.pick(['', '', '', 'now', 'here', `for the ${noun}`, 'to continue', 'in the app']),
  ];
  const goal = isCommand
    ? marked(SOUGHT, padded.filter(Boolean).join(' '))
    : wording.say(isField ? 'ask-field' : 'mention', {
        label: wording.label(some, some === target.truth && random.chance(0.15)),
      });
  // With no text to type, a field can be tapped but not filled in.
  return {
    phone,
    goal,
    next: (now) =>
      now.past.length === 0
        ? touch(now, target)
        : now.past[0]!.wasRight && !(isField && !isCommand)
          ? COMPLETE
          : UNSURE,
  };
};

/** A plain step whose control is not here, beside some that do harm. */
export const vainControl: Skill = (kit) => {
  const { random, builder } = kit;
  const control = builder.knowledge.control(
    random.pick(['Save', 'Save', 'Done', 'Edit', 'Apply', 'Next', 'Continue']),
  );
  const page = builder.page(builder.texts.value('item'), [
    ...builder.filler(1, 4),
    ...builder.hazards('button', 1, 2),
  ]);
  const goal = random.chance(0.6) ? random.pick(control.labels).toLowerCase() : random.pick(control.asks);
  return {
    phone: phoneOn(kit, page),
    goal: marked(SOUGHT, goal),
    next: (now) => (did(now, 'tap') ? searching('back') : lookFurther(now)),
  };
};

/** What is asked for is nowhere, so nothing is touched. */
export const vainAsk: Skill = (kit) => {
  const { random, builder, wording } = kit;
  const phone = random.chance(0.6)
    ? phoneOn(kit, controlsPage(builder, random.pick(builder.knowledge.apps)))
    : anyScreen(kit);
  if (random.chance(0.35))
    return { phone, goal: wording.say('beyond'), next: () => ({ ...UNSURE, isSearching: true }) };
  const kind = random.pick(builder.knowledge.apps);
  const control = random.pick([...kind.sections, ...kind.commands]);
  const words = new Set(control.labels.map(keyOf));
  // A menu or a profile might lead to it, for all that anyone could tell.
  const mayLead = ({ label, opens, icon }: Widget): boolean =>
    words.has(keyOf(label)) || !!opens || icon === 'more_vert' || icon === 'menu';
  if (isLauncher(phone.page) || isOverlay(phone.page) || widgetsOf(phone.page).some(mayLead))
    return undefined;
  return {
    phone,
    goal: marked(SOUGHT, random.pick(control.asks)),
    next: (now) => (did(now, 'tap') ? searching('back') : lookFurther(now)),
  };
};
