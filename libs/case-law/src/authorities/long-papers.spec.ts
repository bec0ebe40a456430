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

// Every case here is invented. The faults are those of long law reports.

describe('a report that is copied as text, with no page breaks', () => {
  const TITLE = 'Kiran Traders v. State of Goa';
  const FILLING = 'The tenant had paid the rent in full and on time for every month of\n'.repeat(12);
  const report = (heads) =>
    `[2025] 3 S.C.R. 41 : 2025 INSC 9\nKiran Traders\nv.\nState of Goa\n(Civil Appeal No. 8 of 2025)\n5 May 2025\n[A. Rao and B. Das, JJ.]\n` +
    heads
      .map((head, at) =>
        at === heads.length - 1
          ? `${FILLING}the year, as in Tarun Bose v. State of\n${head}\nBihar, ${BOSE_SCC}.`
          : `${FILLING}${head}\n`,
      )
      .join('');

  it.each([
    ['beside the head', (page) => `${page}\b [2025] 3 S.C.R.`, (page) => `[2025] 3 S.C.R. \b ${page}`],
    ['on a line of its own', (page) => `${page}\b\n[2025] 3 S.C.R.`, (page) => `[2025] 3 S.C.R. \b\n${page}`],
  ])('loses its heads when the page number is %s', (_, left, right) => {
    const heads = [42, 43, 44, 45].map((page) =>
      page % 2 ? `${right(page)}\n${TITLE}` : `${left(page)}\nSupreme Court Reports`,
    );
    expect(rows(report(heads))).toEqual([BOSE_ROW]);
  });

  it('loses the one head of two pages', () => {
    expect(rows(report(['42 [2025] 3 S.C.R.']))).toEqual([BOSE_ROW]);
  });

  it("does not take a paragraph's number for a note's", () => {
    const text = `The rule in ${BOSE}7 binds us.\n7.\nThe learned counsel for the tenant says that the rent was\npaid.\n7\n${BOSE_SCC}`;
    expect(rows(text)).toEqual([BOSE_ROW]);
  });

  it('loses its heads when its line breaks are lost too', () => {
    const heads = [42, 43, 44, 45].map((page) =>
      page % 2 ? `[2025] 3 S.C.R. ${page} ${TITLE}` : `${page} [2025] 3 S.C.R. Supreme Court Reports`,
    );
    expect(rows(report(heads).replaceAll('\n', ' '))).toEqual([BOSE_ROW]);
  });

  it('ties notes to their marks when all the numbers come first', () => {
    const text = `The rules in ${BOSE}7 and ${IYER}8 bind us.\n7\n8\n${BOSE_SCC}\n${IYER_SCC}`;
    expect(rows(text)).toEqual([BOSE_ROW, IYER_ROW]);
  });

  it.each([
    ['a blank line follows each', `7\n\n${BOSE_SCC}\n\n8\n\n${IYER_SCC}`],
    ['a blank line follows both', `7\n8\n\n${BOSE_SCC}\n${IYER_SCC}`],
    ['one has slipped under the notes', `7\n\n${BOSE_SCC}\n${IYER_SCC}\n8\n\n14`],
    ['both have slipped under the notes', `${BOSE_SCC}\n${IYER_SCC}\n9\nAIR 1990 SC 7\n7\n8\n\n14`],
  ])('ties notes to their marks by their numbers when %s', (_, foot) => {
    const text = `The rules in ${BOSE}7 and ${IYER}8 bind us, and\n\n${foot}`;
    expect(rows(text).slice(0, 2)).toEqual([BOSE_ROW, IYER_ROW]);
  });

  it('ties the notes of a copy that has lost its line breaks, and counts its pages', () => {
    const prose = FILLING.replaceAll('\n', ' ');
    const text = `${prose}See ${BOSE}1 and ${IYER}2 1 ${BOSE_SCC} 2 ${IYER_SCC} Page 1 of 2 ${prose} Page 2 of 2`;
    expect(rows(text)).toEqual([BOSE_ROW, IYER_ROW]);
  });

  it('reads a citation that wraps in a note', () => {
    const text = `The rule1 binds us.\n1 See ${IYER} [2012] 2\nSCR 454; ${BOSE}, (2014) 8 SCC\n273.\nThe tenant paid.`;
    expect(rows(text)).toEqual([`${IYER}; [2012] 2 SCR 454`, BOSE_ROW]);
  });

  it('takes no digit from a page for a raised note whose mark was lost', () => {
    const text = `The rule² in ${BOSE}, ${BOSE_SCC} binds us.\n² Of the Act.\n³ Of the Rules.`;
    expect(rows(text)).toEqual([BOSE_ROW]);
  });

  it('gives no name the citation of a note whose mark was lost', () => {
    const text = `The rule in ${BOSE}1 binds us, and so does Orion Mills\n1\n${BOSE_SCC}\n2\n${IYER_SCC}`;
    expect(rows(text)).toEqual([BOSE_ROW, `; ${IYER_SCC}`]);
  });
});

describe('a case that a paper spells twice has one row', () => {
  it.each([
    ['State of Goa v. Union of India', 'State of Goa v. Union of India and Another'],
    ['Dolat Rane v. State of Goa', `Daulat Rane v. State of Goa, ${BOSE_SCC}`],
    ['Kestrel Mills v. Farzu', 'Kestrel Mills v. Fazru'],
    ['Kestrel Mills v. Darshan Bora', 'Kestrel Mills v. Darshan Bohra, AIR 2014 SC 187'],
    ['Bharat Teal Nigam Limited v. Kestrel Mills', `BTNL v. Kestrel Mills, ${BOSE_SCC}`],
    ['Roger Tampi v. Zenith Bank', 'Rojer Tampi (supra)'],
    ['Kestrel Rugmini v. Zenith Bank', 'Kestrel Ruqmini (supra)'],
    ['A.C. Tampi v. Kerala State Ferry Board', 'AC Tampi v. Kerala SFB'],
    ['Leela Tampi v. Zenith Bank', 'Leela Tampi Bhagat (supra)'],
    ['Kestrel v. Zenith Bank', 'Kestrel’s (supra) ruling'],
    ['Zenith Bank v. Kestrel', 'Zenith Bank v. Kestrel’s case'],
    [BOSE, 'Consequently, Tarun Bose (supra)'],
    [BOSE, 'Under the Rent Act, Tarun Bose (supra)'],
  ])('%s, then %s', (first, later) => {
    expect(rows(`See ${first}, ${BOSE_SCC}. ${later} applies.`)).toHaveLength(1);
  });

  it('and two short names share one "supra"', () => {
    const both = `See ${BOSE}, ${BOSE_SCC}; ${IYER}, ${IYER_SCC}.`;
    expect(rows(`${both} In Tarun Bose and Meena Iyer (supra) it was so.`)).toEqual([BOSE_ROW, IYER_ROW]);
  });
});

it.each(['Pell and Thorne (supra) 211.', 'Pell, supra note 4, 27.', 'The Ferry Report (supra) agrees.'])(
  'the book in %j is no authority',
  (text) => expect(rows(text)).toEqual([]),
);

describe('another name keeps its own row', () => {
  it.each([
    ['Arun Kumar v. State of Goa', `Vijay Kumar v. State of Goa, ${BOSE_SCC}`],
    ['Ramesh Singh v. State of Goa', `Rajesh Singh v. State of Goa, ${BOSE_SCC}`],
    ['Kestrel Mills v. Rent Court', `Kestrel Mills v. Leela Tampi, ${BOSE_SCC}`],
    ['Anil Kumar Tampi v. Zenith Bank', 'Sunil Kumar Tampi v. Zenith Bank'],
    ['K. Nagesh v. Zenith Bank', 'P. Nagesh v. Zenith Bank'],
    ['Kamal Tampi v. State of Goa', 'Komal Tampi v. State of Goa'],
    ['Kestrel Mills v. Darshan Bora', `Kestrel Mills v. Darshan Bohra, ${IYER_SCC}`],
    ['State of Goa v. Union of India', 'State of Assam v. Union of India'],
    [BOSE, 'Leela Mathew and Tarun Bose (supra)'],
  ])('%s, then %s', (first, later) => {
    expect(rows(`See ${first}, ${BOSE_SCC}. ${later} applies.`)).toHaveLength(2);
  });

  it('when a misspelt short form fits two cases', () => {
    const both = `See Kamal Tampi v. Zenith Bank, ${BOSE_SCC}; Komal Tampi v. Teal Mills, ${IYER_SCC}.`;
    expect(rows(`${both} Kumal Tampi (supra) applies.`)).toHaveLength(3);
  });
});

describe('a name in a list is read whole', () => {
  it.each([
    'Tarun Bose (104) v. Union of India',
    'Tarun Bose (Ferry Tolls-5 J.) v. Union of India',
    'Tarun Bose & Anr. (3) v. Zenith Bank',
    'Tarun Bose (3) and Another v. Zenith Bank',
    'State of Goa v. Leeladevi (3)',
    'Tarun Bose v. Registrar, Supreme Court of India',
    'Teal Hotels v. In Defence of Rivers',
    'R. v. Thorne Justices, ex parte Pell',
    'Tarun Bose ‘Ghantewala’ v. Zenith Bank',
    'In Re. : The Ferry Laws Act, 1912',
    'In Re. Ferry Tolls Act, s. 20(2)',
    'Speedy Trial of Cases Under Section 9, Rent Act, 1899, In re',
    'Special Reference No. 9 of 1961',
    'Ferry Tolls, In re, Special Reference No. 9 of 1961',
  ])('%s', (name) => {
    expect(rows(`${IYER} ${IYER_SCC}; ${name} ${BOSE_SCC}.`)).toEqual([IYER_ROW, `${name}; ${BOSE_SCC}`]);
  });

  it('without the judge whose list it opens', () => {
    expect(rows(`In the judgment of A.B. Rao, J. ${BOSE} ${BOSE_SCC}`)).toEqual([BOSE_ROW]);
  });

  it("though it ends in a reporter's initials", () => {
    expect(rows('Tarun Bose v. Manager, LIC [2004] 4 Supp. SCR 127')).toEqual([
      'Tarun Bose v. Manager, LIC; 2004 Supp (4) SCR 127',
    ]);
  });
});

describe('old and foreign reports', () => {
  it.each([
    ['(1866) LR 1 QB 230', 1],
    ['(1871) L.R. 3 P.C. 465', 1],
    ['[(1897) 19 All. 489 = (1897) A.W.N. 123]', 2],
    ['[(1857) 1 De G & J 566 : 44 ER 842]', 2],
    ['[(1584) 3 Co Rep 7a : 76 ER 637]', 2],
    ['[AIR 1954 Pat 36:1 BLJ 406]', 2],
    ['[(1966) 16 L Ed 2d 694 : 384 US 436]', 2],
    ['(1968) 45 T.C. 18', 1],
    ['50 N.W 403 (Wis 1891)', 1],
    ['144 U.S. 1, 4, 12 S.Ct. 507, 508, 36 L.Ed. 321', 3],
    ['[2007] EWHC 54 (Comm.) : [2007] 1 All ER 633', 2],
  ])('%s gives the name %i citations', (cited, count) => {
    expect(
      readAuthorities(`See Pell v. Orion Mills ${cited}.`).map(({ name, citations }) => [
        name,
        citations.length,
      ]),
    ).toEqual([['Pell v. Orion Mills', count]]);
  });

  it.each([
    'Leave is granted in the petition of 2009.\n2. I.A. No. 4 is allowed.',
    'See Section 105E Cr.P.C., 1973.',
  ])('%j cites none', (text) => expect(rows(text)).toEqual([]));
});
