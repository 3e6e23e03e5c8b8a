export interface SimpleCommand {
  readonly words: string[];
  /** In order. A target is a path, or `&1` or `&2` for the other stream. */
  readonly redirects: { readonly stream: 1 | 2; readonly target: string }[];
}

export interface Pipeline {
  /** How it is joined to the pipeline before it. */
  readonly after: ';' | '&&' | '||';
  readonly commands: SimpleCommand[];
}

type Token = { readonly operator: string } | { readonly word: string };

const BLANK = /[ \t]+|#[^\n]*/y;
const OPERATOR = /&&|\|\||[;\n|]|&(?= sleep )|[12]?>(?:&[12])?/y;
const SINGLE_QUOTED = /'([^']*)'/y;
const DOUBLE_QUOTED = /"((?:[^"\\`]|\\.)*)"/sy;
const ESCAPED = /\\(.)/sy;
const VARIABLE = /\$(?:\w+|\{\w+\})/y;
const BARE = /[^ \t\n;&|<>()'"\\`$]+|\$(?![({])/y;

function unquote(text: string): string {
  return text.replace(/\\([$`"\\\n])|\$(?:\w+|\{\w+\})|\$\(/g, (found, escaped?: string) => {
    if (found === '$(') throw new SyntaxError("unexpected '('");
    return escaped === '\n' ? '' : (escaped ?? '');
  });
}

/** No variable is ever set, so each expands to nothing. */
function tokensOf(line: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const match = pattern.exec(line);
    if (match) at = pattern.lastIndex;
    return match ? (match[1] ?? match[0]) : undefined;
  };
  const takePart = () => {
    while (take(VARIABLE));
    const quoted = take(DOUBLE_QUOTED);
    return quoted === undefined ? (take(SINGLE_QUOTED) ?? take(ESCAPED) ?? take(BARE)) : unquote(quoted);
  };
  while (at < line.length) {
    if (take(BLANK)) continue;
    const start = at;
    const operator = take(OPERATOR);
    if (operator) {
      tokens.push({ operator });
      continue;
    }
    const parts: string[] = [];
    for (let part = takePart(); part !== undefined; part = takePart()) parts.push(part);
    if (parts.length > 0) tokens.push({ word: parts.join('') });
    if (at === start)
      throw new SyntaxError(/['"]/.test(line[at]!) ? 'no closing quote' : `unexpected '${line[at]}'`);
  }
  return tokens;
}

/** Reads quoting, comments, `;`, `&&`, `||`, `|` and `>`. The `&` of a double tap is taken too, and its command run in its turn. Any other shell syntax is a SyntaxError. */
export function parseLine(line: string): Pipeline[] {
  let command: SimpleCommand = { words: [], redirects: [] };
  const pipelines: Pipeline[] = [{ after: ';', commands: [command] }];
  const tokens = tokensOf(line).values();
  for (const token of tokens) {
    if ('word' in token) {
      command.words.push(token.word);
    } else if (token.operator.includes('>')) {
      const [stream, other] = token.operator.split('>');
      const next: Token | undefined = other ? { word: other } : tokens.next().value;
      if (!next || !('word' in next)) throw new SyntaxError("unexpected '>'");
      command.redirects.push({ stream: stream === '2' ? 2 : 1, target: next.word });
    } else {
      const { operator } = token;
      command = { words: [], redirects: [] };
      if (operator === '|') pipelines.at(-1)?.commands.push(command);
      else
        pipelines.push({
          after: operator === '&&' || operator === '||' ? operator : ';',
          commands: [command],
        });
    }
  }
  return pipelines;
}
