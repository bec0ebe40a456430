import { setFlagsFromString } from 'node:v8';
import { COMPILE_PATTERNS_ONCE } from '#platform/node-flags';

/**
 * For a process that reads files on every core, where V8's work on other threads is not free. Optimising only
 * the hottest code saves a quarter of the time. Set at run time, a flag that a later V8 lacks does not stop the process.
 */
export const SPARING_FLAGS = [
  '--interrupt-budget=1000000',
  '--wasm-tiering-budget=50000000',
  '--no-turbo-inlining',
  '--always-sparkplug',
  COMPILE_PATTERNS_ONCE,
  '--no-parallel-scavenge',
];

export const compileSparingly = (): void => SPARING_FLAGS.forEach((flag) => setFlagsFromString(flag));
