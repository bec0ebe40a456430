import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { gate, PROVIDERS, startModel } from '../../../test/simulators/model.js';
import { Model } from './index.js';
import { ReplyAssembler } from './reply.js';
import { readStream } from './stream.js';

let server;
let scripted;
beforeAll(async () => {
  server = await startModel(() => scripted);
});
afterAll(() => server.close());

const prompt = { tools: [], messages: [{ role: 'user', content: 'Hello' }] };
const SHORT = { silenceMs: 150 };

function ask(reply, options = {}, asking = {}) {
  scripted = reply;
  const defaults = { name: 'm', baseUrl: server.url, apiKey: 'key', silenceMs: 30_000, outputTokens: 500 };
  return new Model({ ...defaults, ...options }).ask(prompt, asking);
}

const events = (...chunks) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`).join('');
const delta = (delta, finish_reason = null) => ({ choices: [{ delta, finish_reason }] });

describe.each(Object.keys(PROVIDERS))('from %s', (provider) => {
  test('text, reasoning, calls and usage come back whole, however they are chunked', async () => {
    const calls = [
      { tool: 'verify_citation', arguments: '{"citation":"A v. B"}' },
      { tool: 'verify_citation', arguments: '{"citation":"C v. D"}' },
      { tool: 'next_hearing', arguments: '' },
      { tool: 'case_status', arguments: '{}' },
    ];
    const spoken = { text: 'धारा 6 ⚖️ 𝐀 applies.', reasoning: 'सोच: look it up', calls };
    const tokens = { input: 1200, cached: 1024, output: 90, reasoning: 40 };
    for (const seed of [undefined, 1, 2]) {
      const { reply, usage } = await ask({ ...spoken, tokens, provider, seed });
      expect(reply).toEqual({ ...spoken, cutOff: false });
      expect(usage).toMatchObject({ charged: 'yes', http_status: 200 });
      expect(usage.tokens).toEqual(PROVIDERS[provider].usage === 'never' ? undefined : tokens);
    }
  });
});

test('a listener hears the text before the model has finished', async () => {
  const { opened, open } = gate();
  const listener = { text: open, reasoning() {}, calling() {} };
  expect((await ask({ text: 'Early', gate: opened }, {}, { listener })).reply.text).toBe('Early');
});

test('a reply that meets the output limit is marked as cut off', async () => {
  expect((await ask({ text: 'Half a', finish: 'length' })).reply.cutOff).toBe(true);
  expect(server.requests.at(-1).body).toMatchObject({
    max_tokens: 500,
    stream_options: { include_usage: true },
  });
});

test('odd chunks are passed over, and zeros are not taken for usage', async () => {
  const { reply, usage } = await ask({
    raw: events(
      { choices: [] },
      { choices: null },
      delta({ content: 7, tool_calls: [null, {}] }),
      delta({ tool_calls: [{ function: { name: 'find_exact', arguments: { phrase: 'x' } } }] }),
      { ...delta({ content: 'a\0b' }, 'stop'), usage: { prompt_tokens: 0, completion_tokens: 0 } },
    ),
  });
  expect(reply).toMatchObject({
    text: 'a\uFFFDb',
    calls: [{ tool: 'find_exact', arguments: '{"phrase":"x"}' }],
  });
  expect(usage.tokens).toBeUndefined();
});

test('calls whose pieces are interleaved are kept apart', async () => {
  const part = (index, written, name) =>
    delta({ tool_calls: [{ index, function: { name, arguments: written } }] });
  const raw = events(
    part(0, '{"a"', 'one'),
    part(1, '{"b"', 'two'),
    part(0, ':1}'),
    part(1, ':2}'),
    delta({}, 'stop'),
  );
  expect((await ask({ raw })).reply.calls).toEqual([
    { tool: 'one', arguments: '{"a":1}' },
    { tool: 'two', arguments: '{"b":2}' },
  ]);
});

test('a reply whose usage never comes is kept, with no tokens', async () => {
  const { reply, usage } = await ask({ text: 'Whole.', fault: 'hang_after_finish' }, { silenceMs: 1000 });
  expect([reply.text, usage.charged, usage.tokens]).toEqual(['Whole.', 'yes', undefined]);
});

test.each([
  ['no_headers', 'TIMEOUT', SHORT],
  ['hang', 'TIMEOUT', SHORT],
  ['comments_only', 'TIMEOUT', SHORT],
  ['cut', 'INTERRUPTED', {}],
  ['no_finish', 'INTERRUPTED', {}],
  ['garbage', 'MALFORMED', {}],
  ['error_event', 'VENDOR_ERROR', {}],
])(
  'a stream that ends in %s gives %s and no reply, and is possibly charged',
  async (fault, code, options) => {
    const { reply, failure, usage } = await ask({ text: 'Half', fault, provider: 'vllm' }, options);
    expect([reply, usage.charged, usage.tokens]).toEqual([undefined, 'possibly', undefined]);
    expect(failure).toMatchObject({ code, retryable: true });
  },
);

test.each([
  [{ status: 401 }, { code: 'CREDENTIALS', retryable: false }, 'no'],
  [{ status: 402 }, { code: 'NO_CREDIT', retryable: false }, 'no'],
  [{ status: 404 }, { code: 'NOT_CONFIGURED', retryable: false }, 'no'],
  [{ status: 429, error: { code: 'insufficient_quota' } }, { code: 'NO_CREDIT', retryable: false }, 'no'],
  [{ status: 429, headers: { 'retry-after': '2' } }, { code: 'RATE_LIMITED', retry_after_ms: 2000 }, 'no'],
  [
    { status: 400, error: { code: 'context_length_exceeded' } },
    { reason: expect.stringContaining('/audit') },
    'no',
  ],
  [{ status: 307, headers: { location: '/v1/chat/completions' } }, { retryable: false }, 'no'],
  [{ status: 500 }, { code: 'VENDOR_ERROR', retryable: true }, 'possibly'],
  [{ status: 503 }, { code: 'VENDOR_ERROR', retryable: true }, 'no'],
])('the refusal %j is one attempt, told in our own words', async (refusal, expected, charged) => {
  const before = server.requests.length;
  const { failure, usage } = await ask(refusal);
  expect(failure).toMatchObject(expected);
  expect(failure.reason).not.toContain('script');
  expect(usage).toMatchObject({ charged, http_status: refusal.status });
  expect(server.requests.length - before).toBe(1);
});

test('a page that is no stream is malformed', async () => {
  expect((await ask({ raw: '<html>Sign in to the proxy</html>' })).failure.code).toBe('MALFORMED');
});

test('an endpoint that cannot be reached costs nothing', async () => {
  const gone = await startModel(() => '');
  await gone.close();
  const { failure, usage } = await ask('', { baseUrl: gone.url });
  expect([failure.code, usage.charged]).toEqual(['UNREACHABLE', 'no']);
});

test('a model that writes past its limit or the deadline is stopped for good', async () => {
  const runaway = await ask({ text: 'x'.repeat(20_000), fault: 'hang' });
  const late = await ask({ text: 'Late', fault: 'hang' }, {}, { deadline: 1 });
  expect(runaway.failure).toMatchObject({ code: 'MALFORMED', retryable: false });
  expect(late.failure).toMatchObject({ code: 'TIMEOUT', retryable: false });
});

test('a key is sent only when there is one', async () => {
  await ask('Yes.');
  await ask('Yes.', { apiKey: undefined });
  expect(server.requests.slice(-2).map(({ headers }) => headers.authorization)).toEqual([
    'Bearer key',
    undefined,
  ]);
});

test('a stream ends at its error even when the read never settles', async () => {
  const bytes = new TextEncoder().encode(events({ error: { message: 'Gone' } }));
  const stuck = new ReadableStream({ start: (controller) => controller.enqueue(bytes) });
  const bounds = { silenceMs: 600_000, mostChars: 100, deadline: Infinity };
  const { fault } = await readStream(async () => new Response(stuck), new ReplyAssembler(), bounds);
  expect(fault.code).toBe('VENDOR_ERROR');
});
