import pRetry from 'p-retry';
import { IshiftError } from '../../errors.js';
import { fetchUrl, reasonOfFailure, type Response } from '../../network.js';

const DEFAULT_ENDPOINT = 'https://huggingface.co';
const RETRIES = 3;

/** The one fault that is worth another try. */
const UNREACHABLE = 'environment/download-failed';

export function hubUrl(path: string): URL {
  const endpoint = process.env.HF_ENDPOINT?.trim().replace(/\/+$/, '') || DEFAULT_ENDPOINT;
  if (/^https?:\/\//i.test(endpoint) && URL.canParse(endpoint)) return new URL(`${endpoint}/${path}`);
  throw new IshiftError(
    'usage/bad-hub-endpoint',
    `HF_ENDPOINT is "${endpoint}", which is not an http or https address.`,
    `Unset it, or give a mirror of ${DEFAULT_ENDPOINT}.`,
  );
}

export function downloadFailed(url: URL, cause: unknown): IshiftError {
  if (cause instanceof IshiftError) return cause;
  return new IshiftError(
    UNREACHABLE,
    `${url.origin}${url.pathname} could not be downloaded: ${reasonOfFailure(cause)}`,
    'Check the connection and try again; the download resumes where it stopped. HTTPS_PROXY names a proxy, and HF_ENDPOINT a mirror.',
    { cause },
  );
}

function authorisation(): Record<string, string> {
  const token = process.env.HF_TOKEN?.trim();
  if (!token) return {};
  // fetch would refuse such a header with a message that quotes it.
  if (/^[!-~]+$/.test(token)) return { authorization: `Bearer ${token}` };
  throw new IshiftError(
    'usage/bad-hub-token',
    'HF_TOKEN holds characters that no token has.',
    'Copy it again.',
  );
}

/** GET is the only method, since read-only mirrors answer no other. fetch drops the token on a redirect elsewhere. */
export async function get(repo: string, url: URL, signal?: AbortSignal, from = 0): Promise<Response> {
  const headers = { ...authorisation(), ...(from > 0 && { range: `bytes=${from}-` }) };
  const response = await fetchUrl(url, { headers, signal }).catch((cause: unknown) => {
    throw downloadFailed(url, cause);
  });
  if (response.ok) return response;
  await response.body?.cancel();
  if (![401, 403, 404].includes(response.status)) throw downloadFailed(url, `HTTP ${response.status}`);
  throw new IshiftError(
    'model/not-on-hub',
    `${url.host} does not serve ${repo} (HTTP ${response.status}), and no folder has that name.`,
    'Check the name. A private or gated model needs HF_TOKEN, and a mirror (HF_ENDPOINT) may lack a model.',
  );
}

export async function withRetries<Result>(
  attempt: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  try {
    const shouldRetry = (error: Error): boolean => error instanceof IshiftError && error.code === UNREACHABLE;
    return await pRetry(attempt, { retries: RETRIES, minTimeout: 250, signal, shouldRetry });
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  }
}
