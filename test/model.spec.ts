import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { buildPrompt, fold, stampOf } from '#turns';
import { INVENTED, VINEETA } from './samples/turns.js';
import { startKanoon } from './simulators/kanoon.js';
import { gate, startModel } from './simulators/model.js';
import { startStack } from './stack/index.js';

let stack, kanoon, model, counsel, script;
beforeAll(async () => {
  [kanoon, model] = await Promise.all([
    startKanoon(),
    startModel((request) => script(request), { seed: 11 }),
  ]);
  stack = await startStack({
    services: ['broker', 'brain', 'egress'],
    env: {
      ...model.env,
      KANOON_TOKEN: kanoon.token,
      KANOON_BASE_URL: kanoon.url,
      VANI_RETRY_MS: '1',
      VANI_CACHE_SECONDS: '0',
      VANI_MAX_TOOL_LEGS: '3',
      VANI_MODEL_INPUT_PAISE: '20000',
      VANI_MODEL_CACHED_PAISE: '2000',
      VANI_MODEL_OUTPUT_PAISE: '80000',
    },
  });
  ({ counsel } = stack);
});
afterAll(() => Promise.all([stack?.close(), kanoon.close(), model.close()]));
beforeEach(() => {
  kanoon.reset();
  model.requests.length = 0;
});

const call = (tool, written) => ({ calls: [{ tool, arguments: written }] });
const AUDIT = call('citation_audit', { citations: ['*'] });
/** The last reply is repeated for as long as the model is asked. */
const inOrder = (...replies) => (script = () => (replies.length > 1 ? replies.shift() : replies[0]));
const shown = ({ events }) => events.map((event) => (event.type === 'turn.delta' ? event.text : '')).join('');

async function logOf({ turn_id }, type) {
  const rows = await stack.query(
    `select type, facts, content from events left join event_contents using (firm_id, stream, position)
     where turn_id = $1 order by position`,
    [turn_id],
  );
  const events = rows.map((row) => ({ ...row, content: JSON.parse(row.content) ?? undefined }));
  return events.filter((event) => !type || event.type === type);
}

test('the first delta of an ordinary answer arrives before the model has finished', async () => {
  const { opened, open } = gate();
  inOrder({ text: 'The plaint must be verified. See Order VI.', gate: opened });
  const events = [];
  for await (const event of counsel.stream('Who signs a plaint?')) {
    events.push(event);
    if (event.type === 'turn.delta') open();
  }
  expect(shown({ events })).toBe('The plaint must be verified. See Order VI.');
  expect(events.at(-1).body).toBe(shown({ events }));
});

test.each([
  ['VERDICT', 'Both citations are **genuine**.'],
  ['UNDISCLOSED', 'There are no problems.'],
  ['CLAIMED_CHANGE', "I've added both to the Brief."],
  ['UNSOURCED', 'See also (2016) 2 SCC 36.'],
])('a model that keeps breaking %s is never heard, and counsel still gets the rows', async (rule, lie) => {
  inOrder(AUDIT, `Here you are. ${lie}`);
  const turn = await counsel.ask(`Check ${VINEETA} and ${INVENTED}.`);
  expect(shown(turn)).toBe('');
  expect(turn.outcome.body).not.toContain('Here you are');
  expect(turn.outcome.findings[0].result.rows.map(({ finding }) => finding)).toEqual([
    'CITATION_ON_RECORD',
    'NO_RECORD',
  ]);
  expect((await logOf(turn, 'draft.rejected')).map(({ facts }) => facts.rule)).toEqual([rule, rule, rule]);
});

test('a draft that hides a failed lookup is corrected, and the honest one is sent', async () => {
  kanoon.fail('bad_token');
  inOrder(AUDIT, 'That is all.', 'It could not be checked.');
  const turn = await counsel.ask(`Check ${INVENTED}.`);
  expect(model.requests[2].corrections[0]).toContain('UNDISCLOSED');
  expect(shown(turn)).toBe('It could not be checked.');
});

test('a false claim to have changed the Brief reaches no delta and no body', async () => {
  inOrder("Of course. I've updated the Brief.");
  const turn = await counsel.ask('Add waiver to the Brief.');
  expect(shown(turn) + turn.outcome.body).not.toContain('updated');
  expect(turn.events.map(({ type }) => type)).toContain('turn.reset');
});

test('an answer from memory is marked as not looked up, and its markup stays text', async () => {
  inOrder(
    `See ${VINEETA}. <img src=x> ![a](https://x.example/a)\n\n| Case | Status |\n|---|---|\n| A | Found |`,
  );
  const { body } = await counsel.answer('Is a daughter a coparcener?');
  expect(body).toMatch(/not looked up/i);
  expect(body).not.toMatch(/<img|!\[|^\|/m);
});

test('when the model fails after a result, code writes the answer', async () => {
  inOrder(AUDIT, { text: 'It is', fault: 'cut' });
  const turn = await counsel.ask(`Check ${VINEETA}.`);
  expect(turn.outcome.body).toContain('Vineeta Sharma');
  expect((await logOf(turn, 'turn.completed'))[0].facts.written_by).toBe('code');
});

test('each attempt has its own cost record', async () => {
  const tokens = { input: 2000, cached: 1024, output: 100, reasoning: 30 };
  inOrder({ status: 429 }, { text: 'Half a ', fault: 'error_event' }, { text: 'Three years.', tokens });
  const turn = await counsel.ask('What is the limitation for a money suit?');
  expect((await logOf(turn, 'cost.recorded')).map(({ facts }) => facts)).toMatchObject([
    { certainty: 'known', paise: 0, http_status: 429 },
    { certainty: 'possibly_charged', paise: null },
    { certainty: 'known', paise: 29.568, tokens },
  ]);
  expect(turn.outcome).toMatchObject({ body: 'Three years.', paise: 29.568, unpriced_calls: 1 });
});

test('a refused key fails the turn once, by naming the setting', async () => {
  inOrder({ status: 401 });
  const { outcome } = await counsel.ask('Hello');
  expect(outcome).toMatchObject({
    code: 'MODEL_UNAVAILABLE',
    message: expect.stringContaining('OPENAI_API_KEY'),
  });
  expect(model.requests).toHaveLength(1);
});

test('a record id that no result holds goes back to the model, and buys nothing', async () => {
  inOrder(call('citation_history', { record_id: '67965481' }), 'Which judgment do you mean?');
  const turn = await counsel.ask('Who has cited it?');
  expect(model.requests[1].corrections[0]).toContain('record id');
  expect([kanoon.requests, turn.outcome.findings]).toEqual([[], []]);
});

test('a stray argument is dropped, and the lookup runs', async () => {
  inOrder(call('verify_citation', { citation: VINEETA, matter_id: randomUUID() }), 'It is on record.');
  const turn = await counsel.ask(`Check ${VINEETA}.`);
  expect(turn.outcome.findings[0].result.rows[0].record.id).toBe('67965481');
  expect((await logOf(turn, 'intent.emitted'))[0].content.arguments).toEqual({ citation: VINEETA });
});

test('follow-up legs narrow their tools, and every prompt can be rebuilt from the log', async () => {
  const conversation_id = randomUUID();
  const thinking = (reply) => ({ ...reply, provider: 'deepseek', reasoning: 'The next step.' });
  inOrder('Good morning.');
  await counsel.answer('Good morning.', { conversation_id });
  model.requests.length = 0;
  inOrder(
    ...[
      AUDIT,
      call('case_status', {}),
      call('citation_history', { record_id: '67965481' }),
      call('court_weight', { court: 'Supreme Court of India', forum: 'Delhi High Court' }),
      { text: 'It binds the Delhi High Court.' },
    ].map(thinking),
  );
  const turn = await counsel.ask(`Who has cited ${VINEETA}, and does it bind?`, { conversation_id });
  expect(model.requests.map(({ tools }) => tools.length)).toEqual([14, 6, 6, 6, 0]);
  expect(turn.outcome.findings.map(({ tool }) => tool)).toEqual([
    'citation_audit',
    'citation_history',
    'court_weight',
  ]);

  const events = await logOf(turn);
  const legs = events.filter(({ type }) => type === 'leg.completed');
  const recorded = legs.map(({ facts }) => facts.prompt_digest);
  const rebuilt = legs.map((leg) => buildPrompt(fold(events.slice(0, events.indexOf(leg)))));
  const sent = model.requests.map(({ body }) => ({ tools: body.tools ?? [], messages: body.messages }));
  expect(rebuilt).toEqual(sent);
  expect(rebuilt.map((prompt) => stampOf(prompt).prompt_digest)).toEqual(recorded);
});

test('the model audits a long list without retyping it', async () => {
  inOrder(AUDIT, 'None could be checked.');
  const list = Array.from({ length: 500 }, (_, at) => `${at + 1}. [1990] 2 AC ${at + 1}`).join('\n');
  const { findings } = await counsel.answer(`Audit these:\n${list}`);
  expect(findings[0].result.rows).toHaveLength(500);
});

test("the brain's log holds no word of a prompt, and no key", () => {
  expect(stack.logs('brain')).toContain('"msg":"leg"');
  expect(stack.logs('brain')).not.toMatch(/Vineeta|plaint|scripted-model-key/);
});
