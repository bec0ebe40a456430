import type { Command } from 'commander';
import { subjects } from '#contracts';
import { ownVegaPermissions, ownVegaQueue, ownVegaUser } from '#platform/bus/topology';
import { setOwnVega } from '#platform/database';
import { openFirm } from '../directory/directory.js';
import { addNatsLogin, printCredentials, removeNatsLogin } from '../directory/nats-login.js';
import { firmOption, subcommand, type FirmOptions } from '../options.js';
import { note, print } from '../terminal/output.js';

export function define(command: Command): void {
  command.description('let a firm run a Vega of its own');
  const inFirm = (name: string, about: string) => subcommand(command, name, about).addOption(firmOption());
  inFirm('add', "send a firm's requests to its own Vega, and print that Vega's credentials")
    .option('--json', 'print them as one object')
    .action(add);
  inFirm(
    'remove',
    "revoke those credentials, and send the firm's requests to the built-in Vega again",
  ).action(remove);
}

async function add(options: FirmOptions): Promise<void> {
  const { session, owner, firm } = await openFirm(options.firm);
  const login = await addNatsLogin(session, ownVegaUser(firm.firm_id), ownVegaPermissions(firm.firm_id));
  await setOwnVega(owner, firm.firm_id, true);
  await session.host.syncVegas();

  const { stream, consumer, subject } = ownVegaQueue(firm.firm_id);
  const credentials = {
    firm_id: firm.firm_id,
    ...login,
    stream,
    consumer,
    request_subject: subject,
    answer_subject: subjects.frameDrafts(firm.firm_id),
  };
  note(
    `The requests of ${firm.name} now go to its own Vega, and to no other. docs/gateway.md has the contract.`,
  );
  note(
    'nats_url' in login
      ? 'Keep nats_url secret: the requests hold privileged text.'
      : 'Add this user to your NATS server.',
  );
  printCredentials(credentials, options.json, 16);
}

async function remove(options: FirmOptions): Promise<void> {
  const { session, owner, firm } = await openFirm(options.firm);
  const had = await setOwnVega(owner, firm.firm_id, false);
  await session.host.syncVegas();
  if (!had) return print(`${firm.name} has no Vega of its own.`);
  await removeNatsLogin(session, ownVegaUser(firm.firm_id));
  print(`The requests of ${firm.name} now go to the built-in Vega.`);
}
