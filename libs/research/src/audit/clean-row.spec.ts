import { Document, FootnoteReferenceRun, Packer, Paragraph, TextRun } from 'docx';
import { PDFDocument } from '@cantoo/pdf-lib';
import { checkText, readAuthorities } from '#case-law';
import { extractPages } from '#documents/files';
import { rowDetails, rowSentence } from '#turns';
import { indexed, invented, run } from '../../../../test/audit-in-memory.js';

// The case and all its words are invented.
const NAME = 'Gulmohar Tiles v. Ombir Dahiya';
const CITED = `${NAME}, (2015) 3 SCC 9100`;
const HOLDING = 'a kiln that stands idle for a whole season is not a factory within the meaning of the Act';
const PLEA = 'every kiln is a factory from the day on which its chimney is first raised above the ground';
const OTHER = 'the licence of a kiln runs with the land and passes to whoever buys the land from its owner';
const PARAGRAPHS = [
  '1. Leave granted.',
  `2. Learned counsel for the respondent submitted that ${PLEA}.`,
  `3. In Ketaki Salt Works v. Union of India this Court observed: “${OTHER}.”`,
  `4. We hold that ${HOLDING}.`,
  '5. The appeal is allowed.',
];
const NO_KEY = { missing: 'Set KANOON_TOKEN.', index: [indexed(NAME, '2015-02-09', '(2015) 3 SCC 9100')] };

const copyWith = (texts = PARAGRAPHS) => ({
  records: [
    invented(NAME, '2015-02-09', '2015 (3) SCC 9100', { paragraphs: texts.map((text) => ({ text })) }),
  ],
});
const quoting = (words, place = '') => `In ${CITED}${place}, the Court held: “${words}”.`;
const rowOf = async (text, options = copyWith()) => (await run(text, options)).row;

describe('a quotation', () => {
  test('of the holding, in the cited paragraph, is clean', async () => {
    const row = await rowOf(quoting(HOLDING, ', para 4'));
    expect(row).toMatchObject({ attention: 'NONE', quotations: [{ voice: 'COURT', pinpoint: 'MATCHES' }] });
  });

  test('that may be from this case is clean if it is there, and otherwise unconfirmed and not accused', async () => {
    const loosely = (words) => rowOf(`It is settled that “${words}”. Reliance is placed on ${CITED}.`);
    expect(await loosely(HOLDING)).toMatchObject({ attention: 'NONE', checks: { quotation: 'MATCHES' } });
    const row = await loosely(HOLDING.replace('is not', 'is'));
    expect(row.attention).toBe('UNCONFIRMED');
    expect(rowSentence(row)).toContain(
      'cannot tell whether the paper means them as a quotation from this case',
    );
  });

  test('that opens with the number of another paragraph is unconfirmed', async () => {
    expect((await rowOf(quoting(`4. We hold that ${HOLDING}`))).attention).toBe('NONE');
    expect(await rowOf(quoting(`73. We hold that ${HOLDING}`))).toMatchObject({
      attention: 'UNCONFIRMED',
      reservations: ['The extract is numbered 73, and this copy has it under another number.'],
    });
  });

  test("given as another court's than its citation's is unconfirmed", async () => {
    const from = (court) => rowOf(`The ${court} in ${CITED} held: “${HOLDING}”.`);
    expect((await from('Supreme Court')).attention).toBe('NONE');
    expect(await from('Delhi High Court')).toMatchObject({
      attention: 'UNCONFIRMED',
      reservations: [expect.stringContaining('a decision of the Delhi High Court')],
    });
  });

  test('from another paragraph is a discrepancy that names the right one', async () => {
    const row = await rowOf(quoting(HOLDING, ', para 2'));
    expect(row).toMatchObject({ attention: 'DISCREPANCY', checks: { paragraph: 'DIFFERS' } });
    expect(rowSentence(row)).toMatch(/^The quotation is in paragraph 4, and not in the paragraph cited\./);
  });

  test("from another paragraph is only unconfirmed where the copy's numbering is not the reporter's", async () => {
    const twoOpinions = copyWith([
      '1. I agree.',
      '2. I add nothing.',
      'B. Sen, J.',
      ...PARAGRAPHS.slice(0, 1),
      '2. Heard.',
      ...PARAGRAPHS.slice(2),
    ]);
    const row = await rowOf(quoting(HOLDING, ', para 6'), twoOpinions);
    expect(row.attention).toBe('UNCONFIRMED');
    expect(rowSentence(row)).toContain("is not the reporter's");
  });

  test('set off as a block, with its meaning reversed, is a discrepancy', async () => {
    const text = `In ${CITED}, the Court held as under:\n\n        ${HOLDING.replace('is not', 'is')}.\n\nThat settles it.`;
    expect(await rowOf(text)).toMatchObject({ attention: 'DISCREPANCY', checks: { quotation: 'DIFFERS' } });
  });

  test.each([
    ['ARGUMENT', 'UNCONFIRMED', PLEA, PARAGRAPHS],
    [
      'ARGUMENT',
      'UNCONFIRMED',
      PLEA,
      ['1. Heard.', `2. It was contended that the Act is plain. The rule is old. Thus ${PLEA}.`],
    ],
    ['ARGUMENT', 'UNCONFIRMED', PLEA, ['1. Heard.', `2. We cannot accept the submission that ${PLEA}.`]],
    [
      'ARGUMENT',
      'UNCONFIRMED',
      PLEA,
      ['1. Mr Rao made the following submissions:', '(i) The Act is plain.', `(ii) That ${PLEA}.`],
    ],
    ['COURT', 'NONE', PLEA, [...PARAGRAPHS.slice(0, 2), `3. In our view ${PLEA}.`]],
    ['COURT', 'NONE', HOLDING, [`1. Counsel urged that it is. We do not agree. Plainly ${HOLDING}.`]],
    ['UNCLEAR', 'NONE', HOLDING, [`1. Counsel urged that it is. However, ${HOLDING}.`]],
    ['EARLIER_JUDGMENT', 'NONE', OTHER, PARAGRAPHS],
    ['COURT_BELOW', 'UNCONFIRMED', OTHER, ['1. Heard.', `2. The High Court held that ${OTHER}.`]],
    ['COURT_BELOW', 'UNCONFIRMED', OTHER, ['1. Heard.', `2. The impugned order reads: “${OTHER}.”`]],
    ['ARGUMENT', 'UNCONFIRMED', PLEA, ['1. Heard.', `2. Para 6 of the plaint reads thus: “${PLEA}.”`]],
    ['ARGUMENT', 'UNCONFIRMED', PLEA, ['1. Heard.', `2. As per the learned counsel, ${PLEA}.`]],
    ['ARGUMENT', 'UNCONFIRMED', PLEA, ['1. Heard.', `2. It was also alleged in the notice that ${PLEA}.`]],
    ['COURT', 'NONE', HOLDING, ['1. Heard.', `2. It was alleged that it is idle. Plainly ${HOLDING}.`]],
    ['COURT', 'NONE', PLEA, ['1. Heard.', `2. Even where it is alleged that it is idle, ${PLEA}.`]],
    ['COURT', 'NONE', HOLDING, [...PARAGRAPHS.slice(0, 2), `3. We have held that ${HOLDING}.`]],
    ['DISSENT', 'UNCONFIRMED', OTHER, ['1. Allowed.', 'B. Sen, J. (dissenting)', `2. I hold that ${OTHER}.`]],
    [
      'DISSENT',
      'UNCONFIRMED',
      OTHER,
      [
        '1. Allowed.',
        'SEN, J.- I regret that I am unable to agree with my learned brother.',
        `Plainly ${OTHER}.`,
      ],
    ],
    ['HEADNOTE', 'UNCONFIRMED', OTHER, [`HEADNOTE: Held, ${OTHER}. JUDGMENT: The appeal fails.`]],
    ['COURT', 'NONE', OTHER, [`HEADNOTE: Held, ${OTHER}. JUDGMENT: We think that ${OTHER}.`]],
  ])('in the voice %s is %s (%#)', async (voice, attention, words, texts) => {
    const row = await rowOf(quoting(words), copyWith(texts));
    expect(row).toMatchObject({ attention, quotations: [{ check: 'MATCHES', voice }] });
    if (voice === 'UNCLEAR')
      expect(rowDetails(row)).toContainEqual(expect.objectContaining({ label: 'Lines before' }));
  });
});

test('a quotation from a footnote does not bear out the paragraph that is cited for it', () => {
  const passages = PARAGRAPHS.map((text, at) => ({ text, paragraph: at + 1 }));
  const words = 'the older cases on brick fields are collected in the second schedule';
  const judgment = { headnote: [], opinions: [{ passages }], footnotes: [{ text: words }], cut: false };
  expect(checkText(readAuthorities(quoting(words, ', para 4'))[0], judgment).quotations).toMatchObject([
    { check: 'MATCHES', pinpoint: 'NOT_ON_RECORD', reason: 'IN_FOOTNOTE' },
  ]);
});

describe('words that are in the judgment', () => {
  const copy = copyWith([
    ...PARAGRAPHS.slice(0, 4),
    '5. There is no doubt that the kiln was cold for the whole of that year.',
    '6. The bare sight of smoke, on one day of the year and from a distance, would not by itself make the owner liable to pay.',
    '7. We direct as follows.',
    '7.1 The inspector shall return the licence within a week.',
    '7.2 It shall bear the costs of the appeal throughout.',
  ]);
  const COSTS = 'shall bear the costs of the appeal';

  test.each([
    [quoting('a factory within the meaning of the Act'), /^In the judgment the quoted words follow “not”/],
    [quoting('The bare sight of smoke … make the owner liable'), /^The quotation leaves out “not by itself”/],
    [quoting('a kiln that stands [ready] for a whole season'), /^The .* where the judgment has “idle”/],
    [quoting('shall return the licence within [a year]'), /^The .* where the judgment has “a week”/],
    [quoting(COSTS, ', para 7.1'), /^The quotation is in paragraph 7\.2, and not in the sub-paragraph/],
    [`${CITED}, para 7.9`, /^This copy numbers no paragraph 7\.9, so only paragraph 7 was checked/],
    [`${CITED}, decided on 10.02.2015`, /^The paper dates it “10.02.2015”, and the record is dated 9 Feb/],
    [`${NAME} (2009), (2015) 3 SCC 9100`, /^The paper dates it “2009”/],
  ])('do not make this clean: %s', async (text, opening) => {
    const row = await rowOf(text, copy);
    expect(row.attention).toBe('UNCONFIRMED');
    expect(rowSentence(row)).toMatch(opening);
  });

  test.each([
    `In ${CITED}, the Court held that it was not “a factory within the meaning of the Act”.`,
    quoting('the kiln was cold for the whole of that year'),
    quoting('The bare sight of smoke … would not by itself make the owner liable'),
    quoting('within a week. 7.2 [The inspector] shall bear the costs'),
    quoting('a kiln that [the brick kiln] stands idle for a whole season'),
    quoting(COSTS, ', para 7.2'),
    quoting(COSTS, ', paras 7.1-7.2'),
    quoting(COSTS, ', para 7'),
    `${CITED}, decided on 9th February, 2015`,
  ])('leave this clean: %s', async (text) => expect((await rowOf(text, copy)).attention).toBe('NONE'));
});

test.each([
  ['a quotation with no key', quoting(HOLDING), NO_KEY, /^The quotation was not checked: I had no copy/],
  ['a paragraph with no key', `${CITED}, para 4`, NO_KEY, /^I did not check paragraph 4/],
  [
    'a paragraph of an unnumbered copy',
    `${CITED}, para 73`,
    copyWith(['It is so.', 'Allowed.']),
    /^I could not check paragraph 73: .* no paragraph numbers/,
  ],
  [
    'a paragraph in a gap',
    `${CITED}, para 73`,
    copyWith([...PARAGRAPHS, '90. No costs.']),
    /^I could not check paragraph 73: .* gap/,
  ],
  [
    'a name misspelt',
    'Gulmohar Tiles v. Omkir Dahiya, (2015) 3 SCC 9100',
    copyWith(),
    /^The record's name is like/,
  ],
  ['an unmarked extract', `${CITED} held as under:\n${PLEA}.`, copyWith(), /^The extract .* not checked/],
  [
    'a translation',
    quoting('जो भट्ठा पूरे मौसम बंद रहे वह कारखाना नहीं है'),
    copyWith(),
    /^The quotation .* translation/,
  ],
  ['a bare page', `${CITED}, 9104 settles it.`, copyWith(), /^The page pinpoint was not checked/],
  ['a page', `${CITED} at p. 9104`, copyWith(), /^The page pinpoint was not checked/],
  [
    'an unlisted parallel',
    `${CITED} : AIR 2015 SC 9001`,
    copyWith(),
    /^The record does not list AIR 2015 SC 9001/,
  ],
  ['a doubtful citation', `${NAME}, (2015) 3 SCC 91O0`, copyWith(), /^The citation .* is doubtful/],
])('%s is unconfirmed, and the row opens with why', async (_, text, options, opening) => {
  const row = await rowOf(text, options);
  expect(row.attention).toBe('UNCONFIRMED');
  expect(rowSentence(row)).toMatch(opening);
});

test.each([[copyWith()], [NO_KEY]])(
  'a citation that cannot exist is a discrepancy, and buys nothing',
  async (options) => {
    const { row, calls } = await run(`${NAME}, (2014) 98 SCC 9999`, options);
    expect({ row, calls }).toMatchObject({
      row: { finding: 'IMPOSSIBLE_CITATION', attention: 'DISCREPANCY' },
      calls: [],
    });
    expect(rowSentence(row)).toMatch(/^\(2014\) 98 SCC 9999 cannot exist: SCC has no volume 98/);
  },
);

test("a citation parted from an invented name is unconfirmed, and does not give its record's name", async () => {
  const alone = 'The point is settled. See (2015) 3 SCC 9100.';
  expect((await rowOf(alone)).attention).toBe('NONE');
  const { rows } = await run(
    `We rely on Harivansh Tokas v. Meridian Looms for this.\n\n${alone}`,
    copyWith(),
  );
  expect(rows[1]).toMatchObject({ finding: 'CITATION_ON_RECORD', attention: 'UNCONFIRMED' });
  expect(JSON.stringify(rows[1])).not.toContain('Gulmohar');
});

describe('a report that came out two years after its judgment', () => {
  const name = 'State of Haryana v. Bhajan Lal';
  const title = 'State of Haryana v. Ch. Bhajan Lal';
  const days = ['1990-11-21', '1992-12-18'];

  test.each([
    ['with a key', { records: days.map((day) => invented(title, day)) }],
    ['with none', { ...NO_KEY, index: days.map((day) => indexed(title, day)) }],
  ])("is never bound to the same parties' later judgment, %s", async (_, options) => {
    const row = await rowOf(`${name}, AIR 1992 SC 604`, options);
    expect(row.finding).toBe('SEVERAL_RECORDS');
    expect(row.candidates.map(({ date }) => date).sort()).toEqual(days);
  });

  test('is bound to the judgment that lists it', async () => {
    const records = [invented(title, days[0], '1992 AIR 604'), invented(title, days[1])];
    expect(await rowOf(`${name}, AIR 1992 SC 604`, { records })).toMatchObject({
      attention: 'NONE',
      record: { date: days[0] },
    });
  });
});

describe("a judgment among the matter's documents", () => {
  const judgment = (first, second, texts) =>
    [
      'IN THE SUPREME COURT OF INDIA',
      `${first} ...Appellant`,
      'Versus',
      `${second} ...Respondent`,
      'J U D G M E N T',
      ...texts,
    ].join('\n');
  const fileOf = (...pages) => [{ id: 'a-document', name: 'compilation.pdf', pages, unread_pages: [] }];
  const files = fileOf(
    `INDEX\n1. ${NAME}`,
    judgment(
      'GULMOHAR TILES',
      'OMBIR DAHIYA',
      PARAGRAPHS.filter((text) => !text.includes(OTHER)),
    ),
    judgment('KETAKI SALT WORKS', 'UNION OF INDIA', [`1. We hold that ${OTHER}.`]),
  );

  test('checks a quotation with no key, and the row says whose copy it was', async () => {
    const { row, reads } = await run(quoting(HOLDING, ', para 4'), { ...NO_KEY, files });
    expect(row).toMatchObject({ attention: 'NONE', matter_copy: { first_page: 2, last_page: 2 } });
    expect(rowDetails(row)).toContainEqual({ label: "Matter's copy", text: 'compilation.pdf, page 2' });
    expect(reads).toEqual([row.matter_copy]);
  });

  test('never shows that the case exists', async () => {
    const row = await rowOf(quoting(HOLDING), { ...NO_KEY, index: [], files });
    expect(row).toMatchObject({ attention: 'UNCHECKED', checks: { quotation: 'MATCHES' } });
    expect(rowSentence(row)).toContain('does not show that the case exists');
  });

  test("does not lend it the next judgment's words", async () => {
    expect((await rowOf(quoting(OTHER), { ...NO_KEY, files })).attention).toBe('DISCREPANCY');
  });

  test('is not a pleading that quotes the case', async () => {
    const row = await rowOf(quoting(HOLDING), { ...NO_KEY, files: fileOf(`${quoting(HOLDING)}\nORDER`) });
    expect(row).toMatchObject({ attention: 'UNCONFIRMED', checks: { quotation: 'NOT_CHECKED' } });
  });
});

test.each([
  ['Ramesh Tokas v. State of Bihar', 'Rajesh Tokas v. State of Bihar'],
  ['Rajesh Tokas v. State of Punjab', 'Rajesh Tokas v. State of Bihar'],
  ['Gulmohar Tiles v. Meridian Looms', NAME],
])('%s is another case than %s, and no misspelling of it', async (name, title) => {
  const records = [invented(title, '2015-02-09', '2015 (3) SCC 9100')];
  expect((await rowOf(`${name}, (2015) 3 SCC 9100`, { records })).finding).toBe('ANOTHER_CASE');
});

describe('in a file', () => {
  const PROSE =
    'The respondent has run the kiln for many years, and has never applied for any licence to do so.';
  const wordOf = (children, footnotes?) =>
    Packer.toBuffer(new Document({ footnotes, sections: [{ children }] }));
  async function pdfOf(...pages) {
    const pdf = await PDFDocument.create();
    for (const lines of pages) {
      const page = pdf.addPage();
      lines.forEach(([x, text], at) => page.drawText(text, { x, y: 760 - 16 * at, size: 11 }));
    }
    return pdf.save();
  }
  const rowsOf = async (bytes, name) =>
    (await run((await extractPages(await bytes, name)).reading, copyWith())).rows;
  const lead = `In ${CITED}, the Court held as under:`;
  const WITH_BLOCK = {
    'paper.docx': (words) =>
      wordOf([
        new Paragraph(lead),
        new Paragraph({ text: `${words}.`, indent: { left: 1440 } }),
        new Paragraph(PROSE),
      ]),
    'paper.pdf': (words) => {
      const [first, rest] = words.split(/(?<=season) /);
      return pdfOf([
        [60, PROSE],
        [60, lead],
        [120, first],
        [120, `${rest}.`],
        [60, PROSE],
      ]);
    },
  };

  test.each(Object.entries(WITH_BLOCK))(
    'an indented quotation in %s is clean only if true',
    async (name, fileWith) => {
      expect(await rowsOf(fileWith(HOLDING), name)).toMatchObject([
        { attention: 'NONE', checks: { quotation: 'MATCHES' } },
      ]);
      expect(await rowsOf(fileWith(HOLDING.replace('is not', 'is')), name)).toMatchObject([
        { attention: 'DISCREPANCY' },
      ]);
    },
  );

  const invention = 'We rely on Harivansh Tokas v. Meridian Looms';
  test.each([
    [
      'a page break',
      'paper.pdf',
      () =>
        pdfOf(
          [
            [60, PROSE],
            [60, `${invention},`],
          ],
          [
            [60, '(2015) 3 SCC 9100, which settles it.'],
            [60, PROSE],
          ],
        ),
    ],
    [
      'a footnote',
      'paper.docx',
      () =>
        wordOf(
          [
            new Paragraph({
              children: [new TextRun(`${invention}, which settles it.`), new FootnoteReferenceRun(1)],
            }),
          ],
          {
            1: { children: [new Paragraph('(2015) 3 SCC 9100.')] },
          },
        ),
    ],
  ])('an invented name that %s parts from a real citation is not clean', async (_, name, file) => {
    expect(await rowsOf(file(), name)).toMatchObject([{ finding: 'ANOTHER_CASE', attention: 'DISCREPANCY' }]);
  });
});
