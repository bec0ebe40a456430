import type { IncomingMessage } from 'node:http';
import { json, text } from 'node:stream/consumers';
import type { MatterList, MatterSummary, ProblemCode } from '#contracts';
import { Problem } from '#contracts/problem-error';
import { diskSpace } from '#stack/disk';
import { differingSettings, givenSettings, loadEnvironment, type GivenSettings } from '#stack/environment';
import { Failure, reasonOf, WrongCall } from '#stack/failure';
import { Home } from '#stack/home';
import { SHARED_LOGIN, type Host, type StackFacts } from '#stack/protocol';
import { StackClient } from '#stack/stack-client';
import { beforeExit } from './exit.js';
import { call, withQuery, type Call } from './http.js';
import { note, progress } from './terminal/output.js';

/** The checked settings of this command, and the home that they name. */
export function commandSettings(): { given: GivenSettings; home: Home } {
  const given = givenSettings(loadEnvironment());
  return { given, home: new Home(given.VANI_HOME) };
}

/** For a command that only the local stack can answer. `instead` says what to do with a deployment. */
export function localSettings(instead: string): ReturnType<typeof commandSettings> {
  const local = commandSettings();
  if (local.given.VANI_URL)
    throw new Failure(`VANI_URL is set, and this command is for the local stack. ${instead}`);
  return local;
}

export function warnOfDifferences(given: GivenSettings, facts: StackFacts): void {
  if (facts.shared_nats_login && given.VANI_NATS_SHARED_LOGIN !== 'yes') note(SHARED_LOGIN);
  const names = differingSettings(given, facts.settings);
  if (names.length === 0) return;
  note(
    `The running stack was started with different settings (${names.join(', ')}), and keeps them. ` +
      'To use yours, run `vani down` first.',
  );
}

/** Joins the deployment at VANI_URL or the stack in VANI_HOME, or starts one, which is released at exit. */
export async function joinStack(): Promise<Session> {
  const { given, home } = commandSettings();
  if (given.VANI_URL) {
    const deployment = await (await import('./deployment/deployment.js')).Deployment.reach(given);
    return new Session(home, deployment.facts, deployment);
  }
  const disk = diskSpace(home.root);
  if (disk.state !== 'ok') note(disk.detail);
  const stack = new StackClient(home, given, note);
  beforeExit(() => stack.release());
  progress('Starting Vani…');
  const { facts } = await stack.join();
  warnOfDifferences(given, facts);
  return new Session(home, facts, stack);
}

/** Joins, and finds the matter that `--matter` names. `path` is the matter's in the API. */
export async function openMatter(reference: string | undefined) {
  const session = await joinStack();
  const matter_id = await session.matterId(reference);
  return { session, matter_id, path: `/v1/matters/${matter_id}` };
}

/** A running stack, used as the local counsel, or a deployment. */
export class Session {
  constructor(
    readonly home: Home,
    /** `owner_url` is the database owner's, for work that no route does. */
    readonly facts: StackFacts,
    readonly host: Host,
  ) {}

  /** Calls the HTTP API. A refusal becomes a `Failure` in the API's own words, caused by its `Problem`. */
  async request(path: string, init: Call = {}): Promise<IncomingMessage> {
    const headers = { authorization: `Bearer ${await this.host.token()}`, ...init.headers };
    const reply = await call(this.facts.url + path, { ...init, headers }).catch((cause: unknown) => {
      const hint =
        this.host instanceof StackClient
          ? `Its log is ${this.home.log('broker')}`
          : `Check VANI_URL: ${reasonOf(cause)}`;
      throw new Failure(`The broker did not answer. ${hint}`, { cause });
    });
    const { statusCode = 0 } = reply;
    if (statusCode < 300) return reply;
    const sent = (await json(reply).catch(() => ({}))) as {
      code?: ProblemCode;
      detail?: string;
      title?: string;
    };
    const message = sent.detail ?? sent.title ?? `The broker answered ${statusCode}.`;
    throw new Failure(message, { cause: sent.code && new Problem(sent.code, message) });
  }

  /** Query parameters that are undefined are left out. */
  download(path: string, query: object = {}): Promise<IncomingMessage> {
    return this.request(withQuery(path, query));
  }

  async get<T>(path: string, query?: object): Promise<T> {
    return json(await this.download(path, query)) as Promise<T>;
  }

  /** Sends JSON, and gives the reply's. */
  async send<T>(method: 'POST' | 'PUT' | 'PATCH' | 'DELETE', path: string, body: object = {}): Promise<T> {
    const headers = { 'content-type': 'application/json' };
    const reply = await text(await this.request(path, { method, headers, body: JSON.stringify(body) }));
    return (reply ? JSON.parse(reply) : undefined) as T;
  }

  /** The local counsel's matters, or those with one reference. */
  async matters(reference?: string): Promise<MatterSummary[]> {
    return (await this.get<MatterList>('/v1/matters', { reference })).matters;
  }

  async scratchMatterId(): Promise<string> {
    return (await this.get<{ scratch_matter_id: string }>('/v1/me')).scratch_matter_id;
  }

  /** The id of the matter that `--matter` names, by reference or id; with none, of the scratch matter. */
  async matterId(reference: string | undefined): Promise<string> {
    if (reference === undefined) {
      note("No --matter was given, so no matter's protected terms apply.");
      return this.scratchMatterId();
    }
    if (!reference.trim()) throw new WrongCall("--matter needs a matter's reference.");
    const named = await this.matters(reference);
    if (named.length > 1) {
      const choices = named.map(({ id, title }) => `\n  ${id}  ${title}`).join('');
      throw new Failure(
        `Several of your matters have the reference "${reference}". Give one's id:${choices}`,
      );
    }
    const found = named[0] ?? (await this.matters()).find(({ id }) => id === reference);
    if (!found) throw new Failure(`No matter has the reference "${reference}". See \`vani matter list\`.`);
    return found.id;
  }
}
