import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  ensureOwnVegas,
  ensureStreams,
  keepUp,
  QUEUES,
  type Bus,
  type Permissions,
} from '#platform/bus/admin';
import { SERVICES, WORKERS, type Service } from '#contracts';
import {
  addFirm,
  addUser,
  firmsWithOwnVega,
  grantBrokerLogin,
  migrate,
  withDatabase,
} from '#platform/database';
import { NATS_ADMIN } from './nats-users.js';
import { fingerprints, type GivenSettings } from './environment.js';
import { Failure, using } from './failure.js';
import type { Home } from './home.js';
import { checkpointSecret, Checkpointer } from './checkpointer.js';
import { CLI_USER, connectAsAdmin, LocalNats } from './nats.js';
import { ownLogins } from './own-nats.js';
import { httpUrl, isFree, LOOPBACK, portFor } from './ports.js';
import { preparePostgres } from './postgres.js';
import type { StackFacts } from './protocol.js';
import { LOCAL_COUNSEL, LOCAL_FIRM, Secrets } from './secrets.js';
import { serviceLaunch, sourcesWithKeys } from './service-launch.js';
import { Supervised, type Plan } from './supervised.js';

export type ProcessName = Service | 'postgres' | 'nats';

/** An idle worker starts with the first work for any worker, or after this long. */
const IDLE_MS = 3000;

export interface StackOptions {
  /** How many copies of a service run. The default is one. */
  copies?: Partial<Record<Service, number>>;
  /** Trades safety in a power cut for speed. */
  disposable?: boolean;
}

/** Postgres, NATS and the services of one home, each a process of its own. */
export class LocalStack extends EventEmitter<{ progress: [text: string] }> {
  /** The address of each copy of the broker. */
  readonly urls: string[] = [];
  checkpointer?: Checkpointer;
  private wholeStack?: Promise<void>;
  private wake!: () => void;
  private readonly woken = new Promise<void>((resolve) => (this.wake = resolve));
  private readonly running = new Map<ProcessName, Supervised[]>();
  private readonly stopping = new AbortController();
  private readonly progress = (text: string) => void this.emit('progress', text);
  private starting?: Promise<unknown>;
  private nats?: LocalNats;
  private logins = new Map<string, string>();
  private admin?: Bus;
  private database = { ownerUrl: '', brokerUrl: '', firmId: '' };
  private secrets!: Secrets;

  constructor(
    readonly home: Home,
    /** Read each time that a service starts. */
    public given: GivenSettings,
    private readonly options: StackOptions = {},
  ) {
    super();
  }

  get brokerDatabaseUrl(): string {
    return this.database.brokerUrl;
  }

  get facts(): StackFacts {
    return {
      url: this.urls[0] ?? '',
      owner_url: this.database.ownerUrl,
      nats_url: this.natsUrl(CLI_USER),
      nats_ca: this.given.VANI_NATS_CA,
      manages_nats: this.nats !== undefined,
      shared_nats_login: !this.nats && this.logins.size === 0,
      firm_id: this.database.firmId,
      checkpoints: {
        file: this.checkpointer?.file.path ?? '',
        trusted: this.checkpointer?.signer.trusted ?? [],
      },
      settings: fingerprints(this.given),
      processes: (['postgres', 'nats', ...SERVICES] as const).flatMap((name) =>
        this.processes(name).map(({ status }) => status),
      ),
    };
  }

  processes(name: ProcessName): Supervised[] {
    return this.running.get(name) ?? [];
  }

  natsUrl(user: string): string {
    return this.nats?.url(user) ?? this.logins.get(user) ?? this.given.NATS_URL ?? '';
  }

  /** Resolves when the stack can answer. */
  async start(): Promise<void> {
    this.secrets = Secrets.of(this.home);
    const [database, bus] = [this.startDatabase(), this.startBus()];
    const servers = Promise.all([database, bus]);
    const idle = this.idleWorkers();
    const steps = [
      database,
      bus,
      this.startService('broker', servers),
      servers.then(() => this.admin && keepUp(this.admin, () => this.syncVegas())),
      ...WORKERS.filter((worker) => !idle.includes(worker)).map((worker) => this.startService(worker, bus)),
    ];
    const answering = Promise.all(steps);
    this.wholeStack = answering.then(async () => {
      await Promise.race([this.woken, sleep(IDLE_MS, 0, { ref: false })]);
      await Promise.all(idle.map((worker) => this.startService(worker, bus)));
    });
    this.starting = Promise.allSettled([...steps, this.wholeStack]);
    await answering;
  }

  /** Starts the idle workers now, and resolves when the last process is up. */
  async whole(): Promise<void> {
    this.wake();
    await this.wholeStack;
  }

  /** Safe at any moment, during a start too. The broker goes first, while its turns still have workers. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.wake();
    const stopAll = (names: readonly ProcessName[], signal?: NodeJS.Signals) =>
      Promise.all(names.flatMap((name) => this.processes(name)).map((each) => each.stop(signal)));
    await stopAll(['broker'], 'SIGINT');
    await stopAll(WORKERS, 'SIGINT');
    await this.checkpointer?.stop();
    await this.admin?.close();
    await stopAll(['nats', 'postgres']);
    await this.starting;
    await this.checkpointer?.stop();
    await this.admin?.close();
  }

  /** Gives the user's URL once it works. With no permissions, it removes the user. */
  async setNatsUser(name: string, permissions: Permissions | undefined): Promise<string> {
    const { nats } = this;
    if (!nats) throw new Failure('NATS_URL names a server of your own, so its users are yours to manage.');
    const removed = permissions ? undefined : nats.url(name);
    if (nats.setUser(name, permissions)) for (const server of this.processes('nats')) server.signal('SIGHUP');
    const url = removed ?? nats.url(name);
    await nats.untilLogin(url, !removed);
    return url;
  }

  /** Makes NATS agree with Postgres about which firms run a Vega of their own. */
  async syncVegas(): Promise<void> {
    const firms = await withDatabase(this.database.ownerUrl, firmsWithOwnVega);
    if (this.admin) await ensureOwnVegas(this.admin, firms, this.replicas);
  }

  /** Workers with no key seldom have work, so a short command neither waits for them nor pays for their start. */
  private idleWorkers(): Service[] {
    const noVendor = sourcesWithKeys(this.given) === 'none' && !this.given.NATS_URL;
    return WORKERS.filter((worker) => (worker === 'egress' ? noVendor : !this.given.VANI_MODEL));
  }

  private get replicas(): number {
    return this.nats ? 1 : Number(this.given.VANI_NATS_REPLICAS ?? 1);
  }

  private async supervise(name: ProcessName, plan: Plan): Promise<void> {
    this.stopping.signal.throwIfAborted();
    const supervised = new Supervised(plan, (crashed) => this.progress(`${crashed} stopped; restarting it.`));
    this.running.set(name, [...this.processes(name), supervised]);
    await supervised.start();
  }

  private async startDatabase(): Promise<void> {
    const ownerUrl = this.given.DATABASE_URL ?? (await this.startPostgres());
    await using(this.given.DATABASE_URL ? 'The database at DATABASE_URL' : 'The local database', async () => {
      await migrate(ownerUrl);
      const brokerUrl = await grantBrokerLogin(ownerUrl, this.secrets.password('postgres broker'));
      const firmId = await withDatabase(ownerUrl, async (owner) => {
        const firm_id = await addFirm(owner, LOCAL_FIRM);
        await addUser(owner, { ...LOCAL_COUNSEL, firm_id, role: 'admin' });
        return firm_id;
      });
      this.database = { ownerUrl, brokerUrl, firmId };
      this.checkpointer = new Checkpointer(this.home, this.given, ownerUrl);
    });
  }

  private async startPostgres(): Promise<string> {
    const options = { ...this.options, progress: this.progress, signal: this.stopping.signal };
    const { plan, ownerUrl } = await preparePostgres(this.home, this.secrets, options);
    await this.supervise('postgres', plan);
    return ownerUrl;
  }

  private async startBus(): Promise<void> {
    if (!this.given.NATS_URL) {
      this.nats = await LocalNats.prepare(this.home, this.secrets, this.progress);
      await this.supervise('nats', this.nats.plan);
    }
    await using(this.nats ? 'The local NATS server' : 'The server at NATS_URL', async () => {
      this.admin = await connectAsAdmin(this.natsUrl(NATS_ADMIN), this.given.VANI_NATS_CA);
      if (!this.nats) this.logins = await ownLogins(this.given, this.secrets);
      for (const { consumer, subject } of Object.values(QUEUES))
        if (consumer !== 'broker') void this.admin.firstMessage(subject).then(this.wake);
      const { admin, replicas, nats } = this;
      await keepUp(admin, () => ensureStreams(admin, replicas, { workInMemory: nats !== undefined }));
    });
  }

  private async startService(service: Service, servers: Promise<unknown>): Promise<void> {
    const copies = Array.from({ length: this.options.copies?.[service] ?? 1 }, (_, copy) =>
      copy === 0 ? service : `${service}-${copy + 1}`,
    );
    const logins = () => ({ DATABASE_URL: this.database.brokerUrl, NATS_URL: this.natsUrl(service) });
    const plans: Plan[] = [];
    for (const [copy, name] of copies.entries()) {
      const own = service === 'broker' ? await this.brokerSettings(name, copy) : {};
      const { VANI_METRICS_HOST: host = LOOPBACK, VANI_METRICS_PORT: first } = this.given;
      const chosen = copy === 0 && first && Number(first) + SERVICES.indexOf(service);
      const port = chosen || (await portFor(this.home, `${name} metrics`));
      const launch = () => {
        const settings = { VANI_SOURCES: sourcesWithKeys(this.given), ...this.given, ...own };
        return serviceLaunch(service, { ...settings, VANI_METRICS_PORT: String(port) }, servers.then(logins));
      };
      plans.push({ name, logFile: this.home.log(name), monitorUrl: httpUrl(host, port), launch });
    }
    await Promise.all(plans.map((plan) => this.supervise(service, plan)));
  }

  private async brokerSettings(name: string, copy: number): Promise<GivenSettings> {
    const { VANI_HTTP_HOST: host = LOOPBACK, VANI_HTTP_PORT: chosen, VANI_PUBLIC_URL } = this.given;
    const port = (copy === 0 && Number(chosen)) || (await portFor(this.home, name));
    if (!(await isFree(port, host)))
      throw new Failure(`Vani cannot listen on ${host}:${port}. Change VANI_HTTP_PORT or VANI_HTTP_HOST.`);
    this.urls.push(httpUrl(host, port));
    return {
      VANI_HTTP_PORT: String(port),
      VANI_PUBLIC_URL: VANI_PUBLIC_URL ?? this.urls[0],
      VANI_CHECKPOINT_KEY: checkpointSecret(this.home, this.given),
      VANI_LOCAL_ISSUER_KEY: this.secrets.issuerPublicKey,
    };
  }
}
