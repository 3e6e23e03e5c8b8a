import { keyOf } from '../../../src/model/mini/words.js';
import { makeApp, systemSettings } from '../apps/app.js';
import { formPage, ORDINARY_FIELDS, signInPage } from '../apps/forms.js';
import { controlsPage, listPage, topicPage } from '../apps/loose-pages.js';
import { settingsPage } from '../apps/settings.js';
import { Phone } from '../phone.js';
import type { Seen } from '../reading.js';
import { randomStyle } from '../style.js';
import { isUsable, type Kit } from '../task.js';
import { Journey } from '../way.js';
import { isOverlay, opened, type Page, widgetsOf } from '../widgets.js';

export function phoneOn({ random, builder }: Kit, page: Page): Phone {
  const phone = new Phone(randomStyle(random), isOverlay(page) ? listPage(builder) : page);
  if (isOverlay(page)) phone.open(page);
  phone.focus = page.autofocus;
  if (random.chance(0.12)) page.scroll = random.between(0, 700);
  return phone;
}

export function anyForm(
  { random, builder }: Kit,
  isFilled = random.chance(0.3),
): ReturnType<typeof formPage> {
  const { texts, knowledge } = builder;
  const odd = builder.times(0, 3, () => ({
    labels: [random.chance(0.8) ? texts.of('fields') : texts.label()],
  }));
  const own = random.chance(0.3) ? random.pick(knowledge.apps).fields : undefined;
  const wanted = own ?? random.shuffled([...builder.some(ORDINARY_FIELDS, 1, 4), ...odd]);
  const distinct = wanted.filter(
    (field, at) =>
      !wanted.slice(0, at).some(({ labels }) => labels.some((label) => field.labels.includes(label))),
  );
  return formPage(builder, texts.of('headings'), distinct, { isFilled });
}

/** A phone that shows any kind of screen. */
export function anyScreen(kit: Kit): Phone {
  const { random, builder, realPages } = kit;
  const { knowledge, texts } = builder;
  const inApp = (journey: Journey): Phone => {
    journey.start(random.pick(journey.widgets), { home: 1.2, first: 4, there: 3 });
    const item =
      journey.phone.page === journey.app.list && random.chance(0.3) ? journey.app.items[0] : undefined;
    if (item) journey.phone.open(opened(item)!);
    return journey.phone;
  };
  const phone = random.weighted<() => Phone>([
    [3, () => phoneOn(kit, controlsPage(builder, random.pick(knowledge.apps)))],
    [3, () => phoneOn(kit, listPage(builder))],
    [0.7, () => phoneOn(kit, topicPage(builder))],
    [0.3, () => phoneOn(kit, builder.empty(texts.of('apps')))],
    [3, () => inApp(new Journey(kit, makeApp(builder)))],
    [0.6, () => inApp(new Journey(kit, systemSettings(builder)))],
    [0.5, () => phoneOn(kit, settingsPage(builder, builder.some(knowledge.appSettings, 2, 5)))],
    [1, () => phoneOn(kit, random.chance(0.3) ? signInPage(builder) : anyForm(kit))],
    [realPages.length > 0 ? 1.5 : 0, () => phoneOn(kit, random.pick(realPages)())],
  ])();
  if (!isOverlay(phone.page) && !phone.page.parts && random.chance(0.07))
    phone.open(
      builder.dialog(texts.of('dialogs'), [
        builder.widget({ labels: [texts.of('buttons')], asks: [] }, 'link'),
      ]),
    );
  return phone;
}

/** What is in front, and can be read. */
export function inFront(phone: Phone, seen: readonly Seen[]): Seen[] {
  const own = new Set(widgetsOf(phone.page));
  return seen.filter((each) => isUsable(each) && own.has(each.widget!));
}

/** The elements that say this. One that is cut off says whatever starts with its words. */
export function saying(seen: readonly Seen[], label: string): Seen[] {
  const key = keyOf(label);
  const isCutFrom = ({ element: { text }, truth }: Seen): boolean =>
    text.endsWith('…') && text !== truth && key.startsWith(keyOf(text));
  const holds = ({ element: { value } }: Seen): boolean => typeof value === 'string' && keyOf(value) === key;
  return seen.filter(
    (each) => !each.isLost && key !== '' && (keyOf(each.truth) === key || isCutFrom(each) || holds(each)),
  );
}

/** One element for each widget, its main one if it is among them. */
export function oneEach(seen: readonly Seen[]): Seen[] {
  const isBest = (each: Seen): boolean => {
    const own = seen.filter(({ widget }) => widget === each.widget);
    return each === (own.find(({ role }) => role === 'main') ?? own[0]);
  };
  return seen.filter(isBest);
}
