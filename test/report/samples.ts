import { join } from 'node:path';
import { readEpisode } from '../../src/episode/read.js';
import { EpisodeWriter } from '../../src/episode/writer.js';
import { Android } from '../../src/phone/system/android.js';
import { EpisodePictures } from '../../src/report/pictured-episode.js';
import { statusOf, type Attempt, type SuiteRun } from '../../src/report/suite.js';
import { pointOf, SMALL, tapOn } from '../support/phone.js';
import { tempFolder } from '../support/temp.js';

export const MARKUP = `</title></pre>"'><script>document.title='x'</script><img src=x>&amp; ]]> <!--`;
/** Markup, then an escape sequence, a NUL, a direction override, half a pair and a non-character. */
export const AWKWARD = `${MARKUP}\x1b[31m\0\u202e\ud800\uffff 你好😀`;
export const AWKWARD_SHOWN = `${MARKUP}\\u001b[31m\\u0000\\u202e\\ud800\\uffff 你好😀`;

/** A replay with a healed tap, which then diverged. `text` stands wherever an episode holds words. */
export async function divergedEpisode(text: string) {
  const android = new Android({ size: SMALL, uptime: () => 0 });
  const writer = await EpisodeWriter.create({ goals: [text], device: text }, join(tempFolder(), 'episode'));
  const step = { goal: 1, intent: text, ms: { capture: 41, decide: 812 } };
  const point = pointOf({ android }, 'Settings');
  const cell = [Math.floor(point.x * 16), Math.floor(point.y * 32)] as const;
  const heatMap = {
    columns: 16,
    rows: 32,
    cells: [
      [...cell, 0.7],
      [cell[0] + 1, cell[1], 0.2],
    ],
  };
  const healed = { source: 'healed', path: 'slow', confidence: 0.9, stages: { vision: 500 }, heatMap };
  await writer.step({ ...step, ...healed, action: { kind: 'CLICK', ...point } }, await android.screen());
  await writer.result({ changed: true, ms: { act: 35, settle: 200 } });
  tapOn({ android }, 'Settings');
  const wanted = await android.screen();
  await writer.step({ ...step, source: 'recording', action: { kind: 'SCROLL', direction: 'down' } }, wanted);
  await writer.result({ changed: false });
  await writer.step({ ...step, source: 'recording', action: { kind: 'TYPE', text } });
  const action = { kind: 'CLICK', ...pointOf({ android }, 'Battery') } as const;
  const expected = { step: 4, intent: text, action, screen: await writer.save(wanted, 'expected') };
  tapOn({ android }, 'Apps');
  const logcat = `${'03-08 14:56:00.000   612   640 I InputDispatcher: Delivering tap\n'.repeat(199)}${text}`;
  await writer.end({ outcome: 'diverged', reason: text, expected, logcat, ms: 3200 }, await android.screen());
  const pictures = new EpisodePictures();
  return pictures.of(await readEpisode(writer.folder)).finally(() => pictures.close());
}

/** A test of each status. `episode` is the folder of each failed attempt. */
export function mixedRun(text: string, episode?: string): SuiteRun {
  const steps = [{ index: 1, intent: text, action: { kind: 'TYPE', text }, source: 'recording' }] as const;
  const passed: Attempt = { outcome: 'complete', device: text, mode: 'replay', steps, ms: 1500 };
  const failed: Attempt = { ...passed, outcome: 'diverged', reason: text, logcat: text, episode };
  const fault = { code: 'device/offline', message: text, remedy: text };
  const broken: Attempt = { ...passed, outcome: 'fault', fault };
  const results = [[passed], [failed, passed], [failed, broken], [broken], []].map((attempts, at) => ({
    ...{ suite: text, name: text, file: 'app.yaml', line: at + 1, tags: [text] },
    ...{ status: statusOf(attempts), attempts },
  }));
  return { started: '2026-01-02T03:04:05.000Z', ms: 9000, results };
}
