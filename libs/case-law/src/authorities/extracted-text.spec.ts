import { inReport } from '../../../../test/samples/authorities.js';
import { readAuthorities } from './read-authorities.js';

const show = ({ name, citations, unreadable }) =>
  [
    name,
    ...citations.map(({ text, words = text, doubtful }) => words + (doubtful ? '?' : '')),
    ...unreadable.map(({ text }) => `unreadable ${text}`),
  ].join('; ');
const rows = (text) => readAuthorities(text).map(show);

const BOSE = 'Tarun Bose v. Kestrel Mills';
const PAGES = [
  `The appeal was heard at length, and counsel for the tenant relied on ${BOSE},1 Lata Rao v. Devika\n\n1\n(2001) 2 SCC 3`,
  'Menon2 and on the lease itself, which had been lost.\n\n2\n(2005) 4 SCC 19',
  'We follow Ila Sen v. Orrin Ferries, (2010) 1 SCC 77.',
];

describe('text that a program took out of a PDF', () => {
  const expected = [
    [`${BOSE}; (2001) 2 SCC 3`, 1],
    ['Lata Rao v. Devika Menon; (2005) 4 SCC 19', 2],
    ['Ila Sen v. Orrin Ferries; (2010) 1 SCC 77', 3],
  ];
  const placed = (text) => readAuthorities(text).map((row) => [show(row), row.page]);

  it.each([
    '[[page N]]',
    '--- PAGE N ---',
    '=== Page N of 3 ===',
    '[Page N]',
    '<!-- page: N -->',
    '## Page N',
    '<<<PAGE_N>>>',
    'Page N:',
    'Page N',
  ])('has a page after each %s', (marker) => {
    const text = PAGES.map((page, at) => `${marker.replace('N', at + 1)}\n${page}`).join('\n\n');
    expect(placed(text)).toEqual(expected);
    expect(readAuthorities(text)[2].start).toBe(text.indexOf('Ila Sen'));
  });

  it('can have the marker under each page', () => {
    expect(placed(PAGES.map((page, at) => `${page}\n\n-- ${at + 1} of 3 --\n\n`).join(''))).toEqual(expected);
  });

  it('counts a page that has no marker', () => {
    expect(placed(`[[page 1]]\nIndex\n[[page 4]]\n${PAGES[2]}`)[0][1]).toBe(4);
  });

  it('has no pages where a list only points to some', () => {
    expect(placed(`One.\n(page 2)\nTwo.\n(page 17)\n${PAGES[2]}`)[0][1]).toBe(1);
    expect(placed(`Index\nPage 1\nPage 2\n(3)\n(4)\n${PAGES[2]}`)[0][1]).toBe(1);
  });

  it.each([
    'A\nB\nC\nD\nE\nF\nG\nH\n64\nSUPREME COURT REPORTS\n[2022] 1 S.C.R.\n[2022] 1 S.C.R. 64\n64',
    'A\n\nB\n\nC\n\nD\n\nE\n\nF\n\nG\n\nH\n\n65\n\n[2022] 9 S.C.R. 65\n\n65',
  ])('has no row for the report itself under %j', (head) => {
    const title =
      'MIRA DAS & ANR\nv.\nPELHAM DOCKS\n(Civil Appeal No. 16 of 2022)\nMAY 4, 2022\n[A. RAO AND B. SEN, JJ.]';
    expect(rows(`${head}\n${title}\n${PAGES[2]}`)).toEqual([expected[2][0]]);
  });

  it('reads a name on over the turn of a page', () => {
    const text =
      '[[page 1]]\n4. In Tarun Bose v. Kestrel\n\n[[page 2]]\n2\n\nMills, AIR 1966 SC 16, it was so held.';
    expect(rows(text)).toEqual([`${BOSE}; AIR 1966 SC 16`]);
  });

  it('does not give a citation the number of the next page', () => {
    const text = `615\nThe tenant relies only on the decision in ${BOSE} [1962] 1 SCR\n\f616\nSupreme Court Reports\n886 : AIR 1962 SC 8.\n\f617\nSupreme Court Reports\nIt is so.`;
    expect(rows(text)).toEqual([`${BOSE}; [1962] 1 SCR 886; AIR 1962 SC 8`]);
  });

  it('joins the words of a widely justified line', () => {
    const text =
      'The same view was taken long ago by the High Court in the\ncase\nof Paramesh\nPillai\nKumara\nPillai v. Chinna\nLakshmi [1970 KLT 450] and it has stood since then.';
    expect(rows(text)).toEqual(['Paramesh Pillai Kumara Pillai v. Chinna Lakshmi; 1970 KLT 450']);
  });

  it('joins the end of a listed name in double spacing', () => {
    const text =
      'He cites:\n\n(vii) Central Board of Ferry Services v. Sadhan Ram\n\nSingal and others, (2017) 5 SCC 35.';
    expect(rows(text)).toEqual([
      'Central Board of Ferry Services v. Sadhan Ram Singal and others; (2017) 5 SCC 35',
    ]);
  });
});

it.each([
  'Order dated 01.09.2025 of Civil Appeal No.113 of 2025',
  'Judgment and Order dated 01.09.2025',
  'Ferry Cause No. 12 of 2019',
])('a name ends before ", %s"', (rest) => {
  expect(readAuthorities(`See ${BOSE} & Anr., ${rest}.`)[0].name).toBe(`${BOSE} & Anr.`);
});

describe('a note whose mark is not found', () => {
  const cited = (page) =>
    readAuthorities(
      `It was so held in Lata Rao v. Devika Menon7 and ${BOSE}, (2001) 2 SCC ${page} too.\n7 (2001) 3 SCC 4\n8 See the record.`,
    )[1].citations[0];

  it('takes no digit from a page that any report can have', () => {
    expect(cited(598).page).toBe(598);
    expect(cited(598).doubtful).toBeUndefined();
  });

  it('leaves a page doubtful if it takes a digit from it', () => {
    expect(cited(5988)).toMatchObject({ page: 598, doubtful: true });
  });
});

it.each([
  '202 INSC455',
  '202:INSC:455',
  '202:DHC:455',
  '202 SCC OnLine SC 455',
  'AIR 199 SC 455',
  '(199) 3 Cri LJ 455',
  'LXXIV ITR 455',
  'XLV Bom LR 455',
  'Vol. XIV M.I.A. 455',
])('%s after a name is shown as unreadable', (printed) => {
  expect(rows(`See ${BOSE}, ${printed}, where it was held.`)).toEqual([`${BOSE}; unreadable ${printed}`]);
});

describe('a short form', () => {
  const pinned = (text) =>
    readAuthorities(text).flatMap((row) => (row.pinpoints.length > 0 ? show(row) : []));
  const both = (one, other) => `See ${one}, (2001) 2 SCC 3. See ${other}, (2005) 2 SCC 9.`;

  it('joins no decision that has only one of its parties', () => {
    expect(pinned(`${BOSE}, (2001) 2 SCC 3. See Tarun Bose v. Kestrel Textiles (supra), para 4.`)).toEqual([
      'Tarun Bose v. Kestrel Textiles',
    ]);
  });

  it.each([
    ['Kestrel Mills v. Tarun Bose', 'Lata Rao v. Kestrel Mills', 'Kestrel Mills'],
    ['Dayal Sen v. State of Bihar', 'Dayal Sen Mallick v. State of Goa', 'Dayal Sen'],
    ['Tarun Bose (1) v. State of Goa', 'Tarun Bose (2) v. State of Goa', 'Tarun Bose (1)'],
  ])('means %s and not the later %s', (meant, other, short) => {
    expect(pinned(`${both(meant, other)} See ${short} (supra), para 4.`)).toEqual([
      `${meant}; (2001) 2 SCC 3`,
    ]);
  });

  it('that fits two decisions alike gives its pinpoint to neither', () => {
    const text = both('Kestrel Mills v. Tarun Bose', 'Kestrel Mills v. Lata Rao');
    expect(pinned(`${text} See Kestrel Mills (supra), para 4.`)).toEqual(['Kestrel Mills']);
    expect(rows(`${text} See Kestrel Mills (supra).`)).toHaveLength(2);
  });

  it('means the one of two that is under discussion', () => {
    const text = `See Kestrel Mills v. Lata Rao, (2005) 2 SCC 9. ${'The suit failed. '.repeat(200)}See Kestrel Mills v. Tarun Bose, (2001) 2 SCC 3.`;
    expect(pinned(`${text} See Kestrel Mills (supra), para 4.`)).toEqual([
      'Kestrel Mills v. Tarun Bose; (2001) 2 SCC 3',
    ]);
  });
});

describe('a name with one wrong initial and no citation', () => {
  const cited = (surname) => `See Union of India v. V.R. ${surname}, (2019) 14 SCC 64. `;
  const slip = (surname) => `We follow Union of India v. V.K. ${surname}`;

  it('joins a decision that a report cites twice, and none in another paper', () => {
    const text = `${cited('Talwalkar').repeat(2)}${slip('Talwalkar')}.`;
    expect(rows(inReport(text))).toHaveLength(1);
    expect(rows(text)).toHaveLength(2);
  });

  it.each([
    ['the other is cited once', `${cited('Talwalkar')}${slip('Talwalkar')}.`],
    ['the surname is common', `${cited('Singh').repeat(2)}${slip('Singh')}.`],
    ['it has a pinpoint', `${cited('Talwalkar').repeat(2)}${slip('Talwalkar')}, para 4.`],
  ])('keeps its row if %s', (_, text) => {
    expect(rows(inReport(text))).toHaveLength(2);
  });
});
