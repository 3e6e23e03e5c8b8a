/** What one screen is made from. Node chooses it, and the page builds the screen. */
export interface Material {
  readonly seed: number;
  readonly language: string;
  readonly font: string;
  /** Phrases by their number of words, from one upwards. */
  readonly phrases: readonly (readonly string[])[];
  readonly numbers: readonly string[];
  /** SVG sources: glyphs in the current colour, and coloured artwork. */
  readonly icons: readonly string[];
  readonly artwork: readonly string[];
  readonly systemIcons: Readonly<Record<string, string>>;
  /** URLs. */
  readonly photos: readonly string[];
}
