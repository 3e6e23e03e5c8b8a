import { aborted } from 'node:util';
import type { Screen } from '../../screen/screen.js';
import type { Picture } from '../emulator/controller.js';
import type { Fault, Rig } from './rig.js';

/** A screen whose pixel at each place is the one of `screen` that `sourceOf` gives the number of. */
function remapped(screen: Screen, width: number, sourceOf: (x: number, y: number) => number): Screen {
  const source = new Uint32Array(Uint8Array.from(screen.rgba).buffer);
  const pixels = source.map((_, at) => source[sourceOf(at % width, Math.floor(at / width))]!);
  return { width, height: pixels.length / width, rgba: new Uint8Array(pixels.buffer) };
}

/** Rounded corners, and a camera hole that reaches as far down as a Pixel's status bar. */
function withCutouts(screen: Screen): Screen {
  const { width, height } = screen;
  const [corner, hole] = [width * 0.08, height * 0.017];
  const beyond = (place: number, length: number) => Math.max(0, corner - place, place - (length - corner));
  const rgba = Uint8Array.from(screen.rgba);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isInHole = Math.hypot(x - width / 2, y - 2 * hole) < hole;
      if (isInHole || Math.hypot(beyond(x, width), beyond(y, height)) > corner)
        rgba.set([0, 0, 0, 255], (y * width + x) * 4);
    }
  }
  return { width, height, rgba };
}

function changePicture(rig: Rig, change: (picture: Picture) => Picture): void {
  const { emulator } = rig.phone;
  const picture = emulator.picture.bind(emulator);
  rig.set(emulator, { picture: async () => change(await picture()) });
}

/** Each stream gives its first picture, and then does `instead`. */
function cutStream(rig: Rig, instead: (hangUp: AbortSignal) => Promise<void>): void {
  const { emulator } = rig.phone;
  rig.set(emulator, {
    async *pictures(hangUp) {
      yield await emulator.picture();
      await instead(hangUp);
    },
  });
}

/** These show only through the emulator's gRPC service. */
export const EMULATOR_FAULTS = {
  /** The rows come in the order that the proto file describes, which today's emulators do not follow. */
  'grpc-bottom-up'(rig: Rig): void {
    changePicture(rig, (picture) => {
      const { width, height } = picture.screen;
      return { ...picture, screen: remapped(picture.screen, width, (x, y) => (height - 1 - y) * width + x) };
    });
  },

  /** The emulator stays upright when Android turns its picture, as it does for an app that is always wide. */
  'grpc-held-upright'(rig: Rig): void {
    changePicture(rig, (picture) => {
      const { width, height } = picture.screen;
      if (width <= height) return picture;
      const screen = remapped(picture.screen, height, (x, y) => (height - 1 - x) * width + y);
      return { ...picture, screen, rotation: 0 };
    });
  },

  'grpc-cutouts'(rig: Rig): void {
    changePicture(rig, (picture) => ({ ...picture, screen: withCutouts(picture.screen) }));
  },

  'grpc-loses-touches'(rig: Rig): void {
    rig.set(rig.phone.emulator, { touch: () => Promise.resolve() });
  },

  'grpc-stream-stalls'(rig: Rig): void {
    cutStream(rig, (hangUp) => aborted(hangUp, rig));
  },

  'grpc-stream-drops'(rig: Rig): void {
    cutStream(rig, () => Promise.reject(new Error('Connection dropped')));
  },
} satisfies Record<string, Fault>;
