import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { COMMANDS } from './commands.js';
import { exit, isExiting, exitOnInterrupt } from './exit.js';
import { Failure, reasonOf } from '#stack/failure';
import { COMPILE_PATTERNS_ONCE } from '#platform/node-flags';
import { PACKAGE_ROOT } from '#stack/package-root';
import { note, plain } from './terminal/output.js';

/** Loads only the command that was asked for, or all of them for the help. */
async function programFor(word: string | undefined): Promise<Command> {
  const manifest = readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8');
  const { description, version } = JSON.parse(manifest) as { description: string; version: string };
  const program = new Command('vani')
    .description(description)
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see how it is called.')
    .configureOutput({ outputError: (text, write) => write(plain(text)) });

  const all = Object.entries(COMMANDS);
  const asked = all.filter(([name]) => name.split(' ')[0] === word);
  for (const [name, load] of asked.length > 0 ? asked : all) {
    const child = (parent: Command, part: string) =>
      parent.commands.find((known) => known.name() === part) ?? parent.command(part);
    (await load()).define(name.split(' ').reduce(child, program));
  }
  return program;
}

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!isExiting()) note(`vani: ${reasonOf(error)}`);
  return error instanceof Failure ? error.exitCode : 1;
}

setFlagsFromString(COMPILE_PATTERNS_ONCE);
exitOnInterrupt();
try {
  await (await programFor(process.argv[2])).parseAsync();
  await exit(Number(process.exitCode ?? 0));
} catch (error) {
  await exit(exitCodeOf(error));
}
