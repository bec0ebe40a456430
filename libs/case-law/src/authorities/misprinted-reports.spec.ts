import {
  BOSE,
  BOSE_ROW,
  BOSE_SCC,
  inReport,
  IYER,
  IYER_ROW,
  IYER_SCC,
  rows,
} from '../../../../test/samples/authorities.js';

// Every case here is invented.

const LIST = `${BOSE} ${BOSE_SCC}; ${IYER} ${IYER_SCC} – referred to.`;
const digital = (body: string, list = LIST) =>
  inReport(`Case Law Cited\n${list}\nCase Arising From\n\n${body}`);
const printed = (table: string, list = LIST) =>
  inReport(
    `The tenant was not heard before he was put out. [Para 4][12-A] ${list} Case Law Reference ${table} CIVIL APPELLATE JURISDICTION`,
  );

describe('a misprinted repeat of a listed case', () => {
  it.each(['(2014) 8 SCC 237', '(2014) 8 SCC 27', '(2014) 18 SCC 273', '(2004) 8 SCC 273'])(
    'adds %s to its row, where both are checked',
    (citation) => {
      const body = `We follow ${BOSE}, ${citation}.`;
      expect(rows(digital(body))).toEqual([`${BOSE_ROW}; ${citation}`, IYER_ROW]);
      expect(rows(`See ${LIST} ${body}`)).toHaveLength(3);
    },
  );

  it.each([
    `Meena Iyer v. Zenith Mills, ${IYER_SCC}`,
    `Tarun Bose v. Union of India, ${BOSE_SCC}`,
    'Tarun Bosecase (supra)',
    'Tarun Bose & Associates Overseas (supra)',
  ])('joins by its name: %s', (name) => {
    expect(rows(digital(`We follow ${name}.`))).toEqual([BOSE_ROW, IYER_ROW]);
  });

  it.each([
    ['a neighbouring page', `${BOSE}, (2014) 8 SCC 275`],
    ['the parties turned round', `State of Bihar v. Tarun Bose, (2014) 8 SCC 237`],
    ['only the government in common', `Leela Tampi v. State of Bihar, ${BOSE_SCC}`],
    ['another opponent and no citation', 'Meena Iyer v. Kestrel Mills'],
  ])('is not one with %s', (_, name) => {
    expect(rows(digital(`We follow ${name}.`))).toHaveLength(3);
  });

  it('is not a second entry of the list', () => {
    expect(rows(digital('', `${BOSE} ${BOSE_SCC}; ${BOSE} (2014) 8 SCC 237 – referred to.`))).toHaveLength(2);
  });
});

describe("an older report's list, which has no heading", () => {
  it('gives whole names', () => {
    const name = 'Sub-Committee on Ferry Tolls v. Zenith Bank';
    expect(rows(printed('', `${BOSE} ${BOSE_SCC}; ${name} ${IYER_SCC} – referred to.`))).toEqual([
      BOSE_ROW,
      `${name}; ${IYER_SCC}`,
    ]);
  });

  it('takes from the table the official citation that only one entry can have', () => {
    expect(rows(printed('[2014] 5 SCR 329 relied on Para 3'))).toEqual([
      `${BOSE_ROW}; [2014] 5 SCR 329`,
      IYER_ROW,
    ]);
    expect(rows(printed('[2013] 5 SCR 329 relied on Para 3'))).toEqual([
      BOSE_ROW,
      IYER_ROW,
      '; [2013] 5 SCR 329',
    ]);
  });
});

it('a name is the same however its words are parted', () => {
  expect(rows(`See Teal Railway Co. v. Pell, ${BOSE_SCC}. So in Teal RailwayCo. v. Pell.`)).toHaveLength(1);
});

it('a report of a case can be parallel to one of its citations and two years from another', () => {
  expect(rows(`See ${BOSE}, AIR 1992 SC 60 : [1990] 3 SCR 25. So in ${BOSE}, (1992) 1 SCC 33.`)).toHaveLength(
    1,
  );
});

it.each([
  ['In Re: Harbans Toor, Petitioner', 'In Re: Harbans Toor'],
  [`In ${IYER}, Lord Pell pointed to it.`, IYER],
  [`See ${IYER}, LPA No. 84 (W) of the High Court.`, IYER],
  [`The suit is ‘${IYER} & Ors.’ Pending there.`, `${IYER} & Ors.`],
  ['So in the case of On Time Ferries v. Zenith Bank.', 'On Time Ferries v. Zenith Bank'],
  ['The term is relative, videPell v. Zenith Bank.', 'Pell v. Zenith Bank'],
])('the name in %j ends where it should', (text, name) => expect(rows(text)).toEqual([name]));

it.each([
  ['2009 (3) Mh.LJ (F.B) 995', '(2009) 3 Mh LJ 995'],
  ['(2007) 1 All ER (Comm) 891', '(2007) 1 All ER 891'],
  ['(1994) Supple 1 SCC 615', '1994 Supp (1) SCC 615'],
  ['ILR (1915) XXXVIII 829', 'ILR (1915) 38 829'],
  ['AIR 1998 Raj 18 : (1998) 3 Cur CC 183', 'AIR 1998 Raj 18; (1998) 3 CUR CC 183'],
])('%s is read', (citation, read) => expect(rows(`See ${IYER}, ${citation}.`)).toEqual([`${IYER}; ${read}`]));

describe('the entries of a list', () => {
  const name = 'Sub-Committee on Ferry Tolls v. Zenith Bank';

  it.each([' and ', ', ', ': ', ' – Followed. '])('are parted by %j', (gap) => {
    expect(rows(digital('', `${BOSE} ${BOSE_SCC}${gap}${name} ${IYER_SCC} – referred to.`))).toEqual([
      BOSE_ROW,
      `${name}; ${IYER_SCC}`,
    ]);
  });

  it('name the rows, whatever the headnote has', () => {
    expect(
      rows(digital('').replace('Case Law', `Notice – Needed – No - ${BOSE} ${BOSE_SCC}.\nCase Law`)),
    ).toEqual([BOSE_ROW, IYER_ROW]);
  });
});

describe('a report that has lost its line breaks', () => {
  const FILLING = 'The tenant had paid the rent in full and on time for every month of the year. '.repeat(8);
  const report = (first: string, second = '') =>
    `[2023] 4 S.C.R. 41 KIRAN TRADERS v. LATA RAO (Civil Appeal No. 8 of 2023) MAY 05, 2023 [A. RAO AND B. DAS, JJ.] ${FILLING}${first} ` +
    `42 SUPREME COURT REPORTS [2023] 4 S.C.R. ${FILLING}${second}`;

  it('loses a head that was drawn twice', () => {
    const head = 'KKIIRRAANN TTRRAADDEERRSS vv.. LLAATTAA RRAAOO 43 [[AA.. RRAAOO,, JJ..]]';
    expect(rows(report('', `See Tarun ${head} Bose v. State of Bihar, ${BOSE_SCC}.`))).toEqual([BOSE_ROW]);
  });

  it("takes a note's mark off a page that is printed elsewhere without it, in other brackets", () => {
    const body = `See ${BOSE} (1966) 2 SCR 4981, on the need for notice. 1 Paragraph 8`;
    expect(rows(report(body, `So in ${BOSE} [1966] 2 SCR 498.`))).toEqual([`${BOSE}; [1966] 2 SCR 498`]);
  });

  it('has a row for an earlier decision between its own parties, whose citation is in a note', () => {
    const body = `The review is of Kiran Traders v. Lata Rao.1 It must fail on that ground. 1 ${BOSE_SCC}`;
    expect(rows(report(body))).toEqual([`Kiran Traders v. Lata Rao; ${BOSE_SCC}`]);
  });
});
