import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { IshiftError, messageOf } from '../errors.js';
import { proxySettings } from '../network.js';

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
  const { httpsProxy, noProxy } = proxySettings();
  const env = {
    // The script knows a proxy only by these names.
    ...(httpsProxy && { GLOBAL_AGENT_HTTPS_PROXY: httpsProxy, GLOBAL_AGENT_NO_PROXY: noProxy }),
    ...process.env,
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
      `Check that api.nuget.org can be reached, and that you may write to ${folder}.`,
      { cause },
    );
  }
}
