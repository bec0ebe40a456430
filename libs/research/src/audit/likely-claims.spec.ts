import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import { Document, Packer, Paragraph, TextRun } from 'docx';
import { extractPages } from '#documents/files';
import { rowDetails, rowSentence } from '#turns/presenters/audit-wording';
import { invented, run } from '../../../../test/audit-in-memory.js';

// The case and all its words are invented.
const NAME = 'Gulmohar Tiles v. Ombir Dahiya';
const CITED = `${NAME}, (2015) 3 SCC 9100`;
const HOLDING = 'a kiln that stands idle for a whole season is not a factory within the meaning of the Act';
const REVERSED = HOLDING.replace('is not', 'is');
const OTHER = 'the licence of a kiln runs with the land and passes to whoever buys the land from its owner';
const TEXTS = [
  '1. Leave granted. The owner never lit the kiln.',
  `2. We think that ${OTHER}.`,
  `3. We hold that ${HOLDING}.`,
  '4. The levy on idle kilns is plainly arbitrary.',
];
const PROSE = 'The respondent has run the kiln for many years, and has never applied for any licence.';

async function rowOf(paper, texts = TEXTS) {
  const paragraphs = texts.map((text) => ({ text }));
  const records = [invented(NAME, '2015-02-09', '2015 (3) SCC 9100', { paragraphs })];
  return (await run(await paper, { records })).row;
}
const attentionOf = async (paper, texts?) => (await rowOf(paper, texts)).attention;

/** `paperWith` lays some words out. They are clean as the court wrote them, and unconfirmed when reversed. */
async function expectChecked(paperWith) {
  expect(await rowOf(paperWith(HOLDING))).toMatchObject({
    attention: 'NONE',
    checks: { quotation: 'MATCHES' },
  });
  expect(await attentionOf(paperWith(REVERSED))).toBe('UNCONFIRMED');
}

async function expectNoQuotation(paper) {
  const row = await rowOf(paper);
  expect([row.attention, row.quotations]).toEqual(['NONE', undefined]);
}

describe('bold or underlined words', () => {
  const HELD = `In ${CITED}, the Court held that `;
  const readingOf = async (bytes, name) => (await extractPages(await bytes, name)).reading;

  function word(lead, text, look) {
    const children = [new Paragraph({ children: [new TextRun(lead), new TextRun({ text, ...look })] })];
    return readingOf(Packer.toBuffer(new Document({ sections: [{ children }] })), 'paper.docx');
  }

  async function pdf(words, { face = StandardFonts.Helvetica, drop = undefined }) {
    const file = await PDFDocument.create();
    const [page, font] = [file.addPage(), await file.embedFont(face)];
    page.drawText(PROSE, { x: 60, y: 740, size: 11 });
    page.drawText(`In ${CITED}, on facts like ours, the Court held that`, { x: 60, y: 700, size: 11 });
    page.drawText(words, { x: 60, y: 686, size: 11, font });
    page.drawText('and that is the end of the matter.', { x: 60, y: 672, size: 11 });
    if (drop) page.drawRectangle({ x: 60, y: 686 - drop, width: 440, height: 0.6 });
    return readingOf(file.save(), 'paper.pdf');
  }

  test.each([
    ['text', (words) => `${HELD}**${words}**, and rightly.`],
    ['Word, in bold', (words) => word(HELD, words, { bold: true })],
    ['Word, underlined', (words) => word(HELD, words, { underline: {} })],
    ['a PDF, in bold', (words) => pdf(words, { face: StandardFonts.HelveticaBold })],
    ['a PDF, underlined', (words) => pdf(words, { drop: 2 })],
  ])('are compared after a court speaks: %s', (_, paperWith) => expectChecked(paperWith));

  test.each([
    ["counsel's own point", () => word(`In view of ${CITED}, `, REVERSED, { bold: true })],
    ['a plea', () => `${HELD}it was so, and it is submitted that **${REVERSED}**.`],
    ['an underline that is switched off', () => word(HELD, REVERSED, { underline: { type: 'none' } })],
    ['a rule between lines', () => pdf(REVERSED, { drop: 6 })],
  ])('%s is no quotation', (_, paper) => expectNoQuotation(paper()));
});

describe('a word or two in marks', () => {
  test('are clean in a sentence like the one that the paper gives', async () => {
    const row = await rowOf(`${CITED} held that the levy on an idle kiln is “plainly arbitrary”.`);
    expect(row).toMatchObject({ attention: 'NONE', quotations: [{ check: 'MATCHES', paragraph: 4 }] });
  });

  test.each([
    'held that passports are “never” a right',
    'held that the levy on an idle kiln is “void”',
    'held that a kiln which stands idle is a “factory”',
    'held, at para 2, that the levy on an idle kiln is “arbitrary”',
    'is a case in which the Court called the levy “wholly perverse extortion”',
  ])('are unconfirmed where it %s', async (claim) =>
    expect(await attentionOf(`${CITED} ${claim}.`)).toBe('UNCONFIRMED'),
  );

  test.each([
    'held that the word “shall” is directory',
    'held that the words “shall” and “may” differ',
    'held that “may” in Section 5 is mandatory',
    'held that a clamp is no “plant” within the meaning of the Act',
    'held that the Kilns Act, 1950 (“the Act”) applies',
    'held that the “Board” was right',
    'concerned a “clamp”',
    'concerned a “clamp”, and held that no brick field is a “clamp”',
  ])('are no quotation where it %s', (claim) => expectNoQuotation(`${CITED} ${claim}.`));
});

describe('words in square brackets', () => {
  const adding = (words) => `${CITED} held: “${OTHER.replace('runs', `${words} runs`)}”.`;

  test.each([
    '[hardly]',
    '[only]',
    '[in a town]',
    '[ordinarily]',
    '[the only kind that]',
    '[isn’t one that]',
  ])('%s may change the sense', async (words) => {
    const row = await rowOf(adding(words));
    expect([row.attention, row.reservations]).toEqual(['UNCONFIRMED', [expect.stringContaining(words)]]);
  });

  test.each(['[the permit]', '[Form 4]', '[sic]', '[and it]'])('%s does not', async (words) =>
    expect(await attentionOf(adding(words))).toBe('NONE'),
  );

  test('a negation is not borrowed from the sentence before', async () => {
    const texts = ['1. We think not. Every kiln is a factory.'];
    expect(await attentionOf(`${CITED} held: “[Not] every kiln is a factory”.`, texts)).toBe('UNCONFIRMED');
  });
});

describe('a mark that is never closed', () => {
  const open = `In ${CITED}, the Court held:\n\n“We think that ${OTHER}.\n\n`;

  test('leaves the paragraphs after it to be compared', () =>
    expectChecked((words) => `${open}We hold that ${words}.\n\n7. ${PROSE}`));

  test("goes on through the judgment's own numbers", () =>
    expectChecked((words) => `${open.replace('“', '“2. ')}3. We hold that ${words}.\n\n7. ${PROSE}`));

  test("ends at counsel's own words", async () =>
    expect(await attentionOf(`${open}It is submitted that ${REVERSED}.`)).toBe('NONE'));
});

describe('words that are given to a section or a contract', () => {
  test.each([
    `In ${CITED} the Court held that Section 2 provides that “WORDS”.`,
    `As was held in ${CITED}, Section 2 of the Act says that “WORDS”.`,
    `Section 2 provides that “WORDS”, as this Court held in ${CITED}.`,
    `Under the contract “WORDS”, as the Court held of a like clause in ${CITED}.`,
    `In ${CITED} the Court held that under the contract the appellant stated that “WORDS”.`,
  ])('are compared if the court is said to have held them (%#)', (layout) =>
    expectChecked((words) => layout.replace('WORDS', words)),
  );

  test('are otherwise left alone', () =>
    expectNoQuotation(`${CITED} held otherwise. Section 2 provides that “${REVERSED}”.`));
});

describe('a paragraph that may be cited', () => {
  test.each([
    `${CITED}\nParas 2 and N.`,
    `${CITED}.\n\nPara N\n\n${PROSE}`,
    `${CITED}, § N.`,
    `${CITED} at §§ 2, N.`,
  ])('is looked for, and not accused (%#)', async (layout) => {
    const [there, missing] = await Promise.all([4, 99].map((n) => rowOf(layout.replace(/\bN\b/, `${n}`))));
    expect(there).toMatchObject({ attention: 'NONE', checks: { paragraph: 'MATCHES' } });
    expect(missing.attention).toBe('UNCONFIRMED');
    expect(rowSentence(missing)).toContain('no paragraph 99, and the paper does not clearly say');
  });

  test.each([`${CITED}, § 138 of the Act.`, `${CITED} was under § 438.`, `${CITED}.\n\nPara 99 is denied.`])(
    'is none in %j',
    async (text) => expect((await rowOf(text)).paragraphs).toBeUndefined(),
  );
});

describe('an ellipsis', () => {
  const leaving = (omitted) =>
    attentionOf(`${CITED} held: “the owner of a kiln … be made to pay the levy”.`, [
      `1. In our view the owner of a kiln${omitted} be made to pay the levy.`,
    ]);

  test.each([
    ' cannot, in the absence of a notice in writing,',
    ' can in no case, however long the delay may have been,',
    ', who has sold it, shall not, when the season is over,',
    ' can, only if he has had a notice in writing,',
    ' is free. It would be wrong to say that a man in his place can',
    ' is free. We do not think that a man who has sold his land, or has let it for a term of years, can',
  ])('may reverse the sense by leaving out %j', async (omitted) =>
    expect(await leaving(omitted)).toBe('UNCONFIRMED'),
  );

  test.each([
    ', who was not before the High Court at any stage, can',
    ' is bound by the Act. He does not say otherwise. So he can',
    ' has had his notice and there is no doubt that he can',
  ])('does not by leaving out %j', async (omitted) => expect(await leaving(omitted)).toBe('NONE'));

  test("does not lend the court's voice to counsel's words", async () => {
    const texts = [`1. We think that ${OTHER}.`, `2. Counsel submitted that ${REVERSED}.`];
    const row = await rowOf(`${CITED} held: “${OTHER} … ${REVERSED}”.`, texts);
    expect(row).toMatchObject({ attention: 'UNCONFIRMED', quotations: [{ voice: 'ARGUMENT' }] });
  });
});

describe('a submission that runs on', () => {
  const voiceIn = async (texts) => (await rowOf(`${CITED} held: “${REVERSED}”.`, texts)).quotations[0];
  const OPENS = '1. Mr. Rao, learned senior counsel for the State, took us through the Act.';

  test.each([
    [[`${OPENS} On its terms ${REVERSED}.`]],
    [[`1. It was urged that the Act is plain. However, ${REVERSED}. It was urged that the levy is due.`]],
    [[OPENS, '2. The Act is old.', `3. Thus ${REVERSED}.`, '4. We have considered the submissions.']],
    [[`1. On its terms, he submitted, ${REVERSED}.`]],
    [[`1. In Bose v. Orion this Court observed: “The Act is old. It was contended that ${REVERSED}.”`]],
  ])("is counsel's (%#)", async (texts) => expect((await voiceIn(texts)).voice).toBe('ARGUMENT'));

  test.each([
    [[OPENS, '2. We have considered the submissions.', `3. Thus ${REVERSED}.`]],
    [[`1. Learned counsel for the State is right. Plainly ${REVERSED}.`]],
  ])('ends where the court speaks (%#)', async (texts) => expect((await voiceIn(texts)).voice).toBe('COURT'));

  test('is shown with the lines before it when its end cannot be told', async () => {
    const row = await rowOf(`${CITED} held: “${REVERSED}”.`, [OPENS, `2. Thus ${REVERSED}.`]);
    expect(row.quotations[0].voice).toBe('UNCLEAR');
    expect(rowDetails(row).find(({ label }) => label === 'Lines before').text).toContain('took us through');
  });
});

describe('an indented block that is not in the judgment', () => {
  const SUMMARY =
    '(a) Idle kilns fall outside the statute altogether.\n\n    (b) Buyers take over any permit.';
  const under = (block) => attentionOf(`In ${CITED}, the Court held as under:\n\n    ${block}\n\n${PROSE}`);

  test('is a paraphrase if it has no marks and is like no passage', async () =>
    expect(await under(SUMMARY.replace('(a) ', ''))).toBe('UNCONFIRMED'));

  test('is a paraphrase in lettered points too', async () => {
    const inset = (text) => new Paragraph({ text, indent: { left: 1440 } });
    const lead = new Paragraph(`In ${CITED}, the Court held as under:`);
    const children = [new Paragraph(PROSE), lead, ...SUMMARY.split(/\n\s+/).map(inset)];
    const file = await Packer.toBuffer(new Document({ sections: [{ children }] }));
    expect(await attentionOf((await extractPages(file, 'paper.docx')).reading)).toBe('UNCONFIRMED');
  });

  test.each([`“${SUMMARY}”`, `${REVERSED}.`])(
    'is a discrepancy in marks, or if it nearly matches (%#)',
    async (block) => expect(await under(block)).toBe('DISCREPANCY'),
  );
});
