/** One line as the browser laid it out, in CSS pixels. */
export interface TextLine {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  readonly em: number;
}

const context = new OffscreenCanvas(1, 1).getContext('2d')!;

function measure(text: string, style: CSSStyleDeclaration): TextMetrics {
  context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  context.letterSpacing = style.letterSpacing === 'normal' ? '0px' : style.letterSpacing;
  return context.measureText(text);
}

const isClear = ({ color, opacity }: CSSStyleDeclaration): boolean =>
  /(, 0|\/ 0)\)$/.test(color) || opacity === '0';

function asDrawn(text: string, { textTransform }: CSSStyleDeclaration): string {
  if (textTransform === 'uppercase') return text.toLocaleUpperCase(document.documentElement.lang);
  if (textTransform !== 'capitalize') return text;
  return text.replace(/(?<![\p{L}\p{N}'’_.])\p{L}/gu, (letter) => letter.toUpperCase());
}

export function linesOfText(node: Text, style: CSSStyleDeclaration): TextLine[] {
  if (!/[^\s\u200b]/.test(node.data) || isClear(style)) return [];
  const range = document.createRange();
  const rows: { from: number; to: number; rect: DOMRect; left: number; right: number }[] = [];
  for (let at = 0; at < node.length; at++) {
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    const rect = [...range.getClientRects()].at(-1);
    if (!rect || node.data[at] === ' ') continue;
    const last = rows.at(-1);
    const { left, right } = rect;
    if (!last || rect.top > last.rect.top + last.rect.height / 2)
      rows.push({ from: at, to: at, rect, left, right });
    else Object.assign(last, { to: at, left: Math.min(last.left, left), right: Math.max(last.right, right) });
  }
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = measure('x', style);
  return rows.map(({ from, to, rect, left, right }) => {
    // A floating label is shrunk by a transform, which only its rectangle shows.
    const scale = rect.height / (ascent + descent);
    const text = asDrawn(node.data.slice(from, to + 1), style);
    return { text, left, right, baseline: rect.top + ascent * scale, em: parseFloat(style.fontSize) * scale };
  });
}

/** An input's text has no node, so its place is worked out from the input's own. */
export function linesOfInput(input: HTMLInputElement | HTMLSelectElement): TextLine[] {
  const own = getComputedStyle(input);
  const style = input.value ? own : getComputedStyle(input, '::placeholder');
  const value = input.type === 'password' ? '•'.repeat(input.value.length) : input.value;
  const text = value || (input.getAttribute('placeholder') ?? '').trim();
  if (!text || isClear(style)) return [];
  const inset = (side: string): number =>
    parseFloat(own.getPropertyValue(`padding-${side}`)) +
    parseFloat(own.getPropertyValue(`border-${side}-width`));
  const rect = input.getBoundingClientRect();
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = measure(text, style);
  const spare = rect.width - inset('left') - inset('right') - width;
  const share = { center: 0.5, right: 1 }[own.textAlign] ?? 0;
  const left = rect.left + inset('left') + Math.max(0, spare) * share;
  const middle = (rect.top + inset('top') + rect.bottom - inset('bottom')) / 2;
  const baseline = middle + (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2;
  const right = left + width + Math.min(0, spare);
  return [{ text: spare < 0 ? '' : text, left, right, baseline, em: parseFloat(style.fontSize) }];
}
