import { InvalidArgumentError, type Command } from 'commander';
import { dayInIndia, GATEWAY_NAME, subjects, type TokenScope } from '#contracts';
import { counted } from '#contracts/wording';
import { gatewayPermissions, gatewayUser } from '#platform/bus/topology';
import { addGateway, issueGatewayToken, removeGateway, revokeGatewayTokens } from '#platform/database';
import { Failure } from '#stack/failure';
import { openFirm, userNamed } from '../directory/directory.js';
import { findGateway, listGateways, type ListedGateway } from '../directory/directory.repository.js';
import { addNatsLogin, printCredentials, removeNatsLogin } from '../directory/nats-login.js';
import { joinAsOwner } from '../directory/owner.js';
import { firmOption, subcommand, uuid, wholeNumber, type FirmOptions } from '../options.js';
import { commandSettings } from '../session.js';
import { note, print, printJson } from '../terminal/output.js';
import { printTable } from '../terminal/table.js';

interface TokenOptions extends FirmOptions {
  days?: number;
  mcp?: boolean;
  documents?: boolean;
}

const SCOPES: Readonly<Record<TokenScope, string>> = {
  turns: 'turns',
  mcp: 'MCP alone',
  mcp_documents: 'MCP and documents',
};

/** `cli` is the local stack's own, and `http-<user>` is where counsel's turns over HTTP are answered. */
function gatewayName(value: string): string {
  const name = value.trim().toLowerCase();
  if (!GATEWAY_NAME.test(name))
    throw new InvalidArgumentError('It must be a letter, then at most 62 letters, digits and hyphens.');
  if (name === 'cli' || name.startsWith('http-'))
    throw new InvalidArgumentError('Vani has taken `cli`, and the names that begin `http-`.');
  return name;
}

export function define(command: Command): void {
  command.description('connect chat gateways, and give them tokens');
  const named = (name: string, about: string) =>
    subcommand(command, name, about).argument('<name>', "the gateway's name", gatewayName);

  named('add', 'add a gateway, and print its NATS credentials')
    .addOption(firmOption())
    .option('--json', 'print them as one object')
    .action(add);
  subcommand(command, 'list', "list a firm's gateways, and the tokens that are still good")
    .addOption(firmOption())
    .option('--json', 'print a line for each gateway')
    .action(list);
  named('remove', 'revoke its credentials and all its tokens').action(remove);
  named('token', 'print a token with which it acts for one counsel; it can never approve')
    .argument('<user>', 'by name, subject or id')
    .option('--days <n>', 'how long it lasts (default: until it is revoked)', wholeNumber(3650))
    .option('--mcp', 'for an MCP client: it opens /v1/mcp and nothing else, and no document')
    .option('--documents', "as --mcp, with the documents of counsel's matters, but for restricted ones")
    .option('--json', 'print {gateway, user_id, token_id, token, expires_at}')
    .action(token);
  named('revoke', "revoke one counsel's tokens for it, at once")
    .argument('<user>', 'by name, subject or id')
    .option('--token-id <id>', 'only this one', uuid)
    .action(revoke);
}

async function open(name: string) {
  const { session, owner } = await joinAsOwner();
  const gateway = await findGateway(owner, name);
  if (!gateway) throw new Failure(`There is no gateway called ${name}. See \`vani gateway list\`.`);
  return { session, owner, gateway };
}

async function add(name: string, options: FirmOptions): Promise<void> {
  const { session, owner, firm } = await openFirm(options.firm);
  if ((await addGateway(owner, { firm_id: firm.firm_id, gateway: name })) === 'taken')
    throw new Failure(`Another firm has the gateway name ${name}. Choose another.`);

  const credentials = {
    name,
    ...(await addNatsLogin(session, gatewayUser(name), gatewayPermissions(name))),
    turn_subject: subjects.turns(name),
    event_subject: subjects.out(name, '*', '>'),
    api_url: commandSettings().given.VANI_PUBLIC_URL ?? session.facts.url,
  };
  note(
    'nats_url' in credentials
      ? "Keep nats_url secret: it hears the answers to this gateway's turns."
      : 'Add this user to your NATS server, allowed to publish and subscribe to these subjects only.',
  );
  printCredentials(credentials, options.json, 14);
}

async function list({ firm: named, json }: FirmOptions): Promise<void> {
  const { owner, firm } = await openFirm(named);
  const gateways = await listGateways(owner, firm.firm_id);
  if (json) return gateways.forEach(printJson);
  if (gateways.length === 0) return note('The firm has no gateway. Add one with `vani gateway add NAME`.');
  const rowsOf = ({ name, tokens }: ListedGateway) =>
    tokens.length === 0
      ? [[name, '(no tokens)']]
      : tokens.map(({ user, token_id, expires_at: end, scope }) => [
          name,
          user,
          token_id,
          end ? dayInIndia(new Date(end)) : 'never',
          SCOPES[scope],
        ]);
  printTable(['Gateway', 'Counsel', 'Token id', 'Expires', 'Opens'], gateways.flatMap(rowsOf));
}

async function remove(name: string): Promise<void> {
  const { session, owner, gateway } = await open(name);
  await removeGateway(owner, gateway);
  await removeNatsLogin(session, gatewayUser(name));
  print(`The gateway ${name} is removed, and its tokens are revoked.`);
}

async function token(name: string, named: string, options: TokenOptions): Promise<void> {
  const { days, mcp, documents, json } = options;
  const { owner, gateway } = await open(name);
  const { user_id, ...user } = await userNamed(owner, gateway.firm_id, named);
  if (user.role === 'auditor') throw new Failure(`${user.name} is an auditor, and sends no turns.`);
  if (user.disabled) throw new Failure(`${user.name} is disabled.`);
  const scope = documents ? 'mcp_documents' : mcp ? 'mcp' : 'turns';
  const issued = await issueGatewayToken(owner, { ...gateway, user_id, days, scope });
  note(`This lets ${name} act for ${user.name}. Vani keeps only its hash, so it cannot be shown again.`);
  if (json) printJson({ gateway: name, user_id, ...issued });
  else print(issued.token);
}

async function revoke(name: string, named: string, { tokenId }: { tokenId?: string }): Promise<void> {
  const { owner, gateway } = await open(name);
  const { user_id, ...user } = await userNamed(owner, gateway.firm_id, named);
  const count = await revokeGatewayTokens(owner, { ...gateway, user_id, token_id: tokenId });
  if (count === 0)
    throw new Failure(`${name} has no such token for ${user.name}. See \`vani gateway list\`.`);
  print(`Revoked ${counted(count, 'token')} of ${name} for ${user.name}.`);
}
