import type { CallToolResult, McpServer, ServerContext } from '@modelcontextprotocol/server';
import type { z } from 'zod';
import { asFault } from '../errors.js';
import type { Progress } from '../model/model.js';
import type { Call, Host, Reply } from './host.js';

/** A download reports far more often than a client needs. */
const PROGRESS_MS = 1000;

export interface ToolSpec<Input> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodType<Input>;
  readonly readOnly?: boolean;
  readonly run: (input: Input, host: Host, call: Call) => Promise<Reply>;
}

export type Tool = (server: McpServer, host: Host) => void;

function callOf({ mcpReq }: ServerContext): Call {
  const progressToken = mcpReq._meta?.progressToken;
  let count = 0;
  let last = { message: '', at: 0 };
  const onProgress = ({ message, done = 0, total }: Progress): void => {
    if (progressToken === undefined || mcpReq.signal.aborted) return;
    if (message === last.message && performance.now() - last.at < PROGRESS_MS) return;
    last = { message, at: performance.now() };
    const text = total ? `${message}: ${Math.floor((100 * done) / total)}%` : message;
    const params = { progressToken, progress: ++count, message: text };
    // A client that has gone is noticed by the transport.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  };
  return { signal: mcpReq.signal, onProgress };
}

function faultReply(error: unknown): Reply {
  const { code, message, remedy } = asFault(error);
  const hint =
    code === 'usage/missing-secret' ? ' The server must also be started with --secret and that name.' : '';
  return { failed: true, data: { fault: { code, message, remedy: remedy + hint } } };
}

function resultOf({ data, failed, image }: Reply): CallToolResult {
  const text = JSON.stringify(data);
  return {
    content: [...(image ? [{ type: 'image', ...image } as const] : []), { type: 'text', text }],
    // Some clients show structured content alone, which would hide the image.
    structuredContent: image ? undefined : (JSON.parse(text) as Record<string, unknown>),
    isError: failed ?? false,
  };
}

/** A fault becomes a result, so that the client's model can read the remedy. */
export function defineTool<Input>({
  name,
  description,
  input,
  readOnly = false,
  run,
}: ToolSpec<Input>): Tool {
  const config = { description, inputSchema: input, annotations: { readOnlyHint: readOnly } };
  return (server, host) =>
    void server.registerTool(name, config, (given: Input, context: ServerContext) =>
      host
        .inTurn(callOf(context), (call) => run(given, host, call))
        .catch(faultReply)
        .then(resultOf),
    );
}
