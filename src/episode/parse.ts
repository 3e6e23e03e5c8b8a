import { IshiftError } from '../errors.js';
import { EPISODE_VERSION, lineSchema, type End, type Episode, type Line, type StoredStep } from './schema.js';

export function damaged(where: string, problem: string, cause?: unknown): IshiftError {
  return new IshiftError(
    'input/bad-episode',
    `${where}: ${problem}`,
    'Correct the episode (docs/episodes.md has the format), restore it from a copy, or record it again.',
    { cause },
  );
}

function refuseNewer(json: unknown, file: string): void {
  const version = json instanceof Object && 'version' in json ? json.version : undefined;
  if (typeof version !== 'number' || version <= EPISODE_VERSION) return;
  throw new IshiftError(
    'input/newer-episode',
    `${file} is in episode format ${version}, and this ishift reads up to format ${EPISODE_VERSION}.`,
    'Update ishift.',
  );
}

function* linesOf(text: string, file: string): Generator<[where: string, line: Line | 'cut']> {
  const rows = text.trimEnd().split('\n');
  for (const [row, source] of rows.entries()) {
    if (source.trim() === '') continue;
    const where = `${file}, line ${row + 1}`;
    let json: unknown;
    try {
      json = JSON.parse(source.trim());
    } catch (cause) {
      // A kill, or a copy that stopped short, cuts the last line.
      if (row < rows.length - 1) throw damaged(where, 'this is not JSON.', cause);
      yield [where, 'cut'];
      return;
    }
    refuseNewer(json, file);
    const { data, error } = lineSchema.safeParse(json);
    if (error) {
      const [issue] = error.issues;
      throw damaged(where, `${issue?.path.join('.') || 'the line'}: ${issue?.message}.`);
    }
    yield [where, data];
  }
}

function untyped<Typed extends Line>(line: Typed): Omit<Typed, 'type'> {
  const fields: Partial<Typed> = { ...line };
  delete fields.type;
  return fields as Omit<Typed, 'type'>;
}

/** Parses the text of an `episode.jsonl`. `file` stands for it in errors. */
export function parseEpisode(text: string, file: string): Omit<Episode, 'folder'> {
  const [first, ...rest] = linesOf(text, file);
  if (!first || first[1] === 'cut' || first[1].type !== 'header')
    throw damaged(file, 'it does not start with a header.');
  const header = untyped(first[1]);
  const steps: StoredStep[] = [];
  let end: End | undefined;

  for (const [where, line] of rest) {
    if (line === 'cut') return { header, steps };
    if (end) throw damaged(where, 'nothing may follow the end.');
    const previous = steps.at(-1);
    switch (line.type) {
      case 'header':
        throw damaged(where, 'this is a second header.');
      case 'step':
        // Numbers may skip, so that a person can delete a step.
        if (previous && line.index <= previous.index) {
          throw damaged(where, `step ${line.index} follows step ${previous.index}.`);
        }
        if (line.goal > header.goals.length) throw damaged(where, `the header has no goal ${line.goal}.`);
        steps.push(untyped(line));
        break;
      case 'result': {
        const { index, ...result } = untyped(line);
        if (previous?.index !== index) throw damaged(where, `this result does not follow step ${index}.`);
        steps[steps.length - 1] = { ...previous, result };
        break;
      }
      case 'end':
        end = untyped(line);
    }
  }
  return { header, steps, end };
}

/** One line of an `episode.jsonl`. It is checked, so that nothing is written that cannot be read. */
export function formatLine(line: Line): string {
  return `${JSON.stringify(lineSchema.parse(line))}\n`;
}

export function formatEpisode({ header, steps, end }: Omit<Episode, 'folder'>): string {
  const lines: Line[] = [{ type: 'header', ...header }];
  for (const { result, ...step } of steps) {
    lines.push({ type: 'step', ...step });
    if (result) lines.push({ type: 'result', index: step.index, ...result });
  }
  if (end) lines.push({ type: 'end', ...end });
  return lines.map(formatLine).join('');
}
