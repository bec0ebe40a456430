export * from './database.js';
export * from './directory.js';
export * from './events.js';
export * from './gateways.js';
export * from './members.js';
export * from './migrate.js';
export * from './sql-migration.js';
export * from './own-vegas.js';
