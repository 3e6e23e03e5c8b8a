import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { escapePlaceholders, Secrets } from '../../src/agent/secrets.js';
import { readEpisode } from '../../src/episode/read.js';
import { DONE, loopRig, scriptedModel, tap } from '../support/loop.js';
import { tapOn } from '../support/phone.js';

const env = { PIN: "4$&'x", OTHER: 'unrelated' };
const secrets = new Secrets(['type ${PIN}'], env);

describe('Secrets', () => {
  it('reveals the named ones alone, exactly', () => {
    expect(secrets.reveal('${PIN} ${OTHER} $${PIN} $PIN')).toBe("4$&'x ${OTHER} ${PIN} $PIN");
  });

  it.each(['${UNSET}', '${constructor}'])('refuses %s, which is not set', (goal) => {
    expect(() => new Secrets([goal], env)).toThrow(/is not set/);
  });

  it('gives back any escaped text as it was', () => {
    const piece = fc.constantFrom('$', '{', '}', 'PIN', '${PIN}', '${OTHER}', ' ');
    const text = fc.array(piece).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(
        text,
        (typed) => new Secrets([escapePlaceholders(typed)], env).reveal(escapePlaceholders(typed)) === typed,
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  it('redacts a value, even one that is part of its own name', () => {
    expect(secrets.redact(`saw ${env.PIN}.`)).toBe('saw ${PIN}.');
    expect(new Secrets(['${PIN}'], { PIN: 'I' }).redact('I ${PIN}')).toBe('${PIN} ${PIN}');
  });

  it('shows no value when it is logged', () => {
    expect(inspect(secrets, { showHidden: true }) + JSON.stringify(secrets)).not.toContain(env.PIN);
  });
});

describe('a run with a secret', () => {
  it('gives the value to the phone and the name to the model', async () => {
    const { phone, android, run } = await loopRig();
    tapOn(phone, 'Settings', 'Search settings');
    const model = scriptedModel({ kind: 'TYPE', text: '${PIN}' }, {
      ...DONE,
      answer: `I see ${env.PIN}`,
    } as typeof DONE);
    const result = await run(model, ['type ${PIN}'], { env, checks: [{ kind: 'text', expected: '${PIN}' }] });
    expect(result).toMatchObject({ outcome: 'complete', answer: 'I see ${PIN}' });
    expect(android.inputs.at(-1)).toEqual({ kind: 'text', text: env.PIN });
    const shown = model.seen.map(({ goal, history }) => ({ goal, history }));
    expect(JSON.stringify([shown, result, await readEpisode(result.episode)])).not.toContain(env.PIN);
  });

  it('does not let the model name a variable of its own, now or on replay', async () => {
    const { phone, android, run } = await loopRig();
    tapOn(phone, 'Settings');
    const model = scriptedModel(tap(phone, 'Search settings'), { kind: 'TYPE', text: '${OTHER}' }, DONE);
    const { episode } = await run(model, ['search'], { env });
    expect(android.inputs.at(-1)).toEqual({ kind: 'text', text: '${OTHER}' });
    expect((await readEpisode(episode)).steps[1]?.action).toMatchObject({ kind: 'TYPE', text: '$${OTHER}' });
  });
});
