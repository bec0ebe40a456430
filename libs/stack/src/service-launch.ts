import { join } from 'node:path';
import { SOURCE_VENDORS, tokenOf, type Service } from '#contracts';
import { AWAIT_SERVERS, SETTINGS, type Setting } from '#platform/service/settings';
import { SETTING_NAMES, type GivenSettings } from './environment.js';
import { PACKAGE_ROOT } from './package-root.js';
import { NODE_FLAGS } from '#platform/node-flags';
import type { Launch } from './spawn-child.js';

/** What a process needs from the machine. None of it is a secret. */
const INHERITED = [
  'PATH',
  'LANG',
  'TZ',
  'TMPDIR',
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'NODE_V8_COVERAGE',
];

/** How one service signs in to Postgres and NATS. */
type Servers = Pick<GivenSettings, 'DATABASE_URL' | 'NATS_URL'>;

export function serviceEntry(service: Service): string {
  return join(PACKAGE_ROOT, 'dist', 'programs', `${service}.js`);
}

/** The broker holds no vendor key, so it is told which vendors egress can reach. */
export function sourcesWithKeys(given: GivenSettings): string {
  const hasKey = (name: ReturnType<typeof tokenOf>) => name && given[name];
  return SOURCE_VENDORS.filter((vendor) => hasKey(tokenOf(vendor))).join() || 'none';
}

/** A service is given the settings that are its own, and no others. It loads while the servers start. */
export function serviceLaunch(service: Service, settings: GivenSettings, servers: Promise<Servers>): Launch {
  const own = SETTING_NAMES.filter((name) => (SETTINGS[name] as Setting<unknown>).services.includes(service));
  const ownOf = (given: GivenSettings) => Object.fromEntries(own.map((name) => [name, given[name]]));
  return {
    command: process.execPath,
    args: [...NODE_FLAGS, serviceEntry(service), AWAIT_SERVERS],
    env: {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      // The user's own DATABASE_URL and NATS_URL sign in as the owner and the admin.
      ...ownOf({ ...settings, DATABASE_URL: undefined, NATS_URL: undefined }),
      MALLOC_ARENA_MAX: '2',
    },
    stopSignal: 'SIGTERM',
    // Every step of a turn passes through the broker, so no worker should interrupt it.
    patient: service !== 'broker',
    late: servers.then(ownOf),
  };
}
