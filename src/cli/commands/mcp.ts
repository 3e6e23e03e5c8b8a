import { defineCommand } from '../command.js';
import { deviceFlags, modelFlags } from '../flags.js';
import { appFlag, list } from '../run-flags.js';
import { sessionOptionsOf } from '../session.js';

export const mcp = defineCommand({
  usage: 'mcp',
  summary: 'Serve the phone to an MCP client, on standard input and output',
  examples: [
    ['$0 mcp --device virtual', 'Try it with no phone'],
    ['$0 mcp --app com.example.shop --secret PASSWORD', 'One app, and one secret that may be typed'],
  ],
  flags: (parser) =>
    parser
      .options({ ...deviceFlags, ...modelFlags, ...appFlag })
      .option('secret', list('--secret', 'An environment variable that the client may type as ${NAME}'))
      .check(
        ({ secret = [] }) =>
          secret.every((name) => /^[A-Za-z_]\w*$/.test(name)) ||
          '--secret takes the name of an environment variable, and not its value.',
      ),
  async run(args, { output, signal }) {
    const { serveMcp } = await import('../../mcp/server.js');
    if (process.stdin.isTTY) output.note('Waiting for an MCP client on standard input. Ctrl-C stops it.');
    // Standard input belongs to the client, so nobody can be asked.
    const consent = () => Promise.resolve(args.allowInstall ?? false);
    await serveMcp(
      { ...sessionOptionsOf(args, { output, signal }), apps: args.app, secrets: args.secret, consent },
      signal,
    );
    signal.throwIfAborted();
  },
});
