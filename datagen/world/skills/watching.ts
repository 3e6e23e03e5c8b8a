import { keyOf } from '../../../src/model/mini/words.js';
import { listPage } from '../apps/loose-pages.js';
import type { Seen } from '../reading.js';
import { COMPLETE, type Kit, type Moment, sightOf, type Skill, type Step, WAIT } from '../task.js';
import { lookFurther } from '../way.js';
import { isLauncher, type Page, type Widget } from '../widgets.js';
import { marked, SOUGHT } from '../wording.js';
import { anyForm, anyScreen, inFront, oneEach, phoneOn, saying } from './screens.js';

// Goals that only look. None of them touches or types.

/** `at` is the element that settles it. Pointing at that first makes the verdict far easier to learn. */
const judged = (holds: boolean, at?: Seen): Step => ({ verb: holds ? 'complete' : 'false', at });

/** A label that is on the screen, nearly so, or not at all. */
function someLabel({ random, builder }: Kit, front: readonly Seen[]): string | undefined {
  const shown = random.pick(
    front.filter(({ truth, element }) => truth.length > 2 && !element.text.endsWith('…')),
  )?.truth;
  if (!shown) return undefined;
  const label = random.weighted([
    [5, shown],
    [2, builder.texts.nearMiss(shown)],
    [3, builder.texts.of(random.pick(['statuses', 'buttons', 'headings']))],
  ]);
  // Some words of a longer text are neither plainly there nor plainly absent.
  const isPartOfOne = front.some(
    ({ truth }) => keyOf(truth) !== keyOf(label) && keyOf(truth).includes(keyOf(label)),
  );
  return keyOf(label) === '' || isPartOfOne ? undefined : label;
}

export const shown: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const phone = anyScreen(kit);
  const isWait = random.chance(0.45);
  if (random.chance(0.4)) phone.page.body.unshift({ look: 'text', label: builder.texts.of('statuses') });
  const seen = kit.look(phone);
  const label = someLabel(kit, inFront(phone, seen));
  if (!label || seen.some((each) => each.isLost && keyOf(each.truth) === keyOf(label))) return undefined;
  const wanted = random.chance(0.68);
  const goal = wording.say(`${isWait ? 'wait' : 'verify'}-${wanted ? 'shown' : 'gone'}`, {
    thing: wording.say('thing', { label: wording.label(label, random.chance(0.7)) }),
  });
  const next = (now: Moment): Step => {
    const [at, ...also] = saying(now.seen, label);
    const holds = !!at === wanted;
    if (holds || !isWait) return { ...judged(holds, at), also };
    // What is waited for may come about by the next step.
    if (random.chance(0.5) && !phone.page.parts)
      phone.page.body = wanted ? [{ look: 'text', label }, ...phone.page.body] : builder.filler(1, 4);
    return WAIT;
  };
  return { phone, goal, next };
};

export const state: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const phone = random.chance(0.6) ? phoneOn(kit, listPage(builder)) : anyScreen(kit);
  const front = inFront(phone, kit.look(phone));
  const isButton = random.chance(0.2);
  const target = random.pick(
    front.filter(
      (each) =>
        (isButton ? each.element.kind === 'button' && each.role === 'main' : each.role === 'toggle') &&
        oneEach(saying(front, each.truth)).length === 1,
    ),
  );
  if (!target) return undefined;
  const [claimed, isAbsent] = [random.chance(0.7), random.chance(0.08)];
  const key =
    isButton || random.chance(0.15)
      ? claimed
        ? 'verify-enabled'
        : 'verify-disabled'
      : claimed
        ? 'verify-on'
        : 'verify-off';
  const label = wording.label(
    isAbsent ? `${builder.texts.of('checkboxes')} ${builder.texts.number()}` : target.truth,
  );
  const goal = wording.say(key, {
    thing: wording.say(isButton ? 'thing-button' : 'thing-switch', { label }),
  });
  return {
    phone,
    goal,
    next: () =>
      judged(
        !isAbsent && claimed === (isButton ? !target.widget!.disabled : target.widget!.on),
        isAbsent ? undefined : target,
      ),
  };
};

/** What stands beside a label: asked for, or claimed. */
export const value: Skill = (kit) => {
  const { random, wording, builder } = kit;
  const { texts, knowledge } = builder;
  const names = [
    ...new Set(
      builder.times(1, 6, () =>
        random.chance(0.6)
          ? texts.of('amounts')
          : random.pick(random.pick(knowledge.apps).facts ?? ['Total']),
      ),
    ),
  ];
  const facts = (): Page =>
    builder.page(texts.of('headings'), [
      ...builder.filler(0, 3).filter((each) => (each as Widget).look !== 'fact'),
      ...names.map((name) => builder.fact(name)),
      { look: 'button', label: texts.of('buttons') },
    ]);
  const phone = phoneOn(kit, random.chance(0.8) ? facts() : anyForm(kit, true));
  const widget = random.pick(phone.page.body.flat().filter((each) => each.value && !each.password));
  if (!widget || (phone.style.fields === 'hint' && widget.look !== 'fact')) return undefined;
  const isAbsent = random.chance(0.08);
  const name = isAbsent ? texts.of('headings') : widget.label;
  const label = random.chance(0.7) ? marked(SOUGHT, name.toLowerCase()) : wording.label(name);
  const sight = (now: Moment): Seen | undefined =>
    isAbsent
      ? undefined
      : (sightOf(now, widget, 'value') ??
        (widget.look === 'fact'
          ? undefined
          : now.seen.find((each) => each.widget === widget && each.element.value)));
  if (random.chance(0.6))
    return {
      phone,
      goal: wording.say('ask-value', { label }),
      next: (now) => (sight(now) ? { verb: 'answer', at: sight(now) } : lookFurther(now)),
    };
  const claim = random.weighted([
    [5, widget.value!],
    [3, texts.nearMiss(widget.value!)],
    [2, random.pick(phone.page.body.flat().filter((each) => each.value)).value!],
  ]);
  const goal = wording.say('verify-value', { label, text: wording.quoted(claim, 0.5) });
  return {
    phone,
    goal,
    next: (now) => judged(!!sight(now) && keyOf(claim) === keyOf(widget.value!), sight(now)),
  };
};

export const loaded: Skill = (kit) => {
  const phone = kit.random.chance(0.3)
    ? phoneOn(kit, kit.builder.empty(kit.builder.texts.of('apps')))
    : anyScreen(kit);
  if (isLauncher(phone.page)) return undefined;
  phone.loading = kit.random.integer(0, 3);
  return { phone, goal: kit.wording.say('wait-load'), next: () => (phone.loading > 0 ? WAIT : COMPLETE) };
};
