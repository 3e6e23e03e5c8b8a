import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { splitWords } from '../actions/order.js';
import { checkInstruction } from '../agent/goal.js';
import { instructionSchema, type Goal, type Instruction } from '../episode/goal.js';
import { validate } from './mistakes.js';
import { flowSchema, type StepData, type SuiteData } from './schema.js';
import { Source, type Path } from './source.js';
import { suggest } from './suggest.js';
import type { Values } from './values.js';

/** In one test, once its flows and repeats are written out. */
export const MAX_STEPS = 1000;
const MAX_DEPTH = 20;

type Steps = readonly (string | StepData)[];

interface Flow {
  readonly source: Source;
  readonly steps: Steps;
}

/** Reads each flow's file once. */
export class FlowFiles {
  private readonly flows = new Map<string, Promise<Flow>>();

  /** `onRead` hears of each file, even one that has a mistake or does not exist. */
  constructor(private readonly onRead?: (file: string) => void) {}

  /** Undefined if there is no such file. */
  async read(file: string): Promise<Flow | undefined> {
    this.onRead?.(file);
    const parse = (source: Source): Flow => ({ source, steps: validate(source, flowSchema) });
    if (!this.flows.has(file) && existsSync(file)) this.flows.set(file, Source.read(file).then(parse));
    return this.flows.get(file);
  }
}

function instructionOf(step: StepData, values: Values, secrets: readonly string[], path: Path): Instruction {
  const at = (...keys: string[]): Path => [...path, ...keys];
  // The words are split first, so that a variable's spaces and quotes stay in its word.
  const words = (key: string, line: string): string[] =>
    values.at(at(key), () => splitWords(line)).map((word) => values.anyText(word, at(key)));
  if (step.expect) return { expect: values.expectation(step.expect, at('expect')) };
  if (step.do) return { do: words('do', step.do) };
  if (step.optional) return { optional: words('optional', step.optional) };
  if (step['open-link']) return { openLink: values.text(step['open-link'], at('open-link')) };
  if (step.launch) return { launch: values.app(step.launch, at('launch')) };
  if (step.stop) return { stop: values.app(step.stop, at('stop')) };
  if (step.clear) return { clear: values.app(step.clear, at('clear')) };
  if (step.screenshot) return { screenshot: values.text(step.screenshot, at('screenshot')) };
  if (step.orientation) return { orientation: step.orientation };
  if (step.location) {
    const [latitude = NaN, longitude = NaN, ...more] = values
      .text(step.location, at('location'))
      .split(/\s*,\s*|\s+/)
      .map((part) => (part ? Number(part) : NaN));
    const { data } = instructionSchema.safeParse({ location: { latitude, longitude } });
    if (data && more.length === 0) return data;
    throw values.source.mistake(
      at('location'),
      'this is no place.',
      'Give a latitude and a longitude, as in "location: 48.86, 2.35".',
    );
  }
  if (step.permissions) {
    const { app, grant, revoke } = step.permissions;
    if (!grant?.length && !revoke?.length)
      throw values.source.mistake(
        at('permissions'),
        'this changes no permission.',
        'Give it "grant" or "revoke".',
      );
    return { permissions: { app: values.app(app, at('permissions', 'app')), grant, revoke } };
  }
  const labels = Object.entries(step.read ?? {}).map(
    ([name, label]) => [name, values.text(label, at('read', name))] as const,
  );
  for (const [name] of labels) values.willRead(name, secrets, at('read', name));
  return { read: Object.fromEntries(labels) };
}

/** Writes out one test's steps, with each flow and each repeat in its place. */
export class StepList {
  readonly goals: Goal[] = [];

  constructor(
    private readonly suite: SuiteData,
    private readonly source: Source,
    private readonly files: FlowFiles,
  ) {}

  /** `using` names the flows that these steps are inside. */
  async add(steps: Steps, values: Values, path: Path, using: readonly string[] = []): Promise<void> {
    for (const [at, step] of steps.entries()) {
      const own = [...path, at];
      if (this.goals.length >= MAX_STEPS)
        throw values.source.mistake(
          own,
          `the test has over ${MAX_STEPS} steps by here.`,
          'Repeat less, or split the test.',
        );
      if (typeof step === 'string') this.goals.push(values.goal(step, own));
      else await this.addStep(step, values, own, using);
    }
  }

  private async addStep(step: StepData, values: Values, path: Path, using: readonly string[]): Promise<void> {
    const keys = Object.keys(step).filter((key) => key !== 'with' || !step.use);
    if (keys.length !== 1 || keys[0] === 'with') {
      const problem =
        keys.length > 1 ? `this step has both "${keys[0]}" and "${keys[1]}".` : 'this step does nothing.';
      throw values.source.mistake(
        path,
        problem,
        'Start each step with "- ". Only "use" has a second key, "with".',
      );
    }
    if (step.use) return this.addFlow(step.use, step.with ?? {}, values, path, using);
    if (step.repeat) {
      for (let time = 0; time < step.repeat.times; time++)
        await this.add(step.repeat.goals, values, [...path, 'repeat', 'goals'], using);
      return;
    }
    const instruction = instructionOf(step, values, this.suite.secrets ?? [], path);
    values.at(path, () => checkInstruction(instruction));
    this.goals.push(instruction);
  }

  private async addFlow(
    name: string,
    given: Record<string, string>,
    values: Values,
    path: Path,
    using: readonly string[],
  ): Promise<void> {
    const [where, flows] = [[...path, 'use'], this.suite.flows ?? {}];
    const isFile = !Object.hasOwn(flows, name) && /\.ya?ml$/i.test(name);
    const id = isFile ? values.file(name, where) : name;
    if (using.includes(id) || id === resolve(this.source.file))
      throw values.source.mistake(
        where,
        `the flow "${name}" uses itself.`,
        'To do steps again, use "repeat".',
      );
    if (using.length >= MAX_DEPTH)
      throw values.source.mistake(where, `flows are over ${MAX_DEPTH} deep here.`, 'Write some of them out.');
    if (!isFile && !Object.hasOwn(flows, name)) {
      const remedy = 'List it under "flows", or give a file whose name ends in .yaml.';
      throw values.source.mistake(
        where,
        `there is no flow "${name}".`,
        suggest(name, Object.keys(flows), remedy),
      );
    }
    const flow = isFile ? await this.files.read(id) : { source: this.source, steps: flows[name]! };
    if (!flow)
      throw values.source.mistake(
        where,
        `there is no file ${id}.`,
        "A flow's path starts from the folder of the file that uses it.",
      );
    const { source, steps } = flow;
    const inputs = Object.entries(given).map(
      ([key, value]) => [key, values.anyText(value, [...path, 'with', key])] as const,
    );
    const inside = values.inside(source, inputs);
    await this.add(steps, inside, isFile ? [] : ['flows', name], [...using, id]);
    // A misspelt name would leave the suite's own variable in use.
    const unused = Object.keys(given).find((key) => !inside.used.has(key));
    if (unused !== undefined)
      throw values.source.mistake(
        [...path, 'with', unused],
        `the flow "${name}" does not use \${${unused}}.`,
        suggest(unused, [...inside.used], 'Leave it out.'),
      );
  }
}
