import type { InferredOptionTypes } from 'yargs';
import { pickOptions } from '../session/options.js';
import type { Session, SessionOptions } from '../session/session.js';
import { asker } from './ask.js';
import type { Context } from './command.js';
import { deviceFlags, modelFlags } from './flags.js';

export type SessionFlags = Partial<InferredOptionTypes<typeof deviceFlags & typeof modelFlags>>;

/** The phone and the model that the flags choose. Consent is asked for on a terminal only. */
export function sessionOptionsOf(flags: SessionFlags, { output, signal }: Context): SessionOptions {
  const { allowInstall, ...options } = pickOptions(flags, { ...deviceFlags, ...modelFlags });
  const consent = async (question: string): Promise<boolean> => {
    if (allowInstall !== undefined || !process.stdin.isTTY) return allowInstall ?? false;
    output.clearProgress();
    return asker.confirm(question, signal);
  };
  return { ...options, consent, onNote: output.note, onProgress: output.progress };
}

/** Gives `use` a session that lasts for the one command. */
export async function withSession<Result>(
  flags: SessionFlags,
  context: Context,
  use: (session: Session) => Promise<Result>,
  more?: SessionOptions,
): Promise<Result> {
  const { Session } = await import('../session/session.js');
  const session = new Session({ ...sessionOptionsOf(flags, context), ...more });
  return use(session).finally(() => session.close());
}
