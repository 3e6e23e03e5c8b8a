import assert from 'node:assert';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pages } from '../../bench/agent/pages.js';
import type { Question } from '../../bench/agent/question.js';
import { centreOf } from '../../src/actions/geometry.js';
import { encodePng } from '../../src/screen/image.js';
import { WebPhone } from '../support/web/phone.js';

// Draws the pages of bench/agent/pages.ts. It writes their questions to the file that it is given, with the screens beside it.

/** The control's box in the DOM. A page that hides a part of it would be unfair. */
async function targetBox(phone: WebPhone, id: string) {
  const box = await phone.boxOf(id);
  assert(
    box.every((side) => side >= 0 && side <= 1.001),
    `"${id}" is cut off.`,
  );
  await phone.perform({ kind: 'CLICK', ...centreOf(box) });
  assert.equal(phone.inputs.at(-1)!.on, id);
  return box;
}

const file = process.argv[2]!;
await mkdir(dirname(file), { recursive: true });
const questions: Question[] = [];
const phone = await WebPhone.launch();
try {
  for (const [index, page] of pages().entries()) {
    const image = `${index}.png`;
    phone.start(() => page.view, page.look);
    await writeFile(join(dirname(file), image), await encodePng(await phone.capture()));
    for (const { target, ...asked } of page.questions) {
      const truth = target ? { boxes: [await targetBox(phone, target)] } : { answer: 'complete' as const };
      questions.push({ ...asked, image, ...truth });
    }
  }
} finally {
  await phone.close();
}
// The file says that the folder is whole.
await writeFile(`${file}.partial`, questions.map((each) => `${JSON.stringify(each)}\n`).join(''));
await rename(`${file}.partial`, file);
