import { describe, expect, it } from 'vitest';
import type { Action } from '../../src/actions/action.js';
import type { Android } from '../../src/phone/system/android.js';
import { rect, type Rect } from '../../src/phone/ui/view.js';
import { beforeCommand } from '../support/faults.js';
import { DONE, loopRig, scriptedModel, tap } from '../support/loop.js';
import { MAPS, pointOf, tapOn } from '../support/phone.js';

/** Paints a box over the window, in a shade that the test chooses for each frame. */
function paint(android: Android, box: Rect, shade: () => number) {
  android.filters.push((window) => {
    const fill = `rgb(${(shade() * 37) % 256}, ${(shade() * 101) % 256}, 0)`;
    return { ...window, children: [{ box, fill }, ...window.children!] };
  });
}

describe('fault 8: the screen changes while the model thinks', () => {
  it('looks again after a rotation, and aims at the rotated screen', async () => {
    const { phone, android, run } = await loopRig();
    tapOn(phone, 'Settings');
    const rotate = (): Action => {
      const aim = pointOf(phone, 'Battery');
      android.size = { width: 800, height: 360 };
      return { kind: 'CLICK', ...aim };
    };
    const model = scriptedModel(rotate, tap(phone, 'Network & internet'), DONE);
    const result = await run(model, undefined, { checks: [{ kind: 'text', expected: 'Airplane mode' }] });
    expect(result).toMatchObject({ outcome: 'complete', steps: 2 });
    expect(model.seen.map(({ screen }) => screen.width)).toEqual([360, 800, 800]);
  });

  it('drops a tap aimed at a page that has gone', async () => {
    const { phone, android, run } = await loopRig();
    const late = (): Action => {
      const aim = pointOf(phone, 'Maps');
      tapOn(phone, 'Settings');
      return { kind: 'CLICK', ...aim };
    };
    expect(await run(scriptedModel(late, DONE))).toMatchObject({ outcome: 'complete', steps: 1 });
    expect(android.inputs).toHaveLength(1);
  });

  it('drops a tap on a switch that has just flipped', async () => {
    const { phone, android, run } = await loopRig();
    tapOn(phone, 'Settings', 'Connected devices');
    const late = (): Action => (tapOn(phone, 'NFC'), { kind: 'CLICK', x: 0.88, y: pointOf(phone, 'NFC').y });
    await run(scriptedModel(late, DONE));
    expect(android.inputs).toHaveLength(3);
  });

  it('gives up, having sent nothing, on a phone that never stops turning', async () => {
    const { android, run } = await loopRig();
    const turn = (): Action => {
      android.size = { width: android.size.height, height: android.size.width };
      return { kind: 'PRESS', key: 'back' };
    };
    expect((await run(scriptedModel(turn))).outcome).toBe('stuck');
    expect(android.inputs).toEqual([]);
  });
});

describe('an animation', () => {
  it.each([
    ['a spinner', rect(180, 40, 24, 24)],
    ['a video behind everything', rect(0, 0, 420, 920)],
  ])('never blocks a step: %s', async (_, box) => {
    const { phone, android, run } = await loopRig();
    let frame = 0;
    beforeCommand(phone, 'screencap', () => frame++);
    paint(android, box, () => frame);
    const aim = tap(phone, 'Maps')();
    const model = scriptedModel(({ history }) => (history.length === 0 ? aim : DONE));
    expect((await run(model)).outcome).toBe('complete');
    expect(android.foregroundApp).toBe(MAPS);
  });

  it('never blocks a step: a carousel that turns while the model thinks', async () => {
    const { android, run } = await loopRig();
    const model = scriptedModel(DONE);
    paint(android, rect(0, 30, 420, 300), () => model.seen.length);
    expect((await run(model)).outcome).toBe('complete');
    expect(model.seen).toHaveLength(3);
  });
});
