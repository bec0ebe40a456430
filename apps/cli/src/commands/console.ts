import type { Command } from 'commander';
import { Failure } from '../failure.js';
import { surroundings } from '../session.js';
import { LINK_HOURS, signInLink } from '../sign-in-link.js';
import { look } from '../stack/hold.js';
import { note, print } from '../terminal/output.js';

export function define(command: Command): void {
  command
    .description("print a link that signs in to the running stack's console")
    .option('--as <subject>', 'sign in as another user of the local issuer')
    .action(async ({ as }: { as?: string }) => {
      const { home } = surroundings();
      // A stack that this command started would stop as soon as the link was printed.
      const { url } = (await look(home)) ?? {};
      if (url === undefined)
        throw new Failure(`Vani is not running in ${home.root}. Start it with \`vani up\`.`);
      print(await signInLink(home, url, as));
      note(`Whoever has this link on this machine is signed in, for ${LINK_HOURS} hours.`);
    });
}
