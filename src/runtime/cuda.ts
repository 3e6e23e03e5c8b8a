import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { IshiftError, messageOf } from '../errors.js';
import { proxyFor } from '../network.js';

const FEED = new URL('https://api.nuget.org');

/** Where the ONNX Runtime package is, found without loading it. */
export function runtimeFolder(): string {
  return dirname(createRequire(import.meta.url).resolve('onnxruntime-node/package.json'));
}

/** Runs the package's own install script, which npm may have blocked, to download its CUDA provider. */
export async function addCuda(folder = runtimeFolder(), signal?: AbortSignal): Promise<void> {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new IshiftError(
      'environment/no-cuda',
      'ONNX Runtime for Node has a CUDA provider only for Linux on x64.',
      'Here ishift reaches the GPU through WebGPU, which needs no download.',
    );
  }
  const proxy = process.env.GLOBAL_AGENT_HTTPS_PROXY || proxyFor(FEED);
  if (proxy && !/^http:/i.test(proxy)) {
    throw new IshiftError(
      'usage/bad-proxy',
      "ONNX Runtime's installer can download the CUDA provider only through an http:// proxy.",
      `Set HTTPS_PROXY to one for this command, or add ${FEED.host} to NO_PROXY.`,
    );
  }
  const env = {
    ...process.env,
    // The script knows a proxy only by this name.
    ...(proxy && { GLOBAL_AGENT_HTTPS_PROXY: proxy }),
    ONNXRUNTIME_NODE_INSTALL: 'true',
  };
  try {
    await promisify(execFile)(process.execPath, [join(folder, 'script/install.js')], { env, signal });
  } catch (cause) {
    signal?.throwIfAborted();
    const reason = /^\w*Error\b.*/m.exec(messageOf(cause))?.[0] ?? messageOf(cause);
    throw new IshiftError(
      'environment/no-cuda',
      `The CUDA provider could not be added: ${reason}`,
      `Check that ${FEED.host} can be reached, and that you may write to ${folder}.`,
      { cause },
    );
  }
}
