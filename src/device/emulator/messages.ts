import { PbfReader, PbfWriter } from 'pbf';
import type { Point } from '../../actions/action.js';
import type { Size } from '../../screen/screen.js';

// The three calls of emulator_controller.proto that ishift needs. The numbers are that file's field numbers.

export const ENCODINGS = { png: 0, rgba: 1, rgb: 2 } as const;

/** In a request, the size is a box to fit the picture into, and zeros ask for the display's own. */
export interface ImageFormat extends Size {
  readonly encoding: number;
  /** How the emulator is held, in quarter turns. The picture comes turned with it. */
  readonly rotation?: number;
  /** Whether the picture is a part of a foldable's display. */
  readonly isFolded?: boolean;
}

export interface Image {
  /** Its size is zero while the display is off. */
  readonly format: ImageFormat;
  /** Rows from the top down, although the proto file says otherwise. */
  readonly bytes: Uint8Array;
  /** When it was taken, in microseconds since 1970. */
  readonly timestampUs: number;
}

/** A finger, in the pixels of the display held upright. A pressure of zero lifts it. */
export interface Touch extends Point {
  readonly pressure: number;
}

type Writable<Message> = { -readonly [Key in keyof Message]: Message[Key] };

interface Codec<Message> {
  readonly empty: () => Writable<Message>;
  readonly read: (field: number, message: Writable<Message>, pbf: PbfReader) => void;
  readonly write: (message: Message, pbf: PbfWriter) => void;
}

const nested = <Message>({ read, empty }: Codec<Message>, pbf: PbfReader): Message =>
  pbf.readMessage(read, empty());

const nothing: Codec<object> = { empty: () => ({}), read: () => undefined, write: () => undefined };

const rotation: Codec<{ turns: number }> = {
  empty: () => ({ turns: 0 }),
  read(field, message, pbf) {
    if (field === 1) message.turns = pbf.readVarint();
  },
  write: ({ turns }, pbf) => pbf.writeVarintField(1, turns),
};

const imageFormat: Codec<ImageFormat> = {
  empty: () => ({ encoding: ENCODINGS.png, width: 0, height: 0 }),
  read(field, message, pbf) {
    if (field === 1) message.encoding = pbf.readVarint();
    if (field === 2) message.rotation = nested(rotation, pbf).turns;
    if (field === 3) message.width = pbf.readVarint();
    if (field === 4) message.height = pbf.readVarint();
    if (field === 7) message.isFolded = pbf.readBytes().length > 0;
  },
  write(message, pbf) {
    pbf.writeVarintField(1, message.encoding);
    if (message.rotation) pbf.writeMessage(2, rotation.write, { turns: message.rotation });
    pbf.writeVarintField(3, message.width);
    pbf.writeVarintField(4, message.height);
  },
};

const image: Codec<Image> = {
  empty: () => ({ format: imageFormat.empty(), bytes: new Uint8Array(), timestampUs: 0 }),
  read(field, message, pbf) {
    if (field === 1) message.format = nested(imageFormat, pbf);
    if (field === 4) message.bytes = pbf.readBytes();
    if (field === 6) message.timestampUs = pbf.readVarint();
  },
  write({ format, bytes, timestampUs }, pbf) {
    pbf.writeMessage(1, imageFormat.write, format);
    pbf.writeVarintField(6, timestampUs);
    pbf.writeBytesField(4, bytes);
  },
};

const touch: Codec<Touch> = {
  empty: () => ({ x: 0, y: 0, pressure: 0 }),
  read(field, message, pbf) {
    if (field === 1) message.x = pbf.readVarint(true);
    if (field === 2) message.y = pbf.readVarint(true);
    if (field === 4) message.pressure = pbf.readVarint(true);
  },
  write({ x, y, pressure }, pbf) {
    pbf.writeVarintField(1, x);
    pbf.writeVarintField(2, y);
    pbf.writeVarintField(4, pressure);
  },
};

const touchEvent: Codec<{ touches: Touch[] }> = {
  empty: () => ({ touches: [] }),
  read(field, { touches }, pbf) {
    if (field === 1) touches.push(nested(touch, pbf));
  },
  write: ({ touches }, pbf) => touches.forEach((each) => pbf.writeMessage(1, touch.write, each)),
};

const encoder =
  <Message>({ write }: Codec<Message>) =>
  (message: Message): Buffer => {
    const pbf = new PbfWriter();
    write(message, pbf);
    const { buffer, byteOffset, length } = pbf.finish();
    return Buffer.from(buffer, byteOffset, length);
  };

const decoder =
  <Message>({ read, empty }: Codec<Message>) =>
  (bytes: Buffer): Message =>
    new PbfReader(bytes).readFields(read, empty());

function method<Request, Response>(
  name: string,
  request: Codec<Request>,
  response: Codec<Response>,
  responseStream = false,
) {
  return {
    path: `/android.emulation.control.EmulatorController/${name}`,
    requestStream: false,
    responseStream,
    requestSerialize: encoder(request),
    requestDeserialize: decoder(request),
    responseSerialize: encoder(response),
    responseDeserialize: decoder(response),
  };
}

/** In the form that gRPC's client and server both take. */
export const EMULATOR_CONTROLLER = {
  getScreenshot: method('getScreenshot', imageFormat, image),
  streamScreenshot: method('streamScreenshot', imageFormat, image, true),
  sendTouch: method('sendTouch', touchEvent, nothing),
};
