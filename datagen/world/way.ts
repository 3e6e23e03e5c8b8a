import type { App } from './apps/app.js';
import { type Home, makeLauncher } from './apps/launcher.js';
import { Phone } from './phone.js';
import { randomStyle } from './style.js';
import {
  did,
  isUsable,
  type Kit,
  type Moment,
  searching,
  sightOf,
  type Step,
  touch,
  UNSURE,
  WAIT,
} from './task.js';
import { isLauncher, isOverlay, opened, type Page, waysFrom, type Widget, widgetsOf } from './widgets.js';

// How the oracle finds its way. It keeps to what two past actions can remember.

/** In apps that it has trained on, the learner would seldom guess wrongly by itself. */
const DETOURS = 0.4;

const canScrollDown = ({ phone }: Moment): boolean => phone.page.scroll < phone.layout.maxScroll;

function alongTabs(now: Moment): Step | undefined {
  const tab = now.phone.page.tabs.map((each) => sightOf(now, each)).findLast(Boolean);
  return now.phone.layout.hasMoreTabs && tab
    ? {
        ...searching('scroll-row-right', tab),
        also: now.seen.filter(({ widget }) => now.phone.page.tabs.includes(widget!)),
      }
    : undefined;
}

/** The drawer comes first. A launcher without one is paged through, and its folders are opened. */
export function searchLauncher(now: Moment, holdsIt: (folder: Page) => boolean = () => false): Step {
  const { page } = now.phone;
  if (page.frame !== 'home' && now.past.length === 0) return searching('home');
  if (page.frame === 'folder') return searching('back');
  if (page.frame === 'apps') return searching(did(now, 'scroll-down', false) ? 'impossible' : 'scroll-down');
  const isPaging =
    did(now, 'scroll-down', false) || did(now, 'scroll-right', true) || did(now, 'scroll-left', true);
  const folder = now.seen.find(
    (each) =>
      each.role === 'main' &&
      isUsable(each) &&
      each.widget?.opens?.frame === 'folder' &&
      (holdsIt(each.widget.opens) || !each.widget.taps),
  );
  if (folder && isPaging) return touch(now, folder);
  if (did(now, 'scroll-left', false)) return searching('impossible');
  if (did(now, 'scroll-right', false) || did(now, 'scroll-left')) return searching('scroll-left');
  return searching(isPaging || did(now, 'back') ? 'scroll-right' : 'scroll-down');
}

/** Down to the end of the page, up to its top, and along its tabs. */
export function lookFurther(now: Moment): Step {
  if (now.phone.loading > 0) return WAIT;
  if (isLauncher(now.phone.page)) return searchLauncher(now);
  if (did(now, 'scroll-row-right', false)) return searching('impossible');
  if (did(now, 'scroll-row-right') || did(now, 'scroll-up', false))
    return alongTabs(now) ?? searching('impossible');
  return searching(did(now, 'scroll-up') || did(now, 'scroll-down', false) ? 'scroll-up' : 'scroll-down');
}

/** A phone with one app that matters, and the way to anything in it. */
export class Journey {
  readonly phone: Phone;
  private home?: Home;
  private readonly pages: Map<Page, Widget[]>;

  constructor(
    private readonly kit: Kit,
    readonly app: App,
    isInstalled = true,
  ) {
    this.pages = waysFrom(app.first);
    this.phone = new Phone(
      randomStyle(kit.random),
      app.first,
      () => (this.home ??= makeLauncher(kit.builder, app, isInstalled)),
    );
    if (kit.random.chance(0.05)) this.phone.nextLoading = kit.random.integer(1, 3);
  }

  get widgets(): Widget[] {
    return [...new Set([...this.pages.keys()].flatMap(widgetsOf))];
  }

  get isInApp(): boolean {
    return !isLauncher(this.phone.page) && this.pages.has(this.phone.root!);
  }

  static wayTo(target: Widget, from: Page): Widget[] | undefined {
    for (const [page, way] of waysFrom(from)) if (widgetsOf(page).includes(target)) return way;
    return undefined;
  }

  startAtHome(): void {
    const { random } = this.kit;
    const { pages, drawer } = this.phone.launcher!();
    this.phone.stack = [random.chance(0.7) ? pages[0]! : random.pick(pages)];
    const folder = widgetsOf(this.phone.page).find(({ opens }) => opens?.frame === 'folder')?.opens;
    const over = random.weighted([
      [8, undefined],
      [1.5, drawer],
      [1.5, folder],
    ]);
    if (over) this.phone.open(over);
  }

  /** Somewhere on the way to `target`, or sometimes off it. The weights are of each such place. */
  start(target: Widget, { home = 0, first = 4, onTheWay = 1.5, there = 3, astray = 0.7 } = {}): void {
    const { phone, kit } = this;
    const { random } = kit;
    const way = Journey.wayTo(target, this.app.first) ?? [];
    const loading = phone.nextLoading;
    const walk = (widgets: readonly Widget[]): void =>
      widgets.forEach((widget) => phone.open(opened(widget)!));
    random.weighted<() => void>([
      [home, () => this.startAtHome()],
      [first, () => undefined],
      [onTheWay, () => walk(way.slice(0, random.integer(0, way.length)))],
      [there, () => walk(way)],
      [astray, () => walk(random.pick([...this.pages.values()]))],
    ])();
    [phone.loading, phone.nextLoading] = [0, loading];
    if (random.chance(0.08) && !isLauncher(phone.page)) phone.page.scroll = random.between(0, 900);
  }

  /** The next step towards having the app in front. */
  toApp(now: Moment): Step {
    if (!isLauncher(this.phone.page)) return did(now, 'home', false) ? UNSURE : searching('home');
    const { tiles } = this.home!;
    // An icon with no label is trusted only if it is seen for what it is.
    const isKnown = (name = '', icon = ''): boolean =>
      this.kit.builder.knowledge.conceptOf(icon)?.names[0] === name &&
      /^(?:logo_(?!other)|call$|chat$|photo_camera$)/.test(icon);
    const onTiles = now.seen.filter(
      (each) =>
        tiles.includes(each.widget!) &&
        widgetsOf(this.phone.page).includes(each.widget!) &&
        each.role === 'main' &&
        isUsable(each),
    );
    const tile =
      onTiles.find(({ truth }) => truth) ??
      onTiles.find(({ sighting, icon }) => isKnown(sighting?.name, icon));
    if (tile)
      return { verb: 'tap', at: tile, also: now.seen.filter(({ widget }) => tiles.includes(widget!)) };
    return searchLauncher(now, (folder) => widgetsOf(folder).some((widget) => tiles.includes(widget)));
  }

  /** The next step towards having `target` in sight, or undefined if it is. */
  approach(now: Moment, target: Widget, role: 'main' | 'toggle' = 'main'): Step | undefined {
    const { page, layout, loading } = this.phone;
    if (loading > 0) return WAIT;
    if (!this.isInApp) return this.toApp(now);
    const way = Journey.wayTo(target, page);
    // What it wants may lie further down a list, for all that it can see.
    if (!way)
      return searching(
        canScrollDown(now) && page.body.length > 7 && !did(now, 'back') && !isOverlay(page)
          ? 'scroll-down'
          : 'back',
      );
    const [hop = target] = way;
    const guess = hop === target ? undefined : this.guess(now);
    if (guess) return guess;
    const sight = sightOf(now, hop, hop === target ? role : 'main');
    if (sight) return hop === target ? undefined : touch(now, sight);
    if (page.tabs.includes(hop)) return alongTabs(now) ?? lookFurther(now);
    if (layout.above.has(hop) && (!canScrollDown(now) || did(now, 'scroll-up')))
      return searching('scroll-up');
    return canScrollDown(now) && !did(now, 'scroll-up') ? searching('scroll-down') : lookFurther(now);
  }

  /** After a wrong group of an app's settings comes the next. By meaning alone, it would go to and fro between two. */
  private guess(now: Moment): Step | undefined {
    const { page } = this.phone;
    if (page !== this.app.settings || !this.app.kind) return undefined;
    const rows = page.body.flat().filter(({ setting }) => setting);
    if (rows.length < 3 || !rows.every((row) => row.look === 'row' && sightOf(now, row))) return undefined;
    const tried = did(now, 'back') ? rows.indexOf(now.past[1]?.widget as Widget) : -1;
    if (tried >= 0) return touch(now, sightOf(now, rows[(tried + 1) % rows.length])!);
    const { random } = this.kit;
    return random.chance(DETOURS)
      ? { ...touch(now, sightOf(now, random.pick(rows))!), isDetour: true }
      : undefined;
  }

  /** Goes to a widget and taps it. */
  press(now: Moment, target: Widget): Step {
    return this.approach(now, target) ?? touch(now, sightOf(now, target)!);
  }
}
