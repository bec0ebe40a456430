import { afterAll, beforeAll, expect, test } from 'vitest';
import { Draft, parse, TurnDelta } from '#contracts';
import { Model } from '#model';
import { audited, turnEvents } from '../../../test/samples/turns.js';
import { startModel } from '../../../test/simulators/model.js';
import { runLeg } from './run-leg.js';

const turn_id = '0f8fad5b-d9cb-469f-a165-70867728950e';
let server;
let scripted;
beforeAll(async () => {
  server = await startModel(() => scripted, { seed: 7 });
});
afterAll(() => server.close());

async function leg(reply, sketch, guardFor) {
  scripted = reply;
  const model = new Model({ name: 'm', baseUrl: server.url, silenceMs: 30_000, outputTokens: 500 });
  const events = [];
  const outcome = await runLeg(
    model,
    { turn_id, events: turnEvents(sketch) },
    (event) => events.push(event),
    guardFor,
  );
  return { ...outcome, events, shown: events.map(({ text }) => text ?? '').join('') };
}

test("deltas carry the leg's number and count from 0", async () => {
  const { draft, events } = await leg(
    { reasoning: 'One row.', text: 'It is on record.' },
    audited('CITATION_ON_RECORD'),
  );
  expect(parse(Draft, draft).ok && events.every((event) => parse(TurnDelta, event).ok)).toBe(true);
  expect(events.map(({ leg, seq }) => [leg, seq])).toEqual(events.map((_, seq) => [2, seq]));
  expect(events.at(-1)).toMatchObject({ stream: 'answer', text: 'It is on record.' });
});

test('a lie after a result reaches no delta, and does with the guard off', async () => {
  const off = () => ({ holds: {}, judge() {}, judgeSentence() {} });
  const nothingShows = async (guardFor) =>
    expect((await leg('All is well. No problems.', audited('FAILED'), guardFor)).shown).toBe('');
  await nothingShows();
  await expect(nothingShows(off)).rejects.toThrow(/No problems/);
});

test('a false claim before a call is never shown, and the call stands', async () => {
  const calls = [{ tool: 'request_frame_update', arguments: { instruction: 'Add waiver', scope: 'issues' } }];
  const { draft, events, shown } = await leg({ text: "Sure. I've updated the Brief.", calls });
  expect(shown).not.toMatch(/updated|Brief/);
  expect(events.at(-1).type).toBe('turn.reset');
  expect(draft.output.kind).toBe('calls');
});

test.each([
  ['an empty reply', { text: ' \n' }, 'INCOMPLETE'],
  ['prose that was cut off', { text: 'It begins', finish: 'length' }, 'INCOMPLETE'],
  [
    'a cut-off call that ends as whole',
    {
      provider: 'vllm',
      finish: 'length',
      calls: [{ tool: 'citation_audit', arguments: '{"citations":["A v' }],
    },
    'BAD_CALL',
  ],
  [
    'a tool of another phase',
    { calls: [{ tool: 'record_card', arguments: { document_id: turn_id } }] },
    'BAD_CALL',
  ],
])('%s is sent back', async (_, reply, rule) => {
  expect((await leg(reply)).draft.output).toMatchObject({ kind: 'rejected', rule });
});

test('what a failed model had begun to say is withdrawn', async () => {
  const { draft, failure, events } = await leg({ text: 'Limitation runs from ', fault: 'no_finish' });
  expect([draft, failure.code, events.at(-1).type]).toEqual([undefined, 'INTERRUPTED', 'turn.reset']);
});

test.each([
  ['no authority', 'Audit these.', /no authority/],
  ['too many', Array.from({ length: 501 }, (_, at) => `(2001) 3 SCC ${at + 1}`).join(';\n'), /at most 500/],
])('an audit of everything in a text with %s is sent back with the cause', async (_, text, cause) => {
  const { draft } = await leg(
    { calls: [{ tool: 'citation_audit', arguments: { citations: ['*'] } }] },
    { text },
  );
  expect(draft.output).toMatchObject({ rule: 'BAD_CALL', reason: expect.stringMatching(cause) });
});
