import {
  BOSE,
  BOSE_ROW,
  BOSE_SCC,
  IYER,
  IYER_ROW,
  IYER_SCC,
  rows,
} from '../../../../test/samples/authorities.js';

// Every case here is invented. The layouts are those of scanned reports, and of the sites that copy them.
const PROSE = 'the tenant had paid the rent in full and on time for every month of\n'.repeat(3);

describe('a scanned report', () => {
  const LETTERS = 'A\n8\nc\nD\nE\nF\nG\nH';
  const report = (body) =>
    `[2012] 4 S.C.R. 157\nLEELA RAO & ORS.\nv.\nMIS ORBIT CORPORATION OF GOA\n(Civil Appeal No. 6125of2012)\nJULY12,2012\n[P. SEN AND R. DAS, JJ.)\n${PROSE}${LETTERS}\n${PROSE}${LETTERS}\n${PROSE}${body}`;

  it.each([
    `158\n${LETTERS}\nSUPREME COURT REPORTS\n[2012] 4 S.C.R.`,
    '158\nSUPREME COURT REPORTS\n(20 I 2] 4 S.C.R.\nA',
    '158 SUPREME COURT REPORTS [2012] SUPP. 4 S.C.R.',
    'LEELA RAO & ORS. v. M/S ORBIT CORP.\n159\nOF GOA [R. DAS, J.]',
    'LEELARAO&ORS. v.M/SORBITCORP. 159\nOF GOA',
  ])('reads a name across %j', (head) => {
    expect(rows(report(`the year. See Tarun Bose v. State of\n${head}\nBihar ${BOSE_SCC}.`))).toEqual([
      BOSE_ROW,
    ]);
  });

  it('keeps the page of a citation that stands just above a head', () => {
    const text = report(
      `the year. See ${BOSE} (2014) 8 SCC\n273\nSUPREME COURT REPORTS\n[2012] 4 S.C.R.\nand so it fails.`,
    );
    expect(rows(text)).toEqual([BOSE_ROW]);
  });

  it('keeps an earlier decision between the same parties', () => {
    expect(rows(report(`the year. See\nLEELA RAO v. ORBIT CORPORATION ${IYER_SCC}.`))).toEqual([
      `LEELA RAO v. ORBIT CORPORATION; ${IYER_SCC}`,
    ]);
  });

  it.each(['H', '[2012] 4 S.C.R.'])(
    'ties its notes to their marks when %s falls among their numbers',
    (stray) => {
      const heads = `SUPREME COURT REPORTS\n${PROSE}[2012] 4 S.C.R.\n${PROSE}`.repeat(3);
      const text = `${heads}the year. See ${BOSE}1 and ${IYER}2 on it.\n1\n\n${stray}\n\n2\n\n${BOSE_SCC}\n${IYER_SCC}`;
      expect(rows(report(text))).toEqual([BOSE_ROW, IYER_ROW]);
    },
  );

  it("loses its own citation from its first page's foot", () => {
    const text = `LEELA RAO\nv.\nORBIT MILLS\n(Civil Appeal No. 6 of 2020)\n[P. SEN AND R. DAS, JJ.]\n${PROSE}[2020] 3 S.C.R. 643\n643\nthe year. See ${BOSE}, ${BOSE_SCC}.`;
    expect(rows(text)).toEqual([BOSE_ROW]);
  });

  it('loses the letters at the ends of its lines', () => {
    expect(
      rows(report(`the year, as we held in the case of Meena D\nIyer v. Zenith Bank\nF ${IYER_SCC}.`)),
    ).toEqual([IYER_ROW]);
  });

  it('has no row for what is garbled in its table of citations', () => {
    const table = 'Case Law Reference\n200.5 (3) SCR 666\nreferred to\nPara 20\nCIVIL APPELLATE JURISDICTION';
    expect(rows(report(`the year. See ${BOSE} ${BOSE_SCC}.\n${table}`))).toEqual([BOSE_ROW]);
  });

  it('keeps the fifth numeral of a list, and the line above it', () => {
    const list = `the year.\n\niv.\nSee ${BOSE_SCC}, Tarun Bose v. State\nof Bihar.\n\nv.\nSee ${IYER} ${IYER_SCC}.`;
    expect(rows(report(list))).toEqual([BOSE_ROW, IYER_ROW]);
  });

  it('loses the side notes of the first volumes', () => {
    const text = `S.C.R.\nSUPREME COURT REPORTS\n453\nLEELA RAO\nv.\nTHE STATE\n[P. SEN and DAS, JJ.]\n${PROSE}the year, as we held in the case of Meena Iyer v. Zenith\n1950\nLee1a Ra11\nv.\nT'111 State\nSen J.\n454\nSUPREME COURT REPORTS\n[1950J\nBank ${IYER_SCC}.`;
    expect(rows(text)).toEqual([IYER_ROW]);
  });
});

describe('notes that are numbered in brackets, and afresh on each page', () => {
  const [FIRST, SECOND] = [`${BOSE}; [1950] SCR 88`, `${IYER}; 74 IA 65`];

  it.each([
    ['on one line', `${BOSE}(1) and ${IYER} (2) apply.\n(1) [1950] S.C.R. 88. (2) 74 I.A. 65.\nIt fails.`],
    ['in another order', `${BOSE}(1) and ${IYER}(2) apply.\n(2) L.R. 74 I.A. 65.\n(1) [1950] S.C.R. 88.`],
    [
      'on two pages',
      `${BOSE}(1) applies and\n(1) [1950] S.C.R. 88.\n346\nso does ${IYER}(1).\n(1) 74 I.A. 65.`,
    ],
    [
      'in mid-sentence',
      `${BOSE}(1) must be (1) [1950] S.C.R. 88. right, like ${IYER}(1) on the (1) 74 I.A. 65. point.`,
    ],
    [
      'with a figure that the scan misread',
      `${BOSE}(') and ${IYER}( 2 ) apply.\n(1) [1950] S.C.R. 88.\n(z) 74 I.A. 65.`,
    ],
    [
      'each under its number',
      `${BOSE}[1] and ${IYER}[2] apply.\n-----\n[1]\n  [1950] S.C.R. 88\n[2]\n\n  74 I.A. 65 (1946)`,
    ],
  ])('go with their names when they are %s', (_, text) => {
    expect(rows(`We hold that ${text}`)).toEqual([FIRST, SECOND]);
  });

  it('go with no name when illegible marks and notes differ in number', () => {
    const text = `We hold that ${BOSE}(') and ${IYER}(') apply to this.\n(') [1950] S.C.R. 88.\nIt fails.`;
    expect(rows(text)).toEqual([BOSE, IYER, '; [1950] SCR 88']);
  });

  it('are not the items of a list', () => {
    expect(rows(`(1) ${BOSE_SCC}\n${BOSE}\n(2) ${IYER_SCC}\n${IYER}`)).toEqual([BOSE_ROW, IYER_ROW]);
  });
});

describe("a judgment's own citations are no authority", () => {
  const SIDES =
    'PETITIONER:\nLEELA RAO\nVs.\nRESPONDENT:\nSTATE OF GOA\nDATE OF JUDGMENT:\n12/01/1968\nBENCH:\nSEN, P.';

  it.each([
    'Leela Rao vs State Of Goa on 25 January, 1998\nEquivalent citations: AIR 1998 SC 597, (1998) 2 SCC 621\nAuthor: P Sen',
    `${SIDES}\nCITATION:\n1968 AIR 1053 1968 SCR (2) 5\n1968 SCC (1) 248\nACT:`,
    `${SIDES}\nJUDGMENT:\n1968(1) SCR 55`,
  ])('under %j', (head) => {
    expect(rows(`${head}\nThe rule in ${BOSE}, ${BOSE_SCC} binds us.`)).toEqual([BOSE_ROW]);
  });

  it('but those of a case that a pleading cites are kept', () => {
    const title =
      'IN THE HIGH COURT OF DELHI\nW.P.(C) 90/2024\nKiran Traders ...Petitioner\nVersus\nState of Goa ...Respondent';
    expect(rows(`${title}\n1. ${BOSE}\nEquivalent citations: ${BOSE_SCC}`)).toEqual([BOSE_ROW]);
  });
});
