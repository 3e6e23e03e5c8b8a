import pLimit from 'p-limit';
import type { Gesture } from '../actions/action.js';
import type { Order } from '../actions/order.js';
import { objectionOutside } from '../agent/app-guard.js';
import { assertChecks, runChecks, type Check } from '../agent/checks.js';
import { checkGoal, checkGoals } from '../agent/goal.js';
import { aim } from '../agent/instructions/aim.js';
import { KnownSecrets } from '../agent/known-secrets.js';
import { runLoop } from '../agent/loop.js';
import { askAboutPhone, askModel, modelPolicy } from '../agent/model-policy.js';
import type { Leg } from '../agent/options.js';
import { legsOfEpisode } from '../agent/parts.js';
import type { Policy } from '../agent/policy.js';
import { Readings } from '../agent/readings.js';
import type { RecordOptions } from '../agent/record/recorder.js';
import { ReplayPolicy } from '../agent/replay/policy.js';
import { Recording } from '../agent/replay/recording.js';
import { SecretGuard } from '../agent/secret-guard.js';
import { Secrets, sendGesture } from '../agent/secrets.js';
import { Stopwatch } from '../agent/stopwatch.js';
import { assertTyped } from '../agent/typed-text.js';
import type { AdbDevice } from '../device/adb/index.js';
import type { Undo } from '../device/set-up.js';
import { isLegible } from '../device/read-by-sight.js';
import { settle, type Settled } from '../device/settle.js';
import { namesReadBy, textsIn, type Goal } from '../episode/goal.js';
import { OpenEpisode } from '../episode/open-episode.js';
import { withGoals } from '../episode/regoal.js';
import type { CheckResult, End, Episode } from '../episode/schema.js';
import { assertVacant, startEpisode, type NewHeader } from '../episode/writer.js';
import { faultOutcome } from '../errors.js';
import { withIconNames } from '../model/icon-names.js';
import type { Model, ModelInfo, ModelOptions, Prediction } from '../model/model.js';
import type { SafeScreen } from '../screen/hide.js';
import { decodeImage } from '../screen/image.js';
import type { Screen } from '../screen/screen.js';
import { inReadingOrder } from '../vision/boxes.js';
import type { Element } from '../vision/element.js';
import { ScreenReader } from '../vision/screen-reader.js';
import { HeldPhone } from './held-phone.js';
import { LazyModel, unlessAborted, type GetModel } from './lazy-model.js';
import type { RunOptions } from './options.js';
import type { Phone, PhoneOptions } from './phone.js';
import { endsInCheck, openRecording, textsOfReplay, toFollow, updateRecording } from './replay.js';
import { setUp } from './set-up.js';

export interface SessionOptions extends Omit<PhoneOptions & ModelOptions, 'signal'> {
  /** Where secrets are read from. Without it, the process's environment. */
  readonly env?: NodeJS.ProcessEnv;
  /** The names of secrets that any run may type, whether or not its goals name them. */
  readonly secrets?: readonly string[];
  /** True adds each run to `episode`. Otherwise each has an episode of its own. */
  readonly joinsRuns?: boolean;
}

/** What a session is given, in place of making its own. The phones of a suite share all but the first. */
export interface SessionParts {
  readonly phone?: Phone;
  readonly model?: GetModel;
  readonly knownSecrets?: KnownSecrets;
  readonly readings?: Readings;
}

export interface RunResult extends End {
  /** The episode's folder. */
  readonly episode: string;
}

export interface ReplayResult extends RunResult {
  /** How many steps a repair made. */
  readonly healed: number;
  /** The stored episode's folder, if it was changed. */
  readonly updated?: string;
}

/** An image file or its bytes, in place of the phone's screen. */
type Image = string | Uint8Array;

const decodeGiven = (image: Image, options?: { flatten: boolean }): Promise<Screen> =>
  decodeImage(image, typeof image === 'string' ? image : 'The image', options);

/** A policy, or a way to make one of the model. */
export type Decider = Policy | ((model: Model) => Policy);

const UNCHECKED = 'The repair was not stored, since no check bore it out. Give a text or an app to expect.';

const NO_POLICY: Policy = { decide: () => Promise.resolve({ type: 'end', outcome: 'impossible' }) };

const anyOf = (...signals: (AbortSignal | undefined)[]): AbortSignal =>
  AbortSignal.any(signals.filter((signal) => signal !== undefined));

/**
 * A phone, a model and an episode, behind every front end. The phone and the model are opened when they are
 * first needed, and only after a call's input has been checked. Once an episode has started, a fault is an outcome.
 */
export class Session {
  readonly episode = new OpenEpisode();
  readonly phone: HeldPhone;
  private readonly ownModel: LazyModel;
  private readonly model: GetModel;
  private readonly ownReader: ScreenReader;
  private readonly readings: Readings;
  private readonly known: KnownSecrets;
  private readonly installed = new Set<string>();
  /** What set-up steps have changed, oldest first. */
  private readonly undos: Undo[] = [];
  private readonly queue = pLimit(1);
  private readonly closing = new AbortController();
  /** A private field does not show when the object is logged. */
  readonly #own: Pick<SessionOptions, 'env' | 'secrets' | 'joinsRuns'>;

  constructor({ env, secrets, joinsRuns, ...options }: SessionOptions, parts: SessionParts = {}) {
    this.#own = { env, secrets, joinsRuns };
    this.phone = new HeldPhone(options, parts.phone, () => this.episode.end());
    this.ownModel = new LazyModel(options);
    this.model = parts.model ?? this.ownModel.get;
    this.ownReader = new ScreenReader(options);
    this.readings = parts.readings ?? new Readings(this.ownReader);
    this.known = parts.knownSecrets ?? new KnownSecrets();
    this.secretsFor([], {});
  }

  /** Works through the goals in order. The model decides each step, unless another `decider` is given. */
  async run(
    given: readonly Goal[],
    options: RunOptions = {},
    decider: Decider = modelPolicy,
  ): Promise<RunResult> {
    const goals = checkGoals(given);
    // With no words to follow, no model is loaded.
    const needsDecider = goals.some((goal) => typeof goal === 'string');
    return this.drive({ goals }, needsDecider ? decider : NO_POLICY, textsIn(goals), options);
  }

  /**
   * Repeats an episode's gestures, checking each screen. The replay is recorded as an episode of its own.
   * `goals` take the place of the episode's, where they only check or type something else.
   */
  async replay(
    episode: string | Episode,
    options: RunOptions & { readonly goals?: readonly Goal[] } = {},
  ): Promise<ReplayResult> {
    const opened = typeof episode === 'string' ? await openRecording(episode) : episode;
    const stored = (options.goals && withGoals(opened, options.goals)) ?? opened;
    const followed = toFollow(stored);
    const heal = options.heal ? this.model : undefined;
    const recording = new Recording(followed, endsInCheck(followed, options.checks));
    const policy = new ReplayPolicy(recording, this.readings, {
      ...options,
      heal,
    });
    const header = { goals: followed.header.goals, replayOf: stored.folder };
    // Only a check bears a repair out. With none given, those that the episode itself passed will do.
    const own = options.update ? stored.end?.checks?.filter(({ passed }) => passed) : undefined;
    const checks = options.checks?.length ? options.checks : own;
    const run = await this.drive(
      header,
      policy,
      textsOfReplay(followed),
      {
        ...options,
        checks,
        maxSteps: Infinity,
      },
      legsOfEpisode(followed),
    );
    if (run.steps > 0) this.episode.end();

    const result = { ...run, healed: policy.origins.filter((origin) => !origin).length };
    if (!options.update || result.outcome !== 'complete' || result.healed === 0) return result;
    const last = followed.header.goals.at(-1)!;
    const endsInExpect = typeof last !== 'string' && 'expect' in last;
    if (!checks?.length && !endsInExpect) return { ...result, outcome: 'check-failed', reason: UNCHECKED };
    return updateRecording(stored, run.episode, policy.origins).then(
      () => ({ ...result, updated: stored.folder }),
      (error: unknown) => ({ ...result, ...faultOutcome(error) }),
    );
  }

  /** Records a person using the phone, which must be one over ADB. */
  async record(
    goal: string,
    options: RecordOptions & Pick<RunOptions, 'out' | 'onStart'>,
  ): Promise<RunResult> {
    const goals = [checkGoal(goal)];
    if (options.out !== undefined) await assertVacant(options.out);
    const { Recorder } = await import('../agent/record/recorder.js');
    const { name, device, lost } = await this.phone.get(options);
    options.onStart?.(name);
    const recorder = await Recorder.open(
      device as AdbDevice,
      () => startEpisode({ goals, device: name }, options.out),
      { ...options, signal: anyOf(options.signal, lost) },
    );
    return { ...(await recorder.record()), episode: recorder.episode.folder };
  }

  /** The model's first step towards a goal, on the phone's screen or on an image. Nothing is sent. */
  async predict(
    given: string,
    { image, signal }: { readonly image?: Image; readonly signal?: AbortSignal } = {},
  ): Promise<Prediction & { goal: string; ms: Stopwatch['ms']; model: ModelInfo }> {
    const [goal, clock] = [checkGoal(given), new Stopwatch()];
    const saved = image === undefined ? undefined : await clock.time('capture', () => decodeGiven(image));
    const model = await this.model(signal);
    const prediction = await clock.time('decide', async () => {
      if (saved) return askModel(model, { goal, screen: saved, history: [] }, signal);
      const { device } = await this.phone.get({ signal });
      const screen = await device.capture(signal);
      return askAboutPhone(
        model,
        { goal, screen, history: [] },
        new SecretGuard(device, this.known, this.readings),
        signal,
      );
    });
    return { ...prediction, goal, ms: clock.ms, model: model.info };
  }

  /** Asks the phone whether each check holds. */
  async check(checks: readonly Check[], options: RunOptions = {}): Promise<CheckResult[]> {
    const secrets = this.secretsFor([], { ...options, checks });
    const { device } = await this.phone.get(options);
    return runChecks(device, checks, {
      secrets,
      readings: this.readings,
      signal: options.signal,
      patienceMs: options.waitMs,
    });
  }

  /** Sends one gesture and waits for its effect, with no model and no episode. */
  async send(
    order: Order,
    options: RunOptions = {},
  ): Promise<
    (Settled & { readonly action: Gesture }) | { readonly refused: string; readonly action?: Gesture }
  > {
    const { apps = [], settling, signal } = options;
    const secrets = this.secretsFor(textsIn(order), options);
    const { device } = await this.phone.get(options);
    const before = await device.capture(signal);
    const parts = { device, secrets, readings: this.readings };
    const aimed = await aim(order, before, parts, signal);
    if (!('action' in aimed)) return { refused: aimed.reason };
    const { action } = aimed;
    const refused = await objectionOutside(apps, action, device, signal);
    if (refused) return { refused, action };
    const isChecked = await sendGesture(device, action, before, secrets, signal);
    const settled = await settle(device, before, { ...settling, signal });
    if (!isChecked) await assertTyped(action, [before, settled.screen], parts, signal);
    return { ...settled, action };
  }

  /** The phone's screen, with the session's secrets hidden. */
  async screenshot(options: Pick<RunOptions, 'device' | 'signal'> = {}): Promise<Screen> {
    const { device } = await this.phone.get(options);
    return new SecretGuard(device, this.known, this.readings).conceal(
      await device.capture(options.signal),
      options.signal,
    );
  }

  /** The elements of an image, or of the phone's screen with the session's secrets hidden. */
  async read({
    image,
    iconNames,
    ...options
  }: Pick<RunOptions, 'device' | 'signal'> & {
    readonly image?: Image;
    readonly iconNames?: boolean;
  } = {}): Promise<{
    screen: Screen;
    elements: Element[];
  }> {
    this.readings.start();
    const screen: SafeScreen = await (image === undefined
      ? this.screenshot(options)
      : decodeGiven(image, { flatten: true }));
    const { elements: read } = await this.readings.reader.read(screen, options.signal);
    const elements = iconNames
      ? await withIconNames(read, screen, await this.model(options.signal), options.signal)
      : read;
    const redacted = ({ value, ...element }: Element): Element => ({
      ...element,
      text: this.known.redact(element.text),
      ...(value !== undefined && { value: typeof value === 'string' ? this.known.redact(value) : value }),
    });
    // What hides a secret must not pass for an empty part of the screen.
    const hidden = screen.blurred ? [[0, 0, 1, 1] as const] : (screen.hidden ?? []);
    const unread = hidden.map((box): Element => ({
      kind: 'text',
      text: '',
      box,
      confidence: 0,
      unread: true,
    }));
    return { screen, elements: inReadingOrder([...elements.map(redacted), ...unread]) };
  }

  /** For callers whose calls may overlap: runs `work` after all earlier work, with a signal that `close` aborts. */
  inTurn<Result>(
    given: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const signal = anyOf(given, this.closing.signal);
    let hasStarted = false;
    const result = this.queue(() => {
      signal.throwIfAborted();
      hasStarted = true;
      return work(signal);
    });
    // Work that is waiting gives up at once, and work that has started tidies up first.
    return unlessAborted(result, signal).catch((error: Error) =>
      hasStarted ? result : Promise.reject(error),
    );
  }

  /** Puts back what set-up steps have changed. It tries each, and then throws the first fault. */
  async putBack(): Promise<void> {
    const faults: unknown[] = [];
    for (const undo of this.undos.splice(0).reverse())
      await undo().catch((error: unknown) => faults.push(error));
    if (faults.length > 0) throw faults[0];
  }

  /** Interrupts any call that is taking its turn, and frees the phone, the reader and the session's own model. */
  async close(): Promise<void> {
    this.closing.abort();
    await this.queue(() =>
      this.putBack()
        .finally(() => this.phone.close())
        .finally(() => Promise.all([this.ownModel.close(), this.ownReader.close()])),
    );
  }

  /** It throws if one that the texts or the checks name is not set. */
  private secretsFor(
    texts: readonly string[],
    { checks = [], env = this.#own.env }: RunOptions,
    goals: readonly Goal[] = [],
  ): Secrets {
    assertChecks(checks);
    const always = (this.#own.secrets ?? []).map((name) => `\${${name}}`);
    return new Secrets(
      [...always, ...texts, ...checks.flatMap(({ expected, label = '' }) => [expected, label])],
      env,
      this.known,
      namesReadBy(goals),
    );
  }

  /** Checks a run, opens what it needs, and runs the loop. `texts` may name secrets. */
  private async drive(
    header: NewHeader,
    decider: Decider,
    texts: readonly string[],
    options: RunOptions,
    recorded?: readonly Leg[][],
  ): Promise<RunResult> {
    const isPolicy = typeof decider !== 'function';
    const secrets = this.secretsFor(
      [...texts, ...((isPolicy && decider.texts) || [])],
      options,
      header.goals,
    );
    if (options.out !== undefined) await assertVacant(options.out);
    if (secrets.names.length > 0) options.onSecrets?.(secrets.names);

    // The model's thread starts first, and has a core of its own while the phone connects.
    const [model, phone] = await Promise.all([
      isPolicy ? undefined : this.model(options.signal),
      this.phone.get({ device: options.device, signal: anyOf(options.signal, this.closing.signal) }),
    ]);
    const { device, name, lost } = phone;
    // The reader loads during the first steps, and is ready when a text has to be read back.
    if (header.replayOf && device.readsTyping && texts.some(isLegible)) this.readings.start();
    options.onStart?.(name, model?.info);
    const logMark = device.setUp.markLog(options.signal).catch(() => undefined);
    if (options.setup) await logMark.then(() => setUp(phone, options, this.installed));

    const { name: modelName, provider, precision } = model?.info ?? {};
    const whole = { ...header, device: name, model: modelName, provider, precision };
    const joins = this.#own.joinsRuns && !header.replayOf;
    const writer = await (joins ? this.episode.resume(whole) : startEpisode(whole, options.out));
    const parts = {
      device,
      secrets,
      readings: this.readings,
      logMark,
      goals: header.goals,
      recorded,
      onChange: (undo: Undo) => void this.undos.push(undo),
      policy: isPolicy ? decider : decider(model!),
    };
    const end = await runLoop(parts, writer, { ...options, signal: anyOf(options.signal, lost) });
    return { ...end, episode: joins ? await this.episode.finish(writer) : writer.folder };
  }
}
