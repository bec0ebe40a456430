export * from './log.js';
export * from './run-service.js';
export * from './settings.js';
