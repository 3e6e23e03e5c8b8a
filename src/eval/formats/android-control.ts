import { isInside, isTouch, type Action, type Box } from '../../actions/action.js';
import { decodeImage } from '../../screen/image.js';
import type { Size } from '../../screen/screen.js';
import { readRecords } from '../files/records.js';
import { areaOf, boxOn, pointOn } from '../geometry.js';
import { demonstrated, type Element } from '../step.js';
import { episodeSchema, type StoredAction } from './android-control-record.js';
import { screenBeside, type Format } from './format.js';

function actionOf(stored: StoredAction | undefined, size: Size): Action {
  switch (stored?.action_type) {
    case 'click':
      return { kind: 'CLICK', ...pointOn(size, stored.x, stored.y) };
    case 'long_press':
      return { kind: 'LONG_PRESS', ...pointOn(size, stored.x, stored.y) };
    case 'scroll':
      // Like ishift, AndroidControl names a scroll by what comes into view.
      return { kind: 'SCROLL', direction: stored.direction };
    case 'input_text':
      return { kind: 'TYPE', text: stored.text };
    case 'open_app':
      return { kind: 'OPEN', app: stored.app_name };
    case 'navigate_home':
      return { kind: 'PRESS', key: 'home' };
    case 'navigate_back':
      return { kind: 'PRESS', key: 'back' };
    case 'wait':
      return { kind: 'WAIT' };
    case undefined:
      return { kind: 'STOP', status: 'complete' };
  }
}

/** The data does not name a touch's target. It is taken to be the smallest element under the point. */
function targetOf(action: Action, elements: readonly Element[]): Box[] {
  const under = elements.map(({ box }) => box).filter((box) => isTouch(action) && isInside(action, box));
  return under.sort((a, b) => areaOf(a) - areaOf(b)).slice(0, 1);
}

/** AndroidControl: an episode to a record. */
export const androidControl: Format = {
  rule: 'android-control',
  recognises: (fields) => fields.includes('screenshots') && fields.includes('actions'),

  async *read(file) {
    for await (const [episode, number] of readRecords(file, episodeSchema(file.container))) {
      const past: Action[] = [];
      for (const [index, image] of episode.screenshots.entries()) {
        const instruction = episode.step_instructions[index];
        const size = { width: episode.screenshot_widths[index]!, height: episode.screenshot_heights[index]! };
        const action = actionOf(episode.actions[index], size);
        const tree = episode.accessibility_trees[index] ?? [];
        const elements = tree.map(({ box, name }) => ({ box: boxOn(size, box), name }));
        const decode = () =>
          typeof image === 'string'
            ? screenBeside(file, `android_control_screenshots/${image}`, image)
            : decodeImage(image, `Screenshot ${index + 1} in record ${number} of ${file.path}`);
        yield {
          id: `${episode.episode_id}/${index}`,
          episode: episode.episode_id,
          goal: episode.goal,
          instruction,
          onlyFor: index === episode.actions.length ? 'training' : undefined,
          history: demonstrated(past),
          labels: [{ action, boxes: targetOf(action, elements) }],
          load: async () => ({ screen: await decode(), elements }),
        };
        past.push(action);
      }
    }
  },
};
