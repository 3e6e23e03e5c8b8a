import type { Size } from '../../../screen/screen.js';
import { fieldOf } from './fields.js';

export interface Panel {
  /** For `screencap -d`. It has 64 bits, which a number would round. */
  readonly physicalId: string;
  /** For `input -d`. */
  readonly logicalId: string;
}

/** The built-in panel that is lit, from the viewports in `dumpsys display`. */
export function parseLitPanel(dump: string): Panel | undefined {
  const panels = dump
    .split('DisplayViewport{')
    .filter(
      (viewport) => fieldOf(viewport, 'type') === 'INTERNAL' && fieldOf(viewport, 'isActive') !== 'false',
    )
    .flatMap((viewport) => {
      const logicalId = /^\d+$/.exec(fieldOf(viewport, 'displayId') ?? '')?.[0];
      const physicalId = /local:(\d+)/.exec(fieldOf(viewport, 'uniqueId') ?? '')?.[1];
      return logicalId && physicalId ? [{ physicalId, logicalId }] : [];
    });
  return panels.find(({ logicalId }) => logicalId === '0') ?? panels[0];
}

/** What `wm size` prints. Neither size follows rotation. */
export interface DisplaySizes {
  readonly physical?: Size;
  readonly override?: Size;
}

export function parseDisplaySizes(text: string): DisplaySizes {
  const sizeOf = (label: string): Size | undefined => {
    const [, width, height] = new RegExp(`${label} size: ([1-9]\\d*)x([1-9]\\d*)`).exec(text) ?? [];
    return width && height ? { width: Number(width), height: Number(height) } : undefined;
  };
  return { physical: sizeOf('Physical'), override: sizeOf('Override') };
}
