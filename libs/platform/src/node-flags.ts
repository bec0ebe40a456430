/**
 * By default V8 compiles each pattern twice, and its first form costs up to nine times as much as the second.
 * `--no-regexp-tier-up` does the same, but crashes a process that has already run a pattern.
 */
export const COMPILE_PATTERNS_ONCE = '--regexp-tier-up-ticks=0';

/** V8 reads these flags at run time, so they can be set in a running process. */
export const RUNNING_FLAGS = [
  COMPILE_PATTERNS_ONCE,
  // On a large machine V8 lets garbage grow to several times the live heap. This sets no ceiling.
  '--heap-growing-percent=30',
  // The other services need the cores that V8's helper threads would take.
  '--no-parallel-scavenge',
  // After a quiet minute, the next turns would have to compile their code again.
  '--no-flush-bytecode',
];

/** How a service's Node is started. With V8's small default heap, a full collection would run about every second. */
export const NODE_FLAGS = [
  ...RUNNING_FLAGS,
  '--initial-old-space-size=96',
  '--min-semi-space-size=16',
  '--max-semi-space-size=16',
  '--no-memory-reducer',
];
