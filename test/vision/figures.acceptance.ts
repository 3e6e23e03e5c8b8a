import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { developmentScreens } from '../../bench/reading/development.js';
import { PEER_NAME, startPeer } from '../../bench/reading/peer.js';
import { realScreens, scoreControls, scoreTexts } from '../../bench/reading/real.js';
import { scoreRendered } from '../../bench/reading/rendered.js';
import { Tally } from '../../bench/reading/tally.js';
import { lacksRealData, REAL_DATA, ROOT } from '../support/needs.js';
import { openReader } from './support.js';

// These print the figures of the reader's card.

test.skipIf(lacksRealData())('real screens are read as well as the peer reads them', async () => {
  const [{ readFile }, peer] = [openReader(), startPeer(2)];
  onTestFinished(peer.close);
  const [ours, theirs] = [new Tally(), new Tally()];
  for (const screen of await realScreens(join(REAL_DATA, 'real-apps/dev'))) {
    const { elements } = await readFile(screen.image);
    scoreTexts(screen, elements, ours);
    scoreControls(screen, elements, ours);
    scoreTexts(screen, (await peer.read(screen.image)).lines, theirs);
  }
  console.log(`${ours}\n\n${PEER_NAME}\n${theirs}`);
  expect(ours.share('short texts')).toBeGreaterThan(theirs.share('short texts') - 0.01);
});

test('screens of the development libraries are read', async () => {
  const [{ readFile }, tally] = [openReader(), new Tally()];
  for (const screen of await developmentScreens(join(ROOT, '.work/vision-0'), 300))
    scoreRendered(screen, await readFile(screen.image), tally);
  console.log(`${tally}`);
  expect(tally.share('covered')).toBeGreaterThan(0.98);
  expect(tally.share('exact lines, Latin')).toBeGreaterThan(0.97);
  expect(tally.share('controls')).toBeGreaterThan(0.82);
});
