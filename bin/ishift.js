#!/usr/bin/env node
import { statSync } from 'node:fs';
import module from 'node:module';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';

const inDist = (name) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
const timeOf = (name) => statSync(inDist(name), { throwIfNoEntry: false })?.mtimeMs ?? -1;

// The bundle starts sooner. In a checkout, `tsc` alone may have run since it was made.
const BUNDLE = 'bundle/cli-main.cjs';
const { main } =
  timeOf(BUNDLE) > timeOf('.tsbuildinfo')
    ? module.createRequire(import.meta.url)(inDist(BUNDLE))
    : await import('../dist/cli/main.js');

process.exitCode = await main(process.argv.slice(2));
