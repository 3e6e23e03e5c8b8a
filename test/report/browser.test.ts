import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { episodePage } from '../../src/report/episode-page.js';
import { junitXml } from '../../src/report/junit.js';
import { suitePage } from '../../src/report/suite-page.js';
import { launchChromium } from '../../datagen/web/chromium.js';
import { lacksProgram } from '../support/needs.js';
import { tempFolder } from '../support/temp.js';
import { AWKWARD, AWKWARD_SHOWN, divergedEpisode, mixedRun } from './samples.js';

describe.skipIf(lacksProgram('chromium'))('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  /** Offline, and without the page's own policy, which would hide a failure to escape. */
  async function show(source: string) {
    const file = join(tempFolder(), 'report.html');
    writeFileSync(file, source);
    const page = await browser.newPage({ offline: true, bypassCSP: true });
    onTestFinished(() => page.close());
    page.setDefaultTimeout(0);
    const requests: string[] = [];
    page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    expect(requests).toHaveLength(1);
    expect(await page.locator('script, img').count()).toBe(0);
    return page;
  }

  test("an episode's page keeps text as text, and sets the two screens side by side", async () => {
    const page = await show(episodePage(await divergedEpisode(AWKWARD)));
    expect(await page.title()).toBe(`diverged: ${AWKWARD_SHOWN}`);
    for (const part of ['h1', '.reason', '.intent >> nth=0', 'pre']) {
      expect(await page.locator(part).textContent()).toContain(AWKWARD_SHOWN);
    }
    const [expected, actual] = ['Expected', 'Actual'].map((name) => page.getByRole('img', { name }));
    const [left, right] = [(await expected!.boundingBox())!, (await actual!.boundingBox())!];
    expect([left.y, left.x + left.width < right.x]).toEqual([right.y, true]);
    expect(await expected!.locator('.action circle').count()).toBe(2);

    const widths = await page.locator('image').evaluateAll((images) =>
      Promise.all(
        images.map(async (element) => {
          const image = Object.assign(new Image(), { src: element.getAttribute('href') });
          return image.decode().then(() => image.naturalWidth);
        }),
      ),
    );
    expect(widths).toEqual([360, 360, 360, 360]);
    const [healed, scrolled, typed] = await page.locator('.steps > li').allInnerTexts();
    expect(healed).toMatch(/healed slow path 90% sure\s+1088 ms: capture\s41, decide\s812/);
    expect(scrolled).toContain('no change');
    expect(typed).toMatch(/not stored.*may not have arrived/s);

    await page.setViewportSize({ width: 360, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });

  test("a suite's page opens on its failures, works by keyboard, and is legible in light and dark", async () => {
    const episode = await divergedEpisode(AWKWARD);
    const page = await show(
      suitePage(mixedRun(AWKWARD, episode.folder), new Map([[episode.folder, episode]])),
    );
    expect(await page.title()).toBe('1 passed, 1 flaky, 1 failed, 1 error, 1 skipped');
    expect(await page.locator('summary bdi').allTextContents()).toEqual(Array(5).fill(AWKWARD_SHOWN));
    const opened = () => page.locator('details[open] > summary .badge').allTextContents();
    expect(await opened()).toEqual(['failed', 'error']);

    const heat = page.locator('.steps .heat').first();
    expect(await heat.isVisible()).toBe(true);
    for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
    expect(await heat.isVisible()).toBe(false);
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    expect(await opened()).toEqual(['error']);

    const luminance = (colour: string) =>
      colour
        .match(/\d+/g)!
        .map((channel) => (+channel <= 10 ? +channel / 3294 : ((+channel / 255 + 0.055) / 1.055) ** 2.4))
        .reduce((sum, channel, at) => sum + channel * [0.2126, 0.7152, 0.0722][at]!, 0.05);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      const [card, ...inks] = await page.evaluate(() => [
        getComputedStyle(document.querySelector('.card')!).backgroundColor,
        ...[...document.querySelectorAll('summary *')].map((element) => getComputedStyle(element).color),
      ]);
      expect(luminance(card!) > 0.5).toBe(colorScheme === 'light');
      const contrasts = inks.map((ink) => Math.exp(Math.abs(Math.log(luminance(ink) / luminance(card!)))));
      expect(Math.min(...contrasts)).toBeGreaterThan(4.5);
    }
  });

  test("Chromium's strict XML parser reads the JUnit file, with its text intact", async () => {
    const page = await show('');
    const found = await page.evaluate(
      (xml) => {
        const document = new DOMParser().parseFromString(xml, 'application/xml');
        const failure = document.querySelector('failure');
        return {
          errors: document.querySelectorAll('parsererror, script').length,
          texts: [
            failure?.getAttribute('message'),
            failure?.textContent.split('\n')[0],
            failure?.parentElement?.getAttribute('name'),
            document.querySelector('system-err')?.textContent,
          ],
        };
      },
      junitXml(mixedRun(AWKWARD)),
    );
    expect(found).toEqual({ errors: 0, texts: Array(4).fill(AWKWARD_SHOWN) });
  });
});
