import { z } from 'zod';
import type { Action } from '../../actions/action.js';
import { directionOf } from '../../actions/geometry.js';
import { IshiftError } from '../../errors.js';
import type { Size } from '../../screen/screen.js';
import { GRID } from './prompt.js';

const [OPEN_TAG, CLOSE_TAG] = ['<tool_call>', '</tool_call>'];
const KEYS = { back: 'back', home: 'home', enter: 'enter', menu: 'recents' } as const;

const gridLine = z.number().min(0).max(GRID);
const point = z.tuple([gridLine, gridLine]).transform(([x, y]) => ({ x: x / GRID, y: y / GRID }));
const oneOf = <const Word extends string>(...words: Word[]) => z.string().toLowerCase().pipe(z.enum(words));

const argumentsSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal(['click', 'long_press']), coordinate: point }),
  z
    .object({ action: z.literal(['swipe', 'scroll']), coordinate: point, coordinate2: point })
    .refine(({ coordinate: from, coordinate2: to }) => from.x !== to.x || from.y !== to.y),
  z.object({ action: z.literal(['type', 'answer', 'interact']), text: z.string().min(1) }),
  z.object({ action: z.literal('open'), text: z.string().trim().min(1) }),
  z.object({ action: z.literal('system_button'), button: oneOf('back', 'home', 'enter', 'menu') }),
  z.object({ action: z.literal('wait') }),
  z.object({ action: z.literal('terminate'), status: oneOf('success', 'failure', 'fail') }),
]);

const callSchema = z.object({ name: z.literal('mobile_use'), arguments: argumentsSchema });

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.string().nullish(),
    tool_calls: z
      .array(z.object({ function: z.object({ name: z.string(), arguments: z.unknown() }) }))
      .nullish(),
  }),
});

const completionSchema = z.object({ choices: z.tuple([choiceSchema]) });

/** The one call in a message, which the server may have parsed already. With two, or words after it, the JSON fails. */
function callIn({ content, tool_calls: calls }: z.infer<typeof choiceSchema>['message']): unknown {
  // A call that the model only thought about is not one that it made.
  const text = (content ?? '').replace(/^\s*<(think|thinking)>[^]*?(<\/\1>|$)/, '').trim();
  if (calls?.length) {
    if (calls.length > 1 || text.includes(OPEN_TAG)) return undefined;
    const { name, arguments: given } = calls[0]!.function;
    return { name, arguments: typeof given === 'string' ? (JSON.parse(given) as unknown) : given };
  }
  if (!text.includes(OPEN_TAG) || !text.endsWith(CLOSE_TAG)) return undefined;
  return JSON.parse(text.slice(text.indexOf(OPEN_TAG) + OPEN_TAG.length, -CLOSE_TAG.length));
}

function actionOf(call: z.infer<typeof argumentsSchema>, { width, height }: Size): Action {
  switch (call.action) {
    case 'click':
      return { kind: 'CLICK', ...call.coordinate };
    case 'long_press':
      return { kind: 'LONG_PRESS', ...call.coordinate };
    case 'swipe':
    case 'scroll': {
      const { coordinate: from, coordinate2: to } = call;
      const travel = { x: (to.x - from.x) * width, y: (to.y - from.y) * height };
      return {
        kind: 'SCROLL',
        direction: directionOf({ from: { x: 0, y: 0 }, to: travel }),
        finger: { from, to },
      };
    }
    case 'type':
      return { kind: 'TYPE', text: call.text };
    case 'open':
      return { kind: 'OPEN', app: call.text };
    case 'system_button':
      return { kind: 'PRESS', key: KEYS[call.button] };
    case 'wait':
      return { kind: 'WAIT' };
    case 'answer':
      return { kind: 'STOP', status: 'complete', answer: call.text };
    case 'interact':
      return { kind: 'STOP', status: 'unsure', answer: call.text };
    case 'terminate':
      return { kind: 'STOP', status: call.status === 'success' ? 'complete' : 'impossible' };
  }
}

/** The start of a server's reply, for an error message. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 300 ? `${text.slice(0, 300)}...` : text);
}

/** The action in a chat completion. Nothing is mended or guessed: whatever is not one valid call is a fault. */
export function readReply(body: string, screen: Size): Action {
  let said = body;
  try {
    const [{ message, finish_reason }] = completionSchema.parse(JSON.parse(body)).choices;
    said = message.tool_calls?.length ? JSON.stringify(message.tool_calls) : (message.content ?? '');
    if (finish_reason === 'length') throw new Error('The reply was cut short.');
    return actionOf(callSchema.parse(callIn(message)).arguments, screen);
  } catch (cause) {
    throw new IshiftError(
      'model/unreadable-reply',
      `The model's reply is not one valid mobile_use call: ${excerpt(said)}`,
      `Serve a model that is trained for mobile_use on a ${GRID} by ${GRID} grid, such as GUI-Owl 1.5.`,
      { cause },
    );
  }
}
