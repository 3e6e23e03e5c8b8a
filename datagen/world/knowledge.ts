import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

// Reads datagen/knowledge, where a list of wordings is one string parted by " | ".

export interface Control {
  readonly labels: string[];
  readonly asks: string[];
  readonly icons?: string[];
  readonly places?: string[];
  readonly page?: boolean;
  readonly danger?: boolean;
}

export interface Setting extends Omit<Control, 'asks'> {
  readonly asks?: string[];
  readonly called?: string[];
  readonly summary?: string[];
  readonly rows?: Setting[];
  readonly type?: 'switch' | 'slider';
  readonly options?: string[];
  readonly enable?: string[];
  readonly disable?: string[];
}

export interface Field {
  readonly labels: string[];
  readonly called?: string[];
  readonly holds?: string;
  readonly options?: string[];
}

export interface AppKind extends Record<
  'names' | 'called' | 'item' | 'items' | 'details' | 'searches',
  string[]
> {
  readonly kind: string;
  readonly create?: Control;
  readonly fields?: Field[];
  readonly sections: Control[];
  readonly commands: Control[];
  readonly 'item-commands': Control[];
  readonly facts?: string[];
  readonly settings: Setting[];
}

/** A form with a page of its own. Its `labels` lead to it, and its `sentences` give values with no field's name. */
export interface FormKind extends Control {
  readonly submit: string[];
  readonly sentences: string[];
  readonly fields: Field[];
}

export interface Concept {
  readonly id: string;
  readonly glyphs?: string[];
  readonly names: string[];
}

/** Options that stand side by side. */
export interface Topic {
  readonly title: string[];
  readonly options: Control[];
}

export type Split = 'training' | 'held-out';

const SINGLE = new Set(['kind', 'type', 'holds', 'id']);

/** One wording in this many is kept out of training, as is one app in twice as many. */
const HELD_OUT = 12;

/** The plainest wordings come first, and are never held out. */
const PLAIN = 3;

const isHeldOut = (text: string, oneIn = HELD_OUT): boolean =>
  createHash('sha256').update(text).digest().readUInt16BE() % oneIn === 0;

function within<T>(split: Split, all: T[], isOut: (item: T, at: number) => boolean): T[] {
  const kept = all.filter((item, at) => isOut(item, at) === (split === 'held-out'));
  return kept.length > 0 ? kept : all;
}

export class Knowledge {
  readonly apps: AppKind[];
  readonly controls: Control[];
  readonly systemSettings: Setting[];
  readonly appSettings: Setting[];
  readonly topics: Topic[];
  readonly forms: FormKind[];
  readonly concepts: Concept[];
  readonly labels: Record<string, string[]>;
  readonly phrasings: Record<string, string[]>;
  private readonly conceptsByGlyph: Map<string, Concept>;

  constructor(folder: string, split: Split) {
    const reviver = (key: unknown, value: unknown): unknown => {
      if (typeof value !== 'string' || SINGLE.has(key as string) || /^\d+$/.test(String(key))) return value;
      if (key === 'danger' || key === 'page') return value === 'true';
      const list = value.split(' | ');
      return key === 'asks' ? within(split, list, (ask) => isHeldOut(ask)) : list;
    };
    const read = <T>(name: string): T =>
      parse(readFileSync(join(folder, name), 'utf8'), reviver, { schema: 'failsafe' }) as T;
    const apps = readdirSync(join(folder, 'apps')).flatMap((name) => read<AppKind[]>(join('apps', name)));
    this.apps = split === 'training' ? apps.filter(({ kind }) => !isHeldOut(kind, 2 * HELD_OUT)) : apps;
    this.controls = read('controls.yaml');
    this.systemSettings = read('system-settings.yaml');
    this.appSettings = read('app-settings.yaml');
    this.topics = read('topics.yaml');
    this.forms = read('forms.yaml');
    this.concepts = read('icons.yaml');
    this.labels = read('labels.yaml');
    this.phrasings = Object.fromEntries(
      ['phrasings.yaml', 'mentions.yaml']
        .flatMap((name) => Object.entries(read<Record<string, string[]>>(name)))
        .map(([key, templates]) => [
          key,
          within(split, templates, (template, at) => at >= PLAIN && isHeldOut(template)),
        ]),
    );
    this.conceptsByGlyph = new Map([
      ...this.concepts.flatMap((concept) => (concept.glyphs ?? []).map((glyph) => [glyph, concept] as const)),
      ...this.concepts.map((concept) => [concept.id, concept] as const),
    ]);
  }

  conceptOf(glyph: string): Concept | undefined {
    return this.conceptsByGlyph.get(glyph);
  }

  /** The common control whose first label this is. */
  control(label: string): Control {
    return this.controls.find(({ labels }) => labels[0] === label)!;
  }
}
