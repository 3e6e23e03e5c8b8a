import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import type { Action } from '../../src/actions/action.js';
import type { Observation } from '../../src/model/model.js';
import { Android } from '../../src/phone/system/android.js';
import { DONE } from './loop.js';
import { startModelServer, toolCall } from './model-server.js';
import { pointOf } from './phone.js';
import { tempFolder } from './temp.js';

/** Writes a suite into a new folder, and gives its path. */
export function suiteFile(content: string | Uint8Array, file = join(tempFolder(), 'app.yaml')) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

/** Apps on the first home page of seed 0. */
export const HOME_APPS = {
  Maps: 'com.google.android.apps.maps',
  Settings: 'com.android.settings',
  Contacts: 'com.google.android.contacts',
  Weather: 'com.google.android.apps.weather',
};

/** Tests that each open an app from the home screen. */
export function openingTests(count: number) {
  const tests = Array.from({ length: count }, (_, at) => {
    const [label, app] = Object.entries(HOME_APPS)[at % 4]!;
    return `  - { name: test ${at + 1}, goals: 'tap "${label}"', expect: { app: ${app} } }\n`;
  });
  return `tests:\n${tests.join('')}`;
}

const home = { android: new Android({ seed: 0 }) };

/** A move that does `tap "NAME"` or `type TEXT` in one step. Without a phone, NAME is on the home page. */
export const obey =
  (phone = home) =>
  ({ goal, history }: Pick<Observation, 'goal' | 'history'>): Action => {
    if (history.length > 0) return DONE;
    if (goal.startsWith('type ')) return { kind: 'TYPE', text: goal.slice(5) };
    return { kind: 'CLICK', ...pointOf(phone, /"(.*?)"/.exec(goal)![1]!) };
  };

/** A model server that taps the app that a goal names, on the home page. */
export const startOpeningModel = () =>
  startModelServer(({ question }) => {
    if (question.includes('Step 1:')) return toolCall({ action: 'terminate', status: 'success' });
    const { x, y } = pointOf(
      home,
      Object.keys(HOME_APPS).find((label) => question.includes(label))!,
    );
    return toolCall({ action: 'click', coordinate: [Math.round(1000 * x), Math.round(1000 * y)] });
  });

/** The `testsuites` element. It throws unless the XML is well formed. */
export function parseJunit(xml: string) {
  const lists = /^(testsuite|testcase|(flaky|rerun)(Failure|Error))$/;
  const options = { ignoreAttributes: false, attributeNamePrefix: '', parseTagValue: false };
  return new XMLParser({ ...options, isArray: (name) => lists.test(name) }).parse(xml, true).testsuites;
}
