import type { Random } from '../random.js';

/** How an app is laid out. Lengths are in density-independent pixels. */
export interface Style {
  readonly width: number;
  readonly height: number;
  readonly top: number;
  readonly bottom: number;
  readonly font: number;
  readonly margin: number;
  readonly padding: number;
  readonly title: 'left' | 'centred' | 'large';
  readonly fields: 'floating' | 'caption' | 'hint' | 'beside';
  readonly selects: 'field' | 'summary' | 'trailing';
  readonly facts: 'trailing' | 'summary' | 'stacked' | 'inline';
  /** The reader sometimes takes a keyboard for its letters. */
  readonly keyboard: 'none' | 'whole' | 'keys';
  readonly capitalButtons: boolean;
  readonly chevrons: boolean;
  readonly boxesLead: boolean;
  readonly avatarLetters: boolean;
  readonly hasNavigationBar: boolean;
}

export function randomStyle(random: Random): Style {
  const short = random.chance(0.06) ? random.between(600, 800) : random.between(340, 430);
  const long = short * (short > 500 ? 1.6 : random.between(1.65, 2.25));
  const [width, height] = random.chance(0.04) ? [long, short] : [short, long];
  const hasNavigationBar = random.chance(0.55);
  return {
    width,
    height,
    top: random.chance(0.1) ? 0 : random.between(22, 42),
    bottom: hasNavigationBar ? 48 : random.pick([0, 16]),
    font: random.between(13, 18.5),
    margin: random.between(8, 26),
    padding: random.between(8, 21),
    title: random.pick(['left', 'left', 'left', 'centred', 'centred', 'large']),
    fields: random.pick(['floating', 'floating', 'caption', 'caption', 'hint', 'beside']),
    selects: random.pick(['field', 'summary', 'summary', 'trailing']),
    facts: random.pick(['trailing', 'trailing', 'summary', 'stacked', 'inline']),
    keyboard: random.pick(['none', 'none', 'whole', 'whole', 'whole', 'keys']),
    capitalButtons: random.chance(0.35),
    chevrons: random.chance(0.25),
    boxesLead: random.chance(0.7),
    avatarLetters: random.chance(0.5),
    hasNavigationBar,
  };
}
