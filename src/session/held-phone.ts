import { IshiftError } from '../errors.js';
import type { OpenOptions, Phone, PhoneOptions } from './phone.js';

/** Opens a phone with the driver that the options choose. Only that driver's code is loaded. */
export async function openPhone(options: OpenOptions = {}): Promise<Phone> {
  const hasAppiumOption = (options.appiumUrl ?? options.capabilities) !== undefined;
  if (hasAppiumOption && options.driver === 'adb') {
    throw new IshiftError(
      'usage/driver-conflict',
      '--appium-url and --capabilities are for Appium, but the driver is adb.',
      'Leave them out, or give --driver appium.',
    );
  }
  if (hasAppiumOption || options.driver === 'appium')
    return (await import('./appium.js')).openOverAppium(options);
  return (await import('./phone.js')).openOverAdb(options);
}

/** Opens a phone when a call first needs it, and keeps it for the next. */
export class HeldPhone {
  private opening?: Promise<Phone>;
  /** The name that the phone was last chosen by. */
  private chosen?: string;

  /** A phone that is `given` is never opened again. `onChange` hears of a move to another phone. */
  constructor(
    private readonly options: PhoneOptions,
    private readonly given: Phone | undefined,
    private readonly onChange: () => void,
  ) {
    this.chosen = options.device;
    this.opening = given && Promise.resolve(given);
  }

  async get({ device, signal }: Pick<PhoneOptions, 'device' | 'signal'> = {}): Promise<Phone> {
    const held = await this.current();
    if (device !== undefined && device !== this.chosen && device !== held?.name)
      return this.change(device, signal);
    if (held && (held === this.given || !held.lost?.aborted)) return held;
    await held?.close();
    return (this.opening = openPhone({ ...this.options, device: this.chosen, signal }));
  }

  /** Leaves the phone to other runs until the next call. A virtual one is kept, since it would lose its state. */
  async release(): Promise<void> {
    if (!(await this.current())?.name.startsWith('virtual:')) await this.close();
  }

  async close(): Promise<void> {
    const held = await this.current();
    this.opening = undefined;
    await held?.close();
  }

  private async current(): Promise<Phone | undefined> {
    return this.opening?.catch(() => undefined);
  }

  /** The old phone is only let go once the new one has answered, so a mistyped serial loses nothing. */
  private async change(device: string, signal?: AbortSignal): Promise<Phone> {
    if (this.options.device !== undefined) {
      throw new IshiftError(
        'usage/device-fixed',
        `This server was started for ${this.options.device}, so it cannot drive ${device}.`,
        'Leave out device, or start "ishift mcp" without --device.',
      );
    }
    const [previous, next] = [await this.current(), await openPhone({ ...this.options, device, signal })];
    [this.opening, this.chosen] = [Promise.resolve(next), device];
    this.onChange();
    await previous?.close();
    return next;
  }
}
