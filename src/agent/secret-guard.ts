import { isInside, isTouch, type Action, type Box } from '../actions/action.js';
import { centreOf, toPixel } from '../actions/geometry.js';
import type { Device, Inspector } from '../device/device.js';
import type { UiNode } from '../device/ui-tree.js';
import type { Field } from '../episode/schema.js';
import type { Candidate, Prediction } from '../model/model.js';
import { changedArea } from '../screen/compare.js';
import { blur, boxAround, hide, type SafeScreen } from '../screen/hide.js';
import type { Screen, Size } from '../screen/screen.js';
import { shareInside } from '../vision/boxes.js';
import type { Element, Line } from '../vision/element.js';
import { focusedField, identityOf, isField, isMasked, isSameField } from './fields.js';
import type { KnownSecrets } from './known-secrets.js';
import type { Readings } from './readings.js';
import { NOT_SHOWN, Secrets } from './secrets.js';
import { isDoubtful } from './sight/from-reading.js';
import { tellsAll } from './sight/from-tree.js';
import { viewsReadAs } from './sight/unlisted.js';
import { hasPart } from './words.js';

export const typesSecret = (action: Action): boolean =>
  action.kind === 'TYPE' && Secrets.areNamedIn(action.text);

const MAX_QUOTED_LENGTH = 120;

/** A keyboard moves a field up or down, but not sideways. */
const looksLike = (a: UiNode, b: UiNode): boolean =>
  a.id === b.id && a.password === b.password && a.text === b.text && a.bounds[0] === b.bounds[0];

/** A window whose content starts this far down the screen is taken for a dialog or a sheet. */
const DIALOG_TOP = 0.25;
const MIN_PAGE_WIDTH = 0.8;

/** Where a page may show round a dialog, a menu or a sheet. Android leaves that page out of the tree. */
export function behindDialog(nodes: readonly UiNode[], size: Size): Box[] {
  if (!nodes[0]) return [];
  const [left, top, right, bottom] = boxAround(nodes[0].bounds, size);
  if (top > DIALOG_TOP / 2 || right - left < MIN_PAGE_WIDTH) {
    return [
      [0, 0, 1, top],
      [0, top, left, bottom],
      [right, top, 1, bottom],
      [0, bottom, 1, 1],
    ];
  }
  // A sheet's window fills the screen, and is clear above the sheet.
  const start = Math.min(1, ...nodes.flatMap(({ text, bounds }) => (text ? bounds[1] / size.height : [])));
  return start > DIALOG_TOP ? [[0, 0, 1, Number(start.toFixed(4))]] : [];
}

/** A line's box may cut its accents and its last letter. */
function withMargin([x1, y1, x2, y2]: Box, size: Size): Box {
  const { width, height } = size;
  const margin = ((y2 - y1) * height) / 2;
  return boxAround(
    [x1 * width - 2 * margin, y1 * height - margin, x2 * width + 2 * margin, y2 * height + margin],
    size,
  );
}

/** What a UI tree that says what is drawn has settled. */
interface Listed {
  readonly nodes: readonly UiNode[];
  /** The views that are blanked anyway. */
  readonly blanked: readonly UiNode[];
  /** The parts of the screen that it leaves out. */
  readonly unknown: readonly Box[];
}

/** Keeps secrets out of pictures and out of the wrong field. It reads the UI tree only if there are any. */
export class SecretGuard {
  private readonly trees = new WeakMap<Screen, Promise<UiNode[] | undefined>>();
  private readonly safeScreens = new WeakMap<Screen, Promise<SafeScreen>>();
  /** The field that the last gesture tapped, if it tapped one. */
  private tapped?: UiNode;

  constructor(
    private readonly device: Device & Inspector,
    private readonly known: KnownSecrets,
    readonly readings: Readings,
  ) {}

  /** The views of the screen that the phone is showing, if they can be read. */
  treeOf(screen: Screen, signal?: AbortSignal): Promise<UiNode[] | undefined> {
    // A lost phone is reported by the next capture.
    if (!this.trees.has(screen))
      this.trees.set(
        screen,
        this.device.uiTree(signal).catch(() => undefined),
      );
    return this.trees.get(screen)!;
  }

  /** The screen that the phone is showing, with no secret to be read in it. */
  conceal(screen: Screen, signal?: AbortSignal): Promise<SafeScreen> {
    if (this.known.isEmpty) return Promise.resolve(screen);
    if (!this.safeScreens.has(screen)) {
      const withLines = async (safe: SafeScreen): Promise<SafeScreen> =>
        safe.blurred ? { ...safe, lines: await this.harmlessLines(screen, signal) } : safe;
      this.safeScreens.set(screen, this.hideSecrets(screen, signal).then(withLines));
    }
    return this.safeScreens.get(screen)!;
  }

  /** Tells which texts that were read on a screen may be quoted. A secret may be misread, and no search for its value would find that. */
  async quotableOn(screen: Screen, signal?: AbortSignal): Promise<(text: string) => boolean> {
    const { known } = this;
    if (known.isEmpty) return () => true;
    const { hidden = [], blurred, lines: harmless = [] } = await this.conceal(screen, signal);
    const isPlain = (text: string): boolean => known.redact(text) === text && !known.resembles(text);
    if (blurred) return (text) => isPlain(text) && harmless.some((line) => line.text === text);
    if (hidden.length === 0) return isPlain;
    const { lines } = (await this.readings.of(screen, signal)) ?? {};
    const blanked = lines?.filter(({ box }) => hidden.some((each) => shareInside(box, each) > 0));
    return (text) =>
      isPlain(text) &&
      !!blanked?.every((line) => !line.text || !(hasPart(text, line.text) || hasPart(line.text, text)));
  }

  /** The screen's elements, with no text that may not be quoted, and no field's content. */
  async quotableElements(screen: Screen, signal?: AbortSignal): Promise<Element[]> {
    const { elements = [] } = (await this.readings.of(screen, signal)) ?? {};
    const isQuotable = await this.quotableOn(screen, signal);
    return elements.map((each) => ({
      ...each,
      text: isQuotable(each.text) ? each.text : '',
      value: undefined,
    }));
  }

  /** A local model has seen the screen with its secrets. `touched` stays, since only that model is told of it. */
  async withoutSecrets(prediction: Prediction, screen: Screen, signal?: AbortSignal): Promise<Prediction> {
    const { action, candidates, sought, seen } = prediction;
    if (this.known.isEmpty || (action.kind !== 'STOP' && !candidates)) return prediction;
    const { hidden = [], blurred } = await this.conceal(screen, signal);
    const isQuotable = await this.quotableOn(screen, signal);
    const isHidden = (each: Candidate): boolean =>
      !!blurred || hidden.some((box) => isInside(each, box)) || !isQuotable(each.text ?? '');
    const answer = action.kind === 'STOP' && action.answer && this.known.redact(action.answer);
    return {
      ...prediction,
      action: answer ? { ...action, answer: isQuotable(answer) ? answer : NOT_SHOWN } : action,
      candidates: candidates?.map((each) => (isHidden(each) ? { ...each, text: undefined } : each)),
      sought: sought && this.known.redact(sought),
      seen: seen?.filter(isQuotable),
    };
  }

  /** The first line of each text that may go into a message. A field's is left out, since it may be a password. */
  quotable(nodes: readonly UiNode[]): string[] {
    const secret = this.known.viewsShowing(nodes);
    const safe = nodes.filter((node) => node.text.trim() && !isField(node) && !secret.includes(node));
    return safe.map(({ text }) => [...text.trim().split('\n', 1)[0]!].slice(0, MAX_QUOTED_LENGTH).join(''));
  }

  /** Why a secret may not be typed now, if it may not. `recorded` is the field that took it in a recording. */
  async objectionToTyping(
    screen: Screen,
    recorded?: Field,
    signal?: AbortSignal,
  ): Promise<string | undefined> {
    const { tapped } = this;
    const nodes = await this.treeOf(screen, signal);
    if (!nodes) return recorded && 'the phone cannot tell which field has the focus';
    const focused = focusedField(nodes);
    if (tapped && nodes.some((node) => looksLike(node, tapped)) && !(focused && looksLike(focused, tapped))) {
      return 'the field that was tapped did not take the focus';
    }
    if (!recorded || (focused && isSameField(recorded, identityOf(focused, nodes)))) return undefined;
    return `the focus is not in the ${recorded.password ? 'password field' : 'field that was recorded'}`;
  }

  /** Hears of an action that is about to be taken. For a secret, it gives the field that will take it. */
  async beforeAction(action: Action, screen: Screen): Promise<Field | undefined> {
    if (this.known.isEmpty || action.kind === 'WAIT' || action.kind === 'STOP') return undefined;
    const nodes = (await this.treeOf(screen)) ?? [];
    const point = isTouch(action) ? toPixel(action, screen) : undefined;
    this.tapped = point && nodes.findLast((node) => isField(node) && isInside(point, node.bounds));
    if (!typesSecret(action)) return undefined;

    this.known.wasTyped = true;
    const field = focusedField(nodes);
    if (!field && nodes[0]) this.known.hiddenIn.add(nodes[0].packageName);
    return field && identityOf(field, nodes);
  }

  /**
   * Where the reader sees a secret, or a line that it cannot tell from one. Undefined if it cannot run.
   * A replay cannot check a line that is blanked, so one that the tree vouches for is left.
   */
  private async drawnSecrets(
    screen: Screen,
    signal?: AbortSignal,
    listed?: Listed,
  ): Promise<Box[] | undefined> {
    const { lines, elements = [] } = (await this.readings.of(screen, signal).catch(() => undefined)) ?? {};
    const { nodes = [], blanked = [], unknown = [[0, 0, 1, 1]] }: Partial<Listed> = listed ?? {};
    const keyboards = elements.flatMap(({ kind, box }) => (listed && kind === 'keyboard' ? [box] : []));
    const liesIn = (boxes: readonly Box[], { box }: Line): boolean =>
      boxes.some((each) => isInside(centreOf(box), each));
    // Blanking the keys that happen to spell a secret would give it away.
    const views = lines
      ?.filter((line) => /\S\S/.test(line.text) || !liesIn(keyboards, line))
      .map((line) => ({ ...line, description: '', className: '', password: false }));
    const showing: Line[] = this.known.viewsShowing(views ?? []);
    const isUnsafe = (line: Line): boolean =>
      showing.includes(line)
        ? viewsReadAs(line, blanked, screen).length === 0
        : (isDoubtful(line) && liesIn(unknown, line)) ||
          (this.known.resembles(line.text) && viewsReadAs(line, nodes, screen).length === 0);
    return views?.filter(isUnsafe).map(({ box }) => withMargin(box, screen));
  }

  /** What a replay can check in place of a picture. A field's content and scraps of text are left out too. */
  private async harmlessLines(screen: Screen, signal?: AbortSignal): Promise<SafeScreen['lines']> {
    const { lines, elements = [] } = (await this.readings.of(screen, signal).catch(() => undefined)) ?? {};
    const fields = elements.flatMap(({ kind, box }) => (kind === 'field' ? [box] : []));
    const unsafe = [...fields, ...((await this.drawnSecrets(screen, signal)) ?? [])];
    return lines
      ?.filter(
        ({ text, box }) =>
          /\p{L}.{2,}[\p{L}\p{N}]/u.test(text) && !unsafe.some((each) => isInside(centreOf(box), each)),
      )
      .map(({ text, box }) => ({ text, box }));
  }

  private async hideSecrets(screen: Screen, signal?: AbortSignal): Promise<SafeScreen> {
    const { known } = this;
    const nodes = await this.treeOf(screen, signal);
    const boxesOf = (views: UiNode[]) => views.map(({ bounds }) => boxAround(bounds, screen));
    // A game, or any view that draws its own text, has a tree that does not say what is drawn.
    const tells =
      nodes && tellsAll(nodes) && !nodes.some(({ packageName }) => known.hiddenIn.has(packageName));
    if (!known.wasTyped) {
      // An app may show a secret that an earlier command typed.
      const blanked = known.viewsShowing(nodes ?? []);
      const listed = tells ? { nodes, blanked, unknown: behindDialog(nodes, screen) } : undefined;
      const drawn = await this.drawnSecrets(screen, signal, listed);
      if (!drawn && listed?.unknown.length !== 0) return blur(screen);
      return hide(screen, [...boxesOf(blanked), ...(drawn ?? [])]);
    }
    // The reader could miss a line, and this one is known to have been on the screen.
    if (!tells || !nodes.some(({ text }) => text)) return blur(screen);
    const passwords = nodes.filter((node) => node.password && (isMasked(node) || node.text === ''));
    const views = [...known.viewsShowing(nodes), ...passwords];
    // The keyboard's suggestions and a field's pop-ups repeat its text, in windows of their own.
    const isRepeated = views.some(({ focused, password }) => focused && !password);
    const windows = isRepeated ? await this.device.windows(signal).catch(() => undefined) : [];
    const now = windows && (await this.device.capture(signal).catch(() => undefined));
    if (!windows || !now) return blur(screen);
    const others = windows.flatMap((window) => known.viewsShowing(window.nodes));
    const isNew = ({ bounds }: UiNode): boolean =>
      !views.some((view) => view.bounds.join() === bounds.join());
    // The tree was read after the screenshot, and says nothing of what has changed in between.
    const changed = changedArea(screen, now);
    const blanked = [...views, ...others.filter(isNew)];
    // A toast or a notification is in no tree.
    const drawn = (await this.drawnSecrets(screen, signal, { nodes, blanked, unknown: [] })) ?? [];
    const boxes = [...boxesOf(blanked), ...drawn, ...(changed ? [changed] : [])];
    return hide(screen, boxes, behindDialog(nodes, screen));
  }
}
