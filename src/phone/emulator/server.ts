import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  Server,
  ServerCredentials,
  status,
  type handleServerStreamingCall,
  type handleUnaryCall,
  type Metadata,
} from '@grpc/grpc-js';
import {
  EMULATOR_CONTROLLER,
  ENCODINGS,
  type Image,
  type ImageFormat,
  type Touch,
} from '../../device/emulator/messages.js';
import { writeFault } from '../../errors.js';
import { encodePng } from '../../screen/image.js';
import type { Screen, Size } from '../../screen/screen.js';
import type { EmulatorController, Picture } from './controller.js';

export interface EmulatorServer {
  readonly port: number;
  readonly token: string;
  /** Its discovery file. */
  readonly file: string;
  close(): Promise<void>;
}

/** The nearest pixels, which is quick enough for a stream. A picture is never enlarged. */
function shrunk(screen: Screen, box: Size): Screen {
  const scale = Math.min(box.width / screen.width, box.height / screen.height);
  if (scale === 0 || scale >= 1) return screen;
  const [width, height] = [Math.ceil(screen.width * scale), Math.ceil(screen.height * scale)];
  const source = new DataView(screen.rgba.buffer, screen.rgba.byteOffset, screen.rgba.length);
  const pixels = new Uint32Array(width * height);
  const columns = Array.from({ length: width }, (_, x) => Math.floor(x / scale));
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(y / scale) * screen.width;
    for (const column of columns) pixels[at++] = source.getUint32((row + column) * 4, true);
  }
  return { width, height, rgba: new Uint8Array(pixels.buffer) };
}

function withoutAlpha({ rgba }: Screen): Uint8Array {
  const rgb = new Uint8Array((rgba.length / 4) * 3);
  for (let at = 0; at < rgb.length; at++) rgb[at] = rgba[at + Math.floor(at / 3)]!;
  return rgb;
}

async function imageOf({ screen: whole, rotation, takenAt }: Picture, request: ImageFormat): Promise<Image> {
  const { encoding } = request;
  const screen = shrunk(whole, request);
  const bytes =
    encoding === ENCODINGS.png
      ? await encodePng(screen)
      : encoding === ENCODINGS.rgb
        ? withoutAlpha(screen)
        : screen.rgba;
  const format = { encoding, width: screen.width, height: screen.height, rotation };
  return { format, bytes, timestampUs: takenAt * 1000 };
}

function handlersOf(controller: EmulatorController, token: string) {
  function admit(metadata: Metadata): void {
    const [given = ''] = metadata.get('authorization');
    if (given === `Bearer ${token}`) return;
    throw Object.assign(new Error(`The token "${String(given)}" is invalid`), {
      code: status.UNAUTHENTICATED,
    });
  }
  const unary =
    <Request, Response>(
      answer: (request: Request) => Promise<Response>,
    ): handleUnaryCall<Request, Response> =>
    ({ metadata, request }, reply) =>
      void Promise.resolve(metadata)
        .then(admit)
        .then(() => answer(request))
        .then((response) => reply(null, response), reply);

  const streamScreenshot: handleServerStreamingCall<ImageFormat, Image> = (call) => {
    const hangUp = new AbortController();
    call.on('cancelled', () => hangUp.abort());
    const send = async (): Promise<void> => {
      admit(call.metadata);
      for await (const picture of controller.pictures(hangUp.signal)) {
        if (!call.write(await imageOf(picture, call.request)))
          await once(call, 'drain', { signal: hangUp.signal });
      }
      call.end();
    };
    send().catch((error: unknown) => call.emit('error', error));
  };
  return {
    streamScreenshot,
    getScreenshot: unary(async (request: ImageFormat) => imageOf(await controller.picture(), request)),
    sendTouch: unary(async ({ touches }: { touches: Touch[] }) => {
      for (const touch of touches) await controller.touch(touch);
      return {};
    }),
  };
}

/** Serves `controller` on a loopback port behind a token, and says so in `folder`, as an emulator does. */
export async function serveEmulator(
  controller: EmulatorController,
  adbPort: number,
  folder: string,
): Promise<EmulatorServer> {
  const token = randomBytes(64).toString('base64');
  const server = new Server({ 'grpc.enable_channelz': 0 });
  server.addService(EMULATOR_CONTROLLER, handlersOf(controller, token));
  const port = await promisify(server.bindAsync.bind(server))(
    '127.0.0.1:0',
    ServerCredentials.createInsecure(),
  );
  const file = join(folder, `pid_${process.pid}.ini`);
  const entries = {
    'port.adb': adbPort,
    'avd.name': 'ishift virtual phone',
    'grpc.port': port,
    'grpc.token': token,
  };
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const lines = Object.entries(entries).map((entry) => `${entry.join('=')}\n`);
    await writeFile(file, lines.join(''), { mode: 0o600 });
  } catch (cause) {
    server.forceShutdown();
    throw writeFault(file, cause);
  }
  return {
    port,
    token,
    file,
    async close() {
      server.forceShutdown();
      await rm(file, { force: true });
    },
  };
}
