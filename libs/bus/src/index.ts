export * from './bus.js';
export * from './jetstream-server.js';
export * from './listen.js';
export * from './topology.js';
