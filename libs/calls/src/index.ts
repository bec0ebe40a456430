export * from './costs.js';
export * from './ledger.js';
export * from './retries.js';
export * from './routes.js';
export * from './sources.js';
export * from './spend.js';
