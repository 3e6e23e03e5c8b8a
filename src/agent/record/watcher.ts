import { setTimeout as delay } from 'node:timers/promises';
import type { Device, Inspector } from '../../device/device.js';
import type { Layout } from '../../device/touches/layout.js';
import type { TouchSource } from '../../device/touches/touch-source.js';
import type { UiNode } from '../../device/ui-tree.js';
import { looksSame } from '../../screen/compare.js';
import type { Screen } from '../../screen/screen.js';

/** The phone just before a touch. A screen or a tree that is older than the last touch is left out. */
export interface Snapshot {
  readonly layout: Layout;
  readonly screen?: Screen;
  readonly nodes?: readonly UiNode[];
  /** The screen has only just changed, so the tree may not say where things are on it. */
  readonly isMoving?: boolean;
}

interface Reading<Value> {
  readonly askedAt: number;
  readonly value?: Value;
}

const POLL_MS = 100;

/** A screen that never stops moving is called ready after this long. */
const RESTLESS_MS = 3000;

/**
 * Keeps looking at a phone, since a touch cannot be held back until its screen has been captured.
 * The three readings differ tenfold in speed, so each has its own loop.
 */
export class Watcher {
  private screen: Reading<Screen> = { askedAt: -Infinity };
  private tree: Reading<UiNode[]> = { askedAt: -Infinity };
  private layoutAskedAt = -Infinity;
  private touchedAt = performance.now();
  private changedAt = -Infinity;
  private fingers = 0;
  private announced = false;

  constructor(
    private readonly phone: Device & Inspector,
    private readonly touches: TouchSource,
    private layout: Layout,
  ) {}

  get snapshot(): Snapshot {
    const fresh = <Value>({ askedAt, value }: Reading<Value>) =>
      askedAt > this.touchedAt ? value : undefined;
    const isMoving = Math.min(this.screen.askedAt, this.tree.askedAt) <= this.changedAt;
    return { layout: this.layout, screen: fresh(this.screen), nodes: fresh(this.tree), isMoving };
  }

  /** Whether all that can be known of the present screen is known. */
  get isReady(): boolean {
    const oldest = Math.min(this.screen.askedAt, this.tree.askedAt, this.layoutAskedAt);
    const isStill = oldest > this.changedAt || oldest > this.touchedAt + RESTLESS_MS;
    return this.fingers === 0 && oldest > this.touchedAt && isStill;
  }

  /** Notes that a finger came down (1) or went up (-1), or that a key was pressed (0). */
  touched(fingers: number): void {
    this.fingers += fingers;
    this.touchedAt = performance.now();
    this.announced = false;
  }

  /** Watches until `signal` is aborted. `onReady` is called once after each burst of touches. */
  async watch(onReady: () => void, signal: AbortSignal): Promise<void> {
    const repeat = async (read: (askedAt: number) => Promise<void>): Promise<void> => {
      while (!signal.aborted) {
        await read(performance.now());
        if (!this.announced && this.isReady && !signal.aborted) {
          this.announced = true;
          onReady();
        }
        await delay(POLL_MS);
      }
    };
    // A screen may be protected and a tree unreadable. A lost phone shows in its stream of touches.
    const unknown = (): undefined => undefined;
    await Promise.all([
      repeat(async (askedAt) => {
        const [before, value] = [this.screen.value, await this.phone.capture(signal).catch(unknown)];
        if (value && !(before && looksSame(before, value))) this.changedAt = askedAt;
        this.screen = { askedAt, value };
      }),
      repeat(async (askedAt) => {
        if (this.fingers > 0 || this.tree.askedAt > Math.max(this.touchedAt, this.changedAt)) return;
        this.tree = { askedAt, value: await this.phone.uiTree(signal).catch(unknown) };
      }),
      repeat(async (askedAt) => {
        this.layout = (await this.touches.layout(signal).catch(unknown)) ?? this.layout;
        this.layoutAskedAt = askedAt;
      }),
    ]);
  }
}
