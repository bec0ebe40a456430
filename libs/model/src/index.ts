export * from './model.js';
export type { Listener, Reply } from './reply.js';
