import type { JWTPayload } from 'jose';
import { ensureOwnVegas } from '#platform/bus/admin';
import { addUser, firmsWithOwnVega, LOCAL_ISSUER, withDatabase, type Database } from '#platform/database';
import { Signer } from '#log';
import { Settings } from '#platform/service/settings';
import type { GivenSettings } from '#stack/environment';
import { Failure } from '#stack/failure';
import type { Host, StackFacts } from '#stack/protocol';
import { Home } from '#stack/home';
import { checkpointFileOf } from '#stack/checkpointer';
import { connectAsAdmin } from '#stack/nats';
import { signToken } from '#stack/secrets';
import { needed, usingServer } from './servers.js';
import { hasSchema, listFirms, type Firm } from '../directory/directory.repository.js';

/** Services that somebody else runs, at VANI_URL. Each credential is asked for only when a command needs it. */
export class Deployment implements Host {
  readonly ended = new Promise<never>(() => undefined);
  private operator?: Promise<string>;

  private constructor(
    private readonly given: GivenSettings,
    private readonly firms?: Firm[],
  ) {}

  static async reach(given: GivenSettings): Promise<Deployment> {
    if (!given.DATABASE_URL) return new Deployment(given);
    const firms = await asOwner(given, async (owner) => {
      if (!(await hasSchema(owner))) throw new Error('It has no schema. Run `vani migrate` first.');
      return listFirms(owner);
    });
    const named = given.VANI_FIRM;
    const isNamed = ({ name, firm_id }: Firm) =>
      named === undefined || name === named || firm_id === named.toLowerCase();
    return new Deployment(given, firms.filter(isNamed));
  }

  get facts(): StackFacts {
    const { given } = this;
    const firmId = () => this.firmId();
    return {
      url: needed(given, 'VANI_URL').replace(/\/+$/, ''),
      get owner_url() {
        return needed(given, 'DATABASE_URL');
      },
      get nats_url() {
        return needed(given, 'NATS_URL');
      },
      get firm_id() {
        return firmId();
      },
      checkpoints: {
        file: checkpointFileOf(new Home(given.VANI_HOME), given).path,
        get trusted() {
          const former = new Settings(given).get('VANI_CHECKPOINT_FORMER_KEYS');
          return new Signer(needed(given, 'VANI_CHECKPOINT_KEY'), former).trusted;
        },
      },
      nats_ca: given.VANI_NATS_CA,
      manages_nats: false,
      settings: {},
      processes: [],
    };
  }

  /** The operator's key signs in as an admin of the firm, who is on only the matters that they added. */
  async token(): Promise<string> {
    if (this.given.VANI_TOKEN) return this.given.VANI_TOKEN;
    if (!this.given.VANI_OPERATOR_KEY)
      throw new Failure('To sign in at VANI_URL, set VANI_TOKEN, or as the operator VANI_OPERATOR_KEY.');
    return this.sign(await (this.operator ??= this.addOperator()));
  }

  sign(subject: string, claims?: JWTPayload): Promise<string> {
    return signToken(new Settings(this.given).require('VANI_OPERATOR_KEY'), subject, claims);
  }

  setNatsUser(): Promise<string> {
    return Promise.reject(
      new Failure("A deployment's NATS users are yours to manage. See `vani nats users`."),
    );
  }

  async syncVegas(): Promise<void> {
    const firms = await asOwner(this.given, firmsWithOwnVega);
    const replicas = new Settings(this.given).get('VANI_NATS_REPLICAS');
    const url = needed(this.given, 'NATS_URL');
    await usingServer('NATS_URL', async () => {
      const admin = await connectAsAdmin(url, this.given.VANI_NATS_CA);
      await ensureOwnVegas(admin, firms, replicas).finally(() => admin.close());
    });
  }

  private async addOperator(): Promise<string> {
    const firm_id = this.firmId();
    const subject = `operator:${firm_id}`;
    const user = { firm_id, issuer: LOCAL_ISSUER, subject, name: 'Operator', role: 'admin' } as const;
    await asOwner(this.given, (owner) => addUser(owner, user));
    return subject;
  }

  private firmId(): string {
    needed(this.given, 'DATABASE_URL');
    const [firm, another] = this.firms ?? [];
    if (another) throw new Failure('This deployment has several firms. Name one in VANI_FIRM.');
    if (firm) return firm.firm_id;
    throw new Failure(
      this.given.VANI_FIRM
        ? `No firm has the name or id "${this.given.VANI_FIRM}" (VANI_FIRM).`
        : 'This deployment has no firm yet. Run `vani firm add NAME`.',
    );
  }
}

function asOwner<T>(given: GivenSettings, work: (owner: Database) => Promise<T>): Promise<T> {
  const url = needed(given, 'DATABASE_URL');
  return usingServer('DATABASE_URL', () => withDatabase(url, work));
}
