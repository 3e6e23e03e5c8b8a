import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { onTestFinished } from 'vitest';
import { tempFolder } from './temp.js';

/** A name that is reserved for tests. Only the proxy knows where it is. */
export const BEHIND_PROXY = 'behind-proxy.test';

const LOOPBACK = '127.0.0.1';

export async function listen(server: Server) {
  const sockets: Socket[] = [];
  server.on('connection', (socket) => sockets.push(socket));
  await once(server.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return (server.address() as AddressInfo).port;
}

function splice(client: Socket, port: number) {
  const server = connect(port, LOOPBACK).on('error', () => client.destroy());
  client.on('error', () => server.destroy());
  client.pipe(server).pipe(client);
}

/**
 * An office's proxy, which wants a password. Whatever it is asked for, it reaches only the http server on
 * loopback at `port`: as it is for plain requests, and through TLS for tunnels.
 */
export async function startProxy(port: number) {
  const folder = tempFolder();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const names = ['-subj', `/CN=${BEHIND_PROXY}`, '-addext', `subjectAltName=DNS:${BEHIND_PROXY}`];
  const curve = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];
  execFileSync('openssl', ['req', '-x509', ...curve, ...names, '-keyout', key, '-out', cert], {
    stdio: 'ignore',
  });
  const pair = { key: readFileSync(key), cert: readFileSync(cert) };
  const tlsPort = await listen(createTlsServer(pair, (socket) => splice(socket, port)));

  const asked: string[] = [];
  const admits = ({ method, url, headers }) => {
    asked.push(`${method} ${url}`);
    return headers['proxy-authorization'] === `Basic ${btoa('ann:sesame')}`;
  };
  const proxy = createServer((incoming, response) => {
    if (!admits(incoming)) return response.writeHead(407).end();
    const { method, url, headers } = incoming;
    const options = { host: LOOPBACK, port, method, headers, path: new URL(url).pathname };
    incoming.pipe(
      request(options, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))),
    );
  }).on('connect', (incoming, socket: Socket) => {
    if (!admits(incoming)) return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    splice(socket, tlsPort);
  });
  return { url: `http://ann:sesame@${LOOPBACK}:${await listen(proxy)}`, asked, cert };
}
