import { z } from 'zod';
import { actionSchema, isGesture, type Action, type Gesture } from '../actions/action.js';
import { MAX_GOAL_LENGTH } from '../agent/goal.js';
import { modelPolicy } from '../agent/model-policy.js';
import { describeGesture } from '../agent/record/intent.js';
import { SecretGuard } from '../agent/secret-guard.js';
import { faultOfState, listDevices } from '../device/adb/index.js';
import type { Model } from '../model/model.js';
import { encodeScaled } from '../screen/scaled.js';
import { expectationSchema, nonBlank } from '../session/expectation.js';
import type { Report } from './host.js';
import { gesturePolicy, touchPolicy } from './policies.js';
import { defineTool, type Reply, type Tool } from './tool.js';

/** Large models shrink a picture to about this anyway. */
const LONGEST_SIDE = 1280;

const device = nonBlank.optional().describe('A serial, or "virtual". Without it, the phone last used.');
const expect = expectationSchema.optional().describe('Checked on the phone at the end');

type ActionSchemas = typeof actionSchema.options;
const gestureSchema = z.discriminatedUnion(
  'kind',
  actionSchema.options.filter(({ shape }) =>
    isGesture({ kind: shape.kind.value } as Action),
  ) as unknown as ActionSchemas,
) as z.ZodType<Gesture>;

const replyOf = (report: Report): Reply => ({ data: report, failed: report.outcome !== 'complete' });

const listDevicesTool = defineTool({
  name: 'list_devices',
  description: 'Lists the phones that can be driven, with the remedy for each that is not ready.',
  input: z.strictObject({}),
  readOnly: true,
  async run(_input, { phone: { fixed } }, { signal }) {
    if (fixed !== undefined) return { data: { devices: [{ serial: fixed }] } };
    const devices = (await listDevices({ signal })).map((listed) => {
      const remedy = faultOfState(listed)?.remedy;
      return { serial: listed.serial, state: listed.state, ready: !remedy, model: listed.model, remedy };
    });
    return { data: { devices } };
  },
});

const screenshot = defineTool({
  name: 'screenshot',
  description: "Shows the phone's screen. No other tool sends you a picture, and tap and run need none.",
  input: z.strictObject({ device }),
  readOnly: true,
  async run(input, host, { signal }) {
    const phone = await host.phone.get(input.device, signal);
    const before = await host.phone.foregroundApp(signal);
    const screen = await new SecretGuard(phone.device, host.secrets.known).conceal(
      await phone.device.capture(signal),
      signal,
    );
    const app = await host.phone.foregroundApp(signal);
    const isAllowed = (front = ''): boolean => host.apps.length === 0 || host.apps.includes(front);
    if (!isAllowed(before) || !isAllowed(app)) {
      const reason = `Only ${host.apps.join(' and ')} may be seen. Open it with a gesture first.`;
      return { failed: true, data: { reason, app } };
    }
    const { url } = await encodeScaled(screen, LONGEST_SIDE, 'jpeg');
    const image = { mimeType: 'image/jpeg', data: url.slice(url.indexOf(',') + 1) };
    return { image, data: { width: screen.width, height: screen.height, app } };
  },
});

const gesture = defineTool({
  name: 'gesture',
  description:
    'Sends one gesture, with no model. x and y run from 0 to 1, from the top left. ' +
    "A scroll's direction names what comes into view. TYPE goes to the focused field.",
  input: z.strictObject({
    action: gestureSchema,
    intent: nonBlank.optional().describe('What it is for, such as: tap "Wi-Fi". A replay repairs from this.'),
    device,
  }),
  async run({ action, intent, device }, host, call) {
    if (action.kind === 'TYPE') host.checkSecretsIn(action.text);
    const goal =
      intent ?? describeGesture(action, [], { width: 1, height: 1 }).intent.slice(0, MAX_GOAL_LENGTH);
    return replyOf(await host.run([goal], gesturePolicy(action), { device }, call));
  },
});

const tap = defineTool({
  name: 'tap',
  description: "Has ishift's model find a thing on the screen, and taps it once.",
  input: z.strictObject({
    name: nonBlank.describe('Its label, or a few words for an icon'),
    scroll: z.boolean().default(false).describe('Scroll to look for it, if it is not on the screen'),
    longPress: z.boolean().default(false),
    device,
  }),
  async run({ name, scroll, longPress, device }, host, call) {
    const goal = `${longPress ? 'long press' : 'tap'} "${name.trim()}"`;
    const policy = (model: Model) =>
      touchPolicy(model, { name, scroll, kind: longPress ? 'LONG_PRESS' : 'CLICK' });
    return replyOf(await host.run([goal], policy, { device }, call));
  },
});

const run = defineTool({
  name: 'run',
  description:
    "Has ishift's model work through goals, in order. Keep each short and concrete: open maps, " +
    'type "Ada" into First name, turn on Wi-Fi, search for coffee, go back. Without expect, "complete" is only its claim.',
  input: z.strictObject({
    goals: z.array(nonBlank).min(1),
    expect,
    maxSteps: z.int().min(1).optional().describe('For all goals together. The default is 20 for each.'),
    device,
  }),
  run: async ({ goals, expect: checks, ...task }, host, call) =>
    replyOf(await host.run(goals, modelPolicy, { ...task, checks }, call)),
});

const replay = defineTool({
  name: 'replay',
  description:
    'Repeats an episode with no model, checking each screen. The phone must be where it began. ' +
    'It ends the open episode, so save that first.',
  input: z.strictObject({
    episode: nonBlank.describe('Its folder, or "last"'),
    heal: z.boolean().default(false).describe('Let the model repair a step that diverges'),
    expect,
    device,
  }),
  run: async ({ episode, heal, expect: checks, device }, host, call) =>
    replyOf(await host.replay(episode, heal, { device, checks }, call)),
});

const endEpisode = defineTool({
  name: 'end_episode',
  description:
    'Ends the episode that gesture, tap and run have been adding to, and frees the phone for other programs. ' +
    'Call it before a flow that you mean to keep, and again after it with out.',
  input: z.strictObject({
    out: nonBlank.optional().describe('A new or empty folder to keep the episode in'),
  }),
  async run({ out }, host) {
    const episode = out === undefined ? host.episode.end() : await host.episode.saveAs(out);
    await host.phone.release();
    return { data: { episode: episode ?? null } };
  },
});

export const tools: readonly Tool[] = [listDevicesTool, screenshot, gesture, tap, run, replay, endEpisode];
