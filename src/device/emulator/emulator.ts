import type { Point } from '../../actions/action.js';
import { toPixel } from '../../actions/geometry.js';
import { IshiftError, messageOf } from '../../errors.js';
import { CELL_COUNT, changedCells, looksSame } from '../../screen/compare.js';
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

const GRID = Math.sqrt(CELL_COUNT);

/** The emulator draws a display's rounded corners, which `screencap` leaves out. */
function isInCorner(cell: number): boolean {
  const isAtEdge = (place: number): boolean => place < 2 || place >= GRID - 2;
  return isAtEdge(cell % GRID) && isAtEdge(Math.floor(cell / GRID));
}

const agree = (a: Screen, b: Screen): boolean => [...changedCells(a, b)].every(isInCorner);

/** The same phone, over adb. */
export interface Witness {
  readonly serial: string;
  capture(signal?: AbortSignal): Promise<Screen>;
  /** Android's account of its displays. The text changes when one is turned, folded or resized. */
  displays(signal?: AbortSignal): Promise<string>;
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
  private proof?: { readonly layout: string; readonly agrees: boolean };
  /** The latest frame, if a point in it is the same point on the emulator's touchscreen. */
  private touchable?: Size;
  private failures = 0;
  private readonly notes = new Set<string>();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly adb: Witness,
    private readonly timeoutMs: number,
  ) {}

  async capture(signal?: AbortSignal): Promise<Screen | undefined> {
    try {
      const client = this.connect();
      return client && (await this.provenFrame(client, signal));
    } catch (error) {
      return void this.giveWay(error, signal);
    }
  }

  /** It ends when adb must take over. */
  async *watch(pace: Pace): AsyncGenerator<Look, void> {
    try {
      const client = this.connect();
      if (!client) return;
      const capture = () => this.provenFrame(client, pace.signal);
      yield* follow(client, capture, pace, () => (this.failures = 0));
    } catch (error) {
      this.giveWay(error, pace.signal);
    }
  }

  /** False if nothing was sent. A tap that may have landed is never left to adb. */
  async tap(point: Point, aimedAt: Size, signal?: AbortSignal): Promise<boolean> {
    const { client, touchable } = this;
    if (!client || touchable?.width !== aimedAt.width || touchable.height !== aimedAt.height) return false;
    signal?.throwIfAborted();
    const pixel = toPixel(point, touchable);
    const lift = async (): Promise<void> => this.connect()?.touch({ ...pixel, pressure: 0 });
    let isDown = false;
    try {
      await client.touch({ ...pixel, pressure: PRESSURE });
      isDown = true;
      await lift();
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
    const [frame, displays] = await Promise.all([client.screenshot(signal), this.adb.displays(signal)]);
    const { screen, rotation, isFolded } = frame;
    // Only adb can tell why a screen is dark, and wake it.
    if (isBlank(screen)) return undefined;
    const layout = [screen.width, screen.height, rotation, isFolded, displays].join();
    const latest = layout === this.proof?.layout ? screen : await this.prove(client, frame, layout, signal);
    if (!latest || !this.proof?.agrees) return undefined;
    // How touches map onto a turned or folded display cannot be checked against adb, so adb sends those.
    if (rotation === 0 && !isFolded) this.touchable = { width: screen.width, height: screen.height };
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
    this.proof = { layout, agrees: agree(witnessed, screen) };
    if (!this.proof.agrees) this.note('does not show the picture that adb shows');
    return screen;
  }

  /** Drops the connection after a failure of the service. An interruption, or a fault of adb's, is thrown on. */
  private giveWay(error: unknown, signal?: AbortSignal): void {
    signal?.throwIfAborted();
    if (error instanceof IshiftError) throw error;
    this.close();
    this.failures++;
    // A refusal's details are left out, since they repeat the token.
    if (EmulatorClient.wasRefused(error)) this.note('refused ishift');
    else this.note('failed', ` (${messageOf(error)})`);
  }

  /** Each kind of trouble is noted once. */
  private note(trouble: string, details = ''): void {
    if (this.notes.has(trouble)) return;
    this.notes.add(trouble);
    this.adb.onNote?.(
      `The gRPC service of ${this.adb.serial} ${trouble}${details}, so adb takes over, which is slower.`,
    );
  }
}
