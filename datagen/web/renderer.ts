import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Browser, CDPSession, Page } from 'playwright-core';
import type { Labels } from '../vision/labels.js';
import type { Material } from './material.js';

/** Each library, with its share of the screens. The development ones are never trained on. */
export const LIBRARIES = {
  training: { android: 5, 'material-web': 1.3, mui: 1.5, quasar: 1.3, vant: 1.3, onsen: 1.3, bootstrap: 1 },
  development: { vuetify: 1, 'ant-design': 1 },
};

/** A screen's size in CSS pixels, and its density. */
export interface Display {
  readonly width: number;
  readonly height: number;
  readonly deviceScaleFactor: number;
}

const PACKAGED_FONTS = ['Google Sans', 'Inter', 'Open Sans', 'Montserrat', 'Outfit', 'Nunito Sans', 'Rubik'];

function fontFaces(): string[] {
  return PACKAGED_FONTS.flatMap((family) =>
    ['400Regular', '500Medium', '700Bold'].map((weight) => {
      const file = `${family.toLowerCase().replace(' ', '-')}/${weight}/${family.replace(' ', '')}_${weight}.ttf`;
      const url = pathToFileURL(createRequire(import.meta.url).resolve(`@expo-google-fonts/${file}`));
      return `@font-face{font-family:"${family}";font-weight:${parseInt(weight)};src:url(${url.href})}`;
    }),
  );
}

const STYLES = `
  html, body { margin: 0; height: 100%; overflow: hidden !important; }
  body, body :not(.van-icon) { font-family: var(--font) !important; caret-animation: manual; }
  *, ::before, ::after { transition: none !important; scrollbar-width: none; }
  ::highlight(link) { color: #2a7de1; text-decoration: underline; }
  :lang(ar) :not(input), :lang(fa) :not(input) { unicode-bidi: plaintext; }`;

/** Libraries keep the styles of every theme that they have shown, and slow down. */
const SCREENS_PER_LOAD = 25;

/** A browser tab that shows screens built from one library. */
export class Renderer {
  private shown = 0;

  private constructor(
    private readonly page: Page,
    private readonly tools: CDPSession,
    private readonly url: string,
  ) {}

  /** Writes the library's page into `folder`, beside the photographs. */
  static async open(browser: Browser, library: string, folder: string): Promise<Renderer> {
    const contents = `import { kit } from './kits/${library}.js'; import { show } from './show.js';
      globalThis.show = (material) => show(kit, material);`;
    await build({
      stdin: { contents, resolveDir: join(import.meta.dirname, 'page') },
      outfile: join(folder, `${library}.js`),
      bundle: true,
      define: { 'process.env.NODE_ENV': '"production"' },
      logLevel: 'error',
    });
    const file = resolve(folder, `${library}.html`);
    await writeFile(
      file,
      `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="${library}.css">
      <style>${fontFaces().join('')}${STYLES}</style><body><script src="${library}.js"></script>`,
    );
    const page = await (await browser.newContext({ offline: true, viewport: null })).newPage();
    return new Renderer(page, await page.context().newCDPSession(page), pathToFileURL(file).href);
  }

  async render(material: Material, display: Display): Promise<{ png: Buffer; labels: Labels }> {
    await this.tools.send('Emulation.setDeviceMetricsOverride', { ...display, mobile: false });
    if (this.shown++ % SCREENS_PER_LOAD === 0) await this.page.goto(this.url);
    const labels = await this.page.evaluate<string>(`show(${JSON.stringify(material)}).then(JSON.stringify)`);
    const { data } = await this.tools.send('Page.captureScreenshot', { optimizeForSpeed: true });
    return { png: Buffer.from(data, 'base64'), labels: JSON.parse(labels) as Labels };
  }

  async close(): Promise<void> {
    await this.page.context().close();
  }
}
