import { isField, type UiNode } from '../device/ui-tree.js';
import type { Field } from '../episode/schema.js';

export { focusedField, isField, isMasked } from '../device/ui-tree.js';

/** What apps call a password, in the commonest languages. */
const PASSWORD_WORDS =
  /(?<!\p{L})(pass ?(word|code|phrase)|passwd|pwd|pin|passwort|kennwort|wachtwoord|contraseña|senha|mot de passe|hasło|şifre|пароль|kata sandi)(?!\p{L})|密码|密碼|パスワード|비밀번호|รหัสผ่าน|كلمة المرور|पासवर्ड/iu;

/** A longer text beside a field is a heading or advice, and not its label. */
const MAX_LABEL_WORDS = 4;

/** It splits ids such as `loginPassword` and `et_pwd` into words first. */
const namesPassword = (text = ''): boolean => PASSWORD_WORDS.test(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));

/** Whether a text could be the label of an empty password field, and not its value. */
export const isPasswordLabel = (text: string): boolean => namesPassword(text) && !/[\d!@#$%^&]/.test(text);

/** The short text that is in a field's outline, just above it, or before it in its row. */
export function captionOf(
  { bounds: [left, top, right, bottom] }: UiNode,
  nodes: readonly UiNode[],
): string | undefined {
  const isBeside = ({ bounds: [x1, y1, x2, y2] }: UiNode): boolean =>
    x1 < right && y1 < (top + bottom) / 2 && y2 > (x2 > left ? top - (bottom - top) / 2 : top);
  return nodes.findLast(
    (node) =>
      !isField(node) &&
      !node.clickable &&
      node.text !== '' &&
      node.text.split(/\s+/).length <= MAX_LABEL_WORDS &&
      isBeside(node),
  )?.text;
}

/** "Show password" takes the mark off a field, which is then known by its id or its label. */
export function isPasswordField(field: UiNode, nodes: readonly UiNode[]): boolean {
  if (field.password) return true;
  const names = [field.id?.split('/').at(-1), field.description, field.hint, captionOf(field, nodes)];
  return isField(field) && names.some(namesPassword);
}

/** What tells a field from the others on its page. It holds nothing that was typed. */
export function identityOf(field: UiNode, nodes: readonly UiNode[]): Field {
  return {
    id: field.id || undefined,
    label: field.description || field.hint || undefined,
    password: isPasswordField(field, nodes) || isPasswordLabel(field.text),
  };
}

export function isSameField(recorded: Field, now: Field): boolean {
  const { id = now.id, label = now.label, password } = recorded;
  return password === now.password && id === now.id && label === now.label;
}
