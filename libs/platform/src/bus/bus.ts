import { setTimeout as sleep } from 'node:timers/promises';
import {
  connect,
  createInbox,
  ErrorCode,
  Events,
  headers,
  NatsError,
  type JetStreamClient,
  type JsMsg,
  type MsgHdrs,
  type NatsConnection,
  type PubAck,
} from 'nats';
import {
  inboxOf,
  interrupted,
  lastingFailure,
  readJson,
  subjects,
  type CallAnswer,
  type Worker,
} from '#contracts';
import { ACK_WAIT_MS } from './topology.js';

export interface BusOptions {
  /** The nodes of one cluster. The first gives the user and password. */
  urls: readonly string[];
  /** Path of a CA certificate. */
  ca?: string;
  /** Wait for a server that is not up yet. */
  patient?: boolean;
  /** How long one try at connecting may take. */
  timeoutMs?: number;
  /** Take replies in this user's inbox, for an admin who does that user's work. */
  repliesAs?: string;
}

export type Unsubscribe = () => void;

const SEND_PATIENCE_MS = 30_000;
const PAUSE_MS = 200;
/** Long enough for NATS to redeliver an answer that a dead broker had taken. */
const ANSWER_IN_TRANSIT_MS = 2 * ACK_WAIT_MS;
/** Names the server that a call was given to. A server has a new id each time that it starts. */
const SERVER_HEADER = 'Vani-Server';

const TOO_LARGE = lastingFailure('MALFORMED', 'The reply was too large to pass on.');

/** A connection to NATS that carries JSON and never stops reconnecting. */
export class Bus {
  static readonly PAYLOAD_BYTES = 8 * 1024 * 1024;

  readonly jetstream: JetStreamClient;
  private readonly reconnectListeners = new Set<() => void>();
  private up = true;

  private constructor(
    readonly connection: NatsConnection,
    private readonly inboxPrefix?: string,
  ) {
    this.jetstream = connection.jetstream();
    void this.watch();
  }

  static async connect({
    urls,
    ca,
    patient = false,
    timeoutMs = 20_000,
    repliesAs,
  }: BusOptions): Promise<Bus> {
    const nodes = urls.map((url) => new URL(url));
    const user = decodeURIComponent(nodes[0]?.username ?? '');
    const pass = decodeURIComponent(nodes[0]?.password ?? '');
    const secure = ca !== undefined || nodes.some((node) => node.protocol === 'tls:');
    const inboxPrefix = user && pass ? inboxOf(repliesAs ?? user) : undefined;
    return new Bus(
      await connect({
        servers: nodes.map((node) => node.host),
        // In a NATS URL, a name with no password is a token.
        ...(user && (pass ? { user, pass, inboxPrefix } : { token: user })),
        ...(secure && { tls: ca ? { caFile: ca } : {} }),
        timeout: timeoutMs,
        maxReconnectAttempts: -1,
        reconnectTimeWait: 250,
        pingInterval: 5000,
        maxPingOut: 3,
        waitOnFirstConnect: patient,
        noAsyncTraces: true,
      }),
      inboxPrefix,
    );
  }

  get connected(): boolean {
    return this.up && !this.connection.isClosed();
  }

  get maxPayload(): number {
    return this.connection.info?.max_payload ?? 0;
  }

  /** A new subject for replies, which this user may listen on. */
  newInbox(): string {
    return createInbox(this.inboxPrefix);
  }

  /** Core NATS: whoever is not listening now never gets it. */
  publish(subject: string, message: object): void {
    this.connection.publish(subject, JSON.stringify(message));
  }

  /**
   * Resolves once a stream holds the message. It tries again only while no stream can have taken it,
   * so it never queues a message twice; after any other error, the message may or may not be queued.
   */
  async send(subject: string, message: object, id?: string): Promise<PubAck> {
    const payload = JSON.stringify(message);
    for (const until = Date.now() + SEND_PATIENCE_MS; ; await sleep(PAUSE_MS)) {
      const patient = Date.now() < until;
      if (!this.up && patient) continue;
      try {
        return await this.jetstream.publish(subject, payload, id ? { msgID: id, headers: this.stamp() } : {});
      } catch (error) {
        // When a stream is full, a call or an answer waits, but a turn's sender is told at once.
        const refused = isFull(error) && subject.startsWith(subjects.turns(''));
        if (refused || !patient || !hasCode(error, ErrorCode.NoResponders)) throw error;
      }
    }
  }

  /**
   * Queues a question about the call that was sent under `id`, unless the queue still holds that call.
   * A stream remembers an id after its message has gone, so if no answer follows, it asks under a new one.
   */
  async chase(
    subject: string,
    message: object,
    id: string,
    { wanted = (): boolean => true, graceMs = ANSWER_IN_TRANSIT_MS } = {},
  ): Promise<void> {
    for (; wanted(); id += '+') {
      const receipt = await this.send(subject, message, id);
      if (!receipt.duplicate || (await this.holds(receipt))) return;
      await sleep(graceMs, 0, { ref: false });
    }
  }

  /** A server that crashes forgets its last deliveries, and hands those messages out again as if they were new. */
  predatesServer(message: JsMsg): boolean {
    const { cluster, server_id } = this.connection.info ?? {};
    const sentTo = message.headers?.get(SERVER_HEADER);
    return !cluster && !!sentTo && sentTo !== server_id;
  }

  /** A paid answer is worth sending twice: the broker settles a call once. */
  async answer(worker: Worker, answer: CallAnswer, subject = subjects.answers(worker)): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      try {
        await this.send(subject, answer);
        return;
      } catch (error) {
        if (attempt === 4) throw error;
        // Asking again would buy the same reply again.
        if (isTooLarge(error)) answer = { ...interrupted(answer), usage: answer.usage, failure: TOO_LARGE };
      }
    }
  }

  /** Undefined when nobody is listening. */
  async request(subject: string, message: object, timeoutMs: number): Promise<unknown> {
    try {
      const reply = await this.connection.request(subject, JSON.stringify(message), { timeout: timeoutMs });
      return readJson(reply.string());
    } catch (error) {
      if (hasCode(error, ErrorCode.NoResponders)) return undefined;
      throw error;
    }
  }

  /** The listener gets unvalidated JSON. Subscribers that share a `queue` share the messages. */
  subscribe(
    subject: string,
    listener: (json: unknown, subject: string, reply: (message: object) => void) => void,
    queue?: string,
  ): Unsubscribe {
    const subscription = this.connection.subscribe(subject, {
      queue,
      callback: (error, message) => {
        if (error) return;
        listener(readJson(message.string()), message.subject, (reply) =>
          message.respond(JSON.stringify(reply)),
        );
      },
    });
    return () => subscription.unsubscribe();
  }

  /** Resolves when something is next published there. */
  firstMessage(subject: string): Promise<void> {
    return new Promise((resolve) =>
      this.connection.subscribe(subject, { max: 1, callback: () => resolve() }),
    );
  }

  onReconnect(listener: () => void): Unsubscribe {
    this.reconnectListeners.add(listener);
    return () => this.reconnectListeners.delete(listener);
  }

  closed(): Promise<Error | void> {
    return this.connection.closed();
  }

  async close(): Promise<void> {
    if (this.connected)
      await Promise.race([this.connection.flush().catch(() => undefined), sleep(1000, 0, { ref: false })]);
    await this.connection.close();
  }

  private stamp(): MsgHdrs {
    const stamped = headers();
    stamped.set(SERVER_HEADER, this.connection.info?.server_id ?? '');
    return stamped;
  }

  private async holds({ stream, seq }: PubAck): Promise<boolean> {
    const manager = await this.connection.jetstreamManager({ checkAPI: false });
    try {
      await manager.streams.getMessage(stream, { seq });
      return true;
    } catch (error) {
      if (hasCode(error, ErrorCode.JetStream404NoMessages)) return false;
      throw error;
    }
  }

  private async watch(): Promise<void> {
    for await (const { type } of this.connection.status()) {
      if (type === Events.Disconnect) this.up = false;
      if (type !== Events.Reconnect) continue;
      this.up = true;
      for (const listener of this.reconnectListeners) listener();
    }
  }
}

export function isTooLarge(error: unknown): boolean {
  return hasCode(error, ErrorCode.MaxPayloadExceeded);
}

export function isLoginRefused(error: unknown): boolean {
  return hasCode(error, ErrorCode.AuthorizationViolation);
}

/** JetStream's code for a message that a stream has no room to store. */
const STORE_FAILED = 10_077;

export function isFull(error: unknown): boolean {
  return error instanceof NatsError && error.api_error?.err_code === STORE_FAILED;
}

/** NATS gives one code to a stream at its limit and to a full disk, and quotes the system's error. */
export function isOutOfSpace(error: unknown): boolean {
  return (
    error instanceof NatsError && /no space left|quota exceeded/.test(error.api_error?.description ?? '')
  );
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof NatsError && error.code === code;
}
