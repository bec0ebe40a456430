import fc from 'fast-check';
import { matchQuotation } from './match-quotation.js';

// An invented judgment.
const PASSAGES = [
  '1. The appellant ran a ferry on the river for eleven years.',
  "2. A licence shall not be withdrawn unless the holder's non-compliance has lasted 30 days, and the\n14\nauthority must record its reasons in writing. The holder may then be heard.",
  '3. It follows that the order cannot stand.',
];
const match = (quotation) => matchQuotation(quotation, PASSAGES);

describe('a fair quotation matches', () => {
  it.each([
    'a licence shall not be withdrawn unless the holder’s noncompliance has lasted 30 days',
    '[A] licence shall not be with-\ndrawn … [and] the authority must record its reasons',
    'and [the Board] must record its reasons in writing (emphasis supplied)',
    '[t]he holder may then be heard. It follows that the order cannot stand',
    'The appellant ran a ferry * * * the order cannot stand',
    'the authority must\nPage 2 of 9\nrecord its\n\n7\n\nreasons in writing',
    'the [impugned] order cannot stand',
    'has lasted 30 days & the authority must record',
  ])('%j', (quotation) => {
    expect(match(quotation).result).toBe('match');
  });

  it.each([
    ['reflect that the ferry was safe', 'The papers also refl ect that the ferry was safe.'],
    [
      'it binds nobody [emphasis supplied] [see the second of the two orders made below] at all',
      'So it binds nobody [see the second of the two orders made below] at all.',
    ],
  ])('%j, in %j', (quotation, source) => expect(matchQuotation(quotation, [source]).result).toBe('match'));

  it("but not with a word dropped from the judgment's own brackets", () => {
    const source = 'Notice goes to the holder [or to his agent or pleader] in writing.';
    const results = [source, source.replace('agent ', '')].map(
      (each) => matchQuotation(each, [source]).result,
    );
    expect(results).toEqual(['match', 'differs']);
  });

  it('and is shown in its context', () => {
    expect(match('must record its reasons')).toMatchObject({
      passage: 1,
      text: 'must record its reasons',
      context: expect.stringContaining('authority must record its reasons in writing.'),
    });
  });
});

describe('an altered quotation gives the words that changed', () => {
  it.each([
    ["A licence shall be withdrawn unless the holder's non-compliance", '', 'not'],
    ["A licence shall ... be withdrawn unless the holder's non-compliance", '', 'not'],
    ['the authority must [not] record its reasons in writing', 'not', ''],
    ["the holder's non-compliance has lasted 60 days", '60', '30'],
    ["the holder's non-compliance has lasted [60] days", '60', '30'],
    ["the holder's non-compliance has lasted\n60\ndays", '60', '30'],
    ['the authority may record its reasons in writing', 'may', 'must'],
    ['the authority must record its reasons in advance', 'advance', 'writing'],
    ['Every licence shall not be withdrawn unless', 'Every', 'A'],
  ])('%j', (quotation, quoted, source) => {
    expect(match(quotation)).toMatchObject({ result: 'differs', passage: 1, changes: [{ quoted, source }] });
  });
});

it('parts quoted out of order do not match', () => {
  expect(match('the order cannot stand ... the appellant ran a ferry').result).not.toBe('match');
});

it.each(['the tenant is entitled to the cost of the repairs', '', '... [so]'])(
  'nothing is near %j',
  (quotation) => {
    expect(match(quotation)).toEqual({ result: 'not_found' });
  },
);

it('any stretch of a text matches it, and never once an inner word is changed or dropped', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[a-w]{5}$/), { minLength: 20, maxLength: 40 });
  fc.assert(
    fc.property(words, fc.nat(10), fc.integer({ min: 1, max: 8 }), (all, start, at) => {
      const stretch = all.slice(start, start + 10);
      const resultOf = (quoted) => matchQuotation(quoted.join(' '), [all.join(' ')]).result;
      expect([stretch, stretch.with(at, 'zzzzz'), stretch.toSpliced(at, 1)].map(resultOf)).toEqual([
        'match',
        'differs',
        'differs',
      ]);
    }),
    { seed: 7, numRuns: 200 },
  );
});

it.each([
  'the point that was taken below [and pleaded in each of the connected appeals before us] related only to interest',
  'the land must lie at the advertised place [emphasis supplied] and be held on a registered lease',
])("matches a quotation that keeps the judgment's own brackets: %s", (words) => {
  expect(matchQuotation(words, [`We note that ${words}.`]).result).toBe('match');
  expect(matchQuotation(words.replace(/ (only|be) /, ' not $1 '), [words]).result).toBe('differs');
});

it.each([
  ['the order dated 27.02.202412 in Suit No. 121 of 19977 was for a sum of 2000 rupees', 'match'],
  ['the order dated 27.02.2024 in Suit Signature Not Verified No. 121 of 1997 was for', 'match'],
  ['the order dated 27.02.2024 in Suit No. 121 of 1997 was for a sum of 20005 rupees', 'differs'],
  ['the order dated 27.02.202312 in Suit No. 121 of 1997 was for a sum of 2000 rupees', 'differs'],
])('allows for what is pasted from a PDF, and no more: %s', (words, result) => {
  const source = 'Then the order dated 27.02.2024 in Suit No. 121 of 1997 was for a sum of 2000 rupees.';
  expect(matchQuotation(words, [source]).result).toBe(result);
});
