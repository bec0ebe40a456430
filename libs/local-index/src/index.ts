export * from './find.js';
export * from './judgment.js';
export * from './starter-set.js';
export * from './store.js';
