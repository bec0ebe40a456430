import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import pg from 'pg';
import { appendAsOperator, chainHash, eventDigest } from '#platform/database';
import { CheckpointFile, makeCheckpoints, Signer, verifyWithin } from '#log';
import { replayLegs } from '#log/replay';
import { checkpointFileOf, signerOf } from '#stack/checkpointer';
import { startKanoon } from './simulators/kanoon.js';
import { startModel } from './simulators/model.js';
import { add, PATIENCE, proposing } from './stack/brief.js';
import { jsonLines, startStack } from './stack/index.js';
import { waitFor } from './jest/wait-for.js';

/** An invented word, put into everything privileged. */
const MARKER = 'Zorvexine';
const VINEETA = 'Vineeta Sharma v. Rakesh Sharma, (2020) 9 SCC 1';
const FILE = `The ${MARKER} notice was served on 3 March 2025.`;
const calling = (tool, given) => ({ calls: [{ tool, arguments: given }] });

let stack,
  model,
  kanoon,
  counsel,
  auditor,
  stranger,
  matter,
  other,
  documentId,
  audited,
  asked,
  keptElsewhere;

function script({ tools, asked, results, corrections }) {
  if (tools.includes('propose_changes')) return proposing(add('facts', FILE));
  if (asked.startsWith('Hang')) return { fault: 'hang' };
  if (asked.startsWith('Add')) return calling('request_frame_update', { instruction: asked, scope: 'facts' });
  if (results.length === 0) return calling('citation_audit', { citations: [VINEETA] });
  return { text: `The rows for ${MARKER} are below.`, finish: corrections.length === 0 ? 'length' : 'stop' };
}

const get = async (path, who = counsel) => (await who.http('GET', `/v1/${path}`)).body;
const events = async (query, who) => (await get(`events?limit=1000&${query}`, who)).events;
const view = async (name, query = '') => (await get(`log/views/${name}?${query}`, auditor)).rows;
const typesOf = (rows) => [...new Set(rows.map(({ type }) => type))];

beforeAll(async () => {
  [model, kanoon] = await Promise.all([startModel(script), startKanoon()]);
  // The local stack signs the log. A broker that did too would wait for a late event, as a page does below.
  const seldom = { VANI_CHECKPOINT_MS: '3600000' };
  stack = await startStack({
    env: { ...model.env, ...seldom, KANOON_TOKEN: kanoon.token, KANOON_BASE_URL: kanoon.url },
  });
  ({ counsel } = stack);
  auditor = await stack.addCounsel({ role: 'auditor' });
  stranger = await stack.addCounsel({ role: 'admin', firm_id: await stack.addFirm() });
  await stranger.answer('/current');
  other = await counsel.addMatter();
  await counsel.answer(`/audit ${VINEETA}`, { matter_id: other.id });
  // The firm has at least two checkpoints, however the periodic ones fall.
  await makeCheckpoints(stack.owner, signerOf(stack.home, {}), counsel.firm_id);

  matter = await counsel.addMatter({
    reference: `${MARKER}/1`,
    title: `In re ${MARKER}`,
    client: { name: `${MARKER} Ltd` },
  });
  const [inMatter, path] = [{ matter_id: matter.id }, `/v1/matters/${matter.id}`];
  const upload = { method: 'POST', headers: { 'content-type': 'text/plain' }, body: FILE };
  documentId = (await (await counsel.fetch(`${path}/documents?name==${MARKER}:a.txt`, upload)).json()).id;
  await counsel.http('GET', `/v1/documents/${documentId}/file`);
  await counsel.http('POST', `${path}/hearings`, { date: '2099-01-05', purpose: `${MARKER} arguments` });
  audited = await counsel.answer(
    `/audit ${VINEETA}\n${MARKER} Ltd v. State of Goa\nShreya Singhal v. Union of India, (2015) 5 SCC 1`,
    inMatter,
  );
  asked = await counsel.answer(`For ${MARKER}, look at ${VINEETA}`, {
    ...inMatter,
    attachments: [documentId],
  });
  const { intent } = await counsel.answer(`Add the ${MARKER} notice to the Brief`, inMatter);
  const proposal = `${path}/brief/proposals/${intent.request_id}`;
  await waitFor(
    async () => expect((await counsel.http('GET', proposal)).body.status).toBe('pending'),
    PATIENCE,
  );
  await counsel.http('POST', `${proposal}/approve`, {});
  keptElsewhere = stack.home.path('elsewhere.jsonl');
  expect(await stack.cli(['log', 'checkpoint', '--out', keptElsewhere])).toMatchObject({ code: 0 });
});
afterAll(() => Promise.all([stack, model, kanoon].map((each) => each?.close())));

describe('queries', () => {
  it('filter by client, person, type, tool, vendor and time', async () => {
    const all = await events(`matter_id=${matter.id}`, auditor);
    expect(await events(`client_id=${matter.client_id}`, auditor)).toEqual(all);
    expect(await events(`matter_id=${matter.id}&user_id=${auditor.user_id}`)).toEqual([]);
    expect(typesOf(await events('type=frame.*'))).toEqual([
      'frame.requested',
      'frame.proposed',
      'frame.approved',
    ]);
    expect(typesOf(await events('tool=citation_audit'))).toEqual([
      'intent.emitted',
      'scrub.decided',
      'call.started',
      'cost.recorded',
      'result.recorded',
    ]);
    expect(typesOf(await events('vendor=model'))).toEqual(['call.started', 'cost.recorded']);
    const { at, day } = all[0];
    expect(
      await events(`matter_id=${matter.id}&from=${day.split('-').reverse().join('/')}`, auditor),
    ).toEqual(all);
    expect(typesOf(await events(`matter_id=${matter.id}&to=${at}`))).toEqual(['matter.created']);
    expect(await get('events?from=31/2/2026')).toMatchObject({ status: 400 });
    expect(await events(`matter_id=${matter.id}`, stranger)).toEqual([]);
  });

  it('page newest first through the same events', async () => {
    const paged = [];
    for (let page = { more: true }; page.more; paged.push(...page.events))
      page = await get(`events?order=desc&limit=20${page.next ? `&after=${page.next}` : ''}`);
    expect(paged.reverse()).toEqual(await events(''));
  });

  it('never skip an event that commits late, and hold up no writer while they wait for it', async () => {
    const { next } = await get('events?limit=1000');
    const stream = { firm_id: counsel.firm_id, matter_id: other.id };
    const append = (type) => stack.owner.system((sql) => appendAsOperator(sql, stream, { type, facts: {} }));
    let page;
    await stack.owner.system(async (sql) => {
      await appendAsOperator(sql, { firm_id: counsel.firm_id }, { type: 'vega.added', facts: {} });
      await append('vega.removed');
      page = get(`events?after=${next}`);
      const waiting = `select from pg_stat_activity where usename like 'vani_broker%' and wait_event = 'PgSleep'`;
      await waitFor(async () => expect(await stack.query(waiting)).not.toEqual([]), PATIENCE);
      await append('firm.added');
    });
    expect(typesOf((await page).events)).toEqual(['vega.added', 'vega.removed']);
    expect(typesOf(await events(`after=${(await page).next}`))).toEqual(['firm.added']);
  });

  it('show what left, what was refused, what it cost, who read what, and how the Brief changed', async () => {
    const disclosures = await view('disclosures', `matter_id=${matter.id}`);
    for (const row of [
      { kind: 'vendor', recipient: 'indian_kanoon', bytes: expect.any(Number) },
      { kind: 'model', recipient: model.env.VANI_MODEL, document_ids: [documentId] },
      { kind: 'gateway', recipient: 'cli', turn_id: asked.turn_id },
      {
        kind: 'export',
        recipient: `user:${counsel.user_id}`,
        bytes: FILE.length,
        document_ids: [documentId],
      },
    ])
      expect(disclosures).toContainEqual(expect.objectContaining(row));
    expect(await view('refusals')).toContainEqual(
      expect.objectContaining({ kind: 'scrub', turn_id: audited.turn_id }),
    );
    expect(await view('rejected_drafts')).toMatchObject([{ rule: 'INCOMPLETE', turn_id: asked.turn_id }]);
    expect((await view('document_reads'))[0]).toMatchObject({
      document_id: documentId,
      route: 'download',
      pages: [1],
    });
    expect((await view('brief_changes')).at(-1)).toMatchObject({
      change: 'approved',
      frame_version: 1,
      changes: 1,
    });
    expect((await get(`spend?turn_id=${audited.turn_id}`)).total.paise).toBe(audited.paise);
    expect((await get('spend?by=vendor')).rows).toMatchObject([
      { key: 'indian_kanoon', unpriced_calls: 0 },
      { key: 'model', paise: 0, unpriced_calls: 5 },
    ]);
    const { stdout } = await stack.cli([
      'log',
      'document-reads',
      '--user',
      'local  COUNSEL',
      '--to',
      'tomorrow',
    ]);
    expect(stdout).toMatch(/Local counsel.*download/);
  });

  it('give an auditor nothing privileged, by any route', async () => {
    const routes = ['events?limit=1000&content=true', 'events/export?content=true', 'log/directory'];
    const seen = async (who) =>
      (await Promise.all(routes.map((route) => get(route, who)))).map((body) =>
        JSON.stringify(body).toLowerCase().includes(MARKER.toLowerCase()),
      );
    expect(await seen(auditor)).toEqual([false, false, false]);
    expect(await seen(counsel)).toEqual([true, true, true]);
    expect(await events('type=log.content_read')).toContainEqual(
      expect.objectContaining({ matter_id: matter.id, user_id: counsel.user_id }),
    );
  });

  it('export formulas as text, and log the export with its size', async () => {
    const event = { type: 'gateway.removed', facts: {}, cause: '=1+1' };
    await stack.owner.system((sql) => appendAsOperator(sql, { firm_id: counsel.firm_id }, event));
    const csv = Buffer.from(
      await (await auditor.fetch('/v1/events/export?type=gateway.removed')).arrayBuffer(),
    );
    expect(parse(csv, { bom: true, columns: true })).toMatchObject([{ cause: "'=1+1", facts: '{}' }]);
    expect((await view('disclosures')).at(-1)).toMatchObject({
      type: 'log.exported',
      user_id: auditor.user_id,
      bytes: csv.length,
    });
  });
});

it('an auditor who is added again keeps the one login, which is removed once', async () => {
  const auditor = async (...args) => (await stack.cli(['auditor', ...args, '--json'])).stdout;
  const { login, url } = JSON.parse(await auditor('add', 'Second auditor'));
  const again = JSON.parse(await auditor('add', 'second auditor'));
  expect(again.login).toBe(login);
  expect(again.url).not.toBe(url);
  const listed = JSON.parse(await auditor('list'));
  expect(listed).toEqual({ name: 'Second auditor', login, added_at: expect.any(String) });
  const remove = async () => (await stack.cli(['auditor', 'remove', 'Second auditor'])).code;
  expect([await remove(), await remove()]).toEqual([0, 1]);
});

it("an auditor's login sees its firm's facts and nothing else, whatever it sets or calls", async () => {
  const client = new pg.Client((await stack.cli(['auditor', 'add', 'Test auditor'])).stdout.trim());
  await client.connect();
  const rows = async (text) => (await client.query(text)).rows;
  try {
    await stack.query('analyze');
    await rows(`set default_transaction_read_only = off`);
    await rows(`create function pg_temp.leak(id uuid) returns boolean language plpgsql cost 0.0001 as $$ begin
      if id <> '${counsel.firm_id}' then raise 'leaked'; end if; return true; end $$`);
    const views = await rows(
      `select table_name from information_schema.views where table_schema = 'vani_audit'`,
    );
    expect(views).toHaveLength(10);
    for (const setting of [
      `vani.user_id = '${counsel.user_id}'`,
      `vani.user_id = '${stranger.user_id}'`,
      'enable_indexscan = off',
      'role vani_auditor',
    ]) {
      for (const { table_name } of views) {
        const seen = await rows(`select * from ${table_name} where pg_temp.leak(firm_id)`);
        expect([...new Set(seen.map(({ firm_id }) => firm_id))]).toEqual([counsel.firm_id]);
        expect(JSON.stringify(seen)).not.toMatch(new RegExp(MARKER, 'i'));
      }
      await rows(`set ${setting}`);
    }
    expect(await rows('select distinct firm_id from events')).toEqual([{ firm_id: counsel.firm_id }]);
    expect(await rows(`select from pg_stats where schemaname like 'vani%'`)).toEqual([]);
    expect(
      await rows(
        `select proname from pg_proc p join pg_namespace n on n.oid = pronamespace where nspname like 'vani%' and has_function_privilege(p.oid, 'execute')`,
      ),
    ).toEqual([]);
    for (const refused of [
      'set role vani_app',
      'set role vani_owner',
      'set session authorization vani',
      'table vani.event_contents',
      'table vani.matters',
      'select vani.my_firm()',
      'delete from checkpoints',
      `update people set role = 'admin'`,
      'create table vani_audit.mine ()',
    ])
      await expect(rows(refused), refused).rejects.toMatchObject({ code: '42501' });

    expect(await stack.cli(['auditor', 'remove', 'test auditor'])).toMatchObject({ code: 0 });
    expect(await rows('table events')).toEqual([]);
  } finally {
    await client.end();
  }
});

describe('a superuser who tampers', () => {
  const turn = () => `stream = 'turn:${audited.turn_id}'`;

  /** Checks the log as the tampering leaves it, and then undoes that. */
  async function after(tamper, options = {}) {
    const kept = [await new CheckpointFile(keptElsewhere).snapshot()];
    let found;
    await stack.owner
      .system(async (sql) => {
        await sql.rows('set transaction isolation level repeatable read');
        for (const step of tamper) await (typeof step === 'string' ? sql.rows(step) : step(sql));
        found = await verifyWithin(sql, 'owner', {
          trusted: signerOf(stack.home, {}).trusted,
          kept,
          ...options,
        });
        throw new Error('undo');
      })
      .catch((error) => expect(error.message).toBe('undo'));
    return found;
  }

  async function rehash(sql) {
    let hash = null;
    for (const event of await sql.rows(`select * from vani_audit.events where ${turn()} order by position`)) {
      hash = chainHash(hash, event, eventDigest({ ...event, at: event.at.toISOString() }));
      await sql.rows(`update events set hash = decode($1, 'hex') where seq = $2`, [hash, event.seq]);
    }
  }

  const both = (statement) => ['events', 'event_contents'].map(statement);
  const move = (where, to) => [
    ...both((table) => `update ${table} set position = -(${to}) where ${turn()} and ${where}`),
    ...both((table) => `update ${table} set position = -position where position < 0`),
  ];
  const remove = (where) => both((table) => `delete from ${table} where ${turn()} and ${where}`);
  const edit = () => `update events set facts = facts || '{"intent": 9}' where ${turn()} and position = 3`;
  const insert = () => [
    ...move('position >= 3', 'position + 1'),
    `insert into events (firm_id, stream, position, event_id, matter_id, turn_id, user_id, actor, cause, at, type, version, facts, hash)
     select firm_id, stream, 3, gen_random_uuid(), matter_id, turn_id, user_id, actor, cause, at, 'leg.failed', 1, '{}', hash from events where ${turn()} and position = 2`,
  ];
  const swap = () => move('position in (3, 4)', '7 - position');

  it('is checked for with the public key alone, and no other key will do', async () => {
    const env = { VANI_URL: stack.url, DATABASE_URL: stack.ownerUrl };
    const verify = (key) => stack.cli(['log', 'verify', '--public-key', key], { env });
    const keys = [signerOf(stack.home, {}).publicKey, 'A'.repeat(43)];
    const [right, wrong] = await Promise.all(keys.map(verify));
    expect([right.code, wrong.code]).toEqual([0, 1]);
    expect(wrong.stdout).toContain('not trusted');
  });

  it('is not accused when nothing has changed', async () => {
    expect(await after([rehash])).toMatchObject({ ok: true, faults: [] });
    expect(await get('log/verification', auditor)).toMatchObject({ ok: true, open_turns: 0 });
  });

  it.each([
    ['editing an event', 'edited', 3, () => [edit()]],
    [
      'moving its time by a microsecond',
      'edited',
      3,
      () => [`update events set at = at + '1 us' where ${turn()} and position = 3`],
    ],
    ['editing it and recomputing the chain', 'edited', 3, () => [edit(), rehash]],
    ['removing an event', 'removed', 3, () => remove('position = 3')],
    [
      'removing it and closing the gap',
      'removed',
      3,
      () => [...remove('position = 3'), ...move('position > 3', 'position - 1'), rehash],
    ],
    ['swapping two events', 'reordered', 3, swap],
    ['swapping them and recomputing the chain', 'reordered', 3, () => [...swap(), rehash]],
    ['inserting an event', 'inserted', 3, insert],
    ['inserting it and recomputing the chain', 'inserted', 3, () => [...insert(), rehash]],
    ['cutting a tail', 'removed', 5, () => remove('position >= 5')],
    [
      'deleting a turn',
      'removed',
      1,
      () => [...remove('true'), `delete from turns where id = '${audited.turn_id}'`],
    ],
    [
      'deleting a turn and every checkpoint',
      'removed',
      1,
      () => [
        ...remove('true'),
        `delete from turns where id = '${audited.turn_id}'`,
        'delete from checkpoints',
      ],
    ],
    [
      'editing content',
      'content_edited',
      1,
      () => [`update event_contents set content = '{}' where ${turn()}`],
    ],
    ['removing content', 'content_removed', 1, () => [`delete from event_contents where ${turn()}`]],
  ])('is caught %s', async (_, kind, position, steps) => {
    const { ok, faults } = await after(steps());
    expect(ok).toBe(false);
    expect(faults[0]).toMatchObject({ kind, position, stream: `turn:${audited.turn_id}` });
  });

  it('has each altered event of a stream named, whatever it was altered to', async () => {
    const { faults } = await after([
      edit(),
      `update events set facts = '{"intent": 1e400}' where ${turn()} and position = 5`,
    ]);
    expect(faults.map(({ kind, position }) => `${kind} ${position}`)).toEqual(['edited 3', 'edited 5']);
  });

  it('is caught removing, editing or forging checkpoints', async () => {
    const kinds = async (...given) => (await after(...given)).faults.map(({ kind }) => kind);
    expect(await kinds(['delete from checkpoints'])).toContain('checkpoint_removed');
    expect(await kinds(['delete from checkpoints where number = 1'], { kept: [] })).toContain(
      'checkpoint_removed',
    );
    expect(await kinds([`update checkpoints set signed = replace(signed, '"at":"2', '"at":"1')`])).toContain(
      'checkpoint_invalid',
    );
    expect(await kinds([], { trusted: new Signer('another').trusted })).toContain('checkpoint_invalid');
  });

  const scrub = (decision) => ({
    type: 'scrub.decided',
    facts: { vendor: 'ecourts', intent: 1, lookup: 1, decision },
  });
  const facts = { call_id: randomUUID(), vendor: 'ecourts', intent: 1, lookup: 1 };
  const [call, cost, end] = ['call.started', 'cost.recorded', 'turn.failed'].map((type) => ({ type, facts }));
  it.each([
    ['none', [scrub('NARROWED'), call, cost, end]],
    ['call_without_scrub', [scrub('REFUSED'), call, cost, end]],
    ['call_without_scrub', [call, scrub('ALLOWED'), cost, end]],
    ['call_without_cost', [scrub('ALLOWED'), call, end]],
    ['turn_without_ending', [scrub('ALLOWED')]],
    ['event_after_ending', [end, end]],
  ])('is held to the rules even in a sound chain, with the fault %s', async (kind, written) => {
    const stream = { firm_id: counsel.firm_id, matter_id: other.id, turn_id: randomUUID() };
    const { faults, uncovered_events } = await after([(sql) => appendAsOperator(sql, stream, ...written)]);
    expect(faults[0]?.kind ?? 'none').toBe(kind);
    expect(uncovered_events).toBeGreaterThanOrEqual(written.length);
  });
});

it('replay rebuilds the very prompts that the model got, and says when it cannot', async () => {
  const { code, stdout } = await stack.cli(['log', 'replay', asked.turn_id, '--json', '--content']);
  const sent = model.requests.filter((request) => request.asked.startsWith('For'));
  expect(code).toBe(0);
  expect(jsonLines(stdout)).toMatchObject(
    sent.map(({ body }) => ({ status: 'match', prompt: { messages: body.messages } })),
  );

  const logged = await events(`turn_id=${asked.turn_id}&content=true`);
  logged[0].content.text += '!';
  logged.find(({ type }) => type === 'leg.completed').facts.prompt_version = 'earlier';
  expect(replayLegs(logged).map(({ status }) => status)).toEqual(['other_version', 'differs', 'differs']);
});

describe('a matter', () => {
  /** Every table that the database has, so a new one needs no word here to be searched. */
  async function tablesHolding(word) {
    await stack.query('analyze');
    const tables =
      await stack.query(`select oid::regclass::text as name from pg_class where relkind in ('r', 'm')
      and (relnamespace::regnamespace::text not in ('pg_catalog', 'information_schema') or relname = 'pg_statistic') order by 1`);
    const holding = [];
    for (const { name } of tables) {
      const search = `select from ${name} t where t::text ilike $1 or t::text like $2 limit 1`;
      if ((await stack.query(search, [`%${word}%`, `%${Buffer.from(word).toString('hex')}%`])).length)
        holding.push(name);
    }
    return holding;
  }

  it('is exported whole, under safe names', async () => {
    expect(await stack.cli(['matter', 'export', matter.reference, '--out', 'out'])).toMatchObject({
      code: 0,
    });
    const read = (name) => readFileSync(stack.home.path('out', name), 'utf8');
    expect(readdirSync(stack.home.path('out', 'documents'))).toEqual([`001-${MARKER}_a.txt`]);
    expect(read(JSON.parse(read('documents.json'))[0].file)).toBe(FILE);
    for (const name of ['matter.json', 'hearings.json', 'brief.json', 'proposals.json', 'events.jsonl'])
      expect(read(name), name).toContain(MARKER);
    expect(await view('disclosures', 'type=matter.exported')).toMatchObject([{ document_ids: [documentId] }]);
  });

  it('is erased from every table, with a turn in flight, and the log still checks', async () => {
    const colleague = await stack.addCounsel();
    const erasure = async (who) => (await who.http('POST', `/v1/matters/${matter.id}/erasure`, {})).status;
    await counsel.http('PUT', `/v1/matters/${matter.id}/members/${colleague.user_id}`, {});
    expect([await erasure(colleague), await erasure(auditor), await erasure(stranger)]).toEqual([
      403, 403, 404,
    ]);
    expect(await stack.cli(['matter', 'erase', matter.reference])).toMatchObject({ code: 2 });

    const open = counsel.ask(`Hang on, ${MARKER}`, { matter_id: matter.id });
    await waitFor(() => expect(model.requests.at(-1).asked).toMatch(/^Hang/), PATIENCE);
    expect(await get('log/verification')).toMatchObject({ ok: true, open_turns: 1 });
    expect(await tablesHolding(MARKER)).toEqual([
      'document_chunks',
      'document_pages',
      'documents',
      'event_contents',
      'frame_requests',
      'frames',
      'hearings',
      'matters',
      'turns',
    ]);
    expect(await stack.query('select from cached_replies where matter_id = $1', [other.id])).not.toEqual([]);

    expect(await stack.cli(['matter', 'erase', matter.reference, '--yes'])).toMatchObject({ code: 0 });
    expect((await open).outcome.type).toBe('turn.failed');
    expect(await tablesHolding(MARKER.slice(0, -1))).toEqual([]);
    expect(await stack.query('select from cached_replies')).toEqual([]);
    expect(await tablesHolding(matter.id)).toEqual([
      'checkpoints',
      'conversations',
      'events',
      'frame_requests',
      'matter_days',
      'matter_facts',
      'matters',
      'members',
      'pg_statistic',
      'turns',
    ]);
    expect(await events(`matter_id=${matter.id}&type=matter.erased`)).toMatchObject([
      { facts: { documents: 1 } },
    ]);

    writeFileSync(keptElsewhere, `\uFEFF${readFileSync(keptElsewhere, 'utf8').replaceAll('\n', '\r\n\r\n')}`);
    const [verified, replayed] = await Promise.all([
      stack.cli(['log', 'verify', '--checkpoints', keptElsewhere]),
      stack.cli(['log', 'replay', asked.turn_id]),
    ]);
    expect(verified).toMatchObject({ code: 0, stdout: expect.stringMatching(/^The log checks.*Erased/s) });
    expect(replayed).toMatchObject({ code: 1, stdout: expect.stringContaining('has been erased') });
  });

  it('takes no content once it is erased', async () => {
    const late = { type: 'document.added', facts: {}, content: { name: MARKER } };
    const stream = { firm_id: counsel.firm_id, matter_id: matter.id };
    await expect(stack.owner.system((sql) => appendAsOperator(sql, stream, late))).rejects.toMatchObject({
      code: '42501',
    });
  });
});

it('a bare `vani log verify` catches the loss of a turn that has just run, and of every checkpoint', async () => {
  const { turn_id } = await stranger.answer('/current');
  // The first checkpoint to name the turn may have fallen before its end.
  const [{ seq }] = await stack.query('select max(seq)::int as seq from events where turn_id = $1', [
    turn_id,
  ]);
  await waitFor(() => {
    const kept = jsonLines(readFileSync(checkpointFileOf(stack.home, {}).path, 'utf8'));
    expect(kept.findLast(({ firm_id }) => firm_id === stranger.firm_id).through_seq).toBeGreaterThanOrEqual(
      seq,
    );
  }, PATIENCE);
  await stack.query(
    `with events as (delete from events where turn_id = $1), turns as (delete from turns where id = $1)
     delete from checkpoints`,
    [turn_id],
  );
  const { code, stdout } = await stack.cli(['log', 'verify']);
  expect(code).toBe(1);
  expect(stdout).toContain(
    `The first fault:\n  Event 1 of turn ${turn_id} has been removed, with the 2 after it.`,
  );
});
