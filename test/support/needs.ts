import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

/** Files that are not part of the project: real screens and captures, and what past releases stored. */
export const SHARED = resolve(ROOT, '../shared');

export const REAL_DATA = process.env.ISHIFT_REAL_DATA ?? resolve(SHARED, 'data');

/** The Python of the training environment. */
export const PYTHON = process.env.ISHIFT_PYTHON ?? resolve(ROOT, '.env-python/bin/python');

/** Mesa's software Vulkan driver, which has fp16. Debian 12's is too old for WebGPU. */
export const VULKAN_DRIVER =
  process.env.ISHIFT_VULKAN_DRIVER ?? resolve(ROOT, '.env-tools/share/vulkan/icd.d/lvp_icd.x86_64.json');

/** For `skipIf`. On a user's machine a test may lack what it needs; in CI that is a failure. */
export function lacks(what: string, present: boolean) {
  if (present) return false;
  if (process.env.CI) throw new Error(`CI must provide ${what}.`);
  console.warn(`Skipping the tests that need ${what}.`);
  return true;
}

/** For what is not part of the project. Even CI may lack it, but not once there is a ../shared. */
export function lacksShared(path: string) {
  if (existsSync(path)) return false;
  if (process.env.CI && existsSync(SHARED)) throw new Error(`${path} is missing.`);
  console.warn(`Skipping the tests that need ${path}.`);
  return true;
}

export const lacksRealData = () => lacksShared(REAL_DATA);
export const lacksProgram = (name: string) => lacks(name, spawnSync('which', [name]).status === 0);

/** True in the acceptance run, which takes the files that `vitest.config.ts` lists with all their cases. */
export const isThorough = process.env.ISHIFT_THOROUGH === '1';

/** The cases of a slow test: `more` are variations, which only the acceptance run takes. */
export const casesOf = <Case>(always: Case[], more: Case[]) => (isThorough ? [...always, ...more] : always);
