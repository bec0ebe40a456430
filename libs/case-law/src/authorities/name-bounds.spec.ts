import { formatCitation } from '../citations/citation.js';
import { readAuthorities } from './read-authorities.js';

// Every case here is invented.
const BOSE = 'State of Bihar v. Tarun Chandra Bose';
const TAMPI = 'Leela Tampi v. Kestrel Mills';
const [BOSE_SCC, TAMPI_SCC] = ['(2014) 8 SCC 273', '(2012) 10 SCC 303'];
const BOTH = [`${BOSE}; ${BOSE_SCC}`, `${TAMPI}; ${TAMPI_SCC}`];
const APART = `Counsel cited ${BOSE}, ${BOSE_SCC}. He then read ${TAMPI}, ${TAMPI_SCC}.`;

const rows = (text) =>
  readAuthorities(text).map(({ name, citations }) => [name, ...citations.map(formatCitation)].join('; '));

describe('two names that run together', () => {
  it.each([
    `${BOSE} ${TAMPI}`,
    'State of Bihar v. Tarun Chandra\nBose Leela Tampi v. Kestrel Mills',
    'State of Bihar v. Tarun Chandra Bose Leela\nTampi v. Kestrel Mills',
  ])('part where the paper parts them elsewhere: %j', (names) => {
    expect(rows(`${names} ${TAMPI_SCC} – referred to.\n\n${APART}`)).toEqual(BOTH);
  });

  it('part after a case that is named alone', () => {
    expect(rows(`${APART} We follow Tarun Chandra Bose and ${TAMPI} on this point.`)).toEqual(BOTH);
  });

  it('stay one name when the first is no known case', () => {
    const joint = `Dayal Rao and ${TAMPI}`;
    expect(rows(`${APART} We follow ${joint}, (1999) 2 SCC 40.`)).toEqual([
      ...BOTH,
      `${joint}; (1999) 2 SCC 40`,
    ]);
  });

  it('stay one name when both sued the same party', () => {
    const joint = `Dayal Rao and ${TAMPI}`;
    const text = `${APART} See Dayal Rao v. Kestrel Mills, (2005) 1 SCC 9. We follow ${joint}, (1999) 2 SCC 40.`;
    expect(rows(text)).toContain(`${joint}; (1999) 2 SCC 40`);
  });
});

describe('a spaced mark after a name that runs over a line', () => {
  const page = (words) =>
    `This view was doubted by another Bench of the High Court in ${words} The matter went to a Full Bench.\n\n2 ${BOSE_SCC}`;

  it.each(['State of Bihar v. Tarun\nChandra Bose 2.', 'State of Bihar v.\nTarun Chandra Bose 2.'])(
    'gives the name its note: %j',
    (words) => {
      expect(rows(page(words))).toEqual([BOTH[0]]);
    },
  );

  it('is not a number later in the sentence', () => {
    expect(rows(page(`${BOSE}\nwhich was about Ward 2.`))).toEqual([BOSE, `; ${BOSE_SCC}`]);
  });
});

describe('a service number', () => {
  it.each(['No. 14500321K Ex Sep', '2800417H Ex Recruit', 'IC-40021X Col'])('opens a name: %s', (head) => {
    const name = `${head} Dayal Rao v. Union of India`;
    expect(
      rows(`See ${TAMPI}, ${TAMPI_SCC}, ${name} ${BOSE_SCC}. In Dayal Rao (supra) it was so held.`),
    ).toEqual([BOTH[1], `${name}; ${BOSE_SCC}`]);
  });
});

describe('a forum or a rank before "supra"', () => {
  it.each(['General Court Martial', 'Release Medical Board', 'Commanding Officer'])(
    'is no case: %s',
    (body) => {
      expect(rows(`${APART} He was heard by the ${body} (supra) in May.`)).toEqual(BOTH);
    },
  );

  it('is a mention of the case that has it as a party', () => {
    const found = readAuthorities(
      `See General Court Martial v. Dayal Rao, ${BOSE_SCC}. So held in General Court Martial (supra).`,
    );
    expect(found.map(({ mentions }) => mentions.length)).toEqual([1]);
  });
});

describe("the cases that are heard with a report's own", () => {
  const HEARD = 'With\n\nCivil Appeal Nos. 41, 42 and 43 of 2021 and W.P. (C) No. 76/2016.';
  const report = (body, heard = HEARD) =>
    [
      '[2021] 3 S.C.R. 598\nMARIGOLD FERRIES\nv.\nHARBANS TOOR\n(Civil Appeal No. 40 of 2021)\nMARCH 2, 2021',
      '[A. B. MENON AND C. D. SETHI, JJ.]',
      'CIVIL APPELLATE JURISDICTION: Civil Appeal No. 40 of 2021.',
      heard,
      body,
    ].join('\n\n');
  const ITEMS =
    'i. SLP(C) No.2072/2015 titled Dayal Rao v. Union of India.\n\nii. SLP(C) No.1732/2017 titled Mira Sood v. Union of India.';
  const OWN_ITEM = 'iii. SLP(C) No.3479/2014 titled Marigold Ferries v. Harbans Toor.';
  const LISTED = ['Dayal Rao v. Union of India', 'Mira Sood v. Union of India'];

  it.each([`WP(C) No.76/2016 titled ${TAMPI}`, `${TAMPI} (Civil Appeal No. 42 of 2021)`])(
    'give no row under a number of the batch: %s',
    (words) => {
      expect(rows(report(`We dismiss ${words}, with costs.`))).toEqual([]);
      expect(rows(report(`We dismiss ${words}, with costs.`, ''))).toEqual([TAMPI]);
    },
  );

  it('give no row for a party before "supra"', () => {
    const body = `See WP(C) No.76/2021 (${TAMPI}). So held in Leela Tampi (supra).`;
    expect(rows(report(body))).toEqual([]);
    expect(rows(report(body, ''))).toEqual([TAMPI]);
  });

  it('are known though no stop closes their numbers', () => {
    const heard = 'With Writ Petition No. 76 of 2021 Appearances for Parties';
    expect(rows(report(`We dismiss WP(C) No.76/2021 - (${TAMPI}).`, heard))).toEqual([]);
  });

  it('give no row in a list that has the own case as an item', () => {
    expect(rows(report(`These are remanded:\n\n${ITEMS}\n\n${OWN_ITEM}`))).toEqual([]);
  });

  it('leave a list of other cases alone', () => {
    expect(rows(report(`The point is covered by:\n\n${ITEMS}`))).toEqual(LISTED);
    expect(rows(report(`${OWN_ITEM} It is covered by:\n\n${ITEMS}`))).toEqual(LISTED);
    expect(rows(report(`${ITEMS}\n\n${OWN_ITEM}`, ''))).toEqual(LISTED);
  });

  it('leave an earlier order in one of them, which has a citation or a date', () => {
    const titled = `See WP(C) No.76/2016 titled ${TAMPI}`;
    expect(rows(report(`${titled}, ${TAMPI_SCC}.`))).toEqual([BOTH[1]]);
    expect(rows(report(`${titled}, decided on 4.5.2017.`))).toEqual([TAMPI]);
  });
});

describe('the trial from which a case arose', () => {
  const TRIAL = 'State of Goa v. Harbans Toor';
  const pleading = (body) =>
    `IN THE HIGH COURT OF GOA\n\nMira Sood ... Appellant\n\nVersus\n\nDayal Rao ... Respondent\n\n${body}`;

  it.each([
    `They were tried in Session Trial No. 48 of 2013- ${TRIAL}.`,
    `It arises from Crime Case No. 1534/2020, titled ${TRIAL}.`,
    `He was convicted in ${TRIAL} (Sessions Case No. 7 of 2019).`,
  ])('gives no row: %s', (body) => expect(rows(pleading(body))).toEqual([]));

  it.each([
    `Reliance is placed on ${TRIAL} (Sessions Case No. 7 of 2019).`,
    `In ${TRIAL} (Sessions Case No. 7 of 2019), it was held that delay is fatal.`,
    `${TRIAL}, Sessions Case No. 7 of 2019, decided on 4.5.2021.`,
    `${TRIAL} (Criminal Appeal No. 7 of 2019).`,
  ])('is not a decision that counsel cites: %s', (body) => expect(rows(pleading(body))).toEqual([TRIAL]));
});

it.each([
  'Kestrel Glass industries (Pvt.) Ltd. v. Leela Tampi',
  'Marigold Cherifien des Sables v. Leela Tampi',
])('a word in lower case does not cut %s short', (name) => {
  expect(rows(`See ${name}, ${TAMPI_SCC}.`)).toEqual([`${name}; ${TAMPI_SCC}`]);
});

it('an additional volume is one of its year, and no part of the name', () => {
  expect(rows(`See ${TAMPI}, (2010) 14 (Addl.) SCR 591.`)).toEqual(rows(`See ${TAMPI}, (2010) 14 SCR 591.`));
});

it('an application within a case is no second authority', () => {
  expect(rows(`The decision of this Court in Marigold Ferries in ${BOSE}, ${BOSE_SCC} is clear.`)).toEqual([
    BOTH[0],
  ]);
});
