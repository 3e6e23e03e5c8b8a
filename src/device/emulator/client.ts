import { addAbortListener } from 'node:events';
import { Client, credentials, Metadata, status, type MethodDefinition } from '@grpc/grpc-js';
import type { Compared } from '../../screen/compare.js';
import type { Size } from '../../screen/screen.js';
import type { Endpoint } from './discovery.js';
import { EMULATOR_CONTROLLER, ENCODINGS, type Image, type Touch } from './messages.js';

const CHANNEL_OPTIONS = {
  // The token and the screen must not leave this computer.
  'grpc.enable_http_proxy': 0,
  // A touch that timed out may have landed.
  'grpc.enable_retries': 0,
  'grpc.enable_channelz': 0,
  'grpc.use_local_subchannel_pool': 1,
  // Twice an 8K display's frame.
  'grpc.max_receive_message_length': 256_000_000,
  'grpc-node.flow_control_window': 32 << 20,
};

/** The emulator answers these before it acts on a call. */
const REFUSALS: readonly unknown[] = [status.UNAUTHENTICATED, status.PERMISSION_DENIED, status.UNIMPLEMENTED];

const WHOLE_DISPLAY: Size = { width: 0, height: 0 };

export interface Frame {
  readonly screen: Compared;
  readonly rotation: number;
  readonly isFolded: boolean;
  /** By `performance.now`. It is the emulator's own estimate. */
  readonly takenAt: number;
}

function frameOf({ format, bytes, timestampUs }: Image): Frame {
  const { width, height, rotation = 0, isFolded = false } = format;
  if (bytes.length < width * height * 4) throw new Error('it sent a part of a frame');
  const takenAt = performance.now() - (Date.now() - timestampUs / 1000);
  return {
    screen: { width, height, rgba: bytes.subarray(0, width * height * 4), hasCutouts: true },
    rotation,
    isFolded,
    takenAt,
  };
}

/** One connection to an emulator's gRPC service, on the loopback address. Nothing is retried here. */
export class EmulatorClient {
  private readonly client: Client;
  private readonly metadata = new Metadata();

  constructor(
    { port, token }: Endpoint,
    private readonly timeoutMs: number,
  ) {
    if (token) this.metadata.set('authorization', `Bearer ${token}`);
    this.client = new Client(`ipv4:127.0.0.1:${port}`, credentials.createInsecure(), CHANNEL_OPTIONS);
  }

  /** Whether a call that failed with this error is sure to have done nothing. */
  static wasRefused(error: unknown): boolean {
    return error instanceof Error && 'code' in error && REFUSALS.includes(error.code);
  }

  /** One frame, shrunk to fit `box` if that is given. */
  async screenshot(signal?: AbortSignal, box = WHOLE_DISPLAY): Promise<Frame> {
    return frameOf(
      await this.call(EMULATOR_CONTROLLER.getScreenshot, { ...box, encoding: ENCODINGS.rgba }, signal),
    );
  }

  /** A frame now, and one whenever the emulator has drawn, until `signal` aborts. */
  async *frames(box: Size, signal: AbortSignal): AsyncGenerator<Frame> {
    const { path, requestSerialize, responseDeserialize } = EMULATOR_CONTROLLER.streamScreenshot;
    const request = { ...box, encoding: ENCODINGS.rgba };
    const stream = this.client.makeServerStreamRequest(
      path,
      requestSerialize,
      responseDeserialize,
      request,
      this.metadata,
    );
    // Cancelling is reported as an error, even once nobody reads.
    stream.on('error', () => undefined);
    addAbortListener(signal, () => stream.cancel());
    for await (const image of stream) yield frameOf(image as Image);
  }

  async touch(touch: Touch): Promise<void> {
    await this.call(EMULATOR_CONTROLLER.sendTouch, { touches: [touch] });
  }

  close(): void {
    this.client.close();
  }

  private call<Request, Response>(
    { path, requestSerialize, responseDeserialize }: MethodDefinition<Request, Response>,
    request: Request,
    signal?: AbortSignal,
  ): Promise<Response> {
    let listener: Disposable | undefined;
    return new Promise<Response>((resolve, reject) => {
      const call = this.client.makeUnaryRequest(
        path,
        requestSerialize,
        responseDeserialize,
        request,
        this.metadata,
        { deadline: Date.now() + this.timeoutMs },
        (error, response) => (error ? reject(error) : resolve(response!)),
      );
      listener = signal && addAbortListener(signal, () => call.cancel());
    }).finally(() => listener?.[Symbol.dispose]());
  }
}
