import { degrees, PDFDocument } from '@cantoo/pdf-lib';
import { readAuthorities } from '#case-law';
import { withOcr } from '../../layout/ocr.js';
import { extractPages } from '../../files.js';
import { boxesOnPage } from './boxes.js';
import { withPdf } from './pdfium.js';

/** Each page is a list of [text, x, y, options]. A text with no x follows the one before it. */
async function pdf(...pages) {
  const file = await PDFDocument.create();
  const font = await file.embedFont('Times-Roman');
  for (const items of pages) {
    const page = file.addPage();
    let end = 0;
    for (const [text, at, y, { size = 12, spacing = 0, ...options } = {}] of items) {
      const x = at ?? end;
      if (options.path) page.drawSvgPath(text, { x, y, color: { type: 'Grayscale', gray: 0 } });
      else if (text.trim()) page.drawText(text, { x, y, size, font, ...options });
      end = x + [...text].reduce((sum, letter) => sum + font.widthOfTextAtSize(letter, size), spacing);
    }
  }
  return file.save();
}
const read = async (...pages) => extractPages(await pdf(...pages), 'a.pdf');
const blocksOf = ({ text, blocks }) =>
  blocks.map(({ role, start, end }) => [role, text.slice(start, end).replace(/\s+/g, ' ')]);
const lines = (x, top, ...texts) => texts.map((text, index) => [text, x, top - 15 * index]);

const LEAD = ['The arrest was made without notice, contrary to', 72, 700];
const [NAME, CITED] = ['Arnesh Kumar v. State of Bihar', '(2014) 8 SCC 273'];
const HEAD = ['Crl.O.P. No. 9001 of 2025', 380, 800, { size: 9 }];
const MARK = ['WEB COPY', 120, 560, { size: 60, rotate: degrees(45) }];
const small = { size: 8 };

it.each([
  ['bold drawn twice', [LEAD, [NAME, 72, 685], [NAME, 72.4, 685], [`, ${CITED}.`, null, 685]]],
  [
    'letter spacing',
    [LEAD, ...[...`${NAME}, ${CITED}.`].map((letter, at) => [letter, at ? null : 72, 685, { spacing: 3 }])],
  ],
  [
    'line numbers',
    [
      ...lines(40, 700, '1', '2', '3'),
      ...lines(72, 700, 'It is contrary to Arnesh Kumar v.', `State of Bihar, ${CITED},`, 'which binds.'),
    ],
  ],
  [
    'margin letters',
    [
      ...lines(300, 700, 'A', 'B', 'C'),
      ...lines(72, 700, 'It is contrary to Arnesh Kumar v.', `State of Bihar, ${CITED},`, 'which binds.'),
    ],
  ],
  [
    'a mark after the page',
    [
      LEAD,
      [`${NAME}, ${CITED}`, 72, 685],
      ['4', null, 689, small],
      ['4 Copy at Annexure P-3.', 72, 90, small],
    ],
  ],
  [
    'a head inside the citation',
    [HEAD, LEAD, [`${NAME}, (2014) 8`, 72, 685]],
    [HEAD, ['SCC 273, which binds.', 72, 700]],
  ],
  ['a watermark', [LEAD, [`${NAME},`, 72, 685], MARK], [MARK, [`${CITED}, which binds.`, 72, 700]]],
  [
    'a page break and a footnote',
    [
      [`${LEAD[0]} Arnesh`, 72, 700],
      ['1', 300, 40],
    ],
    [
      ['Kumar v. State of Bihar', 72, 700],
      ['2', null, 704, small],
      [', which binds.', null, 700],
      [`2 ${CITED}`, 72, 90, small],
      ['2', 300, 40],
    ],
  ],
  [
    'wrapped cells',
    [
      ['1.', 72, 700],
      ...lines(110, 700, 'Arnesh Kumar v. State', 'of Bihar'),
      ...lines(320, 700, '(2014) 8 SCC', '273'),
    ],
  ],
])('reads one whole authority through %s', async (_, ...pages) => {
  expect(readAuthorities((await read(...pages)).reading)).toMatchObject([
    { name: NAME, citations: [{ year: 2014, volume: 8, page: 273 }] },
  ]);
});

const FULL = 'the tenant kept the godown and paid no rent for it in any month of that year or';
const INSET = 'a notice must be given before the tenant is asked to leave and';

it.each([
  ['quotation', 'the Court held as follows:', lines(110, 660, `Such ${INSET}`, 'it must be in writing.')],
  ['body', 'counsel submits as follows:', lines(110, 660, `(a) ${INSET}`, 'it must be in writing.')],
  [
    'body',
    'he left.',
    [
      [`Such ${INSET}`, 110, 660],
      ['it must be in writing.', 72, 645],
    ],
  ],
])('an indent is %s after "%s"', async (role, leadIn, indented) => {
  const { reading } = await read([...lines(72, 700, FULL, leadIn), ...indented]);
  expect(reading.blocks.map((block) => block.role)).toEqual(['body', role]);
});

it('reads two columns one after the other', async () => {
  const column = (word) =>
    [1, 2, 3, 4, 5].map(() => `${word} side has words that fill the whole of a column`);
  const { reading } = await read([
    ...lines(50, 700, ...column('left')),
    ...lines(310, 700, ...column('right')),
  ]);
  expect(reading.text.match(/left|right/g).join()).toMatch(/^(?:left,){5}right/);
});

it('takes no quoted paragraph for the footnote that has its number', async () => {
  const quoted = ['6. The keys are with the police.', '7. The wall shall be removed.', '8. Bail is granted.'];
  const { reading } = await read([
    ...lines(
      72,
      760,
      ...Array(6).fill('The appellants then moved the High Court again, and were heard at length.'),
    ),
    ['It allowed their application', 72, 660],
    ['7', null, 664, small],
    [' in these words:', null, 660],
    ...quoted.map((text, at) => [text, 120, 635 - 12 * at, { size: 10 }]),
    ['7 Bail Application 9001 of 2025', 72, 90, small],
  ]);
  expect(blocksOf(reading).filter(([role]) => role === 'footnote')).toEqual([
    ['footnote', 'Bail Application 9001 of 2025'],
  ]);
});

it('carries a footnote on to the next page', async () => {
  const { reading } = await read(
    [
      [FULL, 72, 700],
      ['1', null, 704, small],
      ['1 See also the order of', 72, 90, small],
    ],
    [
      [FULL.slice(4), 72, 700],
      ['the Rent Controller.', 72, 90, small],
    ],
  );
  expect(reading.blocks.at(-1)).toMatchObject({ role: 'footnote', page: 2, continues: true });
});

it('ties a mark that is used again to its earlier note', async () => {
  const marked = (number) => [
    [FULL.slice(number * 4), 72, 700 - number * 20],
    [`${number}`, null, 704 - number * 20, small],
  ];
  const noted = [1, 2, 3].map((number) => [
    ...marked(number),
    [`${number} Note ${'ABC'[number - 1]}.`, 72, 90, small],
  ]);
  const { text, blocks, marks } = (
    await read(...noted, [
      ['As was said above', 72, 500],
      ['1', null, 504, small],
    ])
  ).reading;
  expect(marks.map(({ note }) => text.slice(blocks[note].start, blocks[note].end))).toEqual([
    'Note A.',
    'Note B.',
    'Note C.',
    'Note A.',
  ]);
});

it('names the pages of outlines and of a broken font, and not one with a signature', async () => {
  const strokes = Array.from({ length: 90 }, (_, at) => `M${at * 5} 0 h2 v7 h-2 v-3 h1 v-1 h-1 z`).join(' ');
  const shifted = 'We rely on Arnesh Kumar against State of Bihar which binds this Court'.replace(
    /[a-z]/gi,
    (letter) => String.fromCharCode(letter.charCodeAt(0) - 29),
  );
  const signature = `M0 0 ${'c 5 -30 9 30 12 0 '.repeat(9)}`;
  const { pagesWithoutText } = await read(
    [LEAD, [signature, 300, 200, { path: true }]],
    [
      [strokes, 72, 700, { path: true }],
      ['Page 2', 280, 40],
    ],
    [[shifted, 72, 700]],
  );
  expect(pagesWithoutText).toEqual([2, 3]);
});

it('finds where a span of the text is printed', async () => {
  const bytes = await pdf([MARK, LEAD, [NAME, 72, 685]]);
  const [text] = (await extractPages(bytes, 'a.pdf')).pages;
  const [boxes] = await withPdf(bytes, (open) =>
    boxesOnPage(open, 1, text, [{ start: text.indexOf('contrary'), end: text.indexOf(' Kumar') }]),
  );
  expect(boxes).toHaveLength(2);
  expect(boxes[1]).toMatchObject({
    left: expect.closeTo(72, 0),
    right: expect.closeTo(106, -1),
    bottom: expect.closeTo(682, -1),
  });
});

it("puts OCR's words in place of a page, or at a picture's place", async () => {
  const { reading } = await read([LEAD], [['Stamp', 72, 700]], [['Last page.', 72, 600]]);
  const words = ['Read', 'by', 'OCR.'].map((word, at) =>
    [5, 1, 1, 1, 1, at, 100 + at * 70, 300, 62, 22, 95, word].join('\t'),
  );
  const tsv = ['1\t1\t0\t0\t0\t0\t0\t0\t1190\t1684\t-1\t', ...words].join('\n');
  const texts = (result) => blocksOf(withOcr(reading, [result])).map(([, text]) => text);
  expect(texts({ page: 2, tsv })).toEqual([LEAD[0], 'Read by OCR.', 'Last page.']);
  expect(texts({ page: 2, tsv, at: reading.blocks[1].end })).toEqual([
    LEAD[0],
    'Stamp',
    'Read by OCR.',
    'Last page.',
  ]);
});
