import { IshiftError } from '../../errors.js';
import type { VirtualPhone } from '../virtual-phone.js';
import { APPIUM_FAULTS } from './appium.js';
import { CHECK_FAULTS } from './checks.js';
import { DELAY_FAULTS } from './delays.js';
import { EMULATOR_FAULTS } from './emulator.js';
import { GESTURE_FAULTS } from './gestures.js';
import { READINESS_FAULTS } from './readiness.js';
import { Rig } from './rig.js';
import { SCREENSHOT_FAULTS } from './screenshots.js';
import { TEXT_FAULTS } from './text.js';
import { VARIANT_FAULTS } from './variants.js';

/** What goes wrong on real phones, in their own words. The numbers are those of docs/virtual-phone.md. */
export const FAULTS = {
  ...SCREENSHOT_FAULTS,
  ...TEXT_FAULTS,
  ...READINESS_FAULTS,
  ...GESTURE_FAULTS,
  ...CHECK_FAULTS,
  ...VARIANT_FAULTS,
  ...APPIUM_FAULTS,
  ...EMULATOR_FAULTS,
  ...DELAY_FAULTS,
};

export type FaultName = keyof typeof FAULTS;
type ParametersOf<Name extends FaultName> =
  Parameters<(typeof FAULTS)[Name]> extends [Rig, ...infer Rest] ? Rest : never;

export function faultNamed(text: string): FaultName {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(FAULTS, name)) return name as FaultName;
  throw new IshiftError(
    'usage/bad-phone-option',
    `The virtual phone has no fault called ${JSON.stringify(text)}.`,
    `Give one of ${Object.keys(FAULTS).join(', ')}.`,
  );
}

/** Gives a function that switches it off. Switch several off in the reverse order. */
export function switchOn<Name extends FaultName>(
  phone: VirtualPhone,
  name: Name,
  ...parameters: ParametersOf<Name>
): () => void {
  const rig = new Rig(phone);
  (FAULTS[name] as (rig: Rig, ...parameters: unknown[]) => void)(rig, ...parameters);
  return () => rig.undo();
}
