import { LRUCache } from 'lru-cache';
import type { Box } from '../actions/action.js';
import { type InferenceSession, Tensor } from '../runtime/ort.js';
import { throwIfCancelled } from '../runtime/thread.js';
import type { Screen } from '../screen/screen.js';
import { cheapest, heightOf, nudged } from './boxes.js';
import { cropGrey, type Grey, inkDigest } from './crop.js';
import type { Line } from './element.js';
import { resampleGrey } from './resample.js';
import { Speller } from './spelling.js';
import { doubtOf, type Frames, type Glyph, transcribe } from './transcript.js';
import type { Description } from './weights.js';

const STRIDE = 4;
const REMEMBERED_LINES = 2000;
/** About 3,000 words. Any more are left unread, which bounds the time that any image takes. */
const MOST_COLUMNS = 250_000;
/** A line whose characters are less sure than this, on average, would be a guess. */
const LEAST_MEAN_PROBABILITY = 0.6;
/** Where most lines are unread, as in noise or in a script that it lacks, the rest are likelier to be guesses too. */
const LEAST_AMONG_UNREAD = 0.9;

/** The detector's box is often a little off, so a doubtful line is read again with its sides moved by these heights. */
const NUDGES: readonly Box[] = [
  [-0.15, -0.08, 0.15, 0.08],
  [0, 0.07, 0, -0.07],
  [0, -0.08, 0, -0.08],
  [0, 0.08, 0, 0.08],
];
const SLIGHT_DOUBT = 0.15;
/** More than a phone's screen holds. Past it, reading every line once matters more. */
const MOST_COLUMNS_TO_RETRY = 30_000;

export class LineReader {
  private readonly remembered = new LRUCache<string, { glyphs?: Glyph[] }>({ max: REMEMBERED_LINES });
  private readonly speller: Speller;

  constructor(
    private readonly session: InferenceSession,
    private readonly description: Description,
  ) {
    this.speller = new Speller(description);
  }

  /** A box with no writing in it gives a line with no text that is not `unread`. Each `cut` is remembered apart. */
  async read(screen: Screen, boxes: readonly Box[], cut = ''): Promise<{ lines: Line[]; linesRead: number }> {
    const transcripts: (Glyph[] | undefined)[] = [];
    let [linesRead, columns] = [0, 0];
    for (const box of boxes) {
      const crop = columns < MOST_COLUMNS ? cropGrey(screen, this.withMargin(box)) : undefined;
      const digest = crop && inkDigest(crop) + cut;
      if (digest && !this.remembered.has(digest)) {
        throwIfCancelled();
        const tries = [await this.frames(crop)];
        for (const nudge of columns < MOST_COLUMNS_TO_RETRY ? NUDGES : []) {
          if (tries.some((frames) => doubtOf(frames) < SLIGHT_DOUBT)) break;
          tries.push(await this.frames(cropGrey(screen, this.withMargin(nudged(box, nudge)))));
        }
        this.remembered.set(digest, { glyphs: transcribe(cheapest(tries, doubtOf)!, this.description) });
        for (const { symbols, choices } of tries) columns += (symbols.length / choices) * STRIDE;
        linesRead++;
      }
      transcripts.push(digest ? this.remembered.get(digest)!.glyphs : undefined);
    }
    const spelt = this.speller.spell(transcripts.map((glyphs) => glyphs ?? []));
    const isGuess = (index: number, least: number): boolean =>
      !transcripts[index] || spelt[index]!.mean < least;
    const guesses = boxes.filter((_, index) => isGuess(index, LEAST_MEAN_PROBABILITY)).length;
    const least = guesses > boxes.length / 2 ? LEAST_AMONG_UNREAD : LEAST_MEAN_PROBABILITY;
    const lines = boxes.map((box, index): Line =>
      isGuess(index, least)
        ? { text: '', box, unread: true, confidence: 0 }
        : { text: spelt[index]!.text, box, confidence: spelt[index]!.least },
    );
    return { lines, linesRead };
  }

  forget(): void {
    this.remembered.clear();
  }

  private async frames(crop: Grey): Promise<Frames> {
    const { height } = this.description.reader;
    const natural = (crop.width * height) / crop.height;
    const width = Math.min(Math.max(4, Math.round(natural / STRIDE)) * STRIDE, MOST_COLUMNS / 20);
    const pixels = new Tensor(resampleGrey(crop, { width, height }), [1, 1, height, width]);
    const { symbols, probabilities, characters, sureness } = await this.session.run({ pixels });
    return {
      symbols: symbols!.data as Int32Array,
      probabilities: probabilities!.data as Float32Array,
      choices: symbols!.dims[1]!,
      characters: characters!.data as Int32Array,
      sureness: sureness!.data as Float32Array,
    };
  }

  private withMargin(box: Box): Box {
    const [across, down] = this.description.reader.margin.map((share) => share * heightOf(box)) as [
      number,
      number,
    ];
    return [box[0] - across, box[1] - down, box[2] + across, box[3] + down];
  }
}
