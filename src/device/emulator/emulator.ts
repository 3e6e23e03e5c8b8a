import type { Point } from '../../actions/action.js';
import { toPixel } from '../../actions/geometry.js';
import { IshiftError, messageOf } from '../../errors.js';
import { looksSame } from '../../screen/compare.js';
import type { Screen, Size } from '../../screen/screen.js';
import { isBlank } from '../blank.js';
import type { Look, Pace } from '../watch.js';
import { EmulatorClient, type Frame } from './client.js';
import type { Endpoint } from './discovery.js';
import { follow } from './follow.js';

/** A frame takes 20 ms, and adb is there to take over. */
const MAX_TIMEOUT_MS = 5000;

/** After this many failures in a row, the service is not tried again. */
const MAX_FAILURES = 3;

/** Any pressure above zero is a touch. */
const PRESSURE = 128;

/** What has come of the service. With `frames-only`, adb sends the taps. */
export type ServiceStatus = 'unproven' | 'used' | 'frames-only' | Trouble;

const TROUBLES = {
  disagreed: 'does not show the picture that adb shows',
  refused: 'refused ishift',
  failed: 'failed',
};

type Trouble = keyof typeof TROUBLES;

/** The same phone, over adb. */
export interface Witness {
  readonly serial: string;
  capture(signal?: AbortSignal): Promise<Screen>;
  /** Android's account of its displays. The text changes when one is turned, folded or resized. */
  displays(signal?: AbortSignal): Promise<string>;
  /** Whether a window forbids screenshots. */
  isProtected(signal?: AbortSignal): Promise<boolean>;
  readonly onNote?: (text: string) => void;
}

/**
 * Frames and taps through an emulator's gRPC service, for as long as it can be trusted. Each connection must give
 * the picture that adb gives, and do so again whenever the display's layout changes. Where it cannot, the methods
 * here give nothing, and the caller uses adb.
 */
export class Emulator {
  private client?: EmulatorClient;
  /** The layout that was last compared with adb on this connection, and how that went. */
  private proof?: { readonly layout: string; readonly agrees: boolean; readonly witnessed: Size };
  /** The latest frame, if a point in it is the same point on the emulator's touchscreen. */
  private touchable?: Screen;
  /** Whether the first tap changed the screen. A service may accept touches that never reach Android. */
  private takesTaps?: boolean;
  /** The screen under the first tap, until that has settled. */
  private tapped?: Screen;
  private failures = 0;
  private readonly troubles = new Set<Trouble>();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly adb: Witness,
    private readonly timeoutMs: number,
  ) {}

  get status(): ServiceStatus {
    if (this.proof?.agrees) return this.takesTaps === false ? 'frames-only' : 'used';
    return this.proof ? 'disagreed' : ([...this.troubles].at(-1) ?? 'unproven');
  }

  async capture(signal?: AbortSignal): Promise<Screen | undefined> {
    if (this.proof?.agrees === false) return undefined;
    try {
      const client = this.connect();
      return client && (await this.provenFrame(client, signal));
    } catch (error) {
      return void this.giveWay(error, signal);
    }
  }

  /** It ends when adb must take over. */
  async *watch(pace: Pace): AsyncGenerator<Look, void> {
    if (this.proof?.agrees === false) return;
    try {
      const client = this.connect();
      if (!client) return;
      const capture = () => this.provenFrame(client, pace.signal);
      yield* follow(client, capture, pace);
    } catch (error) {
      this.giveWay(error, pace.signal);
    }
  }

  /** Hears of a frame from either source. One of a new size gives a service that disagreed another chance. */
  onFrame({ width, height }: Size): void {
    const { agrees, witnessed } = this.proof ?? {};
    if (agrees === false && (witnessed?.width !== width || witnessed.height !== height))
      this.proof = undefined;
  }

  /** Hears of the screen on which a wait for stillness ended. */
  onSettled(screen: Screen): void {
    this.onFrame(screen);
    // A failure during the wait would have ended the connection.
    if (this.proof?.agrees) this.failures = 0;
    if (!this.tapped) return;
    this.takesTaps = !looksSame(this.tapped, screen);
    this.tapped = undefined;
    if (this.takesTaps) return;
    this.adb.onNote?.(
      `The first tap through the gRPC service of ${this.adb.serial} changed nothing, so adb sends the rest.`,
    );
  }

  /** False if nothing was sent. A tap that may have landed is never left to adb. */
  async tap(point: Point, aimedAt: Size, signal?: AbortSignal): Promise<boolean> {
    const { client, touchable } = this;
    if (!client || this.takesTaps === false) return false;
    if (touchable?.width !== aimedAt.width || touchable.height !== aimedAt.height) return false;
    signal?.throwIfAborted();
    const pixel = toPixel(point, touchable);
    const lift = async (): Promise<void> => this.connect()?.touch({ ...pixel, pressure: 0 });
    let isDown = false;
    try {
      await client.touch({ ...pixel, pressure: PRESSURE });
      isDown = true;
      await lift();
      if (!this.takesTaps) this.tapped = touchable;
      return true;
    } catch (cause) {
      if (!isDown && EmulatorClient.wasRefused(cause)) {
        this.giveWay(cause);
        this.failures = MAX_FAILURES;
        return false;
      }
      // A finger that is left down would spoil every touch for two minutes. Lifting one twice does nothing.
      this.close();
      await lift().catch(() => undefined);
      this.giveWay(cause);
      throw new IshiftError(
        'device/disconnected',
        `The gRPC service of ${this.adb.serial} failed during a tap: ${messageOf(cause)}`,
        'Check that the emulator is running, and try again. ISHIFT_NO_GRPC=1 leaves everything to adb.',
        { cause },
      );
    }
  }

  close(): void {
    this.client?.close();
    this.client = this.proof = this.touchable = undefined;
  }

  private connect(): EmulatorClient | undefined {
    if (this.failures >= MAX_FAILURES) return undefined;
    return (this.client ??= new EmulatorClient(this.endpoint, Math.min(this.timeoutMs, MAX_TIMEOUT_MS)));
  }

  private async provenFrame(client: EmulatorClient, signal?: AbortSignal): Promise<Screen | undefined> {
    this.touchable = undefined;
    // An app can turn Android's picture while the emulator stays upright, and no frame says so.
    const [frame, displays, isProtected] = await Promise.all([
      client.screenshot(signal),
      this.adb.displays(signal),
      this.adb.isProtected(signal),
    ]);
    const { screen, rotation, isFolded } = frame;
    // The service may show a protected window, which adb blanks. And only adb can tell why a screen is dark, and wake it.
    if (isProtected || isBlank(screen)) return undefined;
    const layout = [screen.width, screen.height, rotation, isFolded, displays].join();
    const latest = layout === this.proof?.layout ? screen : await this.prove(client, frame, layout, signal);
    if (!latest || !this.proof?.agrees) return undefined;
    // How touches map onto a turned or folded display cannot be checked against adb, so adb sends those.
    if (rotation === 0 && !isFolded) this.touchable = latest;
    return latest;
  }

  /** Takes a frame over adb between two of the service's. It gives the second, unless motion left the matter open. */
  private async prove(
    client: EmulatorClient,
    first: Frame,
    layout: string,
    signal?: AbortSignal,
  ): Promise<Screen | undefined> {
    this.proof = undefined;
    const witnessed = await this.adb.capture(signal);
    const { screen, rotation } = await client.screenshot(signal);
    if (!looksSame(first.screen, screen) || rotation !== first.rotation) return undefined;
    const { width, height } = witnessed;
    this.proof = { layout, agrees: looksSame(witnessed, screen), witnessed: { width, height } };
    if (!this.proof.agrees) this.note('disagreed');
    return screen;
  }

  /** Drops the connection after a failure of the service. An interruption, or a fault of adb's, is thrown on. */
  private giveWay(error: unknown, signal?: AbortSignal): void {
    signal?.throwIfAborted();
    if (error instanceof IshiftError) throw error;
    this.close();
    this.failures++;
    // A refusal's details are left out, since they repeat the token.
    if (EmulatorClient.wasRefused(error)) this.note('refused');
    else this.note('failed', ` (${messageOf(error)})`);
  }

  /** Each kind of trouble is noted once. */
  private note(trouble: Trouble, details = ''): void {
    if (this.troubles.has(trouble)) return;
    this.troubles.add(trouble);
    this.adb.onNote?.(
      `The gRPC service of ${this.adb.serial} ${TROUBLES[trouble]}${details}, so adb takes over, which is slower.`,
    );
  }
}
