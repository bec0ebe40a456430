export * from './extract.js';
export * from './unreadable.js';
