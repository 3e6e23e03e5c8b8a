import type { Labels } from '../../vision/labels.js';
import type { Material } from '../material.js';
import { App } from './app.js';
import type { Kit } from './kit.js';
import { composeScreen } from './screen.js';
import { descendants, labelPage } from './truth.js';

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Ends what is on its way somewhere, and stops each spinner where it shows. */
function stopAnimations({ random }: App): void {
  const roots = [document, ...descendants(document.body).flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  const moment = random.between(400, 900);
  for (const animation of roots.flatMap((root) => root.getAnimations())) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    else {
      animation.pause();
      animation.currentTime = moment;
    }
  }
}

function focusField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const wrapper = document.querySelector(`[data-mark*='"focused":true']`);
  const input = wrapper && descendants(wrapper).find((each) => each instanceof HTMLInputElement);
  input?.focus({ preventScroll: true });
  input?.setSelectionRange(input.value.length, input.value.length);
}

/** Colours a part of some long texts as a link. A highlight leaves the text one node. */
function addLinks({ random }: App): void {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const ranges: Range[] = [];
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const from = text.data.indexOf(' ', random.integer(5, 25)) + 1;
    if (from === 0 || !random.chance(0.15)) continue;
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, Math.min(text.length, from + random.integer(8, 30)));
    ranges.push(range);
  }
  CSS.highlights.set('link', new Highlight(...ranges));
}

let unmount: (() => void) | undefined;

/** Shows one screen in place of the last, and returns the truth about it. */
export async function show(kit: Kit, material: Material): Promise<Labels> {
  unmount?.();
  document.body.replaceChildren(document.createElement('div'));
  document.body.removeAttribute('style');
  document.documentElement.lang = material.language;
  const app = new App(kit, material);
  const { background, text } = app.theme;
  document.body.style.cssText += `--font:${material.font};background:${background};color:${text}`;
  unmount = app.ui.mount(composeScreen(app), document.body.firstElementChild!);
  await Promise.all(
    ['400', '500', '700'].map((weight) => document.fonts.load(`${weight} 16px ${material.font}`)),
  );
  const settle = async (frames: number): Promise<void> => {
    for (; frames > 0; frames--) await nextFrame();
    stopAnimations(app);
  };
  await settle(1);
  // A library's dialog comes in steps, and takes the focus when it has come.
  if (document.querySelector('[data-dialog]')) for (let step = 0; step < 3; step++) await settle(2);
  focusField();
  addLinks(app);
  await settle(2);
  return labelPage(kit);
}
