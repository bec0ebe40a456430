import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Received {
  method: string;
  /** The path and query string, as sent. */
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** Sent as JSON unless it is text or bytes. */
  body: unknown;
}

/** `hang` never answers, `trickle` never finishes, `cut_off` stops halfway and `reset` sends nothing. */
export type WireFault = 'hang' | 'trickle' | 'cut_off' | 'reset';

export interface FaultScope<R> {
  /** How many requests meet the fault. Default: all of them. */
  times?: number;
  when?: (request: R) => boolean;
}

export interface VendorServer<R, F> {
  url: string;
  /** Every request so far, the refused ones too. */
  requests: R[];
  readonly open: number;
  /** The most requests that were open at once. */
  readonly peak: number;
  /** Delays each reply. It can be changed at any time. */
  latencyMs: number | ((request: R) => number);
  fail(fault: F | WireFault | Reply, scope?: FaultScope<R>): void;
  /** Holds replies back until the function that it returns is called. */
  hold(when?: (request: R) => boolean): () => void;
  /** Resolves once this many requests have arrived. */
  received(count: number): Promise<void>;
  /** Forgets the faults and the requests. */
  reset(): void;
  close(): Promise<void>;
}

export interface Behaviour<R, F extends string> {
  read: (received: Received) => R;
  answer: (request: R) => Reply;
  faults: Record<F, Reply>;
}

/** A loopback server that records what it is sent, and fails when told to. */
export async function startVendorServer<R, F extends string>(
  behaviour: Behaviour<R, F>,
): Promise<VendorServer<R, F>> {
  let scripts: { fault: F | WireFault | Reply; times: number; when?: (request: R) => boolean }[] = [];
  const holds = new Map<Promise<void>, (request: R) => boolean>();
  let [open, peak] = [0, 0];

  async function serve(request: R, response: ServerResponse): Promise<void> {
    vendor.requests.push(request);
    peak = Math.max(peak, ++open);
    response.on('close', () => open--);
    server.emit('recorded');
    const script = scripts.find(({ times, when }) => times > 0 && (when?.(request) ?? true));
    if (script) script.times--;
    for (const [released, when] of holds) if (when(request)) await released;
    const latency = typeof vendor.latencyMs === 'number' ? vendor.latencyMs : vendor.latencyMs(request);
    if (latency > 0) await sleep(latency);

    const fault = script?.fault;
    if (typeof fault === 'object') send(response, fault);
    else if (fault && fault in behaviour.faults) send(response, behaviour.faults[fault as F]);
    else send(response, behaviour.answer(request), fault as WireFault | undefined);
  }

  const server = createServer((incoming, response) => {
    const { method = '', url = '', headers } = incoming;
    text(incoming).then(
      (body) => serve(behaviour.read({ method, url, headers, body }), response),
      () => response.destroy(),
    );
  }).setMaxListeners(0);
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }), 'listening');

  const vendor: VendorServer<R, F> = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    get open() {
      return open;
    },
    get peak() {
      return peak;
    },
    latencyMs: 0,
    fail: (fault, { times = Infinity, when } = {}) => void scripts.push({ fault, times, when }),
    hold(when = () => true) {
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      holds.set(released, when);
      return () => {
        holds.delete(released);
        release();
      };
    },
    async received(count) {
      while (vendor.requests.length < count) await once(server, 'recorded');
    },
    reset() {
      scripts = [];
      vendor.requests.length = peak = 0;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return vendor;
}

function send(response: ServerResponse, { status = 200, headers, body }: Reply, fault?: WireFault): void {
  if (fault === 'hang') return;
  if (fault === 'reset') return void response.destroy();
  const raw = typeof body === 'string' || body instanceof Uint8Array;
  const bytes = Buffer.from(raw ? body : JSON.stringify(body));
  response.writeHead(status, { 'content-type': raw ? 'text/plain' : 'application/json', ...headers });
  if (fault === 'cut_off') response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy());
  else if (fault === 'trickle') {
    const drip = setInterval(() => response.write(' '), 20);
    response.on('close', () => clearInterval(drip));
  } else response.end(bytes);
}
