import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Database, migrate, seal } from '#platform/database';
import { backUp, restore, withPostgres } from '../apps/cli/src/backup/backup.js';
import { LocalStack } from '#stack/local-stack';
import { until } from './deployment/rehearsal.js';
import { startModel } from './simulators/model.js';
import { add, proposing } from './stack/brief.js';
import { emptyHome, remove, runCli, TestStack } from './stack/index.js';

const RELEASES = join(import.meta.dirname, 'releases');
const fixtures = readdirSync(RELEASES).filter((file) => file.endsWith('.tar'));
const homes = [];
const newHome = () => homes[homes.push(emptyHome()) - 1];
afterAll(() => homes.forEach(({ root }) => remove(root)));

async function open(home, given = {}, copies = { brain: 0, egress: 0, vega: 0 }) {
  const stack = new TestStack(new LocalStack(home, given, { copies, disposable: true }));
  await stack.start();
  return stack;
}

async function expectWhole(stack, { pages, turns, auditor, tokens = [] }) {
  for (const [path, body] of Object.entries(pages))
    expect({ [path]: (await stack.counsel.http('GET', path)).body }).toMatchObject({ [path]: body });
  for (const { text, outcome, ...question } of turns)
    expect((await stack.counsel.ask(text, question)).outcome).toMatchObject(outcome);
  for (const { token, path, status } of tokens)
    expect((await stack.counsel.fetch(path, { headers: { authorization: `Bearer ${token}` } })).status).toBe(
      status,
    );

  const login = new Database(Object.assign(new URL(stack.ownerUrl), auditor).href, 1);
  const seen = await login.direct.first(
    `select count(*), current_setting('timezone') from vani_audit.events`,
  );
  await login.close();
  expect(seen.count).toBeGreaterThan(turns.length);
  expect(seen.current_setting).toBe('Asia/Kolkata');

  const verified = JSON.parse((await stack.cli(['log', 'verify', '--json'])).stdout);
  expect(verified).toMatchObject({ ok: true, faults: [], erased_matters: 1 });
  expect(verified.kept_checkpoints).toBeGreaterThan(0);
}

it('a release has left a fixture', () => expect(fixtures).not.toEqual([]));

describe.each(fixtures)('the data of %s', (file) => {
  const recorded = JSON.parse(readFileSync(join(RELEASES, file.replace(/tar$/, 'json')), 'utf8'));
  let stack;
  beforeAll(async () => {
    const home = newHome();
    await restore(home, join(RELEASES, file), false);
    stack = await open(home);
  });
  afterAll(() => stack?.close());

  it('migrates and opens whole', async () => {
    await expectWhole(stack, recorded);
    const { turn_id } = recorded.turns.find(({ text }) => text === 'Research it.');
    expect(await stack.cli(['log', 'replay', turn_id])).toMatchObject({ code: 0 });
  });

  it('has no step left to run, and is refused once a later release has run one', async () => {
    expect(await migrate(stack.ownerUrl)).toEqual([]);
    await stack.query(
      `insert into migrations (timestamp, name) values (9999999999999, 'Later9999999999999')`,
    );
    await expect(migrate(stack.ownerUrl)).rejects.toThrow('a later release');
    await stack.query('delete from migrations where timestamp = 9999999999999');
  });

  it('has documents that can still be searched and audited', async () => {
    const [{ id, matter_id }] = Object.values(recorded.pages).find((page) => page.documents).documents;
    const { findings } = await stack.counsel.answer('/exact invented mill', { matter_id });
    expect(findings[0].result.occurrences).toMatchObject([{ pin: { document_id: id, page: 1 } }]);
    const { body } = await stack.counsel.answer('/audit pages 1', { matter_id, attachments: [id] });
    expect(body).toContain('I found no authority');
  });

  if (file === fixtures.at(-1))
    it('survives a backup while it runs, and a restore over other data', async () => {
      const { removed: _removed, ...added } = await stack.counsel.addMatter();
      const left = await leaveOpen(stack, added.id);
      const archive = newHome().path('a backup.tar');
      await backUp(stack.home, {}, archive);
      expect(statSync(archive).mode & 0o077).toBe(0);
      await expect(restore(stack.home, archive, true)).rejects.toThrow('vani down');

      const home = homeWithData();
      const { replaced, stopped } = await restore(home, archive, true);
      expect(stopped).toBe(1);
      expect(readFileSync(join(replaced, 'postgres/data/kept'), 'utf8')).toBe('kept');
      await stack.close();
      stack = await open(home);
      await stack.query(`delete from brokers where seen_at = 'infinity'`);
      expect((await stack.counsel.ask('/current', left)).outcome.code).toBe('CANCELLED');
      const { '/v1/matters': _, ...pages } = recorded.pages;
      await expectWhole(stack, { ...recorded, pages: { ...pages, [`/v1/matters/${added.id}`]: added } });
    });
});

// 0.1.0 made this backup while the model held a turn's first leg and Vega's first draft. It was made to
// log the turn's deadline as 2126, since a logged fact cannot be moved afterwards.
it('a turn and a request to Vega that 0.1.0 left open finish after the upgrade', async () => {
  const home = newHome();
  await restore(home, join(RELEASES, 'left-open/0.1.0.tar'), false, true);
  await withPostgres(home, async (ownerUrl) => {
    const owner = new Database(ownerUrl, 1);
    await owner.direct.rows(`update jobs set deadline = now() + '5 min'`);
    await owner.direct.rows('delete from brokers');
    await owner.close();
  });
  const model = await startModel(({ tools }) =>
    tools.includes('propose_changes') ? proposing(add('facts', 'There is a lease.')) : 'It lets property.',
  );
  const stack = await open(home, { ...model.env, VANI_RETRY_MS: '1' }, { egress: 0 });
  try {
    const [turn] = await stack.query(
      'select id as turn_id, conversation_id, matter_id from turns order by seq desc limit 1',
    );
    expect((await stack.counsel.answer('What is a lease?', turn)).body).toBe('It lets property.');
    await until('Vega has answered', async () => (await stack.query('select from jobs')).length === 0);
    expect(await stack.query('select status from frame_requests')).toEqual([{ status: 'pending' }]);
    const interrupted = `select from events where facts ->> 'certainty' = 'possibly_charged'`;
    expect(await stack.query(interrupted)).toHaveLength(2);
    expect(model.requests).toHaveLength(2);
    expect(await stack.cli(['log', 'verify'])).toMatchObject({ code: 0 });
    expect(await stack.cli(['log', 'replay', turn.turn_id])).toMatchObject({ code: 0 });
  } finally {
    await Promise.all([stack.close(), model.close()]);
  }
});

/** Accepts a turn for a broker that never runs it, and never looks dead. */
async function leaveOpen(stack, matter_id) {
  const [turn_id, conversation_id, broker] = [1, 2, 3].map(() => crypto.randomUUID());
  const requested = seal({
    type: 'turn.requested',
    facts: { attachments: [] },
    content: { text: '/current' },
  });
  await stack.query(`insert into brokers values ($1, 'infinity', now())`, [broker]);
  await stack.query(`select accept_turn($1, $2, $3, $4, 'cli', 'panel', now() + '1 h', $5, true, $6)`, [
    stack.counsel.user_id,
    turn_id,
    conversation_id,
    matter_id,
    broker,
    JSON.stringify([requested]),
  ]);
  return { turn_id, conversation_id, matter_id };
}

function homeWithData() {
  const home = newHome();
  writeFileSync(join(home.folder('postgres', 'data'), 'kept'), 'kept');
  return home;
}

describe('a restore that is refused leaves the home as it was', () => {
  const good = join(RELEASES, fixtures[0]);
  const bytes = readFileSync(good);
  const flipped = Buffer.from(bytes);
  flipped[bytes.indexOf('PGDMP') + 5000] ^= 1;
  const contents = (home) =>
    readdirSync(home.root, { recursive: true }).filter((path) => !path.startsWith('run'));

  it('when the home has data, and --force is not given', async () => {
    const home = homeWithData();
    const before = contents(home);
    const result = await runCli(['restore', good], { env: { VANI_HOME: home.root } });
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
    expect(contents(home)).toEqual(before);
  });

  it.each([
    ['empty', '', 'did not make it'],
    ['some other file', 'Dear Sir', 'did not make it'],
    ['cut short', bytes.subarray(0, bytes.length / 2), /damaged|could not be taken/],
    ['changed in one bit', flipped, 'database.dump is damaged'],
  ])('when the archive is %s', async (_, content, message) => {
    const [home, archive] = [homeWithData(), newHome().path('bad.tar')];
    writeFileSync(archive, content);
    const before = contents(home);
    await expect(restore(home, archive, true)).rejects.toThrow(message);
    expect(contents(home)).toEqual(before);
  });
});

it('a home with no data has nothing to back up', async () => {
  const home = newHome();
  await expect(backUp(home, {}, home.path('none.tar'))).rejects.toThrow('nothing to back up');
  expect(existsSync(home.path('none.tar'))).toBe(false);
});
