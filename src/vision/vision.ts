import { join } from 'node:path';
import type { Box } from '../actions/action.js';
import type { Hardware } from '../runtime/hardware.js';
import { type InferenceSession, openSession } from '../runtime/ort.js';
import type { Screen } from '../screen/screen.js';
import { assemble } from './assemble.js';
import { Detector } from './detector.js';
import type { Line, Reading } from './element.js';
import { LineReader } from './line-reader.js';
import { settleOverlaps } from './overlaps.js';
import { apart } from './spaced-numbers.js';
import { wholeTrack } from './track.js';
import { readDescription, SHIPPED_WEIGHTS } from './weights.js';

const rounded = (value: number, places: number): number => Number(value.toFixed(places));

/** Pixels to elements. It blocks its thread while it reads, so the product reaches it through `ScreenReader`. */
export class Vision {
  private constructor(
    private readonly sessions: readonly InferenceSession[],
    readonly detector: Detector,
    readonly lineReader: LineReader,
  ) {}

  static async open(hardware: Hardware, folder = SHIPPED_WEIGHTS): Promise<Vision> {
    const description = readDescription(folder);
    const detector = await openSession(join(folder, 'detector.onnx'), hardware);
    const reader = await openSession(join(folder, 'reader.onnx'), hardware);
    return new Vision(
      [detector, reader],
      new Detector(detector, description.detector.area),
      new LineReader(reader, description),
    );
  }

  async read(screen: Screen): Promise<Reading> {
    const detection = await this.detector.detect(screen);
    const read = await this.lineReader.read(
      screen,
      detection.lines.map(({ box }) => box),
    );
    const { lines, marks } = settleOverlaps(detection, read.lines);
    const frames = detection.frames.map((frame) =>
      frame.kind === 'slider' ? { ...frame, box: wholeTrack(screen, frame.box) } : frame,
    );
    const published = <T extends Line>(found: T): T => {
      const box = found.box.map((side, at) =>
        rounded(side / (at % 2 ? screen.height : screen.width), 4),
      ) as unknown as Box;
      const entries = Object.entries({ ...found, box, confidence: rounded(found.confidence, 2) });
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as unknown as T;
    };
    return {
      elements: assemble({ ...detection, frames, marks }, lines.flatMap(apart)).map(published),
      lines: lines.map(({ text, box, unread, confidence }) => published({ text, box, unread, confidence })),
      linesRead: read.linesRead,
    };
  }

  async close(): Promise<void> {
    for (const session of this.sessions) await session.release();
  }
}
