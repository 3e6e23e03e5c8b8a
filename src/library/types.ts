// The public types. They import nothing, so that no change inside ishift or in a dependency can alter them.

/** Fractions of the screen, from its top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Action =
  | { readonly kind: 'CLICK' | 'LONG_PRESS' | 'DOUBLE_TAP'; readonly x: number; readonly y: number }
  | { readonly kind: 'SWIPE' | 'DRAG'; readonly x: number; readonly y: number; readonly to: Point }
  | {
      readonly kind: 'SCROLL';
      /** What comes into view: for `down` the finger moves up. */
      readonly direction: 'up' | 'down' | 'left' | 'right';
      readonly finger?: { readonly from: Point; readonly to: Point };
    }
  | {
      readonly kind: 'TYPE';
      readonly text: string;
      /** The field is emptied first. */
      readonly replace?: boolean;
    }
  | {
      readonly kind: 'PRESS';
      readonly key: 'back' | 'home' | 'enter' | 'recents' | 'delete' | 'tab' | 'volume-up' | 'volume-down';
    }
  | { readonly kind: 'OPEN'; readonly app: string }
  | { readonly kind: 'WAIT' }
  | {
      readonly kind: 'STOP';
      readonly status: 'complete' | 'impossible' | 'unsure';
      readonly answer?: string;
    };

/** A webdriverio browser with a UiAutomator2 session. */
export interface AppiumBrowser {
  readonly sessionId: string;
  takeScreenshot(): Promise<string>;
}

/** News from a long job, such as the first download of a model. With `total`, it is a progress bar's state. */
export interface Progress {
  readonly message: string;
  readonly done?: number;
  readonly total?: number;
  readonly unit?: 'bytes';
}

export interface ConnectOptions {
  /** A serial, `virtual` or `virtual:SEED`. Without it, `ANDROID_SERIAL`, and then the only phone. */
  readonly device?: string;
  readonly driver?: 'adb' | 'appium';
  /** An Appium server that is already running. */
  readonly appiumUrl?: string;
  /** A JSON or YAML file of Appium capabilities. */
  readonly capabilities?: string;
  /** Drives this browser's phone, in place of the four options above. It is never closed. */
  readonly browser?: AppiumBrowser;
  /** Lets ishift install a helper app on the phone, where it needs one. */
  readonly allowInstall?: boolean;
  /** A name, hub id, folder or URL. It is loaded when it is first needed, and then kept. */
  readonly model?: string;
  readonly provider?: 'auto' | 'cuda' | 'webgpu' | 'dml' | 'coreml' | 'cpu';
  readonly precision?: 'fp32' | 'fp16' | 'int8' | 'int4';
  /** From 0 to 1. A touch that ishift-mini is less sure of than this is not made. */
  readonly minConfidence?: number;
  /** The values behind `${NAME}`. Without it, the process's environment. */
  readonly secrets?: Readonly<Record<string, string | undefined>>;
  readonly onProgress?: (progress: Progress) => void;
  /** Gives up connecting. */
  readonly signal?: AbortSignal;
}

/** What the phone itself must bear out. Letter case makes no difference. */
export interface Expectation {
  /** The package in front. */
  readonly app?: string;
  /** Whole words of a text or a description. */
  readonly text?: string | readonly string[];
  /** No part of any. */
  readonly noText?: string | readonly string[];
  /** All of one. */
  readonly exact?: string | readonly string[];
  /** A regular expression, in which letter case counts. */
  readonly matches?: string | readonly string[];
  /** These four take the labels of controls. */
  readonly checked?: string | readonly string[];
  readonly unchecked?: string | readonly string[];
  readonly enabled?: string | readonly string[];
  readonly disabled?: string | readonly string[];
  /** Labels of fields, and exactly what each holds. */
  readonly field?: Readonly<Record<string, string>>;
}

/** Words for the model, or a step that needs none. docs/steps.md describes each. */
export type Goal =
  | string
  | { readonly expect: Expectation & { readonly waitMs?: number } }
  | { readonly do: string | readonly string[] }
  | { readonly optional: string | readonly string[] }
  | { readonly read: Readonly<Record<string, string>> }
  | { readonly openLink: string }
  | { readonly launch: string }
  | { readonly stop: string }
  | { readonly clear: string }
  | {
      readonly permissions: {
        readonly app: string;
        readonly grant?: readonly string[];
        readonly revoke?: readonly string[];
      };
    }
  | { readonly orientation: 'portrait' | 'landscape' }
  | { readonly location: { readonly latitude: number; readonly longitude: number } }
  | { readonly screenshot: string };

export interface Check {
  readonly kind:
    | 'app'
    | 'text'
    | 'no-text'
    | 'exact'
    | 'matches'
    | 'checked'
    | 'unchecked'
    | 'enabled'
    | 'disabled'
    | 'field';
  readonly expected: string;
  /** For `field`, the field's label. */
  readonly label?: string;
  readonly passed: boolean;
  /** For `app`, the package that was in front. For another check that failed, the nearest text or the state. */
  readonly actual?: string;
}

/** A step that has been taken. */
export interface Step {
  /** Its number and its goal's, from 1. */
  readonly index: number;
  readonly goal: number;
  /** Which part of that goal it serves, if the model found several. */
  readonly part?: { readonly index: number; readonly of: number; readonly words: string };
  /** What it is for, in words. */
  readonly intent: string;
  readonly action: Action;
  readonly source: 'model' | 'recording' | 'healed' | 'person' | 'caller';
  readonly path?: 'fast' | 'slow';
  readonly confidence?: number;
  /** Whether the screen then changed. */
  readonly changed?: boolean;
  /** What an `expect`, a `read` or an `optional` found. */
  readonly checks?: readonly Check[];
  readonly values?: Readonly<Record<string, string>>;
  readonly skipped?: true;
  readonly ms: Readonly<Record<'capture' | 'decide' | 'act' | 'settle', number>>;
}

/** What a run and a replay both take. */
export interface EpisodeOptions {
  /** Checked at the end. */
  readonly expect?: Expectation;
  /** The packages that gestures may land in. Without it, any. */
  readonly apps?: readonly string[];
  /** A new or empty folder for the episode. Without it, one in the user's data folder. */
  readonly out?: string;
  /** For the whole, from its first look at the screen. */
  readonly timeoutMs?: number;
  /** If it throws, the run stops and the call rejects with that error. */
  readonly onStep?: (step: Step) => void;
  /** Ends the run as `interrupted`. If it had not started, the call rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface RunOptions extends EpisodeOptions {
  /** For all goals together, stops included. Without it, 20 for each goal. */
  readonly maxSteps?: number;
}

export interface ReplayOptions extends EpisodeOptions {
  /** How long each screen may take to appear. Without it, 10 seconds. */
  readonly waitMs?: number;
  /** Looks for a target that has moved, been scrolled away or been restyled. */
  readonly heal?: boolean;
  /** The buttons that a repair may press to get a dialog out of the way. Without it, none. */
  readonly dismiss?: readonly string[];
  /** Stores the repairs in the episode, if `expect`, or else the episode's own checks, then hold. */
  readonly update?: boolean;
}

export type Outcome =
  | 'complete'
  | 'impossible'
  | 'unsure'
  | 'stuck'
  | 'diverged'
  | 'check-failed'
  | 'out-of-steps'
  | 'timed-out'
  | 'interrupted'
  | 'fault';

export interface RunResult {
  readonly outcome: Outcome;
  /** Why it did not complete, in words. */
  readonly reason?: string;
  readonly answer?: string;
  readonly steps: number;
  readonly checks: readonly Check[];
  readonly fault?: { readonly code: string; readonly message: string; readonly remedy: string };
  /** The paths of the episode's folder and of its last screen. */
  readonly episode: string;
  readonly screen?: string;
}

export interface ReplayResult extends RunResult {
  /** How many steps a repair made. */
  readonly healed: number;
  /** The stored episode's folder, if `update` changed it. */
  readonly updated?: string;
}

export interface PredictOptions {
  /** A PNG, JPEG or WebP file, or its bytes, in place of the phone's screen. */
  readonly image?: string | Uint8Array;
  readonly signal?: AbortSignal;
}

export interface Prediction {
  readonly action: Action;
  readonly path: 'fast' | 'slow';
  /** For a touch, how sure the model is of the point, in 0..1. */
  readonly confidence?: number;
  /** For an unsure STOP, what came nearest to the target, best first. `text` is its label, as the model reads it. */
  readonly candidates?: readonly {
    readonly x: number;
    readonly y: number;
    readonly confidence: number;
    readonly text?: string;
  }[];
}

export interface ReadOptions extends PredictOptions {
  /** Gives each icon its likeliest `name`. That needs ishift-mini, which is downloaded on first use. */
  readonly iconNames?: boolean;
}

/** One thing on a screen. */
export interface Element {
  /** Check boxes and radio buttons are switches. */
  readonly kind:
    'text' | 'button' | 'icon' | 'image' | 'field' | 'switch' | 'slider' | 'spinner' | 'keyboard';
  /** As it is drawn. A label that wraps is one element, and a control has its label's text. */
  readonly text: string;
  /** Left, top, right and bottom, in 0..1. */
  readonly box: readonly [number, number, number, number];
  readonly checked?: boolean;
  readonly focused?: boolean;
  readonly enabled?: boolean;
  /** A field's content, or a slider's place in 0..1. */
  readonly value?: string | number;
  /** It lies behind the scrim of a dialog or a sheet. */
  readonly covered?: true;
  /** It has words that could not be read, and `text` or `value` is empty in their place. */
  readonly unread?: true;
  readonly confidence: number;
  /** With `iconNames`, an icon's likeliest name. */
  readonly name?: string;
}

export interface CheckOptions {
  /** How long a check that fails is tried again. Without it, 3 seconds. */
  readonly waitMs?: number;
  readonly signal?: AbortSignal;
}

export interface CheckResult {
  readonly passed: boolean;
  /** What failed, in words. */
  readonly reason?: string;
  readonly checks: readonly Check[];
}

/** A phone and a model. Calls that overlap take turns. */
export interface Session {
  /** The phone's serial, or `virtual:SEED`. */
  readonly device: string;
  /** Works through the goals in order, and records an episode. A failure is an outcome, so look at the result. */
  run(goals: Goal | readonly Goal[], options?: RunOptions): Promise<RunResult>;
  /** Repeats an episode, given its folder or `last`. */
  replay(episode: string, options?: ReplayOptions): Promise<ReplayResult>;
  /** The model's first step towards a goal. Nothing is sent to the phone. */
  predict(goal: string, options?: PredictOptions): Promise<Prediction>;
  /** The elements of the phone's screen, in reading order. Only `iconNames` needs a download. */
  read(options?: ReadOptions): Promise<Element[]>;
  check(expectation: Expectation, options?: CheckOptions): Promise<CheckResult>;
  /** Interrupts any call, puts back what set-up steps changed, and frees the phone and the model. */
  close(): Promise<void>;
}
