import {
  BOSE,
  BOSE_ROW,
  BOSE_SCC,
  IYER,
  IYER_ROW,
  IYER_SCC,
  rows,
} from '../../../../test/samples/authorities.js';

// Every case here is invented. The forms are those of real judgments.

describe('a citation that follows a name is read, whatever its reporter', () => {
  it.each([
    [', 1977 PLJ, 276', '1977 PLJ 276'],
    [' 1998 JX (Guj) 128', '1998 JX 128 (Guj)'],
    ['; 1998 JX (Guj) 128', '1998 JX 128 (Guj)'],
    [' [1940] P.187', '1940 P 187'],
    [' 2019 LawSuit(SC) 123', '2019 LAWSUIT 123 (SC)'],
    [' 2018 0 Supreme(SC) 123', '2018 SUPREME 123'],
    [' LAWS(SC)-2010-5-12', '(2010) 5 LAWS (SC) 12'],
    [' CDJ 2010 MHC 1234', 'CDJ 2010 MHC 1234'],
    [' [ILR (1879-80) 4 Cal 483]', 'ILR (1879) 4 Cal 483'],
    [' (12 App. Cas. 459)', '12 AC 459'],
    [', 25 Cal. 852', '25 CAL 852'],
    [' [(1838) 2 Law CC 227]', '(1838) 2 LAW CC 227'],
    [' reported in(1988) 4 SCC 592', '(1988) 4 SCC 592'],
    [' [Neutral Citation No. 2023:DHC:1234]', '2023:DHC:1234'],
    ['AIR 1961 SC 232', 'AIR 1961 SC 232'],
    [' (2000) 8 sec 151', '(2000) 8 SCC 151'],
  ])('%s', (printed, citation) => {
    expect(rows(`It was held in ${IYER}${printed} and it binds us.`)).toEqual([`${IYER}; ${citation}`]);
  });

  it.each([
    'The goods fall under CH 9013.8010 of the tariff.',
    'See Thorne, Candour (1987) 100 Harvard Law Review 731.',
    'See Thorne, Complete Justice, (2021) 1 SCC J-30.',
  ])('but not in %j', (text) => {
    expect(rows(text)).toEqual([]);
  });

  it('nor a year and a number in the sentence after it', () => {
    expect(rows(`${IYER} was undone by the 2019 Bill 3 months later.`)).toEqual([IYER]);
  });
});

describe('a name ends', () => {
  it.each([
    ', Civil Appeal arising out of Special Leave Petition (Civil) No. 204 of 2019',
    ', Civil Appeal Diary No. 1234 of 2020',
    ', Special Leave to Appeal (C) No. 4230/2019',
    ' of the Hon’ble Supreme Court',
    ' on 5 May 2005',
  ])('before %j', (rest) => {
    expect(rows(`We follow ${IYER}${rest}.`)).toEqual([IYER]);
  });

  it("before the next case's court", () => {
    const text = `So held the Kerala High Court in ${IYER}, Delhi High Court in Nila Sen v. Dev Sen and Madhya Pradesh High Court in ${BOSE}.`;
    expect(rows(text)).toEqual([IYER, 'Nila Sen v. Dev Sen', BOSE]);
  });

  it.each([
    ['Nila Sen & Anr. V. Union of India & Ors.', IYER],
    ['Nila Sen V. Dev Kapur', 'Meena Iyer V. Zenith Bank'],
  ])('at the "and" after %s', (first, second) => {
    expect(rows(`We follow ${first} and ${second}, ${IYER_SCC}.`)).toEqual([first, `${second}; ${IYER_SCC}`]);
  });
});

describe('a name is whole', () => {
  it.each([
    'Nila Sen v. The Income - Tax Officer, Calcutta',
    'Orbit Mills v. Governor-General in Council',
    'Nila Sen (2) alias Nila Rao v. State of Goa',
    'Nila Sen v. State of U.P. Thru. Prin. Secy. Home Lko. And Others',
    'Speedy Hearing of Cases Under Section 9 of the Ferry Act, 1881, In re',
    'Ganga Water Disputes Tribunal',
    'Orbit Income Tax Commrs.',
    'Supreme Court Clerks Association v. Union of India',
  ])('%s', (name) => {
    expect(rows(`It was held in ${name}, ${IYER_SCC} that the rule stands.`)).toEqual([
      `${name}; ${IYER_SCC}`,
    ]);
  });

  it.each(['this Court', 'the Hon’ble Supreme Court', 'the Privy Council'])(
    'without %s before it',
    (court) => {
      expect(rows(`We follow the view of ${court} ${BOSE}, ${BOSE_SCC}.`)).toEqual([BOSE_ROW]);
    },
  );

  it('across a hyphen that a lost line break left', () => {
    expect(rows(`See Nila Sen v. Dev Agar- wal ${IYER_SCC}.`)).toEqual([
      `Nila Sen v. Dev Agarwal; ${IYER_SCC}`,
    ]);
  });

  it.each([
    'In Re: Overlap Between Ferry Licences under the Ferry Act, 1996 and the Tolls Act, 1899',
    'Nila Sen, In Re',
    'Yes Bank Limited v. Nila Sen and two others',
  ])("%s, with or without a note's mark", (name) => {
    expect(rows(`We have read it. ${name} is right.`)).toEqual([name]);
    expect(rows(`We have read it. ${name}4 is right.\n4 ${IYER_SCC}`)).toEqual([`${name}; ${IYER_SCC}`]);
  });

  it('when "and Co." stands between two others', () => {
    expect(rows('See Nila Sen v. CIT, Dev Rao and Co. v. CIT.')).toEqual([
      'Nila Sen v. CIT',
      'Dev Rao and Co. v. CIT',
    ]);
  });

  it('inside a link', () => {
    expect(rows(`See [${BOSE}](https://example.org/doc/1/), ${BOSE_SCC}.`)).toEqual([BOSE_ROW]);
  });
});

describe('each name keeps its own citation', () => {
  const cases = Array.from({ length: 12 }, (_, at) => [
    `${'ABCDEFGHJKLM'[at]}. Sen v. Orbit Mills`,
    `(${2001 + at}) 1 SCC 9`,
  ]);
  const expected = cases.map((each) => each.join('; '));

  it('in a long list that puts a semicolon after the name', () => {
    expect(rows(`See ${cases.map((each) => each.join('; ')).join(', ')}.`)).toEqual(expected);
  });

  it('in a long list that puts the citation first', () => {
    expect(rows(`See ${cases.map((each) => each.toReversed().join(', ')).join('; ')}.`)).toEqual(expected);
  });

  it('when the next case has its name in brackets', () => {
    expect(rows(`See ${BOSE}, ${BOSE_SCC} and AIR 2014 SC 9 (${IYER}).`)).toEqual([
      BOSE_ROW,
      `${IYER}; AIR 2014 SC 9`,
    ]);
  });
});

describe('a short name joins its decision', () => {
  it.each([
    ['(hereinafter referred to as the ZBC)', 'ZBC (supra)'],
    ['[for short, ‘Lockers II’]', 'Lockers II (supra)'],
    ['(“Lockers”)', 'Lockers’ case'],
    ['(Second Lockers case)', 'the Second Lockers Case (supra)'],
  ])('that the paper calls %s', (alias, short) => {
    expect(
      rows(`See ${IYER}, ${IYER_SCC} ${alias} and ${BOSE}, ${BOSE_SCC}. It was held in ${short} too.`),
    ).toEqual([IYER_ROW, BOSE_ROW]);
  });

  it('but not if the paper gives that name to two', () => {
    const text = `See ${IYER}, ${IYER_SCC} (“Lockers”) and ${BOSE}, ${BOSE_SCC} (“Lockers”). See Lockers (supra).`;
    expect(rows(text)).toEqual([IYER_ROW, BOSE_ROW, 'Lockers']);
  });

  it('that follows it in square brackets', () => {
    expect(rows(`It was held in Lockers case [${IYER}, ${IYER_SCC}]. See Lockers (supra).`)).toEqual([
      IYER_ROW,
    ]);
  });

  it.each([
    ['Orbit Petroleum Corp. Ltd. v. Union of India', 'OPCL’s case'],
    ['Nila Kant Shri Gopal v. Union of India', 'Nilakant Srigopal (supra)'],
    [BOSE, 'Tarun Bose’scase (supra)'],
  ])('%s, as %s', (name, short) => {
    expect(rows(`See ${name}, ${BOSE_SCC}. It was held in ${short} too.`)).toEqual([`${name}; ${BOSE_SCC}`]);
  });

  it.each(['Tarun Bose v. State of Bilar', 'Tarun Bose v. State of Biharand Another'])(
    'as %s does, beside the same citation',
    (name) => {
      expect(rows(`See ${BOSE}, ${BOSE_SCC}. See also ${name}, ${BOSE_SCC}.`)).toEqual([BOSE_ROW]);
    },
  );

  it('but another State does not', () => {
    expect(rows(`See ${BOSE}, ${BOSE_SCC}. See Tarun Bose v. State of Assam, ${BOSE_SCC}.`)).toHaveLength(2);
  });
});

describe('a decision that is known only by a short name', () => {
  const after = (sentence) => rows(`See ${BOSE}, ${BOSE_SCC}. ${sentence}`);

  it.each([
    'This Court in Dayal Kapur noted the point.',
    'The principle laid down in Dayal Kapur applies.',
    'Counsel relied on Dayal Kapur’s case for this.',
    'Following Dayal Kapur’s case, we allow it.',
  ])('has a row in %j', (sentence) => {
    expect(after(sentence)).toEqual([BOSE_ROW, 'Dayal Kapur']);
  });

  it.each([
    'This Court in Tarun Boss noted the point.',
    'The decision in Second Appeal is bad.',
    'The Supreme Court in Delhi heard it.',
    'The judgment in Hindi was read.',
    'In the case of Dayal Kapur, bail was refused.',
    'It is in Enforcement Case Information Report No. 4 of 2021.',
    'Mr Y V Kapur, Director, CBI has appeared.',
  ])('has none in %j', (sentence) => {
    expect(after(sentence)).toEqual([BOSE_ROW]);
  });
});
