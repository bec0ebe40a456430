import type { Command } from 'commander';

export interface CommandFile {
  /** Gives the command, which has its name already, a description, options and an action. */
  define: (command: Command) => void;
}

/** Every command, in the order of the help. A key of two words is a subcommand, and follows its parent. */
export const COMMANDS: Record<string, () => Promise<CommandFile>> = {
  audit: () => import('./commands/audit.js'),
  authorities: () => import('./commands/authorities.js'),
  cite: () => import('./commands/cite.js'),
  ask: () => import('./commands/ask.js'),
  chat: () => import('./commands/chat.js'),
  matter: () => import('./commands/matter.js'),
  'matter add': () => import('./commands/matter-add.js'),
  'matter export': () => import('./commands/matter-export.js'),
  'matter erase': () => import('./commands/matter-erase.js'),
  doc: () => import('./commands/doc.js'),
  dates: () => import('./commands/dates.js'),
  brief: () => import('./commands/brief.js'),
  log: () => import('./commands/log.js'),
  tools: () => import('./commands/tools.js'),
  mcp: () => import('./commands/mcp.js'),
  up: () => import('./commands/up.js'),
  console: () => import('./commands/console.js'),
  status: () => import('./commands/status.js'),
  down: () => import('./commands/down.js'),
  doctor: () => import('./commands/doctor.js'),
  backup: () => import('./commands/backup.js'),
  restore: () => import('./commands/restore.js'),
  migrate: () => import('./commands/migrate.js'),
  serve: () => import('./commands/serve.js'),
  'nats users': () => import('./commands/nats-users.js'),
  hearing: () => import('./commands/hearing.js'),
  diary: () => import('./commands/diary.js'),
  'index add': () => import('./commands/index-add.js'),
  'index remove': () => import('./commands/index-remove.js'),
  'index import': () => import('./commands/index-import.js'),
  'index sync': () => import('./commands/index-sync.js'),
  'index status': () => import('./commands/index-status.js'),
  'index export': () => import('./commands/index-export.js'),
  firm: () => import('./commands/firm.js'),
  user: () => import('./commands/user.js'),
  member: () => import('./commands/member.js'),
  auditor: () => import('./commands/auditor.js'),
  gateway: () => import('./commands/gateway.js'),
  vega: () => import('./commands/vega.js'),
};
