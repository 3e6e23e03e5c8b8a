import { isTouch, type Box, type Gesture } from '../../actions/action.js';
import type { Move } from '../../device/touches/gestures.js';
import type { UiNode } from '../../device/ui-tree.js';
import type { Field } from '../../episode/schema.js';
import { blur, boxAround, hide, type SafeScreen } from '../../screen/hide.js';
import type { Screen } from '../../screen/screen.js';
import { focusedField, identityOf, isField, isMasked, isPasswordField, isPasswordLabel } from '../fields.js';
import { KnownSecrets } from '../known-secrets.js';
import { behindDialog } from '../secret-guard.js';
import { escapePlaceholders } from '../secrets.js';
import { asAimed, describeGesture, targetsAt } from './intent.js';
import { couldBeSame, typedText, type Typing } from './typing.js';
import type { Snapshot } from './watcher.js';

/** A step that is yet to be stored. */
export interface Draft {
  readonly action: Gesture;
  readonly intent: string;
  readonly box?: Box;
  readonly field?: Field;
  /** The screen before it, to compare with the next. */
  readonly screen?: Screen;
  /** The same, to store. */
  readonly safeScreen?: SafeScreen;
  /** Whether the field that a secret was typed into could be on it. */
  readonly isPrivate: boolean;
}

const placeOf = ({ packageName, bounds }: UiNode): string => `${packageName} ${bounds.join()}`;

/** Turns a person's moves into steps. It holds back typing until that ends. */
export class Transcriber {
  private typing?: Typing;
  /** A person may type before the tree shows the focus in the field that they tapped. */
  private tappedField?: UiNode;
  /** Set from when a secret is typed until its field has left the screen. */
  private secret?: { readonly field?: UiNode };
  /** A "show password" button takes the mark off a field, which may then be known only by its place. */
  private readonly passwordPlaces = new Set<string>();
  /** The passwords that were shown as they were typed, which may be shown or typed again. */
  private readonly known = new KnownSecrets();
  /** The texts that fields have shown while they were empty. */
  private readonly hints = new Set<string>();
  private readonly nameCounts = { PASSWORD: 0, TEXT: 0 };

  constructor(private readonly warn: (text: string) => void) {}

  take(move: Move, snapshot: Snapshot): Draft[] {
    for (const node of snapshot.nodes ?? []) if (node.password) this.passwordPlaces.add(placeOf(node));
    if (move.kind === 'unrecordable') {
      this.warn(`A touch was left out, since ${move.why}.`);
      return [];
    }
    if (move.kind === 'typing') {
      this.typing ??= {
        snapshot,
        safeScreen: this.conceal(snapshot, !!this.secret),
        field: focusedField(snapshot.nodes) ?? this.tappedField,
        keys: 0,
      };
      this.typing.keys++;
      return [];
    }
    const { nodes = [], layout, screen } = snapshot;
    const drafts = [...this.endTyping(snapshot), this.draft(asAimed(move, nodes, layout.size), snapshot)];
    if (!screen) this.warn('No screen was captured before this step, so a replay may stop at it.');
    this.tappedField = isTouch(move) ? targetsAt(nodes, move, layout.size).find(isField) : undefined;
    return drafts;
  }

  /** The step for any typing that is under way. `snapshot` is the phone after its last key. */
  endTyping(snapshot: Snapshot): Draft[] {
    const { typing } = this;
    if (!typing) return [];
    this.typing = undefined;
    const [before = [], now = []] = [typing.snapshot.nodes, snapshot.nodes];
    const after = focusedField(now);
    const isLabelled =
      typing.field && (this.isPassword(typing.field, before) || isPasswordLabel(typing.field.text));
    const password = isLabelled ? typing.field : after && this.isPassword(after, now) ? after : undefined;
    const { text, replace } = typedText(typing, after, this.hints) ?? {};
    // What went with no key to erase it was a hint.
    if (typing.field && text && replace && typing.keys <= text.length) this.hints.add(typing.field.text);
    const [{ safeScreen }, { screen }] = [typing, typing.snapshot];
    if (text === '' && !replace && !password) return [];
    if (text !== undefined && (!password || (text === '' && replace))) {
      const action = { kind: 'TYPE', text: this.known.redact(escapePlaceholders(text)), replace } as const;
      return [{ ...this.draft(action, typing.snapshot), safeScreen }];
    }

    const name = this.nextName(password ? 'PASSWORD' : 'TEXT');
    const what = password ? 'The password is' : 'The typed text could not be read, and is';
    this.warn(`${what} stored as \${${name}}. Set ${name} in the environment to replay it.`);
    if (text && after && !after.password && !isMasked(after)) this.known.add(name, text);
    // A field that was never seen may have been a password too.
    if (password || !typing.field) this.secret = { field: password };
    // A secret stands for all of a password, however much of it the field held already.
    const wasFilled = typing.field && isMasked(typing.field) ? true : undefined;
    const action = { kind: 'TYPE', text: `\${${name}}`, replace: replace ?? wasFilled } as const;
    const field = typing.field ? identityOf(typing.field, before) : password && identityOf(password, now);
    return [{ action, intent: `type ${action.text}`, field, screen, safeScreen, isPrivate: !!this.secret }];
  }

  /** The screen that ends the recording, as it may be stored. */
  lastScreen(snapshot: Snapshot): SafeScreen | undefined {
    return this.conceal(snapshot, this.isPrivate(snapshot));
  }

  /** Whether this screen could show a secret that was typed. */
  private isPrivate({ nodes }: Snapshot): boolean {
    if (!this.secret) return false;
    const { field } = this.secret;
    const couldShowIt = (node: UiNode) =>
      node.password || (field && isField(node) && couldBeSame(field, node));
    const stillShows = nodes?.some(couldShowIt) ?? true;
    // With no field to look for, one screen is all that can be held back.
    if (!stillShows || (!field && !nodes)) this.secret = undefined;
    return stillShows;
  }

  private isPassword(field: UiNode, nodes: readonly UiNode[]): boolean {
    return isPasswordField(field, nodes) || this.passwordPlaces.has(placeOf(field));
  }

  /** The views that show a password, or may. */
  private secretViews(nodes: readonly UiNode[], isPrivate: boolean): UiNode[] {
    const fields = nodes.filter(isField);
    const passwords = fields.filter((field) => this.isPassword(field, nodes));
    const isShown = ({ password, text, hint }: UiNode): boolean =>
      !password && text !== '' && text !== hint && !isPasswordLabel(text);
    // A field that has lost its mark and has moved could be any.
    const suspects = passwords.length > 0 ? passwords : fields;
    return [
      ...new Set([...(isPrivate ? suspects : passwords.filter(isShown)), ...this.known.viewsShowing(nodes)]),
    ];
  }

  private conceal({ screen, nodes, layout, isMoving }: Snapshot, isPrivate: boolean): SafeScreen | undefined {
    const views = this.secretViews(nodes ?? [], isPrivate);
    if (!screen || (!isPrivate && views.length === 0 && this.known.isEmpty)) {
      return screen && (this.nameCounts.PASSWORD + this.nameCounts.TEXT > 0 ? hide(screen, []) : screen);
    }
    if (!nodes || isMoving) return blur(screen);
    return hide(
      screen,
      views.map(({ bounds }) => boxAround(bounds, layout.size)),
      this.known.isEmpty ? [] : behindDialog(nodes, layout.size),
    );
  }

  private draft(action: Gesture, snapshot: Snapshot): Draft {
    const isPrivate = this.isPrivate(snapshot);
    const { nodes = [], layout, screen } = snapshot;
    const secret = this.secretViews(nodes, false);
    const quotable = nodes.map((node) =>
      secret.includes(node) ? { ...node, text: '', description: '' } : node,
    );
    const words = describeGesture(action, quotable, layout.size, !isPrivate);
    return { action, screen, safeScreen: this.conceal(snapshot, isPrivate), isPrivate, ...words };
  }

  private nextName(stem: keyof typeof this.nameCounts): string {
    const count = ++this.nameCounts[stem];
    return count === 1 ? stem : `${stem}_${count}`;
  }
}
