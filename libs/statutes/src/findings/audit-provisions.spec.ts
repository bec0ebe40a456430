import { auditProvisions } from './audit-provisions.js';

const pressing = (text: string) => auditProvisions(text).filter(({ attention }) => attention !== 'NONE');

describe('a number from the other code is a discrepancy, and the right one is named', () => {
  test.each([
    ['anticipatory bail under Section 438 of the BNSS', 'BNSS', '482'],
    ['murder punishable under Section 302 BNS', 'BNS', '103'],
    ['He is charged with the murder of his wife u/s 302/34 BNS.', 'BNS', '103'],
    ['APPLICATION UNDER SECTION 438 BNSS FOR GRANT OF ANTICIPATORY BAIL', 'BNSS', '482'],
    ['A petition under Section 482 BNSS for quashing the FIR.', 'BNSS', '528'],
    ['the inherent jurisdiction of this Court under Section 482 BNSS', 'BNSS', '528'],
    ['He seeks anticipatory bail in this matter from Pune under Section 438 BNSS.', 'BNSS', '482'],
    ['Under Section 482 BNSS for quashing the FIR under Section 318(4) BNS.', 'BNSS', '528'],
    ['धारा 438 बीएनएसएस के तहत अग्रिम जमानत', 'BNSS', '482'],
    ['She claims maintenance under Section 125 BNSS.', 'BNSS', '144'],
    ['Section 302 (murder) of the BNS', 'BNS', '103'],
    ['anticipatory bail under Section 482 CrPC', 'CrPC', '438'],
    ['murder under Section 103 IPC', 'IPC', '302'],
  ])('%s', (text, act, section) => {
    expect(pressing(text)).toMatchObject([
      { finding: 'SUBJECT_DIFFERS', attention: 'DISCREPANCY', meant: { act, section } },
    ]);
  });
});

test.each([
  'This appeal of 2019 is against a conviction under Section 302 IPC.',
  'Section 482 BNSS (formerly Section 438 CrPC)',
  'On 3 March 2025 he sought anticipatory bail under Section 482 BNSS (formerly Section 438 CrPC).',
  'A revision under Section 438 BNSS against the refusal of anticipatory bail.',
  'The order granting anticipatory bail is challenged under Section 438 BNSS.',
  'He is charged under Section 302 BNS and with murder under Section 103 BNS.',
  'Charged with murder under Sections 103 and 302 BNS.',
  'On 12.03.2019 he sought anticipatory bail under Section 482 CrPC.',
  'FIR dated 02.01.2020 under Section 420 IPC. The High Court refused bail on 09.09.2025.',
])('nothing is raised by: %s', (text) => {
  expect(auditProvisions(text).length).toBeGreaterThan(0);
  expect(pressing(text)).toEqual([]);
});

test('a number past the end of the Act is a discrepancy', () => {
  expect(pressing('Section 999 of the BNS')).toMatchObject([
    { finding: 'NO_SUCH_PROVISION', attention: 'DISCREPANCY', last: '358' },
  ]);
  expect(pressing('Section 420 BNS')).toMatchObject([
    { last: '358', meant: { act: 'BNS', section: '318(4)' } },
  ]);
});

test('a number that may be of an earlier Act of the same name is unchecked', () => {
  expect(pressing('In 1960 the Court considered Section 561A CrPC.')).toMatchObject([
    { finding: 'NOT_COVERED' },
  ]);
});

test.each([
  ['an offence under Section 66A of the IT Act', 'Shreya Singhal'],
  ['Section 497 IPC', 'Joseph Shine'],
])('%s is struck down', (text, name) => {
  expect(pressing(text)).toMatchObject([
    { finding: 'STRUCK_DOWN', attention: 'ADVERSE', by: { name: expect.stringContaining(name) } },
  ]);
});

test('an old code is unconfirmed when the events came after it was replaced', () => {
  expect(pressing('FIR No. 12 of 2025, dated 15.01.2025, is under Section 420 IPC.')).toMatchObject([
    { finding: 'REPLACED', attention: 'UNCONFIRMED', counterparts: [{ act: 'BNS', section: '318(4)' }] },
  ]);
});

test('the row stands at the mention that shows the discrepancy', () => {
  const text = 'See Section 438 BNSS. He seeks anticipatory bail u/s 438 BNSS.';
  expect(pressing(text)).toMatchObject([{ text: 'u/s 438 BNSS', mentions: [{ start: 4 }, { start: 49 }] }]);
});

test('a change to one clause is listed, and leaves the whole article clean', () => {
  expect(auditProvisions('Article 19 of the Constitution')).toMatchObject([
    { attention: 'NONE', changes: [{ section: '19(1)(f)', status: 'OMITTED' }] },
  ]);
  expect(pressing('Article 19(1)(f) of the Constitution')).toMatchObject([{ finding: 'OMITTED' }]);
});

test('a repealed Act with no table is not a clean row', () => {
  expect(pressing('Section 34 of the Arbitration Act, 1940')).toMatchObject([
    { finding: 'REPLACED', attention: 'UNCHECKED', replaced: { by: 'Arbitration Act 1996' } },
  ]);
});

test('chosen pages keep a short name that another page defines', () => {
  const text =
    'Section 5 of the Code of Criminal Procedure, 1973 (“the Code”) is saved.\fSee Section 482 of the Code.';
  expect(auditProvisions(text, (page) => page === 2)).toMatchObject([
    { act: 'CrPC', section: '482', page: 2 },
  ]);
});

it.each([
  ['138', 'A complaint under Section 1381 of the NI Act was filed.'],
  ['87', 'See Section 872 of the NI Act. Section 87 of the NI Act is plain.'],
  ['87', 'A plea under Section 872 of the NI Act was taken.\n2 As amended in 1988.'],
  ['87', 'A plea under Section 8712 of the NI Act was taken.\n\n12 As amended in 1988.'],
])("doubts a number that may be %s with a footnote's mark, in %j", (section, text) => {
  expect(auditProvisions(text)[0]).toMatchObject({
    finding: 'NOT_COVERED',
    attention: 'UNCONFIRMED',
    reason: expect.stringContaining(`may be ${section} with`),
  });
});

it.each([
  'See Section 872 of the NI Act.\n2. It is plain.',
  'See Section 1380 of the NI Act. Section 138 of the NI Act is plain.',
  'See Section 9991 of the NI Act.',
])('does not excuse a wrong number with no sign of a footnote, in %j', (text) => {
  expect(auditProvisions(text)[0]).toMatchObject({ finding: 'NO_SUCH_PROVISION', attention: 'DISCREPANCY' });
});

describe('the first level of a provision is checked', () => {
  it.each([
    ['Section 438(9) CrPC', 'CrPC, as amended to 2019, this section has (1) to (4), and no (9).'],
    ['Section 438(1A) CrPC', 'and no (1A).'],
    ['sub-section (7) of Section 482 BNSS', 'and no (7).'],
    ['Section 302(2) IPC', 'has no numbered sub-sections, and no (2).'],
    ['Article 21(2) of the Constitution', 'this article has no numbered clauses'],
    ['Order VII Rule 11(k) CPC', 'this rule has no numbered sub-rules, and no (k).'],
  ])('%s is unconfirmed, and no discrepancy', (text, reason) => {
    expect(auditProvisions(text)).toMatchObject([
      { finding: 'NOT_COVERED', attention: 'UNCONFIRMED', reason: expect.stringContaining(reason) },
    ]);
  });

  it.each([
    'Section 438(4) CrPC',
    'Section 167(2A) CrPC',
    'Section 2(wa) CrPC',
    'Section 376(3) IPC',
    'Section 300(4) IPC',
    'Section 506(ii) IPC',
    'Section 114(g) of the Evidence Act',
    'Section 138(b) of the NI Act',
    'Section 13(l)(ia) of the Hindu Marriage Act',
    'Article 226(2) of the Constitution',
    'Article 243(k) of the Constitution',
    'Order VII Rule 11(d) CPC',
  ])('%s is clean', (text) => {
    expect(auditProvisions(text)).toMatchObject([{ attention: 'NONE' }]);
  });

  it('says so where there is no table', () => {
    expect(auditProvisions('Section 37(9) of the NDPS Act')).toMatchObject([
      {
        finding: 'PROVISION_ON_RECORD',
        attention: 'UNCHECKED',
        reason: expect.stringContaining('(9) was not checked'),
      },
    ]);
  });

  it('does not hide that the dates fall after the old code', () => {
    expect(auditProvisions('FIR dated 15.01.2025. He applied under Section 438(9) CrPC.')).toMatchObject([
      { finding: 'REPLACED', attention: 'UNCONFIRMED', reason: expect.stringContaining('no (9)') },
    ]);
  });
});
