import type { Command } from '../command.js';
import { addCuda } from './add-cuda.js';
import { completion } from './completion.js';
import { devices } from './devices.js';
import { doGesture } from './do.js';
import { doctor } from './doctor.js';
import { evalCommand } from './eval.js';
import { examples } from './examples.js';
import { mcp } from './mcp.js';
import { model } from './model.js';
import { phone } from './phone.js';
import { predict } from './predict.js';
import { read } from './read.js';
import { record } from './record.js';
import { replay } from './replay.js';
import { report } from './report.js';
import { run } from './run.js';
import { screenshot } from './screenshot.js';
import { test } from './test.js';

/** In the order that `--help` lists them. */
export const commands: readonly Command[] = [
  run,
  record,
  replay,
  test,
  report,
  read,
  predict,
  doGesture,
  screenshot,
  devices,
  doctor,
  phone,
  evalCommand,
  examples,
  model,
  addCuda,
  mcp,
  completion,
];
