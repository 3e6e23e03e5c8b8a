import { onTestFinished } from 'vitest';
import { launchChromium } from '../../datagen/web/chromium.js';
import { decodeImage } from '../../src/screen/image.js';
import { ScreenReader } from '../../src/vision/screen-reader.js';

export function openReader(options = {}) {
  const reader = new ScreenReader(options);
  onTestFinished(() => reader.close());
  return {
    read: (screen) => reader.read(screen),
    readFile: async (file) => reader.read(await decodeImage(file, file)),
  };
}

/** Gives a function that shows HTML on a phone's screen, of a size in CSS pixels, and captures it. */
export async function openBrowser() {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  return async (body: string, [width, height, deviceScaleFactor] = [360, 800, 3]) => {
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor, offline: true });
    await page.setContent(
      `<body style="margin:40px 16px;font:16px Roboto,'Noto Sans CJK SC',sans-serif">${body}`,
    );
    return decodeImage(await page.screenshot().finally(() => page.close()), 'The page');
  };
}

export const paragraphs = (texts: string[]) =>
  texts.map((text) => `<p style="margin:28px 0">${text}</p>`).join('');
export const textsOf = ({ elements }) => elements.map(({ text }) => text).filter(Boolean);
