import { aborted } from 'node:util';
import { defineCommand } from '../command.js';
import { numberIn } from '../flags.js';

export const phone = defineCommand({
  usage: 'phone',
  summary: 'Start a virtual phone for any adb client, until Ctrl-C',
  examples: [['$0 phone --seed 7 --port 5600', 'Then: adb connect 127.0.0.1:5600']],
  flags: (parser) =>
    parser.options({
      seed: {
        type: 'string',
        default: '0',
        requiresArg: true,
        describe: 'Chooses the layout, theme and resolution',
        coerce: numberIn('--seed', { min: 0, max: 999_999_999, whole: true }),
      },
      fault: {
        type: 'string',
        array: true,
        requiresArg: true,
        describe: 'Switch on a fault of real phones, such as asleep or foldable',
      },
      grpc: { type: 'boolean', describe: "Serve an emulator's gRPC service too, with its discovery file" },
      port: {
        type: 'string',
        requiresArg: true,
        describe: 'The loopback port to listen on',
        defaultDescription: 'a free one',
        coerce: numberIn('--port', { min: 0, max: 65_535, whole: true }),
      },
    }),
  async run(args, { output, signal }) {
    const { faultNamed, startVirtualPhone, switchOn } = await import('../../phone/index.js');
    const faults = (args.fault ?? []).map(faultNamed);
    const virtual = await startVirtualPhone({ seed: args.seed, port: args.port });
    const { serial, port } = virtual;
    for (const fault of faults) switchOn(virtual, fault);
    if (args.grpc) {
      const { discoveryFolders } = await import('../../device/emulator/discovery.js');
      const { file } = await virtual
        .serveGrpc(discoveryFolders(process.env).at(-1)!)
        .catch((error: Error) => virtual.close().then(() => Promise.reject(error)));
      output.note(`The port and the token of its gRPC service are in ${file}.`);
    }
    output.result(serial, { type: 'phone', serial, port, seed: args.seed });
    output.note(`The virtual phone is ready. Reach it with "adb connect ${serial}",`);
    output.note(`or with no adb program by setting ANDROID_ADB_SERVER_PORT=${port}. Ctrl-C stops it.`);
    await aborted(signal, virtual);
    await virtual.close();
    signal.throwIfAborted();
  },
});
