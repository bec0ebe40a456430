import { BOSE, BOSE_SCC, inReport, IYER, IYER_SCC, rows } from '../../../../test/samples/authorities.js';

// Every case here is invented. Only one name of a row is checked, so a name that differs needs its own.

const LIST = `${BOSE} ${BOSE_SCC}; ${IYER} ${IYER_SCC} – relied on.`;
const underHeadings = (body: string) => `Case Law Cited\n${LIST}\nCase Arising From\n\n${body}`;

describe.each<[string, (body: string) => string]>([
  ['no heading', (body) => `${LIST}\n\n${body}`],
  ["an editor's headings", underHeadings],
  ['a list of Acts', (body) => `${LIST}\n\nList of Acts\nFerry Act\n\n${body}\n\nCase Law Cited\nNo other.`],
  [
    "an editor's table",
    (body) =>
      `The tenant was not heard before he left. ${LIST}\nCase Law Reference\n\n${body}\n\nJURISDICTION`,
  ],
  ['a report before it', (body) => inReport(underHeadings(`IN THE HIGH COURT OF GOA\n\n${body}`))],
])("counsel's paper with %s", (_, paper) => {
  it.each([
    `Meena Iyer v. Kestrel Mills; ${IYER_SCC}`,
    `Meena Iyer v. Kestrel Bank; ${IYER_SCC}`,
    `Meena Iyer v. Zenith Bank Employees Union; ${IYER_SCC}`,
    `Leela Iyer v. Zenith Bank; ${IYER_SCC}`,
    `Zenith Bank v. Meena Iyer; ${IYER_SCC}`,
    `Tarun Bose v. Union of India; ${BOSE_SCC}`,
    `Arun Bose v. State of Bihar; ${BOSE_SCC}`,
    `Leela Rani Tarun Bose v. State of Bihar; ${BOSE_SCC}`,
    `Harbans Bose; ${BOSE_SCC}`,
    `${BOSE}; (2004) 8 SCC 273`,
    'Harbans Toor v. Kestrel Mills',
  ])('keeps a row for %s', (row) => {
    expect(rows(paper(`We rely on ${row.replace(';', ',')}.`)).slice(2)).toEqual([row]);
  });

  it('keeps a row for a bare name that shares a word with another', () => {
    expect(rows(paper('The levy is bad, as held in Harbans Bose.')).slice(2)).toEqual(['Harbans Bose']);
  });

  it.each([`Mina Iyer v. Zenith Bank Ltd., ${IYER_SCC}`, `Bose v. State, ${BOSE_SCC}`, 'Tarun Bose (supra)'])(
    'joins %s, which is only misspelt or cut short',
    (name) => expect(rows(paper(`We rely on ${name}.`))).toHaveLength(2),
  );
});

it('an unnamed State does not vouch for a named one', () => {
  expect(rows(`See Tarun Bose v. State, ${BOSE_SCC}. So in ${BOSE}, ${BOSE_SCC}.`)).toHaveLength(2);
});

it('a withheld name is the same with any number of crosses', () => {
  expect(rows(`See X v. State of Goa, ${BOSE_SCC}. So in XXX v. State of Goa, ${BOSE_SCC}.`)).toHaveLength(1);
});

describe('the same parties, cited twice', () => {
  it('are two decisions when the reports are of different years', () => {
    expect(rows(`${BOSE}, ${BOSE_SCC} was followed by ${BOSE}, AIR 2015 SC 3386.`)).toEqual([
      `${BOSE}; ${BOSE_SCC}`,
      `${BOSE}; AIR 2015 SC 3386`,
    ]);
  });

  it.each([String, inReport])('join the decision of their own year', (paper) => {
    const text = `See ${BOSE}, ${BOSE_SCC}; ${BOSE}, (2013) 9 SCC 499. So in ${BOSE}, AIR 2014 SC 1665.`;
    expect(rows(paper(text))).toEqual([
      `${BOSE}; ${BOSE_SCC}; AIR 2014 SC 1665`,
      `${BOSE}; (2013) 9 SCC 499`,
    ]);
  });
});

it.each(['Following', 'Relying on', 'Unlike'])(
  'a case that is named after "%s" ends at its comma',
  (opener) => {
    expect(rows(`See ${BOSE}, ${BOSE_SCC}. ${opener} Tarun Bose, ${IYER}, ${IYER_SCC} applied it.`)).toEqual([
      `${BOSE}; ${BOSE_SCC}`,
      `${IYER}; ${IYER_SCC}`,
    ]);
  },
);

it('a place after a comma stays in its name', () => {
  const [first, second] = ['Kestrel Mills v. Tarun Bose', 'Kestrel Mills, Indore v. Meena Iyer'];
  expect(rows(`See ${first}, ${BOSE_SCC}. Following ${second}, ${IYER_SCC}, it held so.`)).toEqual([
    `${first}; ${BOSE_SCC}`,
    `${second}; ${IYER_SCC}`,
  ]);
});
