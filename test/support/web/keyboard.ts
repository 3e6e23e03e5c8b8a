import { mdiAppleKeyboardShift, mdiBackspaceOutline, mdiKeyboardReturn } from '@mdi/js';
import { div, h, type Node, row } from '../../../datagen/web/page/node.js';
import { glyph } from './widgets/widgets.js';

export const ENTER_KEY = 'enter key';

/** A keyboard to look at. Only its Enter key works, since text comes as a gesture of its own. */
export function keyboard(isDark: boolean): Node {
  const [ground, face, ink] = isDark ? ['#202124', '#3c4043', '#e8eaed'] : ['#e8eaed', '#fff', '#202124'];
  const key = (label: Node | string, width = 1, id?: string) => {
    const style = `flex:${width};height:42px;display:grid;place-items:center;border-radius:6px;background:${face}`;
    return h('div', { style, 'data-id': id }, label);
  };
  const letters = (text: string) => [...text].map((letter) => key(letter));
  return div(
    `flex:none;display:grid;gap:9px;padding:12px 4px 28px;font-size:20px;background:${ground};color:${ink}`,
    row('gap:5px', letters('qwertyuiop')),
    row('gap:5px;padding:0 17px', letters('asdfghjkl')),
    row(
      'gap:5px',
      key(glyph(mdiAppleKeyboardShift), 1.5),
      letters('zxcvbnm'),
      key(glyph(mdiBackspaceOutline), 1.5),
    ),
    row(
      'gap:5px;font-size:14px',
      key('?123', 1.5),
      key(','),
      key('', 5),
      key('.'),
      key(glyph(mdiKeyboardReturn), 1.5, ENTER_KEY),
    ),
  );
}
