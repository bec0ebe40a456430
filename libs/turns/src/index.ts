export * from './check-calls.js';
export * from './evolve.js';
export * from './guard/guard.js';
export * from './markdown.js';
export * from './phases.js';
export * from './prompt/prompt.js';
export * from './results.js';
export * from './state.js';
