import {
  Document,
  FootnoteReferenceRun,
  Packer,
  Paragraph,
  Tab,
  Table,
  TableCell,
  TableRow,
  Textbox,
  TextRun,
} from 'docx';
import { PDFDocument, rgb, StandardFonts } from '@cantoo/pdf-lib';
import { extractPages } from '#documents/files';
import { cutIntoPages, joinPages } from '#documents/pages/stored-pages';
import { invented, run } from '../../../../test/audit-in-memory.js';

// The case and all its words are invented.
const NAME = 'Gulmohar Tiles v. Ombir Dahiya';
const CITED = `${NAME}, (2015) 3 SCC 9100`;
const HOLDING = 'a kiln that stands idle for a whole season is not a factory within the meaning of the Act';
const REVERSED = HOLDING.replace('is not', 'is');
const OTHER = 'the licence of a kiln runs with the land and passes to whoever buys the land from its owner';
const TEXTS = ['1. Leave granted.', `2. We think that ${OTHER}.`, '3. Heard.', `4. We hold that ${HOLDING}.`];
const records = [
  invented(NAME, '2015-02-09', '2015 (3) SCC 9100', {
    bench_names: ['B. Sen', 'R. Lyngdoh'],
    paragraphs: ['B. Sen, J.', ...TEXTS].map((text) => ({ text })),
  }),
];
const PROSE =
  'The respondent has run the kiln for many years, and has never applied for any licence to do so.';
const [COVERED, HELD] = [`The point is covered by ${CITED}.`, `In ${CITED}, the Court held as under:`];

const rowOf = async (paper) => (await run(await paper, { records })).row;
const readingOf = async (bytes, name) => (await extractPages(await bytes, name)).reading;

/** `paperWith` lays some words out. They are clean as the court wrote them, and `otherwise` when reversed. */
async function expectChecked(paperWith, otherwise = 'UNCONFIRMED') {
  expect(await rowOf(paperWith(HOLDING))).toMatchObject({
    attention: 'NONE',
    checks: { quotation: 'MATCHES' },
  });
  expect((await rowOf(paperWith(REVERSED))).attention).toBe(otherwise);
}

async function expectNoQuotation(paper) {
  const row = await rowOf(paper);
  expect([row.attention, row.quotations]).toEqual(['NONE', undefined]);
}

describe('in Word', () => {
  const italic = (text) => new TextRun({ text, italics: true });
  const tabbed = (tabs, text, more = {}) =>
    new TextRun({ children: [...Array.from({ length: tabs }, () => new Tab()), text], ...more });
  const p = (...runs) =>
    new Paragraph({ children: runs.map((each) => (typeof each === 'string' ? new TextRun(each) : each)) });
  const inset = (text, more = {}) =>
    new Paragraph({ children: [new TextRun({ text, ...more })], indent: { left: 1440 } });
  const table = (...rows) =>
    new Table({
      rows: rows.map(
        (cells) => new TableRow({ children: cells.map((text) => new TableCell({ children: [p(text)] })) }),
      ),
    });
  const word = (children, footnotes?) =>
    readingOf(
      Packer.toBuffer(
        new Document({
          footnotes,
          sections: [{ children: [p(`1. ${PROSE}`), p(`2. ${PROSE}`), ...children, p(PROSE)] }],
        }),
      ),
      'paper.docx',
    );

  test.each([
    [
      'italics in a sentence',
      (words) => [p(`In ${CITED}, the Court held that `, italic(words), ', and rightly.')],
    ],
    [
      'italics that run on into the name',
      (words) => [p('It is settled that ', italic(`${words} (${CITED})`), '.')],
    ],
    ['italics that follow the name', (words) => [p(italic(`${CITED}: ${words}.`), ' So it is.')]],
    [
      'italics with an upright word',
      (words) => [
        p(
          `${CITED} held that `,
          italic(words.split(/is (?:not )?/)[0]),
          /is (?:not )?/.exec(words)[0],
          italic(words.split(/is (?:not )?/)[1]),
        ),
      ],
    ],
    ['tabs', (words) => [p(COVERED), p(tabbed(2, `${words}.`))]],
    ['spaces', (words) => [p(COVERED), p(`${' '.repeat(20)}${words}.`)]],
    ['a line break and tabs', (words) => [p(COVERED, new TextRun({ break: 1 }), tabbed(2, `${words}.`))]],
    ['a table of one cell', (words) => [p(COVERED), table([`${words}.`])]],
    [
      'a text box',
      (words) => [p(COVERED), new Textbox({ style: { width: '400pt' }, children: [p(`${words}.`)] })],
    ],
    [
      'a border',
      (words) => [p(COVERED), new Paragraph({ text: `${words}.`, border: { left: { style: 'single' } } })],
    ],
    ['a shade', (words) => [p(COVERED), new Paragraph({ text: `${words}.`, shading: { fill: 'DDDDDD' } })]],
    ['an indent under "held that"', (words) => [p(`In ${CITED} the Court held that`), inset(`${words}.`)]],
    ['an indent in bold', (words) => [p(HELD), inset(`${words}.`, { bold: true })]],
    [
      'an indent after a row of stars',
      (words) => [p(HELD), inset(`${OTHER}.`), p('* * *'), inset(`${words}.`)],
    ],
    ['a column of extracts', (words) => [table(['Case', 'Para', 'Extract'], [CITED, '4', words])]],
  ])('words set apart by %s are compared, and not accused', (_, paragraphs) =>
    expectChecked((words) => word(paragraphs(words))),
  );

  test('a quotation in a table is from the case in its own row', () =>
    expectChecked(
      (words) =>
        word([table([`“${words}”`, CITED], [`“${PROSE}”`, 'Tarun Bose v. Orion Mills, (2011) 8 SCC 273'])]),
      'DISCREPANCY',
    ));

  test('a framed passage is compared whole, though part of it is between marks', () =>
    expectChecked((words) => word([p(COVERED), table([words.replace(/within.*/, '“$&”')])])));

  test.each([
    ['a name', [p('The Court followed ', italic(CITED), ' in that case.')]],
    [
      'a maxim',
      [p(`In ${CITED} the Court held that `, italic('nemo debet bis vexari pro una et eadem causa'), '.')],
    ],
    [
      'a title',
      [p(`In ${CITED} the Court cited: `, italic('The Report of the Committee on the Brick Trade'), '.')],
    ],
    ['emphasis', [p(`In ${CITED} the owner `, italic('never once lit the kiln'), ' that year.')]],
    ["counsel's own plea", [p(`Under ${CITED} it is submitted that `, italic(REVERSED), '.')]],
    ['a first line', [p(COVERED), p(tabbed(1, PROSE))]],
    ['a sub-paragraph', [p(`3. ${COVERED}`), inset(`3.1 ${PROSE}`)]],
    [
      "counsel's own remark",
      [p(COVERED), p(tabbed(2, 'A copy of it is annexed and is marked as the first exhibit.'))],
    ],
  ])('%s is no quotation', (_, paragraphs) => expectNoQuotation(word(paragraphs)));

  test('italics are still there when the pages have been stored', () =>
    expectChecked(async (words) => {
      const reading = await word([p(`In ${CITED}, the Court held that `, italic(words), '.')]);
      return joinPages(JSON.parse(JSON.stringify(cutIntoPages(reading, ['text']))));
    }));

  test('a paragraph that is given in the footnote to a quotation is compared', async () => {
    const noted = (place) =>
      rowOf(
        word([p(`In ${CITED} it was held that “${HOLDING}”.`, new FootnoteReferenceRun(1))], {
          1: { children: [p(place)] },
        }),
      );
    expect((await noted('Para 4.')).attention).toBe('NONE');
    expect((await noted('Para 2.')).attention).toBe('DISCREPANCY');
    expect((await noted('Law of Kilns, vol 9, para 2.')).attention).toBe('NONE');
  });
});

describe('in a PDF', () => {
  /** Draws two lines of some words between lines of prose. */
  async function pdf(lead, words, { italic = false, x = 60, gap = 0, box = undefined }) {
    const file = await PDFDocument.create();
    const page = file.addPage();
    const font = await file.embedFont(italic ? StandardFonts.HelveticaOblique : StandardFonts.Helvetica);
    if (box) page.drawRectangle({ x: 54, y: 660, width: 500, height: 36, ...box });
    for (const [text, y] of [
      [PROSE.slice(0, -1), 776],
      ['and that is not denied.', 760],
      [lead, 700 + gap],
      [PROSE, 620],
    ])
      page.drawText(text, { x: 60, y, size: 11 });
    for (const [at, line] of `${words}.`.split(/(?<=season) /).entries())
      page.drawText(line, { x, y: 684 - 16 * at, size: 11, font });
    return readingOf(file.save(), 'paper.pdf');
  }
  const THAT = `In ${CITED}, the Court held that`;

  test.each([
    ['italics in a sentence', THAT, { italic: true }],
    ['an indent under "held that"', THAT, { x: 120, gap: 10 }],
    ['a box', COVERED, { gap: 20, box: { borderColor: rgb(0, 0, 0), borderWidth: 1 } }],
    ['a shade', COVERED, { gap: 20, box: { color: rgb(0.8, 0.8, 0.8) } }],
  ])('words set apart by %s are compared, and not accused', (_, lead, look) =>
    expectChecked((words) => pdf(lead, words, look)),
  );

  test('a white shade sets nothing apart', () =>
    expectNoQuotation(pdf(COVERED, REVERSED, { gap: 20, box: { color: rgb(1, 1, 1) } })));
});

describe('in text', () => {
  const FACTS = 'The facts were like ours. The kiln was cold. The owner was fined. He appealed.';
  const laidOut = (layout) => (words) => `${PROSE}\n\n${PROSE}\n\n${layout.replace('WORDS', words)}`;

  test.each([
    `In ${CITED} the Court held that _WORDS_.`,
    `${COVERED}\n\n\t\tWORDS.`,
    `${COVERED} ${FACTS} The reason is that “WORDS”.`,
    `${COVERED}\n\n${`${PROSE} `.repeat(20)}In the aforesaid judgment it was held: “WORDS”.`,
    `${COVERED} The notice was quashed. ${FACTS}\n\n8. The Court then held: “WORDS”.`,
    `7. “WORDS”, as was observed by a Bench of two Judges of the Supreme Court of India, speaking through Sen J., in its recent judgment in the matter of ${CITED}.`,
    `${COVERED} The Tribunal overlooked this dictum: “WORDS”.`,
    `${COVERED} The impugned order is contrary to it. The Supreme Court there held: “WORDS”.`,
    `The law is this:\n\n“WORDS”\n\n5. The above passage is from the judgment in ${CITED}.`,
    `The law is this:\n\n    WORDS (${CITED})`,
    `${COVERED} Reversing the High Court, it was held: “WORDS”.`,
    `The impugned order ignores that “WORDS” [${CITED}].`,
    `The Tribunal forgot that “WORDS”, as laid down in ${CITED}.`,
    `It is settled that “WORDS” and so the appeal fails.1\n1 ${CITED}`,
    `It is settled that “WORDS”.1\n1 ${CITED}; Tarun Bose v. Orion Mills, (2011) 8 SCC 273`,
    `${CITED} set out Section 2, which reads: “a factory is any place of manufacture”. It then held: “WORDS”.`,
    `Reliance is placed on:\n\n    ${CITED}, where it was held that “WORDS”.`,
  ])('words that may be quoted are compared, and not accused (%#)', (layout) =>
    expectChecked(laidOut(layout)),
  );

  test.each([
    `${CITED} held that \`\`WORDS''.`,
    `${CITED} held that \`WORDS'.`,
    `${CITED} held that ”WORDS”.`,
    `${CITED} held that “WORDS“.`,
    `${CITED} held that " WORDS ".`,
    `${CITED} held that ―WORDS‖.`,
    `In ${CITED}, on Section 2 of the Act, the Court says: “WORDS”.`,
    `${CITED} turned on Section 2 of the Act, and the relevant paragraph reads: “WORDS”.`,
    `In ${CITED}, Sen J. spoke for the Bench. He observed: “WORDS”.`,
    `In ${CITED} the Court distinguished Tarun Bose v. Orion Mills, (2011) 8 SCC 273 and held: “WORDS”.`,
    `The relevant portion of ${CITED} on Section 2 of the Act is reproduced below: “WORDS”.`,
    `${COVERED} Per Sen, J.: “WORDS”.`,
    `The law is this:\n\n    WORDS.\n\n    — ${CITED}`,
  ])('a quotation is compared (%#)', (layout) => expectChecked(laidOut(layout), 'DISCREPANCY'));

  test('single marks may hold others, or a possessive', async () => {
    await expectChecked(
      (words) => `${CITED} held that ‘${words.replace('whole season', '‘$&’')}’.`,
      'DISCREPANCY',
    );
    await expectChecked((words) => `${CITED} held that ‘${words.replace('stands', '$&’')}’.`, 'DISCREPANCY');
  });

  test('a few words that the court is said to have held are compared', () =>
    expectChecked((words) => `${CITED} held that such a kiln “${/is.*factory/.exec(words)[0]}”.`));

  test.each(['To quote:', 'In the words of Sen, J.:', 'The Court held—', '\n\nQuote'])(
    'an extract that only %j announces is unconfirmed',
    async (lead) =>
      expect((await rowOf(`${COVERED} ${lead}\n\nWe hold that ${HOLDING}.`)).reservations[0]).toMatch(
        /^The extract/,
      ),
  );

  test.each([
    `${HELD}\n\n    “${HOLDING}.” (para N)`,
    `${HELD}\n\n    ${HOLDING}. [Para N]`,
    `${HELD}\n\n    “${HOLDING}.”\n\n    (at para N, emphasis supplied)`,
    `${HELD}\n\n    Para N: “${HOLDING}.”`,
    `${CITED} held that “We hold that ${HOLDING}.” (at para N).`,
    `At para N, the Court in ${CITED} held that “${HOLDING}”.`,
    `${COVERED} The kiln was cold. In paragraph N it was held: “${HOLDING}”.`,
    `${CITED}, para 2, held: “${OTHER}”. Again, at para N: “${HOLDING}”.`,
    `At para N, ${CITED} held: “${HOLDING}”. It added at para 4: “is not a factory within the meaning”.`,
  ])('the paragraph that is given for a quotation is compared (%#)', async (layout) => {
    const pinned = async (number) => (await rowOf(layout.replace(/\bN\b/, number))).attention;
    expect([await pinned(4), await pinned(2)]).toEqual(['NONE', 'DISCREPANCY']);
  });

  test('the page that is given for a likely quotation is said to be unchecked', async () => {
    const row = await rowOf(`${COVERED} ${FACTS} The reason is that “${HOLDING}” (at p. 9104).`);
    expect(row.reservations).toEqual([expect.stringMatching(/^The page pinpoint was not checked/)]);
  });

  test('a paragraph that an ellipsis leaves out does not hold the quotation', async () => {
    const from = async (number) =>
      (await rowOf(`${CITED}, para ${number}, held: “${OTHER} … ${HOLDING}”.`)).attention;
    expect([await from(2), await from(3), await from(4)]).toEqual(['NONE', 'DISCREPANCY', 'NONE']);
  });

  test.each([
    `In reply to para 2, ${CITED} held: “${HOLDING}”.`,
    `Para 2 is denied, since ${CITED} held: “${HOLDING}”.`,
    `${COVERED} As to para 2, the Court held: “${HOLDING}”.`,
    `${HELD}\n\n    “${HOLDING}.”\n\nPara 2 is denied.`,
  ])("a paragraph of the other side's paper is not the quotation's (%#)", async (text) => {
    expect(await rowOf(text)).toMatchObject({ attention: 'NONE', checks: { quotation: 'MATCHES' } });
  });

  test.each([
    `${CITED}\n\n(Relevant paras: 2, N)`,
    `${CITED}, paras 2; N.`,
    `${CITED}, paragraph number N.`,
    `${CITED}, para (N).`,
    `${CITED}, para(s) N.`,
    `In ${CITED} the Court, dismissing the petition, held in para N that it was so.`,
    `In ${CITED} the Court held, in para N of its judgment, that it was so.`,
    `In ${CITED} the Court held that it was so.1\n1 At para N.`,
    `In the Nth paragraph of ${CITED} it is so held.`,
    `${COVERED} The kiln was cold. In paragraph N it was held to be no factory.`,
  ])('a paragraph that is cited with no quotation is looked for (%#)', async (layout) => {
    const pinned = async (number) => (await rowOf(layout.replace(/\bN(?=th|\b)/, number))).attention;
    expect([await pinned(4), await pinned(99)]).toEqual(['NONE', 'DISCREPANCY']);
  });
});
