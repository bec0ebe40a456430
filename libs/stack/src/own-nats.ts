import { acceptsLogin } from '#platform/bus/admin';
import { SERVICES } from '#contracts';
import type { GivenSettings } from './environment.js';
import { Failure } from './failure.js';
import { CLI_USER } from './nats.js';
import { SHARED_LOGIN } from './protocol.js';
import type { Secrets } from './secrets.js';

/** The users that the local stack needs on a NATS server of the user's own. */
export const LOCAL_USERS = [...SERVICES, CLI_USER];

const THIS_MACHINE = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

const nodesOf = ({ NATS_URL = '' }: GivenSettings) => NATS_URL.split(',').map((node) => new URL(node.trim()));

/** A shared login adds no risk on this machine, which the services can read already. Elsewhere it needs consent. */
export function mayShareLogin(given: GivenSettings): boolean {
  return (
    given.VANI_NATS_SHARED_LOGIN === 'yes' ||
    nodesOf(given).every(({ hostname }) => THIS_MACHINE.test(hostname))
  );
}

/** The URL of each of those users, if the server has them. With none, everybody signs in as NATS_URL says. */
export async function ownLogins(given: GivenSettings, secrets: Secrets): Promise<Map<string, string>> {
  const urlOf = (user: string, password = secrets.password(`nats ${user}`)) =>
    nodesOf(given)
      .map(({ protocol, host }) => `${protocol}//${user}:${password}@${host}`)
      .join(',');
  const logins = new Map(LOCAL_USERS.map((user) => [user, urlOf(user)]));
  const accepts = (url: string) => acceptsLogin(url, given.VANI_NATS_CA);
  // A server that asks for no login accepts any.
  const [open, ...known] = await Promise.all([urlOf('broker', 'wrong'), ...logins.values()].map(accepts));
  if (!open && known.every(Boolean)) return logins;
  if (mayShareLogin(given)) return new Map();
  throw new Failure(`${SHARED_LOGIN} Or set VANI_NATS_SHARED_LOGIN=yes.`);
}
