import { readAuthorities } from '#case-law';
import { placeRows } from './place-rows.js';

const TEXT = [
  'It relies on Maneka Gandhi v. Union of\n\nPage 1 of 2\n',
  'India, (1978) 1 SCC 248, for this.\n\nBut Maneka Gandhi (supra) is no help.\n\nPage 2 of 2\n',
].join('\f');
const authorities = readAuthorities(TEXT);
const rows = authorities.map(({ text, start }) => ({ text, start }));

test("a file's row has its page, every mention, and its words without the page's footer", () => {
  expect(placeRows(rows, authorities, [{ name: 'reply.txt', start: 0, pages: 2 }])).toMatchObject([
    {
      words: 'Maneka Gandhi v. Union of India, (1978) 1 SCC 248',
      page: 1,
      mentions: [{ page: 1 }, { page: 2 }],
    },
  ]);
});

test("a row from counsel's message has no page, and one from one of several files names it", () => {
  const files = (start) =>
    ['a.pdf', 'b.pdf'].map((name, index) => ({ name, start: start + 500 * index, pages: 2 }));
  expect(placeRows(rows, authorities, files(400))[0]).not.toHaveProperty('page');
  expect(placeRows(rows, authorities, files(0))[0].document).toBe('a.pdf');
});

test("a footnote's citation is shown with the name that bears its mark", () => {
  const citation = { text: '(2015) 3 SCC 9100', start: 0 };
  const authority = { ...citation, name: 'Gulmohar Tiles v. Ombir Dahiya', mentions: [] };
  expect(placeRows([citation], [authority], [])[0].words).toBe(`${authority.name}, ${citation.text}`);
});

test('the mentions in a file of one page have no page', () => {
  const [row] = placeRows(rows, authorities, [{ name: 'note.txt', start: 0, pages: 1 }]);
  expect(row.mentions.map(({ page }) => page)).toEqual([undefined, undefined]);
});
