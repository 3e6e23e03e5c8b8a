import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { IshiftError } from '../../errors.js';
import { fetchUrl, reasonOfFailure, type Response } from '../../network.js';
import type { Address } from './address.js';
import { excerpt } from './reply.js';

const RETRIES = 2;
const FIRST_PAUSE_MS = 500;
const MAX_RETRY_AFTER_S = 30;
const MAX_REPLY_BYTES = 4_000_000;

/** A fault that may pass, after `waitMs` if the server asked for that. */
class PassingFault extends IshiftError {
  waitMs = 0;
}

function faultOf({ base, key }: Address, { status, headers }: Response, body: string): IshiftError {
  const said = `${base} answered ${status}: ${excerpt(key ? body.replaceAll(key, '[key]') : body)}`;
  if (status === 401 || status === 403) {
    const remedy = key ? 'Check the key in ISHIFT_API_KEY.' : "Put the server's key in ISHIFT_API_KEY.";
    return new IshiftError('model/server-key', said, remedy);
  }
  if (status < 400) {
    return new IshiftError('model/server-refused', said, 'ishift follows no redirect. Give the final URL.');
  }
  const needs = 'Check the URL, and that the model takes images (llama-server needs --mmproj).';
  if (status < 500 && status !== 408 && status !== 429)
    return new IshiftError('model/server-refused', said, needs);
  const remedy = status === 500 ? needs : 'The server is busy or still loading. Try again shortly.';
  const fault = new PassingFault('model/server-failed', said, remedy);
  fault.waitMs = 1000 * Math.min(Math.max(Number(headers.get('retry-after')) || 0, 0), MAX_RETRY_AFTER_S);
  return fault;
}

async function textOf({ body }: Response, { base }: Address): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    chunks.push(chunk);
    if ((bytes += chunk.length) > MAX_REPLY_BYTES) {
      throw new IshiftError(
        'model/server-refused',
        `${base} sent a reply of over ${MAX_REPLY_BYTES / 1e6} MB.`,
        'Check that the URL is that of an OpenAI-compatible server.',
      );
    }
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function requestOnce(
  address: Address,
  path: string,
  body?: string,
  signal?: AbortSignal,
): Promise<string> {
  const { base, query, key, timeoutMs } = address;
  const deadline = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetchUrl(base + path + query, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      body,
      // Screenshots go to the server that the user named, and to no other.
      redirect: 'manual',
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
    });
    const text = await textOf(response, address);
    if (!response.ok) throw faultOf(address, response, text);
    return text;
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof IshiftError) throw cause;
    if (deadline.aborted) {
      throw new PassingFault(
        'model/server-timeout',
        `${base} did not answer within ${timeoutMs / 1000} s.`,
        'If the server is only slow, raise ISHIFT_SERVER_TIMEOUT (seconds).',
      );
    }
    const reason = reasonOfFailure(cause) || 'the connection failed';
    const remedy =
      'Start the server, or correct the URL. To reach it without a proxy, put its host in NO_PROXY.';
    throw new PassingFault('model/server-unreachable', `${base} cannot be reached: ${reason}`, remedy, {
      cause,
    });
  }
}

/** The body of a successful reply. Asking changes nothing on the phone, so a fault that may pass is retried. */
export function request(
  address: Address,
  path: string,
  json?: object,
  signal?: AbortSignal,
): Promise<string> {
  const body = json && JSON.stringify(json);
  return pRetry(() => requestOnce(address, path, body, signal), {
    retries: RETRIES,
    minTimeout: FIRST_PAUSE_MS,
    signal,
    async onFailedAttempt(error) {
      if (!(error instanceof PassingFault) || error.retriesLeft === 0) throw error;
      await sleep(error.waitMs, undefined, { signal });
    },
  });
}
