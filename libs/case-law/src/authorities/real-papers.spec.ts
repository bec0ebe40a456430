import {
  BOSE,
  BOSE_ROW,
  BOSE_SCC,
  IYER,
  IYER_ROW,
  IYER_SCC,
  rows,
} from '../../../../test/samples/authorities.js';
import { readAuthorities } from './read-authorities.js';

// Every case here is invented. The faults are those of real papers.

describe("a footnote's citation joins the name at its mark", () => {
  it.each([
    ['after "and another"', `${BOSE} and another`, '3'],
    ['after initials', 'Tarun Bose v. Govt. of U.P.', '3'],
    ['after capitals', 'Tarun Bose v. CBI', '3'],
    ['after a bracket', BOSE, ' (9-J.)3'],
    ['after a colon', BOSE, ':3'],
    ['in round brackets', BOSE, '(3)'],
    ['in square brackets', BOSE, '[3]'],
    ['after a space', BOSE, ' 3'],
    ['at the end of the sentence', BOSE, ' settles the point.3 It'],
    ['after a name with prepositions', 'Officer on Special Duty v. Child in Conflict with Law', '3'],
    ['after heirs', 'Tarun Bose v. Leela Rao by her legal heirs', '3'],
    ['after a subject', 'In Re: Article 999 of the Constitution', '3'],
    ['after a short name', 'Tarun Bose', '3'],
  ])('%s', (_, name, mark) => {
    expect(rows(`The rule in ${name}${mark} binds us.\n3 ${BOSE_SCC}\n`)).toEqual([`${name}; ${BOSE_SCC}`]);
  });

  it.each([
    `3${BOSE_SCC}`,
    `(3) ${BOSE_SCC}.`,
    `3\n${BOSE_SCC}`,
    `3 Reported in ${BOSE_SCC}.`,
    `3${BOSE}, ${BOSE_SCC}`,
  ])('when the note is %j', (note) => {
    expect(rows(`The rule in ${BOSE}3 binds us.\n\n${note}\n`)).toEqual([BOSE_ROW]);
  });

  it('when a note and a page end fall inside the next name', () => {
    const text = `Bail was granted in ${IYER}1. Arrest was curbed in Tarun\n1 ${IYER_SCC}\nPage 4 of 9\nBose v. State of Bihar2, which applies.\n2 ${BOSE_SCC}\n`;
    expect(rows(text)).toEqual([IYER_ROW, BOSE_ROW]);
  });

  it('when the last word of the name is on a new line', () => {
    expect(
      rows(`On this we rely on Tarun Bose v. State of Andhra\nPradesh3. It binds.\n3 ${BOSE_SCC}`),
    ).toEqual([`Tarun Bose v. State of Andhra Pradesh; ${BOSE_SCC}`]);
  });

  it('and a mark that fused with a page is parted from it', () => {
    const text = `See ${IYER}9 and ${BOSE}, ${BOSE_SCC}10 on this.\n9 ${IYER_SCC}\n10 Decided by two judges.`;
    expect(rows(text)).toEqual([IYER_ROW, BOSE_ROW]);
  });

  it.each([
    ['points elsewhere', `${BOSE} settles the point.3\n3 See also ${IYER_SCC}`],
    ['belongs to a later sentence', `${BOSE} settles the point. Delay is another matter.3\n3 ${IYER_SCC}`],
  ])('but not when the note %s', (_, text) => {
    expect(rows(text)).toEqual([BOSE, `; ${IYER_SCC}`]);
  });
});

describe('page furniture is no part of an authority', () => {
  const HEAD = 'Kiran Traders vs State Of Goa on 4 March, 2025';
  const TITLE =
    'IN THE HIGH COURT OF DELHI AT NEW DELHI\nW.P.(C) 90/2024\nKiran Traders ...Petitioner\nVersus\nState of Goa ...Respondent';
  it.each([
    [
      'a page number in a name',
      `Counsel relied on Tarun Bose v.\n14\nState of Bihar, ${BOSE_SCC}, on arrest.`,
    ],
    [
      "a report's head",
      `KIRAN TRADERS\nv.\nSTATE OF GOA\n(Writ Petition (Civil) No. 8 of 2020)\nMAY 5, 2020\n[A. RAO AND B. DAS, JJ.]\nKiran Traders v. State of Goa follows ${BOSE}, ${BOSE_SCC}.`,
    ],
    ['a page number before a reporter', `See ${BOSE}, (2014) 8\n11\nSCC 273, on arrest.`],
    ['a page number before a page', `See ${BOSE}, (2014) 8 SCC\n11\n\f273, on arrest.`],
    [
      'margin letters',
      `A The Court turned to Tarun Bose v. State of\nB Bihar, ${BOSE_SCC}, and\nC followed it.`,
    ],
    [
      'margin letters on the right',
      `The Court turned to Tarun Bose v. State of   D\nBihar, (2014) 8   E\nSCC 273, and followed it.   F`,
    ],
    [
      'a running head',
      `Reply of the State\nIt is so.\n\fReply of the State\nSee Tarun Bose v. State of\n\fReply of the State\nBihar, ${BOSE_SCC}.`,
    ],
    [
      "a portal's head",
      `${HEAD}\n${TITLE}\n1. Counsel relies on Tarun Bose v.\n${HEAD}\nIndian Kanoon - http://indiankanoon.org/doc/1/ 1\nState of Bihar, ${BOSE_SCC}.`,
    ],
    [
      "the paper's own neutral citation",
      `2025:DHC:9001\n${TITLE}\n1. Counsel relies on the decision\n\f2025:DHC:9001\nin ${BOSE}, ${BOSE_SCC}.`,
    ],
  ])('%s', (_, text) => {
    expect(rows(text)).toEqual([BOSE_ROW]);
  });

  it.each(['825.\nThe order follows it.', '825. The order follows it.', '825\nThe order follows it.'])(
    'but the page of a citation that wraps before %j is',
    (rest) => {
      expect(rows(`See ${BOSE}, 2022 SCC OnLine SC\n${rest}`)).toEqual([`${BOSE}; 2022 SCC OnLine SC 825`]);
    },
  );

  it('and a citation with furniture inside it has its own words too', () => {
    expect(readAuthorities(`See ${BOSE}, (2014) 8\n11\nSCC 273.`)[0].citations).toMatchObject([
      { words: BOSE_SCC },
    ]);
  });

  it('and each mention has its page', () => {
    expect(readAuthorities(`Facts.\f\fSee ${BOSE}, ${BOSE_SCC}.\fTarun Bose (supra) binds.`)).toMatchObject([
      { page: 3, mentions: [{ page: 4 }] },
    ]);
  });
});

describe('a name is read whole', () => {
  it.each([
    'Swamy Anandan (2) v. State of Goa',
    'Interplay between Leases and the Stamp Act, 1899, In re',
    'In re Interplay Between Leases under Stamp Act, 1899 & Rent Act, 1999',
    'Patients education and welfare Centre v. Union of India',
    "Mr. 'P' v. Hospital 'Q'",
    'A v. Zenith Bank',
    'Officer on Special Duty (Land) v. Tarun Bose',
    'Good Earth Mills v. Zenith Bank',
    'Tarun Bose v. Society for Women in Distress',
    'Ward 9 Traders v. Zenith Bank',
  ])('%s', (name) => {
    expect(rows(`${IYER}, ${IYER_SCC}; ${name}, ${BOSE_SCC}.`)).toEqual([IYER_ROW, `${name}; ${BOSE_SCC}`]);
  });

  it.each(['\n', '\n\n'])('when its first word ends a line, and lines end in %j', (end) => {
    const lines = [
      'The order was rightly made on',
      'many rulings including Tarun',
      `Bose v. State of Bihar, ${BOSE_SCC}, which`,
      'binds us.',
    ];
    expect(rows(lines.join(end))).toEqual([BOSE_ROW]);
  });

  it('without the quotation marks round it, and though its spaces were lost', () => {
    expect(rows(`The case titled ‘${BOSE}’. It binds.`)).toEqual([BOSE]);
    expect(rows(`It was held inTarun Bosev.State of Bihar[${BOSE_SCC}] so.`)).toEqual([BOSE_ROW]);
  });
});

describe('one decision has one row', () => {
  it.each([
    '. The rule in Tarunbose case (supra) applies.',
    '. Later: Tarun Bose, supra, (2014) 8 SCC at 275.',
    ' (First Case) protects hawkers.',
    '. The notice is bad for the reasons in Ground B (supra) and Issue II (supra).',
    '. It came under the Ordinance of 2020 [(2020) 422 ITR (St.) 116].',
    `. So does Tarun Bose v. State, ${BOSE_SCC}.`,
    '. The grounds are:\niv. No notice was served on the tenant.\nv. That the decree is a nullity.',
  ])('with %j after it', (rest) => {
    expect(rows(`See ${BOSE}, ${BOSE_SCC}${rest}`)).toEqual([BOSE_ROW]);
  });

  it.each([
    [`${BOSE} ${BOSE_SCC}, 281 [AIR 2014 SC 187] binds.`, [`${BOSE_ROW}; AIR 2014 SC 187`]],
    [`${BOSE}, ${BOSE_SCC}. We return to ${BOSE}, AIR 2014 SC 187.`, [`${BOSE_ROW}; AIR 2014 SC 187`]],
    [`In ${BOSE}, AIR 1954 SC 340, it was said: (AIR p. 342, para 6)`, [`${BOSE}; AIR 1954 SC 340`]],
    [`In Bose (supra) it was so held. See ${BOSE}, ${BOSE_SCC}.`, [BOSE_ROW]],
    [`${BOSE}, SLP No. 51 of 2021. See ${BOSE}, SLP No. 51/2021.`, [BOSE]],
    [`See ${BOSE}1 by Rao, J.\n1 ${BOSE_SCC}`, [BOSE_ROW]],
    [
      `Tarum Bose v. Zenith Mills, it is said. See Tarun Bose v. Zenith Mills, ${BOSE_SCC}.`,
      [`Tarun Bose v. Zenith Mills; ${BOSE_SCC}`],
    ],
    ['Pell v. Orion Mills, 2 WLR 1175', ['Pell v. Orion Mills; 2 WLR 1175']],
    [`See ${BOSE}, ILR XXV Pat 595.`, [`${BOSE}; ILR 25 Pat 595`]],
  ])('in %j', (text, expected) => {
    expect(rows(text)).toEqual(expected);
  });

  it('but another party on the same citation keeps a row of its own', () => {
    expect(rows(`${BOSE}, ${BOSE_SCC}. Leela Mathew v. State of Bihar, ${BOSE_SCC}.`)).toHaveLength(2);
  });
});

describe('prose and slips beside a name give no second row', () => {
  const RAO = 'State of Kerala v. V.R. Kalyani Rao, (1999) 3 SCC 657';
  it.each([
    [RAO, 'It was not brought to the notice of the Bench deciding V.R. Kalyani Rao (supra).'],
    [RAO, 'They doubt the applicability of V. Kalyani Rao (supra).'],
    [RAO, 'Third is the decision of this Court Kalyani Rao (supra).'],
    [`${BOSE}, ${BOSE_SCC}`, `So too Tarun Bose vs. Stateof Bihar, ${BOSE_SCC}.`],
    [`${BOSE} [(1871) 3 PC 465 : 7 Moo PCC NS 314 : 17 ER 120]`, ''],
    ['V.V. Tampi v. State of Goa, (2009) 3 SCC 78', 'In the case of V.Y Tampi (supra), it was held.'],
  ])('%s. %s', (full, later) => expect(rows(`See ${full}. ${later}`)).toHaveLength(1));

  it.each([
    'Zenith Bank v. Chief inspector of Mills and Boilers & Ors',
    'Zenith Bank v. Official Liquidator of Teal Mills Limited (in Liquidation)',
  ])('%s', (name) => expect(rows(`See ${name} ${BOSE_SCC}.`)).toEqual([`${name}; ${BOSE_SCC}`]));

  it.each(['1929 SCC OnLine PC 115 : (1929-\n30) 57 IA 86', '1901 AC 495 : (1900-03) All ER Rep 1'])(
    'a span of years in %j',
    (cited) => expect(readAuthorities(`See ${BOSE} [${cited}].`)).toMatchObject([{ citations: [{}, {}] }]),
  );
});

describe('a misprinted citation', () => {
  it.each(['(2012) 1O SCC 3O3', '(20 12) 10 SCC 303', '(2Ol2) 10 SCC 303'])(
    '%s is read, and is doubtful',
    (printed) => {
      expect(readAuthorities(`See ${IYER}, ${printed}.`)).toMatchObject([
        { name: IYER, citations: [{ text: printed, year: 2012, volume: 10, page: 303, doubtful: true }] },
      ]);
    },
  );

  it('is doubtful when a letter cuts its page short, and a clean one is not', () => {
    const doubts = readAuthorities(`${IYER}, (2012) 10 SCC 3B3. ${BOSE}, ${BOSE_SCC}.`);
    expect(doubts.map(({ citations }) => citations[0].doubtful)).toEqual([true, undefined]);
  });
});

describe('what stands beside a name is left out of it', () => {
  it.each(['First, ', 'Next, ', 'Perhaps ', 'Indeed ', 'It was so put, per Marlow J. and '])('%j', (lead) => {
    expect(rows(`${lead}${BOSE} ${BOSE_SCC} applies.`)).toEqual([BOSE_ROW]);
  });

  it('a name can still open with an ordinal', () => {
    expect(rows(`First Zenith Bank v. Meena Iyer ${IYER_SCC}`)).toEqual([
      `First Zenith Bank v. Meena Iyer; ${IYER_SCC}`,
    ]);
  });

  it('a cross-appeal is parted at its own "and"', () => {
    const [one, other] = ['Tarun Bose v. Zenith Loans and Credits', 'Zenith Loans and Credits v. Tarun Bose'];
    expect(rows(`See ${one} and ${other} ${BOSE_SCC}.`)).toEqual([one, `${other}; ${BOSE_SCC}`]);
  });

  it('a "v." that is fused to the first party is parted from it', () => {
    expect(rows(`It was held in Tarun Somv. State of Bihar [${BOSE_SCC}] that it lies.`)).toEqual([
      `Tarun Som v. State of Bihar; ${BOSE_SCC}`,
    ]);
  });

  it('a split ligature is mended only in a copy that splits them', () => {
    expect(rows(`It was fi led after Rafi and Sons v. Traffi c Offi cer ${BOSE_SCC}.`)).toEqual([
      `Rafi and Sons v. Traffic Officer; ${BOSE_SCC}`,
    ]);
    expect(rows(`See Rafi kumar Bose v. Zenith Bank ${BOSE_SCC}.`)[0]).toMatch(/^Rafi kumar/);
  });
});

it('a slash can stand between parallel citations', () => {
  expect(rows(`${BOSE} ${BOSE_SCC}/2014 INSC 463`)).toEqual([`${BOSE_ROW}; 2014 INSC 463`]);
});

describe('no row is made of', () => {
  it.each([
    ['a judge', 'This is noticed in Lord Marlow’s judgment at some length.'],
    [
      'a list of counsel',
      'Tarun Bose, Nila Sen, Kiran Das, V. Leela Rao, Meena Iyer, Ravi Som, Anil Roy for the State of Bihar',
    ],
    ['counsel on record', 'Tarun Bose, Nila Sen, Advs. For the Respondents.'],
    ['a lettered section', 'It cut the deduction under Section 80 IA. 9. The assessee appealed.'],
    ['an article', 'See the note by P. Q. Marlow, “Remedies for Delay” (1971) 34 M.L.R. 212.'],
  ])('%s', (_, text) => expect(rows(text)).toEqual([]));

  it('a court', () => {
    expect(rows('The Court of Appeal [1991] 1 W.L.R. 212 thought so.')[0]).toMatch(/^; /);
  });

  it('an abbreviated party beside the same citation', () => {
    const name = 'Deputy Harbour Dues Officer v. Zenith Pharmaceuticals';
    expect(rows(`See ${name} ${BOSE_SCC}. It cites HDO v. Zenith Pharmaceuticals ${BOSE_SCC}.`)).toEqual([
      `${name}; ${BOSE_SCC}`,
    ]);
  });
});

describe('a printed report that has lost its line breaks', () => {
  const prose = 'the tenant had paid the rent into court for many years and so the suit had to fail. '.repeat(
    3,
  );
  const left = (page) => `H ${page} SUPREME COURT REPORTS [2019] 4 S.C.R. A`;
  const report = [
    '[2019] 4 S.C.R. 101 101 LEELA RAO A v. M/S ORBIT MILLS & ORS. (Civil Appeal No. 12 of 2018) MAY 2, 2019 B',
    `[P. Q. SEN AND R. DAS, JJ.] Held: ${prose} C ${prose} See Tarun Bose v. State of ${left(102)} Bihar ${BOSE_SCC}.`,
    `It held ${prose} In Meena B Iyer v. Zenith Bank1and in Nila Sen v. Orbit Traders2 ${prose} C ${prose}`,
    `1 ${IYER_SCC} 22001 (3) SCC 45 H LEELA RAO v. M/S ORBIT 103 MILLS & ORS. [P. Q. SEN, J.] ${prose} A`,
    `${prose} Kiran Das v. Delta Works (2003) ${left(104)} 2 SCC 77 says ${prose}`,
  ].join(' ');

  it('is read alike if the numbers of its pages are split', () => {
    expect(rows(report.replace(/10([24]) SUPREME/g, '10 $1 SUPREME'))).toEqual(rows(report));
  });

  it("keeps a citation's page that stands next to a head", () => {
    const text = report.replace('22001 (3) SCC 45 H', '2 (2001) 3 SCC 45');
    expect(rows(text)).toContain('Nila Sen v. Orbit Traders; (2001) 3 SCC 45');
  });

  it("parts a mark from a citation's page only if the report has that citation elsewhere", () => {
    const noted = (page) =>
      rows(
        `${report} as (2003) 2 SCC 77 and Kiran Das v. Delta Works (2003) 2 SCC ${page}3, above. 3 Two judges.`,
      );
    expect(noted(77)).toEqual(rows(report));
    expect(noted(78)).toContain('Kiran Das v. Delta Works; (2003) 2 SCC 783');
  });

  it('has its list of cases', () => {
    const name = 'Zenith glass industries (P) Ltd. v. Nila Sen';
    const list = `LIST OF CITATIONS AND OTHER REFERENCES ${name} (2005) 1 SCC 9 – relied on. OTHER CASE DETAILS`;
    expect(rows(`${report} ${list}`).at(-1)).toBe(`${name}; (2005) 1 SCC 9`);
  });

  it('has its heads, margin letters and footnotes told from its text', () => {
    expect(rows(report)).toEqual([
      BOSE_ROW,
      IYER_ROW,
      'Nila Sen v. Orbit Traders; (2001) 3 SCC 45',
      'Kiran Das v. Delta Works; (2003) 2 SCC 77',
    ]);
  });
});

describe('the heads of a printed report that has lost its line breaks', () => {
  const prose = 'the tenant had paid the rent into court for many years and so the suit had to fail. '.repeat(
    5,
  );
  const report = (...rest) =>
    `[2019] 4 S.C.R. 101 101 LEELA v. ORBIT MILLS (Civil Appeal No. 12 of 2018) MAY 2, 2019 [P. SEN AND R. DAS, JJ.] ${prose} 102 SUPREME COURT REPORTS [2019] 4 S.C.R. ${rest.join(' ')}`;

  it('can name the author before the number of the page', () => {
    expect(
      rows(report(prose, `See ${BOSE}1 here. 1 ${BOSE_SCC} LEELA v. ORBIT MILLS [P. SEN, J.] 103`, prose)),
    ).toEqual([BOSE_ROW]);
  });

  it("can be followed by a paragraph's number that is also the next page's", () => {
    const text = report('103', prose, 'See Tarun Bose v. State of LEELA v. ORBIT MILLS 103 Bihar', BOSE_SCC);
    expect(rows(text)).toEqual([BOSE_ROW]);
  });

  it('can stand side by side, when a page has only a picture', () => {
    expect(
      rows(
        report(
          prose,
          'LEELA v. ORBIT MILLS 103',
          '104 SUPREME COURT REPORTS [2019] 4 S.C.R.',
          BOSE,
          BOSE_SCC,
        ),
      ),
    ).toEqual([BOSE_ROW]);
  });
});

describe('a digital report that has lost its line breaks', () => {
  const prose = 'the tenant had paid the rent into court for many years and so the suit had to fail. '.repeat(
    5,
  );
  const report = (pages, volume = '[2025] 3 S.C.R.') =>
    '[2025] 3 S.C.R. 40 : 2025 INSC 9 Leela Rao v. Orbit Mills Limited and Others (Civil Appeal No. 8 of 2025) 5 May 2025 [A. Rao* and B. Das, JJ.] ' +
    pages
      .map((page, at) => {
        const head =
          at % 2
            ? `${volume} ${40 + at} Leela Rao v. Orbit Mills Ltd. & Ors.`
            : `${40 + at} ${volume} Digital Supreme Court Reports`;
        return at === 0 ? `${prose}${page}` : `${head} ${page}`;
      })
      .join(' ');

  it('gives each name the citation of its own note, and not of the note that follows it', () => {
    const page = `${prose} See ${BOSE}1 and ${IYER}2 1 ${BOSE_SCC} 2 ${IYER_SCC}`;
    expect(rows(report(['* Author', page, prose]))).toEqual([BOSE_ROW, IYER_ROW]);
  });

  it.each(['1', ',1', ' ,1', '; 1', ' and others 1'])('finds the mark %j', (mark) => {
    const page = `For accused no.1 we were shown ${BOSE}${mark} on ${prose} Sections 1 ${BOSE_SCC}`;
    expect(rows(report(['', page, prose])).map((row) => row.replace(' and others', ''))).toEqual([BOSE_ROW]);
  });

  it('reads a name across its notes and its head', () => {
    const pages = [
      '',
      `${prose} See ${BOSE}1 and Meena Iyer v. Zenith 1 ${BOSE_SCC}`,
      `Bank2 on ${prose} 2 ${IYER_SCC}`,
    ];
    expect(rows(report(pages))).toEqual([BOSE_ROW, IYER_ROW]);
  });

  it("reads a citation across the author's note and its only head", () => {
    expect(rows(report([`See ${BOSE} (2014) 8 * Author`, `SCC 273 on ${prose}`]))).toEqual([BOSE_ROW]);
  });

  it('keeps the page of a citation that ends the first page', () => {
    expect(rows(report([`See ${BOSE} ${BOSE_SCC}`, prose]))).toEqual([BOSE_ROW]);
  });

  it('does not take the page of an American citation for the number of a note', () => {
    const pages = [
      '',
      `${prose} See ${BOSE}1 on it. 1 ${BOSE_SCC}`,
      `${prose} The rule is old1. See Doe v. Roe 337 US 1 (1948)`,
      prose,
    ];
    expect(rows(report(pages))).toEqual([BOSE_ROW, 'Doe v. Roe; 337 US 1']);
  });

  it('loses heads that misprint the volume', () => {
    expect(rows(report(['', prose, prose, `${BOSE} ${BOSE_SCC}`], '[2025] 2 S.C.R.'))).toEqual([BOSE_ROW]);
  });

  it('has its lists of cases and of books', () => {
    const name = 'Zenith glass industries (P) Ltd. v. Nila Sen';
    const lists = `Case Law Cited ${name} (2005) 1 SCC 9 – relied on. Books and Periodicals Cited Thorne, Rents List of Acts Rent Act. Case Arising From a suit. See Thorne (supra).`;
    expect(rows(report(['', lists, prose]))).toEqual([`${name}; (2005) 1 SCC 9`]);
  });
});
