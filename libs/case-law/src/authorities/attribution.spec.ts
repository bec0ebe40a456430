import { readAuthorities } from './read-authorities.js';

// Both cases, and the words quoted from them, are invented.
const BOSE = 'Tarun Bose v. Orion Mills, (2031) 8 SCC 273';
const IYER = 'Meena Iyer v. Zenith Bank, (2032) 1 SCC 248';
const WORDS = 'no officer may act on a whim of his own';

describe('pinpoints', () => {
  const places = (text) =>
    readAuthorities(text).map(({ pinpoints }) =>
      pinpoints.map(({ unit, first, last }) => `${unit} ${first}-${last}`).join(),
    );

  it.each([
    ['Tarun Bose, 2031 Supp (1)\nSCC 335, at para\n102', ['paragraph 102-102']],
    [
      `${BOSE} (paras 112-15 and 120); ${IYER} at 251`,
      ['paragraph 112-115,paragraph 120-120', 'page 251-251'],
    ],
    [`${BOSE} and paragraph 73 of ${IYER}`, ['', 'paragraph 73-73']],
    [`In ${BOSE}, this Court held in para 11.2 that it was so.`, ['paragraph 11-11']],
    [`${BOSE} [9]-[11]\n${IYER} [4]`, ['paragraph 9-11', 'paragraph 4-4']],
    [`Case | Paras\n${BOSE} | 9, 12\n${IYER} | 4-6`, ['paragraph 9-9,paragraph 12-12', 'paragraph 4-6']],
    [`Para,Case,Note\n9,"${BOSE}",x\n"4, 6","${IYER}",y`, ['paragraph 9-9', 'paragraph 4-4,paragraph 6-6']],
    [`Case | Times cited\n${BOSE} | 9`, ['']],
    [`${BOSE} is relied on. Kindly see para 73.`, ['paragraph 73-73']],
    [`${BOSE} and ${IYER} apply.\n\nIn Tarun Bose, para 15, it was held so.`, ['paragraph 15-15', '']],
    [`${BOSE}. Ibid., para 90.`, ['paragraph 90-90']],
    [`${BOSE} (citing ${IYER}). Ibid., para 61.`, ['paragraph 61-61', '']],
    [`It is so.1 And so.2\n1 ${BOSE}, para 4.\n2 Ibid., para 9.`, ['paragraph 4-4,paragraph 9-9']],
    ['Tarun Bose v. Orion Mills1 at para 7 says so.\n1 (2031) 8 SCC 273', ['paragraph 7-7']],
    [`${BOSE}. ${IYER}. Tarun Bose (supra), para 7.`, ['paragraph 7-7', '']],
  ])('go to their own authority in %j', (text, expected) => {
    expect(places(text)).toEqual(expected);
  });

  it.each([
    ', 280',
    ', 280. The Court agreed.',
    ', 280, the Court agreed.',
    ', 280 settles it.',
    `, 280; ${IYER}`,
    ', 280\nSo it is.',
    ' (280).',
    ' at 280.',
    ' (at 280).',
    ' @ 280',
    ' (SC) at 280',
    ' (SC), 280.',
    ' is old. Tarun Bose (supra) at 280 settles it.',
  ])('include the bare page in %j', (rest) => {
    expect(places(BOSE + rest)[0]).toBe('page 280-280');
  });

  it('include a bracketed paragraph in mid-sentence', () => {
    expect(places(`${BOSE} at [9] settles it.`)).toEqual(['paragraph 9-9']);
  });

  it.each([
    `${BOSE}, 12 March 2031`,
    `${BOSE}, 12.03.2031`,
    `${BOSE}, 3 Judges`,
    `${BOSE} (3-Judge Bench)`,
    `1. ${BOSE}, 2. ${IYER}`,
    `(1) ${BOSE} (2) ${IYER}`,
  ])('are not the other numbers in %j', (text) => {
    expect(places(text)[0]).toBe('');
  });

  it.each([
    `${BOSE}. See the plaint, para 4. Ibid., para 90.`,
    `${BOSE}, as para 4 of the reply admits.`,
    `${BOSE} answers para 6 above.`,
  ])('of another document go to none in %j', (text) => {
    expect(places(text)).toEqual(['']);
  });
});

describe('quotations', () => {
  const quoted = (text) =>
    readAuthorities(text).map(({ quotations }) => quotations.map((each) => each.words).join());
  const doubted = (text) =>
    readAuthorities(text).map(({ quotations }) => quotations.map(({ uncertain = false }) => uncertain));

  it.each([
    `In ${BOSE} it was held that "${WORDS}". ${IYER} agrees.`,
    `${BOSE}. The Court observed:\n\n“${WORDS}”\n\n${IYER} agrees.`,
    `${BOSE}: '${WORDS}'\n${IYER}`,
    `"${WORDS}" (${BOSE}). ${IYER} agrees.`,
    `In ${BOSE} the Court held as under:\n\n    11. ${WORDS}\n\n${IYER} agrees.`,
    `In ${BOSE}, following ${IYER}, the Court held: “${WORDS}”`,
    `${BOSE} was a case on a contract. The relevant paragraph is extracted below:\n    “${WORDS}”\n    (emphasis supplied)\n${IYER} agrees.`,
    `It is settled that “${WORDS}”.1 So too elsewhere.2\n1 ${BOSE}\n2 ${IYER}`,
    `This Court has held:1\n    ${WORDS}\nSo too elsewhere.2\n1 ${BOSE}\n2 ${IYER}`,
    `${BOSE} held that “no officer1 may act on a\n1 A public servant.\nPage 2 of 9\nwhim of his own”. ${IYER} agrees.`,
    `${BOSE} held: “${WORDS}\n\n${IYER} agrees.`,
    `${BOSE} says:\n> ${WORDS}\n\n${IYER}`,
    `${BOSE} held: «${WORDS}». ${IYER} agrees.`,
    `“${WORDS}”, said this Court in ${BOSE}. ${IYER} agrees.`,
    `This Court has held that “${WORDS}”, in its judgment in ${BOSE}. ${IYER} agrees.`,
    `In ${BOSE}, while allowing the petition, this Court said: “${WORDS}”. ${IYER} agrees.`,
    `${BOSE} is in point. Allowing the petition, the Court was pleased to observe: “${WORDS}”. ${IYER} agrees.`,
    `${BOSE} is in point. It went on to add: “${WORDS}”. ${IYER} agrees.`,
    `${BOSE} and ${IYER} are relied on.\n\nIn Tarun Bose, para 15, it was held that “${WORDS}”.`,
    `${BOSE} and ${IYER} are relied on. This Court in Tarun Bose held that “${WORDS}”.`,
  ])('go to the authority beside them in %j', (text) => {
    expect(quoted(text)).toEqual([WORDS, '']);
    expect(doubted(text)).toEqual([[false], []]);
  });

  it.each([
    [`It is settled that “${WORDS}”. Reliance is placed on ${BOSE}.`, [[true]]],
    [`${BOSE} is in point. The rule is that “${WORDS}”.`, [[true]]],
    [`${BOSE} is in point. The Court disposed of the petition so: “${WORDS}”.`, [[true]]],
    [`In ${BOSE}, on a writ petition, the answer was: “${WORDS}”.`, [[true]]],
    [`In ${BOSE} and ${IYER}, this Court held that “${WORDS}”.`, [[true], [true]]],
    [`See ${BOSE} and ${IYER}, where it was held that “${WORDS}”.`, [[], [false]]],
    [`${BOSE} held:\n\n> “${WORDS}.”\n>\n> A copy of it is annexed for ready reference.`, [[false, true]]],
  ])('are uncertain where the text only suggests their source, as in %j', (text, expected) => {
    expect(doubted(text)).toEqual(expected);
  });

  it.each([
    [`“73. ${WORDS}”`, 73],
    [`\n\n    73. ${WORDS}`, 73],
    [`“1. ${WORDS}”`, undefined],
    [`“${WORDS}”`, undefined],
  ])('keep the number of their paragraph in %j', (block, number) => {
    expect(readAuthorities(`${BOSE} held: ${block}`)[0].quotations).toMatchObject([
      { words: expect.stringContaining(WORDS) },
    ]);
    expect(readAuthorities(`${BOSE} held: ${block}`)[0].quotations[0].numbered).toBe(number);
  });

  it.each([
    [`    ${WORDS}.\n\n    * * *\n\n    Nor may a judge.`, `${WORDS}. … Nor may a judge.`],
    [`“${WORDS}.\n\n“Nor may a “good” judge.”`, `${WORDS}. “Nor may a “good” judge.`],
  ])('can run over several paragraphs, as %j does', (block, words) => {
    expect(quoted(`${BOSE} held:\n${block}\nThat is the law.`)).toEqual([words]);
  });

  it('go to the former of two authorities when the text says so', () => {
    expect(quoted(`We rely on ${BOSE} and ${IYER}. In the former it was held: “${WORDS}”`)).toEqual([
      WORDS,
      '',
    ]);
  });

  it('end with their block, though a mark was left open there', () => {
    const text = `${BOSE} held:\n    “${WORDS}, “so.”\n2. ${IYER} held:\n    “${WORDS}.””\n3. So be it.`;
    expect(quoted(text).map((words) => words.slice(0, WORDS.length))).toEqual([WORDS, WORDS]);
  });

  it('go to an authority that is credited after them', () => {
    expect(quoted(`${BOSE}. It has been said that "${WORDS}": ${IYER}.`)).toEqual(['', WORDS]);
  });

  it('do not go to a case that they mention', () => {
    expect(quoted(`${BOSE} held: "as in ${IYER}, ${WORDS}"`)).toEqual([`as in ${IYER}, ${WORDS}`, '']);
  });

  it.each([
    `${BOSE}. Section 41 reads: "${WORDS}".`,
    `${BOSE}. The notice stated "${WORDS}".`,
    `${BOSE} held as follows:\n${WORDS}`,
    `${BOSE} held as follows:\n    (a) ${WORDS}`,
    `${BOSE} turned on Section 41, which is reproduced below:\n    ${WORDS}`,
    `${BOSE} applies. Clause 9 of the contract is in these terms:\n    ${WORDS}`,
    `${BOSE} applies. In the plaint it is averred:\n    ${WORDS}`,
    `${BOSE} was ignored. The High Court held:\n    ${WORDS}`,
    `${BOSE} concerned a "whim".`,
    `In view of ${BOSE}, this Court may be pleased to:\n\n    ${WORDS}`,
    `1,${BOSE},"${WORDS}"`,
  ])('of a statute, a party or a table go to none in %j', (text) => {
    expect(quoted(text)).toEqual(['']);
  });
});

describe('an extract with no marks or indent', () => {
  const openings = (text) => readAuthorities(text).map(({ unmarked_extract }) => unmarked_extract);

  it.each([
    `In ${BOSE} the Court held as under:\n${WORDS}.`,
    `In ${BOSE} the Court observed:-\n\n11. ${WORDS}.`,
    `In ${BOSE} it was held as follows: ${WORDS}.`,
    `${BOSE} is in point. Paragraph 9 of the judgment reads thus.\n\n${WORDS}.`,
    `${BOSE} is in point. The relevant portion is reproduced below:\n${WORDS}.`,
    `${BOSE}. Relevant paragraph is as under:-\n\n15. ${WORDS}.`,
  ])('is noticed in %j', (text) => {
    expect(openings(`${text}\n\n${IYER} agrees.`)).toEqual(['no officer may act on', undefined]);
  });

  it('is noticed for each case that it may be from', () => {
    const text = `In ${BOSE} and ${IYER} the Court held as under:\n${WORDS}.`;
    expect(openings(text)).toEqual(['no officer may act on', 'no officer may act on']);
  });

  it.each([
    `${BOSE} held that ${WORDS}.`,
    `${BOSE}. Held: ${WORDS}.`,
    `${BOSE} held as under:\n“11. ${WORDS}”`,
    `${BOSE} held as under:\n\n    ${WORDS}`,
    `${BOSE} turned on Section 41, which reads as under:\n${WORDS}`,
    `${BOSE} applies. It is submitted as under:\n${WORDS}`,
    `${BOSE} applies. The facts are stated below:\n${WORDS}`,
    `${BOSE} and these have held so:\n1. ${IYER}`,
  ])('is not seen in %j', (text) => {
    expect(openings(text)[0]).toBeUndefined();
  });
});
