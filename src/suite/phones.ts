import { listDevices } from '../device/adb/index.js';
import { asFault, type IshiftError } from '../errors.js';
import { openPhone } from '../session/held-phone.js';
import type { Phone, PhoneOptions } from '../session/phone.js';

export interface PhonesOptions extends Omit<PhoneOptions, 'device'> {
  /** Without any, the phone that `openPhone` would choose. */
  readonly device?: readonly string[];
  readonly allDevices?: boolean;
  /** Hears of a phone that cannot be opened while another can. */
  readonly onPhoneLost?: (device: string, fault: IshiftError) => void;
}

async function namesOf(options: PhonesOptions): Promise<(string | undefined)[]> {
  const listed = options.allDevices ? await listDevices(options) : [];
  const names = [...(options.device ?? []), ...listed.map(({ serial }) => serial)];
  return names.length > 0 ? names : [undefined];
}

/** Virtual phones of one seed share a name, so the later ones get a number. */
function numbered(phone: Phone, at: number, phones: readonly Phone[]): Phone {
  const twins = phones.slice(0, at).filter(({ name }) => name === phone.name).length;
  return twins === 0 ? phone : { ...phone, name: `${phone.name} #${twins + 1}` };
}

/** Opens as many of the phones as it can, and closes them all afterwards. It throws if none opens. */
export async function withPhones<Result>(
  options: PhonesOptions,
  use: (phones: Phone[]) => Promise<Result>,
): Promise<Result> {
  const names = await namesOf(options);
  const opened = await Promise.allSettled(names.map((device) => openPhone({ ...options, device })));
  const phones = opened.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  try {
    options.signal?.throwIfAborted();
    for (const [at, each] of opened.entries()) {
      if (each.status === 'fulfilled') continue;
      const fault = asFault(each.reason);
      if (phones.length === 0 || fault.area === 'usage') throw fault;
      options.onPhoneLost?.(names[at] ?? '', fault);
    }
    return await use(phones.map(numbered));
  } finally {
    await Promise.allSettled(phones.map((phone) => phone.close()));
  }
}
