import { loadScreen, screenshotsOf } from '../episode/read.js';
import type { Episode } from '../episode/schema.js';
import { IshiftError, messageOf } from '../errors.js';
import type { EncodedScreen } from '../screen/scaled.js';
import type { Screen } from '../screen/screen.js';
import type { Element } from '../vision/element.js';
import { ScreenReader } from '../vision/screen-reader.js';
import { pictureOf } from './screen-figure.js';

export interface Picture extends EncodedScreen {
  /** A computer that cannot run the reader gives none. */
  readonly elements?: readonly Element[];
}

/** An episode with all that a page needs of its folder. */
export interface PicturedEpisode extends Episode {
  /** By file name. A screenshot that cannot be read has none. */
  readonly pictures: ReadonlyMap<string, Picture>;
}

/** Reads the screenshots of one episode after another. */
export class EpisodePictures {
  private reader?: ScreenReader = new ScreenReader();

  constructor(private readonly warn?: (message: string) => void) {}

  /** A damaged screenshot is left out, since the rest may be just what explains a failure. */
  async of(episode: Episode): Promise<PicturedEpisode> {
    const pictures = new Map<string, Picture>();
    for (const screenshot of screenshotsOf(episode)) {
      try {
        const screen = await loadScreen(episode, screenshot);
        const [picture, elements] = await Promise.all([pictureOf(screen), this.elementsOf(screen)]);
        pictures.set(screenshot.file, { ...picture, elements });
      } catch (error) {
        if (!(error instanceof IshiftError)) throw error;
        this.warn?.(error.message);
      }
    }
    return { ...episode, pictures };
  }

  async close(): Promise<void> {
    await this.reader?.close();
    this.reader = undefined;
  }

  private async elementsOf(screen: Screen): Promise<Element[] | undefined> {
    try {
      return (await this.reader?.read(screen))?.elements;
    } catch (error) {
      this.warn?.(`The report lists no elements. ${messageOf(error)}`);
      await this.close();
      return undefined;
    }
  }
}
