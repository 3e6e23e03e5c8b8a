import { faker } from '@faker-js/faker';
import { expect, onTestFinished, test } from 'vitest';
import { fieldInSight, isLegible, showsTyped } from '../../src/device/read-by-sight.js';
import { Android } from '../../src/phone/system/android.js';
import { ScreenReader } from '../../src/vision/screen-reader.js';
import { tapOn } from '../support/phone.js';

const TEXTS = 60;
const PLACES = [
  ['com.android.settings', 'Search settings'],
  ['com.google.android.contacts', 'Create contact', 'First name'],
] as const;

const MAKERS = [
  () => faker.word.noun(),
  () => faker.person.fullName(),
  () => faker.internet.email().toLowerCase(),
  () => faker.string.numeric(8),
];

/** Two neighbours swapped. The cursor cannot tell this damage, so the reader alone must. */
function swapped(text: string) {
  const at = faker.helpers.arrayElement(
    [...text].flatMap((key, at) => (at > 0 && key !== text[at - 1] ? at : [])),
  );
  return text.slice(0, at - 1) + text[at] + text[at - 1] + text.slice(at + 1);
}

test('the reader passes most right texts, and none with two keys swapped', async () => {
  faker.seed(1);
  const reader = new ScreenReader();
  onTestFinished(() => reader.close());
  let passed = 0;
  const wrong: string[] = [];
  for (let seed = 0; seed < TEXTS; seed++) {
    const android = new Android({ seed, uptime: () => (seed % 3) * 500 });
    const [packageName, ...taps] = PLACES[(seed >> 2) % PLACES.length]!;
    android.receive({ kind: 'launch', packageName });
    tapOn({ android }, ...taps);
    let text = '';
    while (!isLegible(text)) text = MAKERS[seed % MAKERS.length]!();
    const field = fieldInSight(await reader.read(await android.screen()));
    const passes = async (held: string) => {
      android.keyboard.field!.value = held;
      return !!field && showsTyped(field, await reader.read(await android.screen()), text);
    };
    if (await passes(text)) passed++;
    const damaged = swapped(text);
    if (await passes(damaged)) wrong.push(`${damaged} for ${text}`);
  }
  console.log(
    `${passed} of ${TEXTS} right texts passed by sight, and ${wrong.length} of ${TEXTS} damaged ones`,
  );
  expect(wrong).toEqual([]);
  expect(passed).toBeGreaterThan(TEXTS / 2);
});
