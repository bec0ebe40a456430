import { listCases } from '#documents/papers/listed';
import { rowDetails, rowSentence } from '#turns/presenters/audit-wording';
import { invented, run } from '../../../../test/audit-in-memory.js';

// The case and all its words are invented.
const NAME = 'Gulmohar Tiles v. Ombir Dahiya';
const CITED = `${NAME}, (2015) 3 SCC 9100`;
const RELIED = `Reliance is placed on ${CITED}.`;
const HOLDING = 'a kiln that stands idle for a whole season is not a factory within the meaning of the Act';
const INVENTED = 'no inspector may ever enter a brick field after the sun has set';
const TEXTS = [
  '1. Leave granted.',
  '2. We think that the licence of a kiln runs with the land, whatever is said in the notice.',
  `3. We hold that ${HOLDING}.`,
  '4. The levy is bad. It ignores settled usage.',
];
const records = [
  invented(NAME, '2015-02-09', '2015 (3) SCC 9100', { paragraphs: TEXTS.map((text) => ({ text })) }),
];

const rowOf = async (paper) => (await run(paper, { records })).row;
const attentionOf = async (paper) => (await rowOf(paper)).attention;
const withWords = (layout) =>
  Promise.all([HOLDING, INVENTED].map((words) => attentionOf(layout.replace('WORDS', words))));
const withNumber = (layout) => Promise.all([3, 94].map((n) => attentionOf(layout.replace(/\bN\b/, `${n}`))));

describe('a quotation', () => {
  test.each([
    `${RELIED} The Court held that the High Court “WORDS”.`,
    `${RELIED} It was held that an arbitral tribunal “WORDS”.`,
    `${RELIED} The relevant portion dealing with Section 2 of the Act is extracted below: “WORDS”.`,
    `${RELIED} Paragraph 3, which deals with Section 2, reads thus: “WORDS”.`,
    `The judgment in ${CITED} on Section 2 of the Act reads as under: “WORDS”.`,
    `In ${CITED}, the Supreme Court, interpreting Section 2, states: “WORDS”.`,
    `The Petitioner relied on ${CITED}. The Supreme Court held that “WORDS”.`,
    `In view of ${CITED}, which holds that “WORDS”, the levy is bad.`,
    `In ${CITED}, the Court held: “3. … WORDS.”`,
    `The Court considered kilns in ${CITED} and held that “WORDS”.`,
    `The Magistrate overlooked ${CITED}, which mandates that “WORDS”.`,
  ])("is the case's, whatever else its lead-in names: %s", async (layout) =>
    expect(await withWords(layout)).toEqual(['NONE', 'DISCREPANCY']),
  );

  test.each([
    `${RELIED} Disagreeing with the High Court, the Bench observed: “WORDS”.`,
    `${RELIED} The impugned order ignores it. It was held therein: “WORDS”.`,
    `${RELIED} The law on Section 2 is set out therein as follows: “WORDS”.`,
    `${RELIED} In that case the FIR was quashed in the following terms: “WORDS”.`,
    `${RELIED} The High Court was reminded that “WORDS”.`,
    `${RELIED} The High Court failed to notice that “WORDS”.`,
    `${RELIED} The State argued otherwise, and the answer it received was: “WORDS”.`,
    `${RELIED} The Petitioner has reproduced the following: “WORDS”.`,
    `${RELIED} The Respondent claims that the Court took the view that “WORDS”.`,
    `${RELIED} The argument that found favour was that “WORDS”.`,
    `${RELIED} Section 2 provides that “WORDS” (para 3).`,
    `${RELIED} The High Court held “there is no case for the owner”. On appeal it was held that “WORDS”.`,
    `${CITED} was also a case of a belated FIR. It says: “WORDS”.`,
    `${CITED} considered Section 5, under which the Collector “WORDS”.`,
    `The Respondent relies on ${CITED}. Its contention that this decision “WORDS” is misconceived.`,
    `${CITED} does not hold that “WORDS”.`,
    `Despite ${CITED}, the recovery agent threatened that “WORDS”.`,
    `${CITED} was shown to the Ombudsman, who held that “WORDS”.`,
    `The Petitioner relied on ${CITED}. The Court, however, held that “WORDS”.`,
    `The impugned order ignores ${CITED}. The Court held that “WORDS”.`,
    `Following ${CITED}, this Court in its order of last year observed that “WORDS”.`,
    `${CITED} shows that the term “WORDS” cannot stand.`,
    `The Trial Court has misread ${CITED}. The Court observed that “WORDS”.`,
    `The learned Judge distinguished ${CITED} and held that “WORDS”.`,
    `Contrary to ${CITED}, the Court directed that “WORDS”.`,
    `“WORDS”. So runs ${CITED}.`,
  ])('whose source is unclear is compared, and never accused: %s', async (layout) =>
    expect(await withWords(layout)).toEqual(['NONE', 'UNCONFIRMED']),
  );

  test.each([
    'Section 5A reads: “WORDS”.',
    'Section 7(3) of the Act permits the Court to say that “WORDS”.',
    'The Trial Court observed: “WORDS”.',
    'It was held by the Tribunal that “WORDS”.',
    'The relevant portion of the impugned order is reproduced below: “WORDS”.',
    'The Magistrate, without reading the papers, merely recorded that “WORDS”.',
    'The District Judge was therefore wrong to say that “WORDS”.',
    "The State's stand, in substance, is “WORDS”.",
    "The Arbitrator's reasoning, at para 94, is that “WORDS”.",
    "The order in the Petitioner's favour records: “WORDS”.",
    'The condition that the Petitioners “WORDS” is onerous.',
    'According to the complaint, “WORDS”.',
    'The notice says “the kiln must be shut at once”. It further says “WORDS”.',
    'The question that arises is:\n\n    Whether WORDS?',
  ])("is another's when that one is the subject of its verb: %s", async (layout) => {
    const row = await rowOf(`${RELIED} ${layout.replace('WORDS', INVENTED)}`);
    expect([row.attention, row.quotations, row.paragraphs]).toEqual(['NONE', undefined, undefined]);
  });

  test.each([`${CITED} brands the levy “wholly lawful”.`, `According to ${CITED}, the levy is “never bad”.`])(
    'of two words is looked for when the case says them: %s',
    async (paper) => expect(await attentionOf(paper)).toBe('UNCONFIRMED'),
  );

  test("under one lettered ground is not sought in the next ground's case", async () =>
    expect(
      await attentionOf(`A. The owner was warned that “${INVENTED}”.\n\nB. The levy is bad under ${CITED}.`),
    ).toBe('NONE'));

  test('of three words is clean in the paragraph cited, and only there', async () => {
    const at = (number) =>
      attentionOf(`${CITED} held at para ${number} that the demand “ignores settled usage”.`);
    expect([await at(4), await at(2)]).toEqual(['NONE', 'UNCONFIRMED']);
  });
});

test('a short name that fits two decisions accuses neither, and leaves neither clean', async () => {
  const other = `${NAME}, (2009) 2 SCC 9200`;
  for (const cases of [`${CITED} followed ${other}`, `${other} led to ${CITED}`]) {
    const { rows } = await run(`${cases}. In Gulmohar Tiles (supra) it was held that “${INVENTED}”.`, {
      records,
    });
    expect(rows.find(({ text }) => text === CITED).attention).toBe('UNCONFIRMED');
  }
});

test('quotations in a lettered list are compared one by one', async () => {
  const list = (first) =>
    attentionOf(
      `In ${CITED}, the Court held:\n\n        (a) “${first}”;\n\n        (b) “the licence of a kiln runs with the land”.`,
    );
  expect([await list(HOLDING), await list(INVENTED)]).toEqual(['NONE', 'UNCONFIRMED']);
});

describe('a paragraph', () => {
  test("in a later point that speaks of no judgment is the paper's own", async () =>
    expect(await withNumber(`${RELIED}\n\n7. The dates in paragraph N are taken from the ledger.`)).toEqual([
      'NONE',
      'NONE',
    ]));

  test.each([
    `In ${CITED}, the FIR was quashed (para N).`,
    `${CITED} covers the levy, as pleaded in paragraph N.`,
    `The impugned order ignores ${CITED}. In paragraph N, the Court holds otherwise.`,
    `The Petitioner has dealt with ${CITED} in paragraph N.`,
    `We have distinguished the decision in ${CITED}, in paragraph N.`,
    `${RELIED}\n\n7. Paragraph N is relevant.`,
    `${RELIED}\n\n7. The levy ends with the notice (para N).`,
    `${RELIED} Paragraphs 2 and N are relevant.`,
    `${RELIED} The relevant paragraphs are 2 and N.`,
    `${RELIED} The levy ends with the notice (para N).`,
    `${RELIED} The Petitioner contends that the levy is bad (para N).`,
    `${RELIED} The High Court dealt with this at para N.`,
    `${RELIED} Section 2 is discussed in paragraph N of the majority opinion.`,
    `In ${CITED}, the Court held that:\n\n    (a) permits pass on sale (para N);\n\n    (b) the demand fails (para 4).`,
  ])('whose source is unclear is looked for, and never accused: %s', async (layout) =>
    expect(await withNumber(layout)).toEqual(['NONE', 'UNCONFIRMED']),
  );

  test.each([
    `The observations on the FIR (para N) in ${CITED} apply.`,
    `The Petitioner relied on ${CITED} in paragraph N thereof.`,
    `It was so held in ${CITED} in paragraph N.`,
    `${RELIED}\n\n7. In paragraph N the Court said so.`,
    `Attention is invited to para N of the recent decision in ${CITED}.`,
    `${CITED} held that “a kiln that stands idle for a whole season” (para N).`,
  ])("is the case's: %s", async (layout) =>
    expect(await withNumber(layout)).toEqual(['NONE', 'DISCREPANCY']),
  );

  test('is not taken for a paper that the quotation before it names', async () =>
    expect(
      await attentionOf(`${CITED} held that a licence runs “whatever is said in the notice” (para 94).`),
    ).toBe('DISCREPANCY'));

  test.each([
    'Para 94 of the counter affidavit is vague.',
    'The Tribunal held in para 94 that it was so.',
    'In para 94, the High Court observed that it was so.',
    'The delay is admitted (Reply, para 94).',
  ])('of something else is left alone: %s', async (sentence) =>
    expect((await rowOf(`${RELIED} ${sentence}`)).paragraphs).toBeUndefined(),
  );

  test('that was only guessed stays out of a list of authorities', async () => {
    const row = await rowOf(
      `${CITED}, para 3, applies. For the reasons in paragraph 2, the appeal must fail.`,
    );
    expect(row.paragraphs).toMatchObject([{ number: 2, guessed: true }, { number: 3 }]);
    expect(listCases([row])[0].paragraphs).toEqual([3]);
  });

  test('that is cited for another point does not accuse a quotation', async () => {
    const later = '\n\nThe licence passes too: Gulmohar Tiles (supra), para 2.';
    expect(await attentionOf(`In ${CITED}, the Court held: “3. We hold that ${HOLDING}.”${later}`)).toBe(
      'NONE',
    );
    expect(await attentionOf(`In ${CITED}, the Court held: “${HOLDING}.”${later}`)).toBe('UNCONFIRMED');
    expect(await attentionOf(`${CITED}, para 2, is on licences. It also held: “${HOLDING}”.`)).toBe(
      'UNCONFIRMED',
    );
  });

  test('that opens an extract before an ellipsis is compared as a number, and not as a word', async () => {
    const opening = (number) =>
      attentionOf(`In ${CITED}, the Court held: “${number}. … the licence of a kiln runs with the land”`);
    expect([await opening(2), await opening(3)]).toEqual(['NONE', 'UNCONFIRMED']);
  });

  test.each([
    `In ${NAME}[1] the Court held that “${HOLDING}”.\n\n[1] (2015) 3 SCC 9100, para N.`,
    `Reliance is placed on ${CITED}, para N. The Court held: “${HOLDING}”.`,
    `“${HOLDING}” (${CITED}, para N).`,
  ])('in the citation beside a quotation must hold it: %s', async (layout) =>
    expect(await attentionOf(layout.replace(/\bN\b/, '2'))).toBe('DISCREPANCY'),
  );
});

describe('bold words in an account of what was held', () => {
  const stressing = (words) => rowOf(`In ${CITED}, the Court held that **${words}**.`);

  test('are emphasis if they are like no passage', async () => {
    const row = await stressing('an unused brick works is outside the statute altogether');
    expect([row.attention, row.quotations]).toEqual(['NONE', undefined]);
  });

  test.each([
    HOLDING.replace('is not', 'is'),
    'a kiln that stands idle for a whole season must be pulled down by its owner at his own cost before any rain falls',
  ])("are unconfirmed if they alter the court's: %s", async (words) =>
    expect((await stressing(words)).attention).toBe('UNCONFIRMED'),
  );
});

describe('words that were looked for and not found', () => {
  test('are shown, with the doubt about their source', async () => {
    const row = await rowOf(`${RELIED} The rule is that “${INVENTED}”.`);
    expect(rowSentence(row)).toContain(
      `I looked for “${INVENTED}” in this copy, and did not find those words. I cannot tell whether the paper means them as a quotation from this case.`,
    );
  });

  test('are not said to be of unclear source when the paper gives them to the case', async () => {
    const sentence = rowSentence(await rowOf(`In ${CITED}, the Court held:\n\n    ${INVENTED}.`));
    expect(sentence).toContain("They have no quotation marks, and may be the paper's own summary.");
  });

  test('are shortened in the sentence, and set beside the nearest passage', async () => {
    const row = await rowOf(`${RELIED} The rule is that “${HOLDING.replace('is not', 'is')}”.`);
    expect(rowSentence(row)).toContain(
      '“a kiln that stands idle for a … factory within the meaning of the Act”',
    );
    expect(rowDetails(row)).toContainEqual({ label: 'Changed', text: 'The quotation leaves out “not”.' });
  });
});
