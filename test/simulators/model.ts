import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { PromptMessage, PromptTool } from '#contracts';
import { refusalOf } from './model-refusals.js';
import { eventsOf, PROVIDERS, type Provider, type Quirks, type Spoken } from './model-wire.js';

export { chunker, PROVIDERS, type Provider } from './model-wire.js';

export interface ModelRequest {
  /** As it arrived. */
  body: { model: string; messages: PromptMessage[]; tools?: PromptTool[] } & Record<string, unknown>;
  /** The size of the body. */
  bytes: number;
  headers: IncomingHttpHeaders;
  /** Counts from 0. */
  number: number;
  /** The names of the tools on offer. */
  tools: string[];
  /** Counsel's message: the last thing that a user said, corrections aside. */
  asked: string;
  /** The text of each tool result so far. */
  results: string[];
  /** The text of each correction since the last result. */
  corrections: string[];
}

export interface ScriptedReply extends Spoken {
  provider?: Provider;
  /** Cuts the reply into random pieces, the same for the same seed. */
  seed?: number;
  /** The reply is sent, and its end is held back until this settles. */
  gate?: Promise<unknown>;
  /** Refuses the request with this HTTP status. */
  status?: number;
  error?: { code?: string; message?: string };
  headers?: Record<string, string>;
  /** What happens instead of a proper end. */
  fault?: keyof typeof FAULTS | 'no_headers';
  /** Sent as the whole body, in place of any events. */
  raw?: string;
}

/** A string is an answer in prose. */
export type Script = (request: ModelRequest) => string | ScriptedReply | Promise<string | ScriptedReply>;

export interface ModelOptions {
  provider?: Provider;
  /** Each request is chunked by this seed plus its number. */
  seed?: number;
  /** A benchmark turns this off, so that memory stays flat. */
  record?: boolean;
}

export interface ScriptedModel {
  url: string;
  /** The settings that point Vani at it. */
  env: Record<string, string>;
  requests: ModelRequest[];
  close(): Promise<void>;
}

const FAULTS = {
  hang: () => undefined,
  hang_after_finish: (response, [finish]) => response.write(finish),
  comments_only: (response) => {
    const timer = setInterval(() => response.write(': OPENROUTER PROCESSING\n\n'), 10);
    response.on('close', () => clearInterval(timer));
  },
  cut: (response) => response.write('data: {"choi', () => response.destroy()),
  no_finish: (response) => response.end('data: [DONE]\n\n'),
  garbage: (response) => response.end('data: {"choices":[{\n\n'),
  error_event: (response) =>
    response.end(
      `data: ${JSON.stringify({
        error: { code: 'server_error', message: 'Provider disconnected' },
        choices: [{ index: 0, delta: { content: '' }, finish_reason: 'error' }],
      })}\n\n`,
    ),
} satisfies Record<string, (response: ServerResponse, end: string[]) => unknown>;

/** A promise for `gate`, and the function that opens it. */
export function gate(): { opened: Promise<void>; open: () => void } {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}

/** An OpenAI-wire server on loopback whose replies are a function of the request. */
export async function startModel(script: Script, options: ModelOptions = {}): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  let count = 0;
  const server = createServer({ keepAliveTimeout: 60_000 }, (incoming, response) => {
    const answer = async () => {
      if (incoming.url !== '/v1/chat/completions') return refuse(response, { status: 404 });
      const request = read(Buffer.concat(await incoming.toArray()), incoming.headers, count++);
      if (options.record !== false) requests.push(request);
      const scripted = await script(request);
      await send(response, request, {
        provider: options.provider,
        seed: options.seed === undefined ? undefined : options.seed + request.number,
        ...(typeof scripted === 'string' ? { text: scripted } : scripted),
      });
    };
    answer().catch((error: unknown) => {
      if (!incoming.readableAborted) console.error('The model script failed:', error);
      response.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    url,
    env: { VANI_MODEL: 'scripted', OPENAI_BASE_URL: url, OPENAI_API_KEY: 'scripted-model-key' },
    requests,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function read(sent: Buffer, headers: IncomingHttpHeaders, number: number): ModelRequest {
  const body = JSON.parse(sent.toString()) as ModelRequest['body'];
  const saidBy = (role: string) =>
    body.messages.filter((each) => each.role === role).map((each) => each.content);
  const corrects = (text: string) => text.startsWith("Vani's code refused");
  return {
    body,
    bytes: sent.length,
    headers,
    number,
    tools: body.tools?.map((tool) => tool.function.name) ?? [],
    asked: saidBy('user').findLast((text) => !corrects(text)) ?? '',
    results: saidBy('tool'),
    corrections: saidBy('user').filter(corrects),
  };
}

async function send(response: ServerResponse, request: ModelRequest, reply: ScriptedReply): Promise<void> {
  const quirks: Quirks = PROVIDERS[reply.provider ?? 'openai'];
  if (reply.fault === 'no_headers') return;
  if (reply.status) return refuse(response, reply, quirks);
  const message = refusalOf(request.body, quirks.strict);
  if (message) return refuse(response, { status: 400, error: { message } }, quirks);
  response.writeHead(200, { 'content-type': 'text/event-stream', ...reply.headers });
  if (reply.raw !== undefined) return void response.end(reply.raw);

  const { body, end } = eventsOf(reply, quirks, reply.seed);
  if (reply.seed === undefined) response.write(body.join(''));
  else for (const event of body) await writeInHalves(response, Buffer.from(event));
  await reply.gate;
  if (reply.fault) FAULTS[reply.fault](response, end);
  else response.end(end.join(''));
}

/** A network may part an event anywhere, even inside a character. */
function writeInHalves(response: ServerResponse, event: Buffer): Promise<unknown> {
  const middle = Math.max(event.findIndex((byte) => byte > 127) + 1, 0) || event.length >> 1;
  response.write(event.subarray(0, middle));
  return new Promise((resolve) => response.write(event.subarray(middle), resolve));
}

function refuse(
  response: ServerResponse,
  { status = 500, error, headers }: ScriptedReply,
  quirks?: Quirks,
): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  const bare = { message: 'Refused by the script.', ...error };
  const bodies = { bare, list: [{ error: bare }], wrapped: { error: bare } };
  response.end(JSON.stringify(bodies[quirks?.errors ?? 'wrapped']));
}
