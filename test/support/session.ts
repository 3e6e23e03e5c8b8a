import { Readings } from '../../src/agent/readings.js';
import type { Episode } from '../../src/episode/schema.js';
import type { Model } from '../../src/model/model.js';
import type { RunOptions } from '../../src/session/options.js';
import type { Phone } from '../../src/session/phone.js';
import { Session } from '../../src/session/session.js';

export type DrivenPhone = Pick<Phone, 'name' | 'device'>;
export type ReplayOptions = Omit<RunOptions, 'heal'> & { heal?: () => Promise<Model> };

/** The tests of a file share one reader, which takes a while to start. */
export const readings = new Readings();

/** A session on a phone, and with a model, that the test has made and will close. */
export const sessionOn = (phone: DrivenPhone, model?: () => Promise<Model>, options = {}) =>
  new Session(options, { phone, model, readings });

export const replayEpisode = (
  phone: DrivenPhone,
  episode: Episode,
  { heal, ...options }: ReplayOptions = {},
) => sessionOn(phone, heal).replay(episode, { ...options, heal: !!heal });
