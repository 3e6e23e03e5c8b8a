import { checkAppium } from '../../device/appium/check.js';
import { dataFolder } from '../../episode/store.js';
import { cacheFolder } from '../../files.js';
import type { ModelOptions } from '../../model/model.js';
import type { PhoneOptions } from '../phone.js';
import { checkDisk, checkNode } from './computer.js';
import { examine, type Finding } from './finding.js';
import { examineModel } from './model.js';
import { examinePhones } from './phones.js';

export type { Finding };

/** Checks all that a run depends on. One failure never hides the next. */
export async function* diagnose(options: PhoneOptions & ModelOptions): AsyncGenerator<Finding, void> {
  yield await examine('node', () => checkNode());
  yield* examinePhones(options);

  const appium = await examine('appium', async () => `${await checkAppium()}.`);
  yield appium.status === 'failed' && options.driver !== 'appium' ? { ...appium, status: 'warning' } : appium;

  yield* examineModel(options);
  for (const folder of [dataFolder(), cacheFolder()]) yield await examine('disk', () => checkDisk(folder));
}
