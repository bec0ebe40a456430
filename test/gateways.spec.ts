import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { decodeJwt, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { Gateway } from '#platform/bus/gateway';
import { addGateway, issueGatewayToken, setUserDisabled, sha256 } from '#platform/database';
import { asyncApi } from '../api/src/asyncapi.js';
import { addDocument, pdfOf } from './documents/files.js';
import { startModel } from './simulators/model.js';
import { documentedApi, sseEvents, validatorFor } from './stack/api.js';
import { jsonLines, startStack } from './stack/index.js';
import { onTestFinished } from './jest/on-test-finished.js';

const SECRET = 'Quillfeather';
const AUTHORITY = 'Tarangini Weavers Cooperative Society v. Ombir Dahiya, (2011) 4 SCC 9001';

let stack, model, api;

beforeAll(async () => {
  model = await startModel(({ asked }) => `You said: ${asked.length} characters.`);
  const limits = {
    VANI_USER_REQUESTS_A_MINUTE: '200',
    VANI_USER_TURNS_A_MINUTE: '20',
    VANI_STRANGER_REQUESTS_A_MINUTE: '0',
    VANI_MAX_BODY_BYTES: '100000',
  };
  stack = await startStack({ services: ['broker', 'brain'], env: { ...model.env, ...limits } });
  api = await documentedApi(stack.url);
});
afterAll(() => Promise.all([stack?.close(), model?.close()]));

const eventsOf = (column, id, pattern) =>
  stack.query(`select type, actor, facts from events where ${column} = $1 and type ~ $2 order by seq`, [
    id,
    pattern,
  ]);

async function vani(...args) {
  const { code, stdout, stderr } = await stack.cli(args);
  expect(code, stderr).toBe(0);
  return args.includes('--json') ? jsonLines(stdout) : stdout.trim();
}

async function gatewayToken({ firm_id, user_id }, gateway = `g-${randomUUID()}`) {
  await addGateway(stack.owner, { firm_id, gateway });
  return issueGatewayToken(stack.owner, { firm_id, gateway, user_id });
}

/** A firm with one of everything that a route can name. `known(route)` gives their ids. */
async function furnished() {
  const firm_id = await stack.addFirm();
  const counsel = await stack.addCounsel({ firm_id, role: 'admin' });
  const { id: matter_id, reference } = await counsel.addMatter({ title: `In re ${SECRET} Estate` });
  const upload = {
    method: 'POST',
    headers: { 'content-type': 'text/plain' },
    body: `${SECRET} served notice on 4 March 2021.`,
  };
  const document = await (
    await counsel.fetch(`/v1/matters/${matter_id}/documents?name=notice.txt`, upload)
  ).json();
  await counsel.http('POST', `/v1/matters/${matter_id}/hearings`, { date: '2031-03-04' });
  const pleading = await addDocument(counsel, matter_id, 'reply.pdf', await pdfOf(AUTHORITY));
  const { turn_id, conversation_id } = await counsel.ask('/audit', { matter_id, attachments: [pleading.id] });
  const { intent } = await counsel.answer(`/vega facts: Add that ${SECRET} served notice.`, { matter_id });
  const link = await counsel.answer('/doc notice', { matter_id, conversation_id });
  const file = await counsel.answer('/doc notice', { matter_id, channel: 'whatsapp' });
  const ids = {
    matter_id,
    turn_id,
    conversation_id,
    document_id: document.id,
    proposal_id: intent.request_id,
  };
  const [{ record }] = await stack.query(`select 'local-' || min(id) as record from index_judgments`);
  const known = ({ path }) => ({
    ...ids,
    ...(/markup$|turns.*pages/.test(path) && { document_id: pleading.id }),
    ...{ user_id: counsel.user_id, date: '2031-03-04', page: 1, text: '/current', record },
    token: (path.includes('deliveries') ? file : link).delivery.url.split('/').at(-1),
  });
  return { counsel, firm_id, reference, ...ids, link, known };
}

describe('every route in the OpenAPI document', () => {
  let firm;
  beforeAll(async () => (firm = await furnished()));

  const guarded = () => api.routes.filter(({ security }) => security.length > 0);
  const inAMatter = () => guarded().filter(({ path }) => /(?:_id|token)\}|^\/v1\/turns$/.test(path));
  /** The links hide even that a sign-in was wanted. */
  const hides = (route) => !route['x-roles'];

  /** The replies that are not as `expected` says, depart from the document, or give the firm away. */
  async function surprises(routes, token, expected) {
    const found = [];
    for (const route of routes) {
      const { status, text, faults } = await api.call(route, token, firm.known(route));
      const leaks = !expected(route).includes(200)
        ? false
        : [SECRET, firm.firm_id].some((word) => text.includes(word));
      if (!expected(route).includes(status) || faults.length > 0 || leaks)
        found.push([route.name, status, text, faults]);
    }
    return found;
  }

  test('needs a token, but for these, which hold nothing of a firm', () => {
    const open = api.routes.filter(({ security }) => security.length === 0).map(({ path }) => path);
    expect(open.filter((path) => !/^\/(?:console\/.*|metrics)?$/.test(path))).toEqual([
      '/healthz',
      '/readyz',
      '/v1/openapi.json',
    ]);
    expect(guarded().length).toBeGreaterThan(35);
  });

  test.each(
    Object.entries({
      'no token': () => undefined,
      'an expired token': ({ subject }) => stack.token(subject, { exp: 1 }),
      'a token for another audience': ({ subject }) => stack.token(subject, { aud: 'other' }),
      'an unsigned token': ({ token }) => new UnsecuredJWT(decodeJwt(token)).encode(),
      'a token signed by another key': async ({ token }) =>
        new SignJWT(decodeJwt(token))
          .setProtectedHeader({ alg: 'EdDSA' })
          .sign((await generateKeyPair('EdDSA')).privateKey),
      'a made-up gateway token': () => `vani_gw_${'A'.repeat(43)}`,
      'an expired gateway token': async (counsel) => {
        const { token, token_id } = await gatewayToken(counsel);
        await stack.query('update gateway_tokens set expires_at = now() where id = $1', [token_id]);
        return token;
      },
    }),
  )('refuses %s', async (_, tokenOf) => {
    const token = await tokenOf(firm.counsel);
    expect(await surprises(guarded(), token, (route) => [hides(route) ? 404 : 401])).toEqual([]);
  });

  test.each(['admin', 'auditor'])(
    "shows another firm's %s nothing, and lets them change nothing",
    async (role) => {
      const { token } = await stack.addCounsel({ firm_id: await stack.addFirm(), role });
      const before = await eventsOf('firm_id', firm.firm_id, '^(?!link.denied|call|cost|frame)');
      const expected = (route) => {
        if (route['x-roles']?.includes(role) === false) return [403];
        return inAMatter().includes(route) ? [404] : [200, 201, 404, 409, 422];
      };
      expect(await surprises(guarded(), token, expected)).toEqual([]);
      expect(await eventsOf('firm_id', firm.firm_id, '^(?!link.denied|call|cost|frame)')).toEqual(before);
    },
  );

  test('hides a matter from a colleague who is not on it', async () => {
    const { token } = await stack.addCounsel({ firm_id: firm.firm_id });
    const expected = (route) => [route['x-roles']?.includes('counsel') === false ? 403 : 404];
    expect(await surprises(inAMatter(), token, expected)).toEqual([]);
  });

  test("refuses a gateway's token, but for turns, the list of matters, uploads and deliveries", async () => {
    const { token } = await gatewayToken(firm.counsel);
    const covered = guarded().filter(({ security }) => security.some((each) => each.gatewayToken));
    const others = guarded().filter((route) => !covered.includes(route));
    expect(await surprises(others, token, (route) => [hides(route) ? 404 : 403])).toEqual([]);

    const own = { turn_id: randomUUID(), conversation_id: randomUUID() };
    const statuses = {};
    for (const route of covered)
      statuses[route.name] = (await api.call(route, token, { ...firm.known(route), ...own })).status;
    expect(statuses).toEqual({
      'GET /v1/deliveries/{token}': 200,
      'GET /v1/matters': 200,
      'POST /v1/matters/{matter_id}/documents': 201,
      'POST /v1/turns': 200,
      'POST /v1/turns/{turn_id}/cancel': 202,
    });
    // Counsel sent this one by another gateway.
    const turns = covered.filter(({ path }) => path.startsWith('/v1/turns'));
    expect(await surprises(turns, token, () => [404])).toEqual([]);
  });

  test('answers those who may call it exactly as the document declares', async () => {
    const [reads, writes] = [true, false].map((reading) =>
      api.routes.filter(({ method }) => (method === 'GET') === reading),
    );
    // Erasure would leave the routes after it nothing to answer about.
    writes.sort((one, other) => /eras/.test(one.path) - /eras/.test(other.path));
    const found = [];
    for (const route of [...reads.filter(({ path }) => !path.startsWith('/console')), ...writes]) {
      const { status, text, faults } = await api.call(route, firm.counsel.token, firm.known(route));
      if (faults.length > 0 || status >= (reads.includes(route) ? 300 : 500) || status === 429)
        found.push([route.name, status, text, faults]);
    }
    expect(found).toEqual([]);
  });

  test('would be caught sending a field that its class lacks', () => {
    const faultsOf = validatorFor(api.document);
    const health = { $ref: '#/components/schemas/Health' };
    expect(faultsOf(health, { status: 'ok' })).toEqual([]);
    expect(faultsOf(health, { status: 'ok', secret: 1 })).toHaveLength(1);
  });
});

describe('an admin', () => {
  let admin, firm_id;
  beforeAll(async () => {
    firm_id = await stack.addFirm();
    admin = await stack.addCounsel({ firm_id, role: 'admin' });
  });
  const change = ({ user_id }, to, by = admin) => by.http('PATCH', `/v1/users/${user_id}`, to);

  test('adds, re-roles and disables a user, and the log names the admin', async () => {
    const invitation = { name: 'Asha Invented', role: 'auditor', subject: randomUUID() };
    const { body: added } = await admin.http('POST', '/v1/users', invitation);
    expect((await admin.http('POST', '/v1/users', invitation)).status).toBe(409);
    await change(added, { role: 'counsel' });
    const me = async (token) => (await api.call(api.route('GET /v1/me'), token, {})).text;
    const token = await stack.token(invitation.subject);
    expect(JSON.parse(await me(token))).toMatchObject({
      role: 'counsel',
      scratch_matter_id: expect.any(String),
    });

    const gateway = await gatewayToken({ firm_id, ...added });
    expect((await change(added, { role: 'counsel', disabled: true })).body.disabled).toBe(true);
    expect(await me(token)).toContain('has been disabled');
    await change(added, { disabled: false });
    expect(await me(token)).toContain('has ended');
    expect(await me(gateway.token)).toContain('revoked');

    const { body } = await admin.http('GET', `/v1/events?user_id=${admin.user_id}`);
    expect(body.events.map(({ type }) => type).join(' ')).toBe(
      'user.added user.role_changed gateway.token_revoked user.disabled user.enabled',
    );
  });

  test('cannot leave the firm with no admin', async () => {
    expect((await change(admin, { disabled: true })).status).toBe(409);
    const other = await stack.addCounsel({ firm_id, role: 'admin' });
    const demoted = { role: 'counsel' };
    const replies = await Promise.all([change(other, demoted), change(admin, demoted, other)]);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  });
});

describe('members', () => {
  test('a member adds and removes colleagues, and the log says so once', async () => {
    const [first, second] = [await stack.addCounsel(), await stack.addCounsel()];
    const { id } = await first.addMatter();
    const member = ({ user_id }) => `/v1/matters/${id}/members/${user_id}`;
    await first.http('PUT', member(second));
    expect((await first.http('PUT', member(second))).body.members).toHaveLength(2);
    expect((await first.http('DELETE', member(first))).status).toBe(204);

    expect((await first.http('GET', `/v1/matters/${id}`)).status).toBe(404);
    expect((await second.http('GET', `/v1/matters/${id}`)).status).toBe(200);
    expect(await eventsOf('matter_id', id, 'member')).toMatchObject([
      { type: 'matter.member_added', facts: { user_id: second.user_id } },
      { type: 'matter.member_removed', facts: { user_id: first.user_id } },
    ]);
  });

  test('a scratch matter takes none, and no auditor or stranger can be one', async () => {
    const counsel = await stack.addCounsel();
    const { id } = await counsel.addMatter();
    const add = async (matter, { user_id }) =>
      (await counsel.http('PUT', `/v1/matters/${matter}/members/${user_id}`)).body.detail;
    expect(await add(counsel.scratch_matter_id, stack.counsel)).toMatch(/scratch/);
    expect(await add(id, await stack.addCounsel({ role: 'auditor' }))).toMatch(/auditor/);
    expect(await add(id, await stack.addCounsel({ firm_id: await stack.addFirm() }))).toMatch(/no such user/);
  });

  test('a matter keeps a member who can sign in, even when two leave at once', async () => {
    const all = [await stack.addCounsel(), await stack.addCounsel(), await stack.addCounsel()];
    const { id } = await all[0].addMatter();
    for (const { user_id } of all) await all[0].http('PUT', `/v1/matters/${id}/members/${user_id}`);
    await setUserDisabled(stack.owner, all.pop().user_id, true);
    const left = await Promise.all(
      all.map((each) => each.http('DELETE', `/v1/matters/${id}/members/${each.user_id}`)),
    );
    expect(left.map(({ status }) => status).sort()).toEqual([204, 409]);
  });
});

describe('stored turns', () => {
  let firm;
  beforeAll(async () => (firm = await furnished()));

  test('a conversation is paged from its end, and only its own counsel can read it', async () => {
    const { counsel, matter_id, conversation_id } = firm;
    const read = async (query) =>
      (await counsel.http('GET', `/v1/conversations/${conversation_id}?${query}`)).body;
    const last = await read('limit=1');
    expect(last.turns).toMatchObject([{ text: '/doc notice', outcome: { body: firm.link.body } }]);
    expect(await read(`limit=1&before=${last.earlier}`)).toMatchObject({
      turns: [{ turn_id: firm.turn_id }],
      earlier: null,
    });
    const listed = await counsel.http('GET', `/v1/matters/${matter_id}/conversations`);
    expect(listed.body.conversations.map(({ turns }) => turns)).toEqual([1, 2, 1]);

    const colleague = await stack.addCounsel({ firm_id: firm.firm_id });
    await counsel.http('PUT', `/v1/matters/${matter_id}/members/${colleague.user_id}`);
    expect(
      (await colleague.http('GET', `/v1/matters/${matter_id}/conversations`)).body.conversations,
    ).toEqual([]);
    for (const path of [`/v1/conversations/${conversation_id}`, `/v1/turns/${firm.turn_id}`])
      expect((await colleague.http('GET', path)).status).toBe(404);

    const audits = `/v1/matters/${matter_id}/audits`;
    expect((await colleague.http('GET', audits)).body.audits).toMatchObject([{ turn_id: firm.turn_id }]);
    expect((await colleague.http('GET', `${audits}/${firm.turn_id}`)).body.user_id).toBe(counsel.user_id);
    expect((await colleague.http('GET', `${audits}/${firm.link.turn_id}`)).status).toBe(404);
  });

  test('reading one logs the pages that it shows again, and mints no link', async () => {
    const { counsel, matter_id, document_id } = firm;
    const { turn_id } = await counsel.answer('/exact served notice', { matter_id });
    const since = (await eventsOf('matter_id', matter_id, '^(link|document)')).length;
    expect(
      (await counsel.http('GET', `/v1/turns/${firm.link.turn_id}`)).body.outcome.delivery,
    ).toBeUndefined();
    expect((await counsel.http('GET', `/v1/turns/${turn_id}`)).body.outcome.body).toContain(SECRET);
    expect((await eventsOf('matter_id', matter_id, '^(link|document)')).slice(since)).toMatchObject([
      { type: 'document.read', facts: { document_id, pages: [1] } },
    ]);
  });

  test('WhatsApp gets the same parts on a replay, and other channels get none', async () => {
    const { counsel, matter_id } = firm;
    const text = `/audit ${Array.from({ length: 40 }, (_, n) => AUTHORITY.replace('9001', `${9100 + n}`).replace('Ombir', `Om${'b'.repeat(n)}ir`)).join('\n')}`;
    const question = { matter_id, channel: 'whatsapp', turn_id: randomUUID() };
    const { parts } = await counsel.answer(text, question);
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.join('\n').match(/^\d+\. Tarangini.*\nFinding: /gm)).toHaveLength(40);
    expect(parts.join()).not.toMatch(/[|*\\]/);
    expect((await counsel.answer(text, question)).parts).toEqual(parts);
    expect(firm.link.parts).toBeUndefined();
  });

  test('events on NATS are as the AsyncAPI document declares', async () => {
    const document = JSON.parse(JSON.stringify(asyncApi()));
    const messages = Object.values(document.channels).flatMap((channel) => Object.values(channel.messages));
    const faultsOf = validatorFor(document);
    const events = [];
    for (const text of [
      'Good morning',
      `/verify ${AUTHORITY}`,
      '/doc notice',
      '/card notice',
      '/search notice',
      '/hearing',
      '',
    ])
      events.push(...(await firm.counsel.ask(text, { matter_id: firm.matter_id })).events);
    expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['turn.delta', 'turn.failed']));
    expect(
      events.flatMap((event) => faultsOf(messages.find(({ name }) => name === event.type).payload, event)),
    ).toEqual([]);
  });
});

describe('limits', () => {
  async function untilRefused(attempt, isRefusal) {
    for (let count = 0; count < 2000; count++) {
      const result = await attempt();
      if (isRefusal(result)) return { count, result };
    }
    throw new Error('Nothing was refused.');
  }
  const is429 = ({ status }) => status === 429;

  test('too many requests get 429 and Retry-After, and trouble nobody else', async () => {
    const { token } = await stack.addCounsel();
    const volley = () =>
      Promise.all(Array.from({ length: 50 }, () => api.call(api.route('GET /v1/me'), token, {})));
    const { count, result } = await untilRefused(volley, (replies) => replies.some(is429));
    expect(count).toBeGreaterThanOrEqual(4);
    const { headers, text, faults } = result.find(is429);
    expect([headers.get('retry-after'), faults]).toEqual([/again in (\d+) s/.exec(text)[1], []]);
    expect(text).toContain('VANI_USER_REQUESTS_A_MINUTE');
    expect((await stack.counsel.http('GET', '/v1/me')).status).toBe(200);
  });

  test('too many turns are refused and not stored, while an outcome can still be recovered', async () => {
    const counsel = await stack.addCounsel();
    const { turn_id } = await counsel.answer('/current');
    const known = { matter_id: counsel.scratch_matter_id, text: '/current' };
    const send = (id) =>
      api.call(api.route('POST /v1/turns'), counsel.token, { ...known, turn_id: id, conversation_id: id });
    const { count } = await untilRefused(() => send(randomUUID()), is429);
    expect(await stack.query('select from turns where user_id = $1', [counsel.user_id])).toHaveLength(
      count + 1,
    );
    expect(sseEvents((await send(turn_id)).text)).toMatchObject([{ type: 'turn.completed' }]);

    const { result } = await untilRefused(
      () => counsel.ask('/current'),
      ({ outcome }) => outcome.code,
    );
    expect(result.outcome).toMatchObject({
      code: 'OVERLOADED',
      retryable: true,
      message: expect.stringContaining('20 turns a minute'),
    });
  });

  test("JSON under curl's default type is refused for its type, and not for its fields", async () => {
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    const response = await stack.counsel.fetch('/v1/turns', {
      method: 'POST',
      headers,
      body: '{"text":"a"}',
    });
    expect([response.status, (await response.json()).detail]).toEqual([415, expect.stringContaining('JSON')]);
  });

  test('a body past the limit is refused by name', async () => {
    const { status, body } = await stack.counsel.http('PUT', '/v1/matters', { title: 'a'.repeat(100_000) });
    expect([status, body.detail]).toEqual([
      413,
      expect.stringContaining('100000 bytes (VANI_MAX_BODY_BYTES)'),
    ]);
  });
});

describe('the commands', () => {
  const FIRM = ['--firm', 'invented &  co.'];
  const me = async (token) => (await api.call(api.route('GET /v1/me'), token, {})).status;

  test('an admin adds a firm, a user and a member, and disables the user', async () => {
    const [{ firm_id }] = await vani('firm', 'add', 'Invented & Co.', '--json');
    const { id, reference } = await (await stack.addCounsel({ firm_id })).addMatter();
    await vani('user', 'add', 'Asha Invented', ...FIRM);
    const token = await vani('user', 'token', 'asha invented', ...FIRM);
    await vani('member', 'add', 'Asha Invented', '--matter', reference.toLowerCase(), ...FIRM);
    expect((await api.call(api.route('GET /v1/matters'), token, {})).text).toContain(id);

    await vani('user', 'disable', 'Asha Invented', ...FIRM);
    expect(await me(token)).toBe(401);
    const logged = (await eventsOf('firm_id', firm_id, '')).filter(({ actor }) => actor === 'operator');
    expect(logged.map(({ type }) => type).join(' ')).toBe(
      'firm.added user.added user.added user.token_issued matter.member_added user.disabled',
    );
  });

  test('the example gateway is the one that 0.1.0 released, so the next test shows that such a gateway still runs', () => {
    // Before the example is changed, copy it to test/releases, and have the next test run both.
    expect(sha256(readFileSync('examples/gateway.js', 'utf8'))).toBe(
      'f39103028aa4b8fc7f71be30f658f19dfcb8edb29bd51c747cb71692e7baad22',
    );
  });

  test('the example gateway answers with a token that is stored as a hash, until it is revoked', async () => {
    const { counsel, firm_id, reference, matter_id } = await furnished();
    const [credentials] = await vani('gateway', 'add', 'WhatsApp', '--firm', firm_id, '--json');
    const token = await vani('gateway', 'token', 'whatsapp', counsel.user_id);
    const file = stack.home.path('gateway.json');
    writeFileSync(file, JSON.stringify(credentials));
    const run = promisify(execFile)(process.execPath, ['examples/gateway.js', file, reference], {
      env: { VANI_TOKEN: token },
    });
    run.child.stdin.end('/current\n/doc notice\n');
    expect((await run).stdout).toMatch(
      /^In re Quillfeather Estate\n\n• Reference: [^]*\[notice.txt, 43 bytes\]/,
    );

    const kept = JSON.stringify(
      await stack.query('select t.*, e.facts from gateway_tokens t join events e using (firm_id)'),
    );
    expect(kept).toContain(sha256(token));
    expect(kept + stack.logs()).not.toContain(token);

    const gateway = await Gateway.connect({ url: credentials.nats_url, name: 'whatsapp' });
    onTestFinished(() => gateway.close());
    const question = { token, matter_id, text: '/current', channel: 'whatsapp' };
    expect((await counsel.ask('/current', question)).outcome.message).toMatch(/another gateway/);
    expect((await gateway.outcome(question)).type).toBe('turn.completed');
    await vani('gateway', 'revoke', 'whatsapp', counsel.user_id);
    expect((await gateway.outcome(question)).code).toBe('UNAUTHENTICATED');

    const second = await gatewayToken(counsel, 'whatsapp');
    await vani('gateway', 'remove', 'whatsapp');
    await expect(Gateway.connect({ url: credentials.nats_url, name: 'whatsapp' })).rejects.toThrow(
      /Authorization/,
    );
    expect(await addGateway(stack.owner, { firm_id: stack.counsel.firm_id, gateway: 'whatsapp' })).toBe(
      'taken',
    );
    expect(await addGateway(stack.owner, { firm_id, gateway: 'whatsapp' })).toBe('added');
    expect(await addGateway(stack.owner, { firm_id, gateway: 'whatsapp' })).toBe('known');
    expect(await me(second.token)).toBe(401);
    expect((await eventsOf('firm_id', firm_id, '^gateway')).map(({ type }) => type.slice(8)).join(' ')).toBe(
      'added token_issued token_revoked token_issued token_revoked removed added',
    );
  });

  test.each(['http-desk', 'a.b'])('no gateway can be called %s', async (name) => {
    expect((await stack.cli(['gateway', 'add', name])).code).toBe(2);
  });

  test('piped chat is a turn for each line, in one conversation until /new', async () => {
    const stdin = '\uFEFFGood\\\r\nmorning\r\n\r\n/current\r\n/new\r\n/current\r\n/exit\r\n/help';
    const { code, stdout } = await stack.cli(['chat'], { stdin });
    expect([code, stdout.match(/You said|scratch matter/g)]).toEqual([
      0,
      ['You said', 'scratch matter', 'scratch matter'],
    ]);
    const { body } = await stack.counsel.http(
      'GET',
      `/v1/matters/${stack.counsel.scratch_matter_id}/conversations`,
    );
    expect(body.conversations).toMatchObject([
      { turns: 1 },
      { turns: 2, title: 'Good morning', channel: 'cli' },
    ]);
  });
});
