import { describe, expect, test } from 'vitest';
import { indexPage } from '../index-page.js';
import { findOnPage } from './page-breaks.js';
import { spellingsOf, withinWords } from './phrases.js';

/** What is found on the first page. Postgres counts from the folded text, and must agree. */
function found([text, next], spellings) {
  const { folded, next_opening } = indexPage(text, next);
  const spans = findOnPage({ text, next_opening }, spellings);
  const times = (within) => spellings.reduce((sum, each) => sum + within.split(each).length - 1, 0);
  expect(times(folded) - times(next_opening)).toBe(spans.length);
  return spans.map(({ start, end }) => text.slice(start, end));
}

describe('on one page', () => {
  const PAGE = [
    'Tarangini Pvt. Ltd. has no lien, whatsoever, for "Rs. 38,40,000/-" at 18%. It paid. No notice came.',
  ];

  test.each([
    ['no lien whatsoever', ['no lien, whatsoever']],
    ['pvt ltd', ['Pvt. Ltd']],
    ['for Rs 3840000/-', ['for "Rs. 38,40,000/']],
    ['“has no lien.”', ['has no lien']],
    ['18 %', ['18%']],
    ['paid no notice', []],
    ['40,000', []],
    ['whatso', []],
  ])('%j finds %j', (phrase, words) => expect(found(PAGE, spellingsOf(phrase))).toEqual(words));

  test('part of a word or number is found when that is asked for', () => {
    expect(found(PAGE, withinWords(spellingsOf('lien whatso')))).toEqual(['lien, whatsoever']);
    expect(found(PAGE, withinWords(spellingsOf('40,000')))).toEqual(['38,40,000']);
  });
});

describe.each([
  ['nothing', '', '', ''],
  ['a footer', '', '\n\nCS(COMM) 412/2023    Page 1 of 2\n', ''],
  ['page numbers', '', '\n- 1 -', '2\n'],
  ['a case number', '', '\nContd...2', 'W.P.(C) 41/2026\n'],
  ['a running head', 'Supply terms, draft 3\n', '', 'Supply terms, draft 3\n'],
])('with %s between two pages', (_, head, foot, nextHead) => {
  const pages = [`${head}It may seek further${foot}`, `${nextHead}and better particulars.`];

  test('a phrase that crosses is found once, and pinned to where it starts', () => {
    expect(found(pages, spellingsOf('seek further and better'))).toEqual(['seek further']);
    expect(found(pages, spellingsOf('further'))).toEqual(['further']);
    expect(found(pages, spellingsOf('better'))).toEqual([]);
  });
});

test('a last line that only looks like a page number is still read', () => {
  expect(found(['He paid Rs.\n500', 'in cash.'], spellingsOf('Rs. 500'))).toEqual(['Rs.\n500']);
});
