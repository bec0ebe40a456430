import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { acceptsLogin, Bus, gatewayUser, type Permissions } from '#platform/bus/admin';
import { SERVICES } from '#contracts';
import { allowing, NATS_ADMIN, permissionsOf } from './nats-users.js';
import { Failure } from './failure.js';
import type { Home } from './home.js';
import { LOOPBACK, portFor } from './ports.js';
import { findNats, type Progress } from './programs.js';
import type { Secrets } from './secrets.js';
import type { Plan } from './supervised.js';

const ADDED_USERS = 'nats-users.json';
const CONFIG = 'nats.conf';

export const CLI_USER = gatewayUser('cli');

const OWN_USERS = [NATS_ADMIN, CLI_USER, ...SERVICES];

interface User {
  password: string;
  /** The admin has none, and so may do anything. */
  permissions?: Permissions;
}

/** Connects to any server, and refuses one that Vani cannot work on. */
export async function connectAsAdmin(url: string, ca?: string): Promise<Bus> {
  const bus = await Bus.connect({ urls: url.split(',').map((node) => node.trim()), ca });
  const lacks = [
    ...(bus.connection.info?.jetstream ? [] : ['jetstream: enabled']),
    ...(bus.maxPayload >= Bus.PAYLOAD_BYTES ? [] : [`max_payload: ${Bus.PAYLOAD_BYTES}`]),
  ];
  if (lacks.length === 0) return bus;
  await bus.close();
  throw new Failure(`Its configuration needs ${lacks.join(' and ')}.`);
}

/** The configuration of a home's own NATS server: its port, its store and its users. */
export class LocalNats {
  private readonly serverName = `vani-${randomUUID()}`;

  private constructor(
    private readonly home: Home,
    private readonly secrets: Secrets,
    private readonly command: string,
    private readonly port: number,
  ) {}

  static async prepare(home: Home, secrets: Secrets, progress: Progress): Promise<LocalNats> {
    const { folder } = await findNats(progress);
    return new LocalNats(home, secrets, join(folder, 'nats-server'), await portFor(home, 'nats'));
  }

  get plan(): Plan {
    return {
      name: 'nats',
      logFile: this.home.log('nats'),
      launch: () => {
        this.writeConfig();
        const args = ['--config', this.home.path(CONFIG)];
        // One thread is enough for a local stack, and more would only add overhead.
        const env = { PATH: process.env.PATH, GOMAXPROCS: '1' };
        return { command: this.command, args, env, stopSignal: 'SIGTERM', patient: true };
      },
      isReady: () => this.greets(),
    };
  }

  url(user: string): string {
    const known = this.users()[user];
    if (!known) throw new Failure(`NATS has no user called ${user}.`);
    return `nats://${user}:${known.password}@${LOOPBACK}:${this.port}`;
  }

  /** Adds a user or changes its permissions, and with none removes it. Says whether the server must reload. */
  setUser(name: string, permissions: Permissions | undefined): boolean {
    if (!/^[a-z][a-z0-9-]*$/.test(name) || OWN_USERS.includes(name))
      throw new Failure(`A NATS user cannot be called ${name}.`);
    const { [name]: known, ...others } = this.addedUsers();
    if (isDeepStrictEqual(known?.permissions, permissions)) return false;
    const password = known?.password ?? randomBytes(32).toString('hex');
    this.home.write(ADDED_USERS, { ...others, ...(permissions && { [name]: { password, permissions } }) });
    this.writeConfig();
    return true;
  }

  /** NATS does not acknowledge a reload, so this polls until it has taken effect. */
  async untilLogin(url: string, expected: boolean): Promise<void> {
    for (const until = Date.now() + 20_000; Date.now() < until; await sleep(25))
      if ((await acceptsLogin(url)) === expected) return;
    throw new Failure(`NATS did not take the change. Its log is ${this.home.log('nats')}`);
  }

  private addedUsers(): Record<string, User> {
    return this.home.read<Record<string, User>>(ADDED_USERS) ?? {};
  }

  private users(): Record<string, User> {
    const users = this.addedUsers();
    for (const name of OWN_USERS)
      users[name] = { password: this.secrets.password(`nats ${name}`), permissions: permissionsOf(name) };
    return users;
  }

  private writeConfig(): void {
    const users = Object.entries(this.users()).map(([user, { password, permissions }]) => ({
      user,
      password,
      permissions: allowing(permissions),
    }));
    this.home.write(CONFIG, {
      server_name: this.serverName,
      listen: `${LOOPBACK}:${this.port}`,
      max_payload: Bus.PAYLOAD_BYTES,
      // Left to itself, NATS refuses streams whose limits add up to more than the machine has free.
      jetstream: { store_dir: this.home.folder('nats'), max_file_store: 2 ** 40, max_memory_store: 2 ** 40 },
      authorization: { users, timeout: 10 },
    });
  }

  private async greets(): Promise<boolean> {
    const socket = createConnection(this.port, LOOPBACK);
    try {
      const [info] = (await once(socket, 'data', { signal: AbortSignal.timeout(2000) })) as [Buffer];
      return info.includes(this.serverName);
    } finally {
      socket.destroy();
    }
  }
}
