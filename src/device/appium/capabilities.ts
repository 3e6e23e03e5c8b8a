import { parse, YAMLError } from 'yaml';
import { z } from 'zod';
import { IshiftError, messageOf } from '../../errors.js';
import { readText } from '../../files.js';

export type Capabilities = Record<string, unknown>;

/** The names that WebDriver defines. Any other needs a vendor's prefix. */
const STANDARD = [
  ...['acceptInsecureCerts', 'browserName', 'browserVersion', 'pageLoadStrategy', 'platformName', 'proxy'],
  ...['setWindowRect', 'strictFileInteractability', 'timeouts', 'unhandledPromptBehavior', 'webSocketUrl'],
];

export const DEFAULT_CAPABILITIES: Capabilities = {
  platformName: 'Android',
  'appium:automationName': 'UiAutomator2',
  'appium:noReset': true,
  // A run sends a heartbeat, so this only frees the phone of a run that was killed.
  'appium:newCommandTimeout': 300,
  // ishift waits for a still screen itself. Appium would wait 10 s more on any animation.
  'appium:settings[waitForIdleTimeout]': 100,
};

const mapping = z.record(z.string(), z.unknown());

function reasonOf(error: unknown): string {
  // The parser's own message quotes the line, which may hold a key.
  if (error instanceof YAMLError) return `line ${error.linePos?.[0].line ?? 1} is neither JSON nor YAML.`;
  return error instanceof z.ZodError ? 'it is not one object of names and values.' : messageOf(error);
}

/** Reads a JSON or YAML file. A name that lacks its `appium:` prefix gets it. */
export async function readCapabilities(file: string): Promise<Capabilities> {
  try {
    const whole = mapping.parse(parse(await readText(file, 'input/bad-capabilities'), { logLevel: 'error' }));
    const wrapped = mapping.parse(whole.capabilities ?? whole);
    const entries = Object.entries(mapping.parse(wrapped.alwaysMatch ?? wrapped));
    const fullName = (name: string) =>
      name.includes(':') || STANDARD.includes(name) ? name : `appium:${name}`;
    return Object.fromEntries(entries.map(([name, value]) => [fullName(name), value]));
  } catch (error) {
    if (error instanceof IshiftError) throw error;
    throw new IshiftError(
      'input/bad-capabilities',
      `${file} cannot be read as capabilities: ${reasonOf(error)}`,
      'Give a file such as {"appium:deviceName": "Pixel 8"}.',
    );
  }
}

/** The values, at any depth, whose names say that they are credentials. */
export function secretsIn(capabilities: object): string[] {
  return Object.entries(capabilities).flatMap(([name, value]: [string, unknown]) => {
    if (typeof value === 'object' && value !== null) return secretsIn(value);
    return typeof value === 'string' && /key|token|password|secret|user/i.test(name) ? [value] : [];
  });
}
