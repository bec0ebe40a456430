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

// Every case here is invented.

const pinned = (text: string) =>
  readAuthorities(text).flatMap(({ name, year, pinpoints }) => (pinpoints.length > 0 ? [[name, year]] : []));

describe('a numbered short form', () => {
  const FIRST = `See ${BOSE}, ${BOSE_SCC}.`;
  const LATER = `See ${BOSE}, (2019) 2 SCC 40.`;

  it.each(['Tarun Bose (2)', 'Tarun Bose (II)', 'Tarun Bose II', 'Tarun Bose-III'])(
    'is not the only decision of that name: %s',
    (name) => expect(rows(`${FIRST} So held in ${name} (supra).`)).toEqual([BOSE_ROW, name]),
  );

  it('can be the only decision if it is the first', () => {
    expect(pinned(`${FIRST} See Tarun Bose (1) (supra), para 4.`)).toEqual([[BOSE, 2014]]);
  });

  it('is the decision that bears its number', () => {
    const second = 'Tarun Bose (2) v. State of Bihar';
    expect(pinned(`See ${second}, (2019) 2 SCC 40. ${FIRST} See Tarun Bose (II) (supra), para 4.`)).toEqual([
      [second, 2019],
    ]);
  });

  it('joins by order of time where no name has a number, and lends no pinpoint', () => {
    const found = readAuthorities(`${LATER} ${FIRST} So held in Tarun Bose (2) (supra).`);
    expect(found.map(({ mentions }) => mentions.length)).toEqual([1, 0]);
    expect(pinned(`${LATER} ${FIRST} See Tarun Bose (2) (supra), para 4.`)).toEqual([
      ['Tarun Bose (2)', undefined],
    ]);
  });
});

describe('a name that the paper gives to a decision', () => {
  it.each([
    ['(known as ‘Ferry Tolls Case’).', 'Ferry Tolls'],
    ['(also called The Marigold case).', 'The Marigold'],
    ['(Bose II).', 'Bose II'],
    ['(for short “Bose (II)”).', 'Bose (II)'],
    ['. We shall refer to it henceforth as Ferry Tolls.', 'Ferry Tolls'],
    ['. The case is widely known as “the Ferry Tolls case”.', 'Ferry Tolls'],
  ])('joins it: %s', (given, name) => {
    const cited = `See ${BOSE}, ${BOSE_SCC}${given.startsWith('.') ? '' : ' '}${given}`;
    expect(pinned(`${cited} See ${IYER}, ${IYER_SCC}. See ${name} (supra), para 4.`)).toEqual([[BOSE, 2014]]);
  });

  it('joins it beside its own citation, and not beside another', () => {
    const cited = `See ${BOSE}, ${BOSE_SCC} (known as ‘Ferry Tolls Case’). In Ferry Tolls case`;
    expect(rows(`${cited} [${BOSE_SCC}] it was so.`)).toEqual([BOSE_ROW]);
    expect(rows(`${cited} [${IYER_SCC}] it was so.`)).toEqual([BOSE_ROW, `Ferry Tolls; ${IYER_SCC}`]);
  });
});

describe('a bare name', () => {
  it.each([
    'The levy is bad, as held in Harbans Toor.',
    'What is the ratio of Harbans Toor?',
    'The law declared in Harbans Toor binds the Board.',
    'A Constitution Bench in Harbans Toor took that view.',
    'In Harbans Toor, this Court held that notice is needed.',
    'In the case of Harbans Toor it was held that notice is needed.',
    'It has been held in Harbans Toor that notice is needed.',
    'Harbans Toor’s case lays down that notice is needed.',
    'Harbans Toor’s case is no longer good law.',
    'The High Court distinguished Harbans Toor’s case on its facts.',
  ])('gets a row from %j', (text) => expect(rows(text)).toEqual(['Harbans Toor']));

  it('gets a row beside a second', () => {
    expect(rows('The levy is bad, as held in Harbans Toor and Leela Tampi.')).toEqual([
      'Harbans Toor',
      'Leela Tampi',
    ]);
  });

  it.each([
    'The meeting was held in Toor Bhavan on Monday.',
    'He was held in Tarapur Jail for a year.',
    'In Kerala, the High Court held that notice is needed.',
    'In England, the Court held that notice is needed.',
    'The sitting of this Court in Mumbai was short.',
    'Harbans Toor’s case is that he had no notice.',
    'Harbans Toor’s case was rejected by the Board.',
    'In the case of Harbans Toor, it was pointed out that he was ill.',
    'The wall had fallen, as noticed in Panchnama.',
    'The steps laid down in Toor Valuation were not taken.',
    'It was observed in Tarapur Hospital that he had a fracture.',
    'The decision in Gram Sabha was unanimous.',
    'The Division Bench in Dharwad has reserved it.',
    'The delay is small, as explained in Annexure Four.',
  ])('is not found in %j', (text) => expect(rows(text)).toEqual([]));

  it('repeats a case that is cited in full', () => {
    expect(rows(`See ${IYER}, ${IYER_SCC}. The levy is bad, as held in Meena Iyer.`)).toEqual([IYER_ROW]);
  });
});

it.each([
  'Mulla (supra) takes that view.',
  'See Thorne’s Law Dictionary (supra).',
  'It led to a Calendar Case in CC No. 36 of 2017.',
  'He sold the land in Re. S. No. 93 to her.',
  'We say nothing in re the Ferry Tolls Act.',
  'Counsel for the State of Goa and Mr. V. Tampi agreed.',
  'She owns Plot No. 1086 Ac. 142 and no more.',
  'Her I&AC 2020-2021 came late.',
  'It was written about 1500-600 BC in verse.',
  'See Pell on Tolls, 2nd ed (2008), Ch. 1.',
  'Leela Tampi, ‘Tolls on Rivers : An Analysis’ (2018) 26 ALJ 64.',
  'Ferry Tolls v. Bridge Tolls .................... 31',
])('%j cites no case', (text) => expect(rows(text)).toEqual([]));
