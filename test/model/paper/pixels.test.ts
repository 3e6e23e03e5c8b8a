import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { detailOf, imageOf, shrink } from '../../../src/model/paper/pixels.js';
import { patternedScreen } from '../support/observations.js';

const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex').slice(0, 12);

// The hashes are of what Pillow 13 gives for the same screens and steps.
test.for([
  [1080, 2400, 224, 504, '2c2bb0a97988', '075fa63bf6a5'],
  [1080, 1920, 280, 504, 'e061dcd318ec', '511098254a68'],
  [2560, 1600, 504, 308, '0b671f2e46d8', 'f8f0aeecf8e9'],
  [270, 600, 224, 504, 'af0b24b8e9ae', '74237ca12190'],
  [238, 350, 224, 336, '3f1c7b3a47cb', '2c4f399b18a4'],
  [30, 40, 56, 84, '002aeb5c516b', '58257eca355d'],
] as const)('%i by %i becomes %i by %i, byte for byte as in Pillow', ([width, height, ...expected]) => {
  const shrunk = shrink(patternedScreen(width, height, { speckled: false }));
  const image = imageOf(shrunk);
  expect([image.width, image.height, hashOf(image.rgb), hashOf(detailOf(shrunk).rgb)]).toEqual(expected);
});

test('a sliver of a screen still gives whole tokens', () => {
  const shrunk = shrink(patternedScreen(1, 3000));
  expect(imageOf(shrunk)).toMatchObject({ width: 28, height: 504 });
  expect(detailOf(shrunk).rgb).toHaveLength(3 * 224 * 224);
});
