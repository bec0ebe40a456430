import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { startKanoon } from './simulators/kanoon.js';
import { startStack } from './stack/index.js';

const AUDIT = '/audit Tarangini Weavers Cooperative Society v. Ombir Dahiya, (2011) 4 SCC 9001';
const isDoc = ({ endpoint }) => endpoint === 'doc';
const patiently = { timeout: 30_000, interval: 20 };

let stack, kanoon;

beforeAll(async () => {
  kanoon = await startKanoon();
  stack = await startStack({
    services: ['broker', 'egress'],
    env: {
      KANOON_TOKEN: kanoon.token,
      KANOON_BASE_URL: kanoon.url,
      VANI_RETRY_MS: '1',
      VANI_DRAIN_MS: '100',
    },
  });
});
afterAll(() => Promise.all([stack?.close(), kanoon?.close()]));
beforeEach(() => kanoon.reset());

/** Runs an audit whose search has been paid for, and does `fault` while its judgment is being fetched. */
async function auditThrough(fault) {
  const counsel = await stack.addCounsel({ firm_id: await stack.addFirm() });
  const release = kanoon.hold(isDoc);
  const asked = counsel.ask(AUDIT);
  await vi.waitFor(() => expect(kanoon.requests.some(isDoc)).toBe(true), patiently);
  const searches = kanoon.requests.length - 1;
  await fault(release);
  release();

  const { outcome, turn_id } = await asked;
  const events = await stack.query('select type, facts from events where turn_id = $1', [turn_id]);
  const of = (type) => events.filter((event) => event.type === type).map(({ facts }) => facts);
  const costs = of('cost.recorded').filter((cost) => !cost.cache_hit);
  expect(outcome.findings[0].result.rows[0].finding).toBe('CITATION_ON_RECORD');
  expect([of('intent.emitted').length, of('turn.completed').length]).toEqual([1, 1]);
  expect(costs.map((cost) => cost.call_id).sort()).toEqual(
    of('call.started')
      .map((call) => call.call_id)
      .sort(),
  );
  expect(kanoon.requests.filter((request) => !isDoc(request))).toHaveLength(searches);
  return { outcome, docs: kanoon.requests.filter(isDoc).length };
}

test("a killed broker's turn is resumed, and no call is made again", async () => {
  const { outcome, docs } = await auditThrough(async (release) => {
    await stack.kill('broker');
    release();
    await stack.restart('broker');
  });
  expect([docs, outcome.unpriced_calls]).toEqual([1, 0]);
});

test('a broker that is told to stop hands its turn on', async () => {
  const { docs } = await auditThrough(async () => {
    await stack.kill('broker', { signal: 'SIGTERM' });
    expect(await stack.query('select from brokers')).toEqual([]);
    await stack.restart('broker');
  });
  expect(docs).toBe(1);
});

test("a killed egress's call is possibly charged, and is tried again as a call of its own", async () => {
  const { outcome, docs } = await auditThrough(() => stack.restart('egress'));
  expect([docs, outcome.unpriced_calls]).toEqual([2, 1]);
});

test('a wiped JetStream loses no turn', async () => {
  const { outcome } = await auditThrough(async () => {
    await stack.kill('egress');
    await stack.wipeNats();
    await stack.restart('egress');
  });
  expect(outcome.unpriced_calls).toBe(1);
});

test('an answer that arrives while Postgres is down is kept, and not paid for again', async () => {
  const { outcome, docs } = await auditThrough(async (release) => {
    await stack.kill('postgres', { signal: 'SIGINT' });
    release();
    await vi.waitFor(() => expect(kanoon.open).toBe(0), patiently);
    await stack.restart('postgres');
  });
  expect([docs, outcome.unpriced_calls]).toEqual([1, 0]);
});

test('a turn that nobody answers ends at its deadline, and frees what it reserved', async () => {
  await stack.kill('egress');
  await stack.restart('broker', { env: { VANI_TURN_DEADLINE_MS: '1500' } });
  const turn_id = randomUUID();
  const { outcome } = await stack.counsel.ask(AUDIT, { turn_id });
  expect(outcome).toMatchObject({ type: 'turn.failed', code: 'DEADLINE', retryable: true });
  expect(await stack.query('select from reservations')).toEqual([]);
});

test('the broker refuses to start as a role that owns the tables', () => {
  const env = {
    DATABASE_URL: stack.ownerUrl,
    NATS_URL: stack.natsUrl('broker'),
    VANI_LOCAL_ISSUER_KEY: '{}',
  };
  const broker = spawnSync(process.execPath, ['dist/apps/broker/src/main.js'], {
    env,
    encoding: 'utf8',
    timeout: 45_000,
  });
  expect([broker.status, broker.stdout]).toEqual([
    1,
    expect.stringContaining('can bypass row-level security'),
  ]);
});
