import { constants } from 'node:fs';
import { access, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFault } from '../errors.js';
import { html, type Content, type Html } from './html.js';
import { STYLESHEET } from './stylesheet.js';

/** A page holds private screens: it runs no script and fetches nothing. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** A whole document that needs no other file. */
export function page(title: string, body: Content, moreStyles?: Html): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${STYLESHEET} ${moreStyles}
      </head>
      <body>
        <main>${body}</main>
      </body>
    </html>`.toString();
}

/** The headline figures of a page, by name. */
export function facts(values: Readonly<Record<string, Content>>): Html {
  const entries = Object.entries(values).map(
    ([name, value]) =>
      html`<div>
        <dt>${name}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<dl class="facts">${entries}</dl>`;
}

/** Makes a report's folder, so that a long run does not end in a file that cannot be written. */
export async function prepareFor(path: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await access(dirname(path), constants.W_OK);
  } catch (cause) {
    throw writeFault(path, cause);
  }
}
