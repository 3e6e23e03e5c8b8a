import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../test/support/needs.js';
import { pages } from './pages.js';
import { type Question, readQuestions } from './question.js';

/** The questions on `pages()`. Chromium draws them the first time, and again when a page changes. */
export async function renderedQuestions(): Promise<Question[]> {
  const hash = createHash('sha256').update(JSON.stringify(pages())).digest('hex');
  const folder = join(ROOT, '.work/questions', hash.slice(0, 8));
  const file = join(folder, 'questions.jsonl');
  // The web phone is test code, which a strictly typed file cannot import.
  const command = ['--import', 'tsx', 'test/model/questions-render.ts', file];
  if (!existsSync(file)) await promisify(execFile)(process.execPath, command, { cwd: ROOT });
  return await readQuestions(file, folder);
}
