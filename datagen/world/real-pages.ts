import { existsSync, readFileSync } from 'node:fs';
import { isWorthAToken } from '../../src/model/mini/prompt.js';
import type { Element } from '../../src/vision/element.js';
import type { Builder } from './apps/builder.js';
import type { Part } from './canvas.js';
import type { Page, Widget } from './widgets.js';

/** Real screens as the reader found them, which teach how untidy a screen can be. Nothing on them leads anywhere. */
export function realPages(file: string, builder: Builder): (() => Page)[] {
  if (!existsSync(file)) return [];
  const screens = JSON.parse(readFileSync(file, 'utf8')) as Element[][];
  return screens.map((elements) => () => {
    const widgets = new Map<string, Widget>();
    // Half of the time the words are new, so that the few screens are not learnt by heart.
    const words = new Map<string, string>();
    const isReworded = builder.random.chance(0.5);
    const parts = elements
      .filter(isWorthAToken)
      .map(({ kind, text: read, box, checked, value, covered }, at): Part => {
        if (!words.has(read)) words.set(read, isReworded && read.length > 2 ? builder.texts.label() : read);
        const text = words.get(read)!;
        // A switch or a field is one widget with the words beside it.
        const control = elements.find(
          (other) =>
            other.text === read &&
            read &&
            ['switch', 'field'].includes(other.kind) &&
            Math.abs(other.box[1] - box[1]) < 0.05,
        );
        const key = control ? `${elements.indexOf(control)}` : `${at}`;
        const look =
          control?.kind === 'switch' ? 'switch' : control ? 'field' : kind === 'button' ? 'button' : 'row';
        if (!widgets.has(key))
          widgets.set(key, { look, label: text, on: control?.checked ?? checked, press: () => undefined });
        const role =
          kind === 'switch' ? 'toggle' : !text || (look === 'field' && kind !== 'field') ? 'extra' : 'main';
        const icon = { icon: 'other', image: 'photo' }[kind as string];
        return { widget: widgets.get(key), role, kind, text, rect: [...box], value, covered, icon };
      });
    return builder.page(undefined, [], { parts });
  });
}
