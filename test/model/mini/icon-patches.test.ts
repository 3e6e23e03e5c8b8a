import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import type { Box } from '../../../src/actions/action.js';
import { ICON_SIDE, iconPatches, iconPicture } from '../../../src/model/mini/icon-patches.js';
import type { Screen } from '../../../src/screen/screen.js';

const BOX: Box = [0.35, 0.35, 0.65, 0.65];

/** A plus of 40 pixels, in the middle of a screen of 200. */
function plus({ ground = '#fff', ink = '#000', disc = '', neighbour = false } = {}): Screen {
  const context = createCanvas(200, 200).getContext('2d');
  context.fillStyle = ground;
  context.fillRect(0, 0, 200, 200);
  context.fillStyle = disc || ground;
  context.arc(100, 100, 45, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = ink;
  context.fillRect(80, 96, 40, 8);
  context.fillRect(96, 80, 8, 40);
  if (neighbour) context.fillRect(20, 127, 160, 30);
  return { width: 200, height: 200, rgba: context.canvas.data() };
}

describe('iconPicture', () => {
  const plain = iconPicture(plus(), BOX);

  it('centres dark ink on white', () => {
    const middle = (ICON_SIDE / 2) * ICON_SIDE;
    expect([0, 4, ICON_SIDE / 2, ICON_SIDE - 1].map((x) => plain[middle + x])).toEqual([255, 0, 0, 255]);
    expect(plain.toReversed()).toEqual(plain);
  });

  it.each<[string, Screen, Box]>([
    ['in other colours', plus({ ground: '#123', ink: '#fc0' }), BOX],
    ['in a box that cuts it', plus(), [0.42, 0.33, 0.68, 0.59]],
    ['beside a neighbour', plus({ neighbour: true }), BOX],
    ['on a disc that the box holds', plus({ disc: '#06c', ink: '#fff' }), [0.26, 0.26, 0.74, 0.74]],
    ['on a disc that holds the box', plus({ disc: '#06c', ink: '#fff' }), BOX],
  ])('is the same %s', (_, screen, box) => {
    expect(iconPicture(screen, box)).toEqual(plain);
  });
});

it.each<Box>([
  [0, 0, 0, 0],
  [0, 0, 1, 1],
  [0.9, 0.99, 1.2, 1],
])('iconPatches gives finite values for the box %d, %d, %d, %d', (...box) => {
  const patches = iconPatches(iconPicture(plus(), box));
  expect(patches).toHaveLength(3 * ICON_SIDE ** 2);
  expect(patches.every(Number.isFinite)).toBe(true);
});
