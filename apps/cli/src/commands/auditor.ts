import type { Command } from 'commander';
import { addAuditorLogin, auditorLogins, removeAuditorLogin } from '#platform/database';
import { Failure, WrongCall } from '#stack/failure';
import { openFirm, same } from '../directory/directory.js';
import { subcommand, type FirmOptions } from '../options.js';
import { note, print, printJson } from '../terminal/output.js';
import { printList } from '../terminal/table.js';

async function open(named: string | undefined, typed = '') {
  const { session, owner, firm } = await openFirm(named);
  const logins = await auditorLogins(owner.direct, firm.firm_id);
  const name = logins.find((known) => same(known.name, typed))?.name ?? typed.trim();
  return { session, owner, firm_id: firm.firm_id, logins, name };
}

/** The owner's server and database, and nothing else of the owner's URL, which can hold credentials anywhere. */
function urlOf(ownerUrl: string, login: string, password: string): string {
  const { protocol, host, pathname, username, searchParams } = new URL(ownerUrl);
  const kept = new URLSearchParams(
    [...searchParams].filter(([name]) => /^(?:host|port|sslmode)$/.test(name)),
  );
  const database = pathname.slice(1) || username;
  return `${protocol}//${login}:${password}@${host}/${database}${kept.size > 0 ? `?${kept.toString()}` : ''}`;
}

export function define(command: Command): void {
  command.description("read-only Postgres logins that see one firm's facts, and no content");
  const inFirm = (name: string, about: string) =>
    subcommand(command, name, about).option(
      '--firm <name>',
      'the firm, by name or id; by default, the local one',
    );

  inFirm('add', 'make a login, or give it a new password, and print its URL')
    .argument('[name]', "the auditor's name", 'auditor')
    .option('--json', 'print the login and its URL')
    .action(async (typed: string, { firm, json }: FirmOptions) => {
      if (!typed.trim()) throw new WrongCall("Give the auditor's name.");
      const { owner, session, firm_id, name } = await open(firm, typed);
      const { login, password } = await addAuditorLogin(owner, firm_id, name);
      const url = urlOf(session.facts.owner_url, login, password);
      if (json) return printJson({ name, firm_id, login, url });
      note('The password is shown only now. Try: select * from vani_audit.disclosures;');
      print(url);
    });

  inFirm('list', "list a firm's logins")
    .option('--json', 'print a line for each')
    .action(async ({ firm, json }: FirmOptions) => {
      const { logins } = await open(firm);
      if (!json && logins.length === 0)
        return note('The firm has no such login. Add one with `vani auditor add NAME`.');
      printList(logins, json, ['Auditor', 'Login'], ({ name, login }) => [name, login]);
    });

  inFirm('remove', 'take a login away, at once')
    .argument('<name>', "the auditor's name")
    .action(async (typed: string, { firm }: FirmOptions) => {
      const { owner, firm_id, name } = await open(firm, typed);
      if (!(await removeAuditorLogin(owner, firm_id, name)))
        throw new Failure(`The firm has no auditor called "${name}". See \`vani auditor list\`.`);
      print(`Removed the login of ${name}.`);
    });
}
