import { BlockList, isIP } from 'node:net';
import type { Dispatcher, RequestInit, Response } from 'undici';
import { IshiftError } from './errors.js';

export type { Response };

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** As curl does, it prefers the lower-case name, and takes an address with no scheme to be http. */
function proxyIn(name: string): string {
  const [variable = name] = [name.toLowerCase(), name].filter((each) => process.env[each]?.trim());
  // undici leaves names to a SOCKS proxy anyway, which is all that the "h" asks for.
  const value = process.env[variable]?.trim().replace(/^socks5h:/i, 'socks5:') ?? '';
  const address = value.includes('://') ? value : value && `http://${value}`;
  if (!address || (URL.canParse(address) && /^(https?|socks5):/i.test(address))) return address;
  // The value is not quoted, since it may hold a password.
  throw new IshiftError(
    'usage/bad-proxy',
    `${variable} is not the address of an http, https or socks5 proxy.`,
    'Unset it, or give a value such as http://proxy.example.com:8080.',
  );
}

/** Whether `host` is an IP address within `range`, which is a CIDR block or one address. */
function isInRange(host: string, range: string): boolean {
  const address = host.replace(/[[\]]/g, '');
  const [base = '', bits] = range.replace(/[[\]]/g, '').split('/');
  const familyOf = (ip: string) => (isIP(ip) === 6 ? 'ipv6' : 'ipv4');
  const maxBits = isIP(base) === 6 ? 128 : 32;
  if (!isIP(address) || !isIP(base) || !/^\d+$/.test(bits ?? '0') || Number(bits) > maxBits) return false;
  const list = new BlockList();
  list.addSubnet(base, Number(bits ?? maxBits), familyOf(base));
  return list.check(address, familyOf(address));
}

/** An entry of NO_PROXY is `*`, a range of addresses, or a host with its subdomains, perhaps at one port. */
function isNamedBy(entry: string, { hostname, port, protocol }: URL): boolean {
  if (entry === '*' || isInRange(hostname, entry)) return true;
  const [, name, onlyPort] = /^(?:\*?\.)?(.+?)(?::(\d+))?$/.exec(entry) ?? [];
  if (!name || (onlyPort && onlyPort !== (port || (protocol === 'https:' ? '443' : '80')))) return false;
  return hostname === name || hostname.endsWith(`.${name}`);
}

/** The proxy that the environment names for `url`. It is empty if there is none, as for this computer's own servers. */
export function proxyFor(url: URL): string {
  const exempt = (process.env.no_proxy || process.env.NO_PROXY || '').toLowerCase().split(/[,\s]+/);
  if (LOOPBACK.test(url.hostname) || exempt.some((entry) => isNamedBy(entry, url))) return '';
  return (url.protocol === 'https:' && proxyIn('HTTPS_PROXY')) || proxyIn('HTTP_PROXY');
}

/** By their proxies, so that connections are used again. */
const dispatchers = new Map<string, Dispatcher>();

/** A fetch that obeys HTTPS_PROXY, HTTP_PROXY and NO_PROXY. */
export async function fetchUrl(url: URL | string, init: RequestInit): Promise<Response> {
  // A command that needs no network should not pay for loading this.
  const { Agent, ProxyAgent, fetch } = await import('undici');
  const dispatcherFor = (target: URL): Dispatcher => {
    const uri = proxyFor(target);
    // Many proxies open a tunnel only to port 443, so plain http is sent as an ordinary proxy request.
    if (!dispatchers.has(uri))
      dispatchers.set(uri, uri ? new ProxyAgent({ uri, proxyTunnel: false }) : new Agent());
    return dispatchers.get(uri)!;
  };
  // A redirect may lead to a host with another route.
  const dispatcher = dispatcherFor(new URL(url)).compose(
    () => (options, handler) => dispatcherFor(new URL(options.origin!)).dispatch(options, handler),
  );
  return fetch(url, { ...init, dispatcher });
}

/** Why a fetch failed. It keeps the reason, such as ECONNREFUSED or a proxy's refusal, some levels down. */
export function reasonOfFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return (inner !== undefined && reasonOfFailure(inner)) || error.message;
}
