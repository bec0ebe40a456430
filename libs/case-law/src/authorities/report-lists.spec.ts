import { inReport } from '../../../../test/samples/authorities.js';
import { formatCitation } from '../citations/citation.js';
import { readAuthorities } from './read-authorities.js';

// Every case, book and counsel here is invented.
const BOSE = 'Tarun Bose v. State of Bihar';
const [BOSE_SCC, OTHER_SCC] = ['(2014) 8 SCC 273', '(2012) 10 SCC 303'];
const BOSE_ROW = `${BOSE}; ${BOSE_SCC}`;

const rows = (text) =>
  readAuthorities(text).map(({ name, citations }) => [name, ...citations.map(formatCitation)].join('; '));

describe("an official report's list of cases", () => {
  const listing = (entries) => `Case Law Cited\n${entries} – referred to.\nList of Acts\nFerry Act, 1912.`;

  it.each([
    'Commissioner of Ferries, East Bengal 1, Dhaka v. Kestrel Mills',
    'Kestrel Mills v. Toll Officer, now upgraded as Deputy Collector & Ors.',
    'Kestrel Mills v. Ferry Tolls Commission [FTC] and Others',
    'Committee on Issue of Permits in the State of Goa v. Union of India',
    'Kestrel Mills v. Divisional Mgr. Nekftc',
    'Marigold, The',
    'Conditions In 1204 Ferries, In Re',
    'In the matter of Leela Tampi and others',
  ])('gives %j whole', (name) => {
    expect(rows(listing(`${BOSE} ${BOSE_SCC}; ${name} ${OTHER_SCC}`))).toEqual([
      BOSE_ROW,
      `${name}; ${OTHER_SCC}`,
    ]);
  });

  it.each(['In the judgment of A. Rao, J.\n', 'Lord Thorne in ', 'Vide '])(
    'leaves %j out of a name',
    (lead) => {
      expect(rows(listing(`${lead}${BOSE} ${BOSE_SCC}`))).toEqual([BOSE_ROW]);
    },
  );

  it('reads on over a line that ends inside a citation', () => {
    const entries = `${BOSE} ${BOSE_SCC} – relied on. Pell v. Thorne, 97 F.3d\n1187`;
    expect(readAuthorities(listing(entries)).map(({ citations }) => citations.length)).toEqual([1, 1]);
  });

  it('reads a volume that has slipped behind the reporter', () => {
    expect(rows(listing(`${BOSE} [2014] SCR 5 696 : ${BOSE_SCC}`))).toEqual([
      `${BOSE}; [2014] 5 SCR 696; ${BOSE_SCC}`,
    ]);
  });

  it('does not take a volume at the head of a line for an item', () => {
    expect(rows(listing(`${BOSE}, 2014\n(8) SCC 273`))).toEqual([BOSE_ROW]);
  });

  it('does not take "(II)" at the head of a line for an item', () => {
    const entries = `${BOSE} ${BOSE_SCC}; Meena Iyer\n(II) v. Zenith Bank ${OTHER_SCC}`;
    expect(rows(listing(entries))).toEqual([BOSE_ROW, `Meena Iyer (II) v. Zenith Bank; ${OTHER_SCC}`]);
  });
});

describe("an official report's other lists", () => {
  const report = (body) =>
    inReport(
      `Books and Periodicals Cited\nAlma Thorne, Ferries and Tolls\nAppearances for Parties\nMs. Rao V. Kumar Singh, Adv.\nJudgment / Order of the Supreme Court\n${body}`,
    );

  it('name no case, and show that a short form is a book', () => {
    expect(rows(report('Alma Thorne (supra) agrees with Kestrel Mills (supra).'))).toEqual(['Kestrel Mills']);
  });

  it('hide nothing when no heading closes them', () => {
    expect(rows(`List of Acts\nSee ${BOSE}.`)).toEqual([BOSE]);
  });
});

describe('a name with no citation of its own', () => {
  it.each([
    ['Workers on Kestrel Hydro Project v. State of Goa', 'Kestrel Hydro Project v. State of Goa'],
    ['Ferry Right Group v. Union of India', 'Ferry Rights Group v. Union of India'],
    ['Union of India v. Tampihar', 'Union of India v. Tampidhar (supra)'],
    ['Anil H. Velahalkar v. Zenith Bank', 'Anil H. Velharkar (supra)'],
    ['B.V. Tampiah v. Zenith Bank', 'B. V. Tampiah (supra)'],
    ['S. Azim Tampi v. Union of India', 'also. Upholding Azim Tampi (supra)'],
    ['C.A. Tampendra v. Union of India', 'CA Tampendran v. Union of India'],
    ['R v. Thorne', 'R v. Thorne (supra)'],
    ['Kestrel v. Oil and Natural Gas Commission', 'Kestrel v. ONGC (supra)'],
    ['Zenith Bank v. Kestrel Bridge Corporation', 'Kestrel State Bridge Corporation (supra)'],
    ['In Re: The Ferry Laws Act, 1912', 'In Re: The Ferry Laws Act, 1912'],
    ['Leela D. Tampi v. State of Goa', 'the Marigold test and Leela Tampi (supra)'],
    ['Sham V. Tampekar v. Zenith Bank', 'Sham V Tampekar (supra)'],
  ])('joins %j in a report when it is %j', (name, again) => {
    expect(rows(inReport(`${name}, ${BOSE_SCC}.\n\nSee ${again}.`))).toHaveLength(1);
  });

  it.each([
    ['Kamal v. State of Goa', 'Komal v. State of Goa'],
    ['Ramesh Tampi v. State of Goa', 'Suresh Tampi v. State of Goa'],
    ['Leela Tampi v. State of Goa', 'Leela Tampi v. Union of India (supra)'],
    ['Ferry Right Group v. Union of India', 'Ferry Rights Group v. Union of India (1998)'],
  ])('stays apart from %j when it is %j', (name, other) => {
    expect(rows(`${name}, ${BOSE_SCC}.\n\nSee ${other}.`)).toHaveLength(2);
  });
});

it.each([
  ['Kestrel Mills v. State Ferry Appellate Tribunal', 'Kestrel Mills v. S.F.A.T.'],
  ['State of Kerala v. N.M. Tampi', 'Kerala v. Tampi'],
  ['Union of India v. Leela Tampi', 'Leela Tampi v. Union of India'],
  ['Hari (D) through Lr. Sher Tampi v. Zenith Bank', 'Sher Tampi v. Zenith Bank'],
])('one citation under %j and %j has one row in a report', (name, again) => {
  expect(rows(inReport(`${name}, ${BOSE_SCC}.\n\nSee ${again}, ${BOSE_SCC}.`))).toEqual([
    `${name}; ${BOSE_SCC}`,
  ]);
});

it.each([
  'The order rests on a set of factors. v. Whether it binds',
  'He came at around 4:30 P.M. 7.',
  'In the Government, Chapter V prescribes it.',
])('%j cites nothing', (text) => expect(rows(text)).toEqual([]));

describe("a report's own case", () => {
  const TITLE = 'Kiran Traders v. State of Goa';
  const head = (number) =>
    `[2025] 3 S.C.R. 41 : 2025 INSC 9\nKiran Traders\nv.\nState of Goa\n${number}\n5 May 2025\n[A. Rao and B. Das, JJ.]\n`;

  it.each(['Civil Appeal No. 8 of 2025', '(Special Leave Petition (Crl). 8 of 2025)'])(
    'has no row above %j',
    (number) => {
      expect(rows(`${head(number)}See ${BOSE}, ${BOSE_SCC}.`)).toEqual([BOSE_ROW]);
    },
  );

  it('has a row for the decision below, if the editor lists it', () => {
    const list = `Case Law Cited\n${TITLE}, Writ Petition No. 4 of 2021 – disapproved.\nList of Acts`;
    expect(rows(head('(Civil Appeal No. 8 of 2025)') + list)).toEqual([TITLE]);
  });

  it('keeps a note that stands at the foot of two pages', () => {
    const filling = 'The tenant had paid the rent in full and on time for every month of\n'.repeat(12);
    const page = (note, next) =>
      `${filling}the year. See ${BOSE}${note} for this.\n${note}\n${BOSE_SCC}\n${next} [2025] 3 S.C.R.\n`;
    expect(rows(head('(Civil Appeal No. 8 of 2025)') + page(1, 42) + page(2, 43) + filling)).toEqual([
      BOSE_ROW,
    ]);
  });
});

it.each([
  ['Pell v. Cyprus, Application No. 48781/12', 'Pell v. Cyprus'],
  ['In Tarun Bose v. Leela Tampi, H.R. Rao, J. said so.', 'Tarun Bose v. Leela Tampi'],
  ['See Zenith Bank v. Darshan lal Tampi.', 'Zenith Bank v. Darshan lal Tampi'],
  ['See Pell Railway v. Thorne Oil & Ref. Co.', 'Pell Railway v. Thorne Oil & Ref. Co.'],
  [`B.V. NAGARAJ, J. ${BOSE}`, BOSE],
])('the name in %j is %j', (text, name) => expect(rows(text)).toEqual([name]));

it('gives "(supra)" no citation from the note after it', () => {
  expect(rows(`See Kestrel Mills (supra) [8] 174 ${BOSE_SCC}`)).toEqual(['Kestrel Mills', `; ${BOSE_SCC}`]);
});

it('gives a citation no year from the note before it', () => {
  const text = 'See Pell v. Thorne¹ and Marigold v. Kestrel².\n¹ 442 US 477 (1979)\n² 278 US 505';
  expect(readAuthorities(text).map(({ citations }) => citations.map(({ text }) => text))).toEqual([
    ['442 US 477'],
    ['278 US 505'],
  ]);
});

it('joins two spellings that have one case number', () => {
  const number = 'W.P. (C) No. 54 of 1981';
  expect(
    rows(`Tampi Rahmania v. Kestrel Mills, ${number}.\n\nTampi Rehmaniya v. Kestrel, ${number}.`),
  ).toHaveLength(1);
});

it('joins a numbered case to its other spelling, unless that has a citation and may be another decision', () => {
  const numbered = 'Ferry Rights Group v. Union of India, W.P. (C) No. 54 of 1981';
  expect(rows(`Ferry Right Group v. Union of India.\n\n${numbered}.`)).toHaveLength(1);
  expect(rows(`Ferry Right Group v. Union of India, ${BOSE_SCC}.\n\n${numbered}.`)).toHaveLength(2);
});
