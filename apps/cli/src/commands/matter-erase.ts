import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import type { Matter, MatterErased } from '#contracts';
import { Failure, WrongCall } from '../failure.js';
import { matterOption } from '../options.js';
import { joinStack } from '../session.js';
import { note, print, printJson } from '../terminal/output.js';

async function confirm({ reference, title }: Matter): Promise<void> {
  note(`This destroys the messages, documents and Brief of ${reference}: ${title}. It cannot be undone.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const typed = await Promise.race([terminal.question('Type its reference to go on: '), closed]).catch(
    () => '',
  );
  terminal.close();
  if (typed.trim().toLowerCase() !== reference.trim().toLowerCase()) throw new Failure('Nothing was erased.');
}

export function define(command: Command): void {
  command
    .description("destroy a matter's content, documents and cached queries, for good")
    .argument('[ref]', "the matter's reference")
    .addOption(matterOption('the same, as an option'))
    .option('-y, --yes', 'do not ask first')
    .option('--json', 'print what was erased')
    .action(
      async (named: string | undefined, options: { matter?: string; yes?: boolean; json?: boolean }) => {
        const reference = named ?? options.matter;
        if (reference === undefined) throw new WrongCall("Give the matter's reference.");
        if (!options.yes && !process.stdin.isTTY)
          throw new WrongCall('Erasing cannot be undone, and there is no terminal to ask on. Add --yes.');
        const session = await joinStack();
        const path = `/v1/matters/${await session.matterId(reference)}`;
        if (!options.yes) await confirm(await session.get<Matter>(path));
        const erased = await session.send<MatterErased>('POST', `${path}/erasure`);
        if (options.json) return printJson(erased);
        print(`Erased the matter, with its turns (${erased.turns}) and documents (${erased.documents}).`);
        print(`Its facts stay in the log: vani log --matter ${erased.matter_id}`);
      },
    );
}
