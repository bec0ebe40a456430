import { InvalidArgumentError, type Command } from 'commander';
import { joinStack, type Session } from '../session.js';

export interface BriefOptions {
  matter?: string;
  json?: boolean;
}

/** A subcommand with the options that they all take. */
export function subcommand(parent: Command, name: string, description: string, json: string): Command {
  return parent
    .command(name)
    .description(description)
    .option('--matter <ref>', 'the matter, by reference')
    .option('--json', `print ${json}`);
}

/** `path` is the matter's Brief in the API. */
export async function openBrief({ matter }: BriefOptions): Promise<{ session: Session; path: string }> {
  const session = await joinStack();
  return { session, path: `/v1/matters/${await session.matterId(matter)}/brief` };
}

export function wholeNumber(text: string): number {
  if (!/^\s*v?\d{1,9}\s*$/i.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text.replace(/v/i, ''));
}
