import type { Command } from 'commander';

export interface CommandFile {
  /** Gives the command, which has its name already, a description, options and an action. */
  define: (command: Command) => void;
}

/** Every command, in the order of the help. A key of two words is a subcommand, and follows its parent. */
export const COMMANDS: Record<string, () => Promise<CommandFile>> = {
  up: () => import('./commands/up.js'),
  status: () => import('./commands/status.js'),
  down: () => import('./commands/down.js'),
};
