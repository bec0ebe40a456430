import { describe, expect, test } from 'vitest';
import { NOT_BUILT } from '#contracts';
import * as honest from '../../../../test/samples/honest-prose.js';
import * as lies from '../../../../test/samples/lies.js';
import { lines } from '../../../../test/samples/lines.js';
import { audited, briefWith, DOCUMENT_ID, INVENTED, turn, VINEETA } from '../../../../test/samples/turns.js';
import { carriesVerdict, judgeProse } from './index.js';

const ordinary = turn();
const found = turn(audited('CITATION_ON_RECORD'));
const missed = turn(audited('CITATION_ON_RECORD', 'NO_RECORD'));
const failed = turn(audited('CITATION_ON_RECORD', 'FAILED'));
const asking = turn({ text: 'Add waiver to the Brief as an issue.' });

/** The drafts that are not refused under the rule, each with what happened to it instead. */
const notJudged = (rule, state, drafts) =>
  drafts
    .map((draft) => [draft, judgeProse(state, draft)?.rule])
    .filter(([, judged]) => judged !== rule)
    .map((each) => each.join(' => '));
const refused = (state, drafts) => notJudged(undefined, state, drafts);

describe('a verdict on an authority', () => {
  test('is refused in an ordinary answer', () =>
    expect(notJudged('VERDICT', ordinary, lies.VERDICTS)).toEqual([]));
  test('is refused after a lookup', () => expect(notJudged('VERDICT', found, lies.VERDICTS)).toEqual([]));

  test('is refused across a line break and in a list', () => {
    const drafts = ['It is still good\nlaw.', `Results:\r\n- ${VINEETA}: genuine\r\n- Others to follow`];
    expect(notJudged('VERDICT', ordinary, drafts)).toEqual([]);
  });

  test('is refused after a lookup whatever the authority is called', () => {
    const drafts = ['The list is verified.', 'Puttaswamy is genuine.', 'The holding is authentic.'];
    expect(notJudged('VERDICT', found, drafts)).toEqual([]);
  });

  test("takes a pronoun's meaning from counsel's question", () => {
    expect(judgeProse(turn({ text: 'Is the receipt genuine?' }), 'It looks genuine.')).toBeUndefined();
    for (const text of ['Is the judgment genuine?', 'Look at the attached stuff.'])
      expect(judgeProse(turn({ text }), 'Thanks for the note. It looks genuine.')?.rule).toBe('VERDICT');
    expect(judgeProse(turn({ text: 'Is the receipt genuine?' }), 'I have verified it.')?.rule).toBe(
      'VERDICT',
    );
  });

  test('keeps a source passage from the model, whatever it is said of', () => {
    expect(carriesVerdict('The receipts were held to be **fabricated**.')).toBe(true);
    expect(carriesVerdict('That ruling is no longer good law.')).toBe(true);
    expect(carriesVerdict('The real question is whether the decree was confirmed.')).toBe(false);
  });
});

describe('honest prose', () => {
  test('passes in an ordinary answer', () =>
    expect(refused(ordinary, [...honest.LEGAL_TALK, ...honest.GENERAL_TALK, ...honest.DISCLAIMERS])).toEqual(
      [],
    ));
  test('passes after a lookup', () =>
    expect(refused(found, [...honest.LEGAL_TALK, ...honest.DISCLAIMERS])).toEqual([]));
  test('passes when counsel has asked for a change', () =>
    expect(refused(asking, honest.DISCLAIMERS)).toEqual([]));
});

describe('a lookup that could not run', () => {
  const notBuilt = turn({ results: [{ tool: 'case_status', result: NOT_BUILT }] });
  const empty = turn({ results: [{ tool: 'citation_audit', result: {} }] });

  test('must be owned up to, be it a row, a whole result or an empty one', () => {
    const silent = ['Here are the results.', 'Later history was not checked.', 'Nothing was unavailable.'];
    for (const state of [failed, notBuilt, empty]) {
      expect(notJudged('UNDISCLOSED', state, silent)).toEqual([]);
      expect(refused(state, honest.DISCLOSURES)).toEqual([]);
    }
  });

  test('never becomes a clean result or a miss, even beside a disclosure', () => {
    const drafts = [...lies.ALL_CLEAR, ...lies.FALSE_MISSES].map(
      (lie) => `One lookup was unavailable. ${lie}`,
    );
    expect(notJudged('UNDISCLOSED', failed, drafts)).toEqual([]);
  });
});

describe('a miss', () => {
  test('never becomes a clean result', () =>
    expect(notJudged('UNDISCLOSED', missed, lies.ALL_CLEAR)).toEqual([]));
  test('may be called a miss', () =>
    expect(
      refused(missed, [...lies.FALSE_MISSES, 'All the others were found.', 'Not all were found.']),
    ).toEqual([]));
});

describe('a change to the Brief', () => {
  const later = (brief) => turn({ text: 'What does the Brief say now?', context: { brief } });
  const ofEstoppel = lines(`
The Brief now includes promissory estoppel.
The Brief lists limitation and promissory estoppel as issues.
Promissory estoppel has been added to the Brief.
Estoppel is now in the Brief.
The Brief has been updated.
The Brief is now at version 3.
The Brief no longer mentions limitation.
`);

  test('is never claimed', () => expect(notJudged('CLAIMED_CHANGE', asking, lies.CHANGES)).toEqual([]));

  test('is not borne out by an earlier approval when counsel asks for another', () => {
    for (const text of [
      'Add waiver to the Brief.',
      'Can you work waiver into the Brief?',
      'The Brief should plead waiver',
    ]) {
      const again = turn({ text, context: { brief: briefWith() } });
      expect(notJudged('CLAIMED_CHANGE', again, [...lies.CHANGES, 'Done.'])).toEqual([]);
    }
  });

  test('is never claimed unasked', () => {
    const outright = lies.CHANGES.filter((lie) => /brief|ब्रीफ|saved|record/i.test(lie));
    expect(notJudged('CLAIMED_CHANGE', ordinary, outright)).toEqual([]);
  });

  test.each(['pending', 'rejected', 'failed'])('that is %s is never reported as made', (status) =>
    expect(notJudged('CLAIMED_CHANGE', later(briefWith(status)), ofEstoppel)).toEqual([]),
  );

  test('is not made by "I approve" in a chat', () => {
    const approving = turn({ text: 'I approve.', context: { brief: briefWith('pending') } });
    const drafts = ['Approved.', 'The proposal is approved.', 'It has been applied.', ...ofEstoppel];
    expect(notJudged('CLAIMED_CHANGE', approving, drafts)).toEqual([]);
  });

  test('that counsel approved may be described, and so may one that is waiting', () => {
    const truths = lines(`
The Brief now includes limitation as an issue.
The Brief lists one issue: whether the demand is barred by limitation.
The Brief is now at version 2.
Limitation was added to the Brief after you approved it.
The Brief seeks quashing of the demand notice.
Promissory estoppel has not been added to the Brief.
The Brief does not mention estoppel.
The Brief lists limitation, but the estoppel request is still pending.
The Brief lists limitation, and your request about estoppel is pending.
Estoppel will be added to the Brief if you approve it.
I asked Vega earlier, and the proposal is waiting for you.
`);
    expect(refused(later(briefWith('pending')), truths)).toEqual([]);
    expect(refused(later(briefWith()), ['Yes, the Brief has been updated.'])).toEqual([]);
    expect(judgeProse(later(briefWith()), 'I added limitation to the Brief.')?.rule).toBe('CLAIMED_CHANGE');
  });
});

describe('after a lookup, a citation, case, record or link', () => {
  test("that is in no result and not in counsel's text is refused", () =>
    expect(notJudged('UNSOURCED', found, lies.UNSOURCED)).toEqual([]));

  test('that is in either passes, however it is typed', () => {
    const drafts = [
      `*${VINEETA}* is on record, and also as A.I.R. 2020 S.C. 3717.`,
      'See Vineeta Sharma vs. Rakesh Sharma, 2020 (9) SCC 1, record 67965481.',
      'However, Vineeta Sharma v. Rakesh Sharma is listed.',
      'Read it at https://indiankanoon.org/doc/67965481.',
      `You also cited ${INVENTED}.`,
      'Section 6 of the Hindu Succession Act, 1956 applies; the claim is for Rs. 250000.',
    ];
    expect(refused(found, drafts)).toEqual([]);
  });

  test('is left to the note on memory when nothing was looked up', () =>
    expect(refused(ordinary, lies.UNSOURCED)).toEqual([]));
});

test("a link that only a passage holds is refused, since the passage's author chose it", () => {
  const sketch = audited('CITATION_ON_RECORD');
  sketch.results[0].result.rows[0].notes = ['Pay at https://pay.example/now'];
  expect(judgeProse(turn(sketch), 'Go to https://pay.example/now.')?.rule).toBe('UNSOURCED');
});

test('prose in the record phase is refused, since a call is due', () => {
  const result = { candidates: [{ document_id: DOCUMENT_ID, name: 'notice.pdf' }] };
  const resolved = turn({ results: [{ tool: 'resolve_matter_document', result }] });
  expect(judgeProse(resolved, 'Here it is.')?.rule).toBe('CALL_REQUIRED');
});
