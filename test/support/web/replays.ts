import { hash } from 'node:crypto';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Action } from '../../../src/actions/action.js';
import type { Policy } from '../../../src/agent/policy.js';
import { Readings } from '../../../src/agent/readings.js';
import { readEpisode } from '../../../src/episode/read.js';
import type { Episode } from '../../../src/episode/schema.js';
import type { Screen } from '../../../src/screen/screen.js';
import type { RunOptions } from '../../../src/session/options.js';
import { Session } from '../../../src/session/session.js';
import { ScreenReader } from '../../../src/vision/screen-reader.js';
import { DONE, scriptedModel } from '../loop.js';
import { tempFolder } from '../temp.js';
import { AT_ONCE, WebPhone } from './phone.js';

/** Reads equal pixels once, however many replays load them. */
export class RememberingReader extends ScreenReader {
  private readonly known = new LRUCache<string, ReturnType<ScreenReader['read']>>({ max: 40 });

  override read(screen: Screen) {
    const key = hash('sha1', screen.rgba);
    if (!this.known.has(key)) this.known.set(key, super.read(screen));
    return this.known.get(key)!;
  }
}

/** A browser's phone and a reader, to record and replay flows with. The caller closes it. */
export async function openReplays() {
  const [phone, readings] = [await WebPhone.launch(), new Readings(new RememberingReader({ threads: 1 }))];
  const sessionOf = (parts = {}) =>
    new Session({}, { phone: phone.driven, readings, model: async () => scriptedModel(DONE), ...parts });
  const out = () => join(tempFolder(), 'episode');
  return {
    phone,
    close: () => Promise.all([phone.close(), readings.close()]),

    /** Records a person who taps each id, or makes each action, on the app that the phone has started. */
    async record(flow: readonly (string | Action)[], options: RunOptions = {}): Promise<Episode> {
      let at = 0;
      const policy: Policy = {
        texts: [JSON.stringify(flow)],
        async decide() {
          const move = flow[at];
          if (!move) return { type: 'end', outcome: 'complete' };
          if (typeof move !== 'string')
            return { type: 'act', source: 'person', intent: move.kind.toLowerCase(), action: move };
          const nodes = await phone.nodes();
          const label = nodes
            .slice(nodes.findLastIndex(({ id }) => id === move))
            .find((node) => node.text || node.description);
          const action = { kind: 'CLICK', ...(await phone.pointOf(move)) } as const;
          return {
            type: 'act',
            source: 'person',
            intent: `tap "${label?.description || label?.text}"`,
            action,
          };
        },
        taken: () => void at++,
      };
      return readEpisode(
        (await sessionOf().run(['a flow'], { ...AT_ONCE, out: out(), ...options }, policy)).episode,
      );
    },

    /** `touched` has the id of all that it tapped or typed into. */
    async replay(episode: Episode, options: RunOptions = {}, parts = {}) {
      const result = await sessionOf(parts).replay(episode, { ...AT_ONCE, out: out(), ...options });
      return {
        ...result,
        touched: phone.inputs.filter(({ gesture }) => gesture.kind !== 'SCROLL').map(({ on }) => on),
      };
    },
  };
}

export type Replays = Awaited<ReturnType<typeof openReplays>>;
