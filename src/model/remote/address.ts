import { IshiftError } from '../../errors.js';

const DEFAULT_TIMEOUT_S = 120;
/** Node's `fetch` waits no longer than this for a reply to start. */
const MAX_TIMEOUT_S = 300;

/** Where a server is, and how to talk to it. */
export interface Address {
  /** The root of the API, such as `http://localhost:8080/v1`. It holds no secret. */
  readonly base: string;
  readonly query: string;
  readonly model?: string;
  readonly key?: string;
  readonly timeoutMs: number;
}

function keyFromEnvironment(): string | undefined {
  const key = process.env.ISHIFT_API_KEY?.trim() || undefined;
  if (key === undefined || /^[!-~]+$/.test(key)) return key;
  throw new IshiftError(
    'usage/bad-api-key',
    'ISHIFT_API_KEY holds a character that no key has.',
    'Copy the key again.',
  );
}

function timeoutFromEnvironment(): number {
  const text = process.env.ISHIFT_SERVER_TIMEOUT?.trim();
  const seconds = text ? Number(text) : DEFAULT_TIMEOUT_S;
  if (seconds > 0 && seconds <= MAX_TIMEOUT_S) return Math.ceil(seconds * 1000);
  throw new IshiftError(
    'usage/bad-timeout',
    `ISHIFT_SERVER_TIMEOUT is "${text}".`,
    `Give a number of seconds above 0 and up to ${MAX_TIMEOUT_S}.`,
  );
}

/** Reads `http://HOST:PORT[/v1][#MODEL]`, and the environment. */
export function addressOf(text: string): Address {
  const url = URL.parse(text);
  if (!url || url.username || url.password) {
    // The URL is not repeated, as it may hold a password.
    throw new IshiftError(
      'usage/bad-model-url',
      url ? "The model's URL holds a user name or a password." : "The model's URL is malformed.",
      'Give one like http://localhost:8080/v1, and put any key in ISHIFT_API_KEY.',
    );
  }
  const path = url.pathname.replace(/(\/chat\/completions)?\/?$/, '');
  return {
    base: url.origin + (path || '/v1'),
    query: url.search,
    model: url.hash ? text.slice(text.indexOf('#') + 1).trim() : undefined,
    key: keyFromEnvironment(),
    timeoutMs: timeoutFromEnvironment(),
  };
}
