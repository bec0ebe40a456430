import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { ensureOwnVegas, ensureStreams, isUnsettled, QUEUES } from '#platform/bus/admin';
import { Database, firmsWithOwnVega, grantBrokerLogin, migrate, stopOpenWork } from '#platform/database';
import { Settings } from '#platform/service/settings';
import { needed, usingServer } from '../deployment/servers.js';
import { beforeExit } from '../exit.js';
import { commandSettings } from '../session.js';
import { connectAsAdmin } from '#stack/nats';
import { print } from '../terminal/output.js';

const ELECTION_MS = 60_000;

/** A cluster that has just started answers nothing until it has a leader. */
async function retryUntilLeader(work: () => Promise<void>): Promise<void> {
  for (const until = Date.now() + ELECTION_MS; ; await sleep(500)) {
    try {
      return await work();
    } catch (error) {
      if (!isUnsettled(error) || Date.now() > until) throw error;
    }
  }
}

async function run({ restored }: { restored?: boolean }): Promise<void> {
  const { given } = commandSettings();
  const ownerUrl = needed(given, 'DATABASE_URL');
  const natsUrl = needed(given, 'NATS_URL');
  const password = needed(given, 'VANI_BROKER_PASSWORD');
  const replicas = new Settings(given).get('VANI_NATS_REPLICAS');
  // NATS comes first, so that a wrong setting is found before the schema has changed.
  const admin = await usingServer('NATS_URL', () => connectAsAdmin(natsUrl, given.VANI_NATS_CA));
  const owner = new Database(ownerUrl, 1);
  beforeExit(() => Promise.all([admin.close(), owner.close()]));

  const firms = await usingServer('DATABASE_URL', async () => {
    const steps = await migrate(ownerUrl);
    print(steps.length > 0 ? `Schema: applied ${steps.join(', ')}.` : 'Schema: up to date.');
    if (restored) print(`Stopped what was open at the backup: ${await stopOpenWork(ownerUrl)}.`);
    const login = new URL(await grantBrokerLogin(ownerUrl, password));
    const user = login.searchParams.get('user') ?? decodeURIComponent(login.username);
    print(`Login: the broker signs in as ${user}, with VANI_BROKER_PASSWORD.`);
    return firmsWithOwnVega(owner);
  });
  await usingServer('NATS_URL', () =>
    retryUntilLeader(async () => {
      await ensureStreams(admin, replicas);
      await ensureOwnVegas(admin, firms, replicas);
    }),
  );
  print(`Streams: ${Object.keys(QUEUES).length + firms.length}, each with replicas: ${replicas}.`);
}

export function define(command: Command): void {
  command
    .description("prepare your own Postgres and NATS: the schema, the broker's login and the streams")
    .option('--restored', 'after restoring Postgres: stop the turns that were open, so that none pays again')
    .addHelpText(
      'after',
      "\nIt needs DATABASE_URL (the owner's), NATS_URL (the admin's) and VANI_BROKER_PASSWORD, and is safe to repeat.",
    )
    .action(run);
}
