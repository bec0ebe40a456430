import fc from 'fast-check';
import { readPlainText } from './plain-text.js';
import { runningText } from './running-text.js';

const roles = (text) =>
  readPlainText(text).blocks.map(({ role, start, end }) => `${role}: ${text.slice(start, end)}`);

it('a sentence runs on past a footnote, a page number and a running head', () => {
  const text =
    'Reply of the State\nThe notice1 was never served on the\n1 Annexure B.\n7\n\fReply of the State\ntenant of the shop.';
  const running = runningText(readPlainText(text));
  expect(running.text).toBe('The notice was never served on the\ntenant of the shop.\n\nAnnexure B.');
  expect(running.paragraphs).toMatchObject([
    { role: 'body', page: 1 },
    { role: 'footnote', markedAt: 'The notice'.length },
  ]);
  const start = running.text.indexOf('tenant');
  expect(running.origin({ start, end: start + 6 }).start).toBe(text.indexOf('tenant'));
  expect(running.pageAt(start)).toBe(2);
});

it('an announced and indented block is a quotation, and an indented first line is not', () => {
  expect(roles('It said:\n    One.\n\n    Two.\nSo be it.')).toEqual([
    'body: It said:',
    'quotation: One.',
    'quotation: Two.',
    'body: So be it.',
  ]);
  expect(roles('It said:\n    The suit was filed long after the time\nhad run out.')[1]).toMatch(/^body/);
});

it('lines with as many tabs are rows of cells', () => {
  expect(readPlainText('a\tb\nc\td').blocks.map(({ role, row }) => `${role} ${row}`)).toEqual([
    'cell 0',
    'cell 0',
    'cell 1',
    'cell 1',
  ]);
});

it.each([
  'A K Rao v. State\nB S Rao v. State\nC R Rao v. State',
  'Respondent No.2 appeared.\n2. The suit of 2019 failed.',
  'It is in Section 3 of the Act.\n3 Months had passed.',
])('nothing is taken out of %j', (text) => {
  expect(runningText(readPlainText(text)).text).toBe(text);
});

it('whatever the text, blocks are in order and apart, and each mark lies in one', () => {
  const pieces =
    'Bihar1|State of|1 (2014) 8 SCC 2|2|²|A |B |C |held:|    |\t|\n|\n|\n\n|\f|\r\n|> |Page 1 of 2'.split(
      '|',
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }), (chosen) => {
      const { blocks, marks } = readPlainText(chosen.join(''));
      expect(
        blocks.filter(({ start, end }, at) => start >= end || start < (blocks[at - 1]?.end ?? 0)),
      ).toEqual([]);
      for (const { start, end, note } of marks) {
        expect(blocks.some((block) => block.start <= start && end <= block.end)).toBe(true);
        if (note !== undefined) expect(blocks[note].role).toBe('footnote');
      }
    }),
    { seed: 2026, numRuns: 500 },
  );
});

it('a report of two pages with no line breaks loses its margin letters', () => {
  const lettered = [...'ABCDEFGH'].map((letter) => `${letter} ${'the lease ran on, '.repeat(6)}`).join('');
  const text = `[2023] 6 S.C.R. 571 ${lettered}572 SUPREME COURT REPORTS [2023] 6 S.C.R. and so ${lettered}`;
  expect(runningText(readPlainText(text)).text).not.toMatch(/\s[B-H]\s/);
});
