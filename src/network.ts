import type { Dispatcher, RequestInit, Response } from 'undici';
import { IshiftError } from './errors.js';

export type { Response };

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** As curl does, it prefers the lower-case name, and takes an address with no scheme to be http. */
function proxyIn(name: string): string {
  const [variable = name] = [name.toLowerCase(), name].filter((each) => process.env[each]?.trim());
  const value = process.env[variable]?.trim() ?? '';
  const address = value.includes('://') ? value : value && `http://${value}`;
  if (!address || (URL.canParse(address) && /^(https?|socks5):/i.test(address))) return address;
  // The value is not quoted, since it may hold a password.
  throw new IshiftError(
    'usage/bad-proxy',
    `${variable} is not the address of an http, https or socks5 proxy.`,
    'Unset it, or give a value such as http://proxy.example.com:8080.',
  );
}

/** The proxies that the environment names. One that is not set is empty. */
export function proxySettings(): { httpProxy: string; httpsProxy: string; noProxy: string } {
  const httpProxy = proxyIn('HTTP_PROXY');
  const noProxy = process.env.no_proxy || process.env.NO_PROXY || '';
  return { httpProxy, httpsProxy: proxyIn('HTTPS_PROXY') || httpProxy, noProxy };
}

/** By their settings, so that connections are used again. */
const dispatchers = new Map<string, Dispatcher>();

/** A fetch that obeys HTTPS_PROXY, HTTP_PROXY and NO_PROXY. This computer's own servers are always reached directly. */
export async function fetchUrl(url: URL | string, init: RequestInit): Promise<Response> {
  // A command that needs no network should not pay for loading this.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const settings = LOOPBACK.test(new URL(url).hostname) ? { httpProxy: '', httpsProxy: '' } : proxySettings();
  const key = JSON.stringify(settings);
  // Many proxies open a tunnel only to port 443, so plain http is sent as an ordinary proxy request.
  if (!dispatchers.has(key)) dispatchers.set(key, new EnvHttpProxyAgent({ ...settings, proxyTunnel: false }));
  return fetch(url, { ...init, dispatcher: dispatchers.get(key) });
}

/** Why a fetch failed. It keeps the reason, such as ECONNREFUSED or a proxy's refusal, some levels down. */
export function reasonOfFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return (inner !== undefined && reasonOfFailure(inner)) || error.message;
}
