import { readCitationList, weighSightings, type Judgment, type TreatmentKind } from '#case-law';
import type { IndexSearch } from '#case-law/library';
import * as index from '#local-index';
import { startStack, type TestStack } from './stack/index.js';

let stack: TestStack;
const sql = () => stack.asBroker.direct;

const cited = (name: string | null, citations: string) => ({ name, citations: readCitationList(citations) });
const PLACE = { basis: 'EDITORS_LIST', page: 2, paragraph: null, quote: 'as the list has it' } as const;
type Cites = [name: string | null, citations: string, kind?: TreatmentKind, by?: ReturnType<typeof cited>];

/** Every case here is invented. */
function judgment(
  title: string,
  date: string,
  own: string,
  paragraphs: string[],
  cites: Cites[] = [],
): Judgment {
  return {
    form: 'report',
    title,
    court: 'Supreme Court of India',
    date,
    bench: ['A.B. Menon', 'Charu Dixit'],
    citations: readCitationList(own),
    headnote: [],
    opinions: [{ passages: paragraphs.map((text, at) => ({ text, paragraph: at + 1, page: 3 })) }],
    cut: false,
    footnotes: [],
    references: cites.map(([name, citations]) => ({ ...cited(name, citations), ...PLACE })),
    treatments: cites.map(([name, citations, kind = 'CITED', by]) => ({
      of: cited(name, citations),
      kind,
      by,
      ...PLACE,
    })),
  };
}

const keep = (text: Judgment) =>
  stack.owner.system((owner) => index.keepText(owner, index.prepareText(text)));
const filler = (seed: string) =>
  Array.from({ length: 30 }, (_, at) => `${seed}${'x'.repeat(at)} happened`).join(' ');
const RULE = 'A warehouse lien survives the sale of the goods, unless the keeper has parted with them.';
const ANVAYA = 'Anvaya Mills v. Ombir Dahiya';
const KETAKI = 'Ketaki Salt Works v. Pranjal Bora';
const ZORAWAR = 'Zorawar Cold Storage v. Ilavenil Traders';

const LEADING = judgment(ANVAYA, '2001-03-02', '[2001] 2 SCR 9001', [
  filler('a'),
  RULE,
  `The warehouse lien is old.`,
  `So the warehouse lien holds.`,
]);
const TEXTS = {
  // The citing judgments arrive before the cited one, as they do in a sync.
  ketaki: judgment(
    KETAKI,
    '2010-05-06',
    '[2010] 4 SCR 9002',
    [filler('k')],
    [
      [ANVAYA, '[2001] 2 SCR 9001 : (2001) 4 SCC 9101', 'OVERRULED'],
      ['Tarangini Weavers v. Hemal Oza', 'AIR 1999 Bom 9005', 'OVERRULED'],
    ],
  ),
  zorawar: judgment(
    ZORAWAR,
    '2015-01-09',
    '[2015] 1 SCR 9003',
    [filler('z')],
    [
      ['M/s Anvaya Mills v. Ombir Dahiya & Ors.', '(2001) 4 SCC 9101', 'FOLLOWED'],
      [KETAKI, '[2010] 4 SCR 9002', 'OVERRULED'],
      ['Tarangini Weavers v. Hemal Oza', 'AIR 1999 Bom 9005'],
    ],
  ),
  repeater: {
    ...judgment(
      'Nirjhar Tea Co. v. Falguni Rao',
      '2020-07-08',
      '2020 INSC 9004',
      Array<string>(9).fill(RULE),
      [
        [ANVAYA, 'AIR 2001 SC 9201'],
        ['Mrinal Dairy v. Usha Kale', '[2001] 2 SCR 9001', 'OVERRULED'],
      ],
    ),
    bench: ['C.D. Menon', 'Esha Pillai', 'Gaurav Sethi'],
  },
  leading: LEADING,
};
const ids = {} as Record<keyof typeof TEXTS, string>;
const subject = async (id: string) => index.subjectOf((await index.findRecord(sql(), id))!);

beforeAll(async () => {
  stack = await startStack({ services: [] });
  for (const [name, text] of Object.entries(TEXTS)) ids[name as keyof typeof TEXTS] = (await keep(text)).id;
  await index.recount(stack.owner.direct);
});
afterAll(() => stack?.close());

it('gives a text back whole, and says what was searched', async () => {
  expect(await index.findTexts(sql(), [ids.leading, 'local-999999', '1234'])).toEqual(
    new Map([[ids.leading, LEADING]]),
  );
  expect(await index.findSearched(sql())).toEqual({ judgments: 4, through: '2020-07-08' });
});

it('ties a parallel citation to its record, whichever judgment arrived first', async () => {
  const record = await subject(ids.leading);
  const asked = readCitationList('(2001) 4 SCC 9101; (2001) 4 SCC 9110; AIR 2001 SC 9201');
  const [sightings = []] = await index.findSightings(sql(), [
    { ...record, citations: [...record.citations, ...asked] },
  ]);
  const weights = asked.map((each) => weighSightings(each, { ...record, title: ANVAYA }, sightings).weight);
  expect(weights).toEqual(['PAIRED', 'CONTRADICTED', 'ONE_ONLY']);
  const found = await index.resolveCases(sql(), [
    cited('M/s Anvaya Mills v. Ombir Dahiya & Ors.', '(2001) 4 SCC 9101'),
    cited(ANVAYA, 'AIR 2001 SC 9201'),
    cited('Mrinal Dairy v. Usha Kale', '[2001] 2 SCR 9001'),
  ]);
  expect(found.map((each) => each?.id)).toEqual([ids.leading, ids.leading, undefined]);
});

describe('later treatment', () => {
  it("has its chain, and leaves out another case that was printed with this one's citation", async () => {
    const [found] = await index.findTreatments(sql(), [await subject(ids.leading)]);
    expect(found).toMatchObject({
      cited_by: 3,
      entries: [
        { kind: 'OVERRULED', by: { id: ids.ketaki }, page: 2, undone: [{ by: { id: ids.zorawar } }] },
        { kind: 'FOLLOWED', by: { id: ids.zorawar } },
        { kind: 'CITED', by: { id: ids.repeater } },
      ],
    });
  });

  it('is found for a case that the index does not hold, by its name and citation together', async () => {
    const citations = readCitationList('AIR 1999 Bom 9005');
    const found = await index.findTreatments(sql(), [
      { title: 'Tarangini Weavers v. Hemal Oza', citations },
      { title: 'Mrinal Dairy v. Usha Kale', citations },
    ]);
    expect(found.map(({ entries }) => entries.map(({ kind }) => kind))).toEqual([['OVERRULED', 'CITED'], []]);
  });

  it('includes the built-in table', async () => {
    const [[koushal] = []] = await index.findCandidates(sql(), [
      { name: 'Suresh Kumar Koushal v. Naz Foundation' },
    ]);
    const [found] = await index.findTreatments(sql(), [index.subjectOf(koushal!)]);
    expect(found?.entries).toMatchObject([
      {
        kind: 'OVERRULED',
        basis: 'BUILT_IN',
        by: { id: expect.any(String), title: expect.stringContaining('Navtej') },
      },
    ]);
  });

  it('is not tied by name alone when the same parties have another judgment in that year', async () => {
    const name = 'Bhairavi Looms v. Chetan Naik';
    const first = await keep(judgment(name, '1995-02-01', '[1995] 1 SCR 9010', [filler('b')]));
    await keep(
      judgment(
        'Dhruv Ice v. Ela Sen',
        '1999-02-01',
        '',
        [filler('d')],
        [[name, '(1995) 6 SCC 9011', 'OVERRULED']],
      ),
    );
    const kinds = async () =>
      (await index.findTreatments(sql(), [await subject(first.id)]))[0]?.entries.length;
    expect(await kinds()).toBe(1);
    await keep(judgment(name, '1995-09-01', '[1995] 3 SCR 9012', [filler('c')]));
    expect(await kinds()).toBe(0);
  });
});

it('lists the judgments that cite a case, and what they cite beside it', async () => {
  const leading = await subject(ids.leading);
  const { total, citing } = await index.findCiting(sql(), leading, 2);
  expect([total, ...citing.map((place) => place.in.id)]).toEqual([3, ids.repeater, ids.zorawar]);
  const { together } = await index.findCitedAround(sql(), [leading]);
  expect(together.filter(({ beside }) => beside.length > 1)).toMatchObject([
    { citations: readCitationList('AIR 1999 Bom 9005'), beside: [[0], [0]] },
  ]);
});

describe('search', () => {
  const found = async (search: Partial<IndexSearch>) =>
    (await index.searchJudgments(sql(), { query: 'warehouse liens', ...search })).hits.map(
      ({ record }) => record.id,
    );

  it('ranks the leading case above one that repeats its words, and marks them', async () => {
    const { hits, matching } = await index.searchJudgments(sql(), {
      query: 'Does a warehouse lien survive a sale?',
    });
    expect([matching, ...hits.map(({ record }) => record.id)]).toEqual([2, ids.leading, ids.repeater]);
    const [{ text, marks, paragraph, page }] = hits[0]!.passages as [index.MarkedPassage];
    expect([paragraph, page]).toEqual([2, 3]);
    expect(marks.map(({ start, end }) => text.slice(start, end))).toEqual([
      'warehouse lien survives',
      'sale',
    ]);
  });

  it('filters by year, bench and judge, and pages', async () => {
    expect(await found({ from: 2002 })).toEqual([ids.repeater]);
    expect(await found({ to: 2001 })).toEqual([ids.leading]);
    expect(await found({ bench: 3 })).toEqual([ids.repeater]);
    expect(await found({ judge: 'Justice Menon' })).toEqual([ids.leading, ids.repeater]);
    expect(await found({ judge: 'C.D. Menon, J.' })).toEqual([ids.repeater]);
    expect(await found({ judge: 'Esha Menon' })).toEqual([]);
    expect(await found({ page: 2, pageSize: 1 })).toEqual([ids.repeater]);
  });

  it('says which words a judgment lacks, and takes any query as words', async () => {
    const { hits, matching } = await index.searchJudgments(sql(), {
      query: 'warehouse lien keeper zeppelin',
    });
    expect([matching, hits[0]?.missing]).toEqual([0, ['zeppelin']]);
    expect(await found({ query: `') | !( & \\ :* \0 warehouse`, judge: `' | \\` })).toEqual([]);
    expect(await found({ query: 'the of' })).toEqual([]);
  });
});

describe('one judgment twice', () => {
  const words = [filler('m'), filler('n')];
  const cites: Cites[] = [['Lavanya Oils v. Manas Roy', '(1990) 1 SCC 9020']];
  const report = judgment('Ojas Paper Ltd. v. Parul Iyer', '2012-04-05', '[2012] 3 SCR 9021', words, cites);
  const witnesses = async () =>
    (await index.countCiting(sql(), [{ citations: readCitationList('(1990) 1 SCC 9020') }]))[0];

  it("is one record and one witness, and the report replaces the court's copy", async () => {
    const copy = {
      ...report,
      form: 'court_copy' as const,
      title: 'M/S OJAS PAPER LIMITED v. PARUL IYER',
      citations: readCitationList('2012 INSC 9021'),
    };
    const { id } = await keep(copy);
    expect([await keep(copy), await keep(report), await keep(copy)]).toEqual(
      ['repeated', 'replaced', 'repeated'].map((outcome) => ({ id, outcome })),
    );
    expect((await index.findRecord(sql(), id))?.citations).toEqual(['2012 INSC 9021', '[2012] 3 SCR 9021']);
    expect(await witnesses()).toBe(1);
  });

  it('keeps the typed copy, whether its scan comes before it or after', async () => {
    const typed = judgment('Sarayu Glass v. Tapan Ghosh', '2013-04-05', '2013 INSC 9022', [filler('s')]);
    const scan = { ...typed, scanned: true as const };
    const kept = [await keep(scan), await keep(typed), await keep(scan)];
    expect(kept.map(({ outcome }) => outcome)).toEqual(['added', 'replaced', 'repeated']);
  });

  it('is one witness under the title of a connected case too', async () => {
    expect(await keep({ ...report, title: 'Qadir Inks v. Rewa Das', citations: [] })).toMatchObject({
      outcome: 'added',
    });
    expect(await witnesses()).toBe(1);
  });

  it('is not confused with another order of that day in the same case', async () => {
    const order = judgment(report.title, '2012-04-05', '2012 INSC 9021', [filler('o')], cites);
    expect(await keep(order)).toMatchObject({ outcome: 'added' });
    expect(await witnesses()).toBe(2);
  });
});

it.each([
  'delete from index_texts',
  'update index_search set cited_by = 9',
  'delete from index_treatments',
  `select put_text(1, 1, '{}', '', '')`,
])('does not let the broker %s', async (statement) => {
  await expect(sql().rows(statement)).rejects.toThrow('permission denied');
});

test('a search under the new number finds what was decided under the old', async () => {
  const title = 'Ilavenil Bora v. State of Anvaya';
  await keep(
    judgment(title, '2012-02-03', '[2012] 2 SCR 9438', [
      `The Code of Criminal Procedure, 1973 (“the Code”) applies. ${filler('p')}`,
      'An order under Section 438 of the Code need not be limited in time.',
    ]),
  );
  const { hits } = await index.searchJudgments(sql(), { query: '482 BNSS' });
  expect(hits).toMatchObject([{ record: { title }, passages: [{ paragraph: 2 }] }]);
  expect((await index.searchJudgments(sql(), { query: '438 BNSS' })).hits).toEqual([]);
});

describe('a text that is removed', () => {
  const TABLES = ['judgments', 'keys', 'listings', 'texts', 'bodies', 'search', 'cited', 'cited_keys'];
  const everyRow = () =>
    Promise.all(
      [...TABLES, 'sightings', 'treatments', 'reports'].map((table) =>
        stack.owner.direct.column(`select t::text from index_${table} t order by 1`),
      ),
    );
  const answers = async () => {
    const leading = await subject(ids.leading);
    return {
      status: await index.findStatus(stack.owner.direct),
      search: await index.searchJudgments(sql(), { query: 'warehouse lien' }),
      citing: await index.findCiting(sql(), leading),
      treatments: await index.findTreatments(sql(), [leading]),
      rows: await everyRow(),
    };
  };
  const add = async (text: Judgment) => {
    const { id } = await keep(text);
    await index.recount(stack.owner.direct);
    return id;
  };
  const list = (title: string, decided: string | null, ...citations: string[]) =>
    stack.owner.system((owner) =>
      index.addTitles(owner, [{ title, court: 'Supreme Court of India', decided, citations }]),
    );
  const remove = async (...args: string[]) => {
    const { stdout } = await stack.cli(['index', 'remove', '--json', ...args]);
    return JSON.parse(stdout) as index.Removed;
  };
  const draft = (title: string, day: string, own: string) =>
    judgment(
      title,
      day,
      own,
      [filler(`draft${day.slice(-2)}`), RULE],
      [
        [ANVAYA, '[2001] 2 SCR 9001', 'OVERRULED'],
        ['Our Client v. Her Brother', 'AIR 2020 Bom 9777'],
      ],
    );
  beforeAll(() => index.recount(stack.owner.direct));

  it('leaves the index answering as it did before', async () => {
    const before = await answers();
    const id = await add(draft('Ojas Paper v. Usha Kale', '2024-02-11', '2024 INSC 9011'));
    for (const [name, answer] of Object.entries(await answers()))
      expect(answer).not.toEqual(before[name as keyof typeof before]);

    const { code, stdout, stderr } = await stack.cli(['index', 'remove', 'local-999999', id]);
    expect([code, stderr.trim()]).toEqual([1, 'The local index has no record local-999999.']);
    expect(stdout).toContain('Its text is removed. Its title is removed.');
    expect(await answers()).toEqual(before);
  });

  it('leaves a listed title, without the date and citation that the text gave it', async () => {
    await list('Lavanya Oils v. Usha Kale', null, '2024 INSC 9012');
    const before = await answers();
    const id = await add(
      draft('Lavanya Oils v. Usha Kale', '2024-02-15', '2024 INSC 9012 : [2024] 2 SCR 9012'),
    );
    expect(await remove(id)).toMatchObject({ text: true, record: 'listed' });
    expect(await answers()).toEqual(before);

    expect(await remove(id, '--title')).toMatchObject({ text: false, record: 'removed' });
    expect(await index.findRecord(sql(), id)).toBeUndefined();
  });

  it('leaves the record as a later list gave it', async () => {
    const id = await add(
      draft('Bhairavi Looms v. Usha Kale', '2024-02-19', '2024 INSC 9013 : [2024] 2 SCR 9013'),
    );
    await list('M/s Bhairavi Looms v. Usha Kale', '2024-02-19', '2024 INSC 9013');
    await remove(id);
    expect(await index.findRecord(sql(), id)).toMatchObject({
      title: 'M/s Bhairavi Looms v. Usha Kale',
      citations: ['2024 INSC 9013'],
    });
  });

  it('leaves a connected case with the same text to be searched and counted', async () => {
    const first = await add(draft('Hemal Oza v. Pranjal Bora', '2024-02-23', '2024 INSC 9014'));
    const twin = await add(draft('Falguni Rao v. Ilavenil Traders', '2024-02-23', '2024 INSC 9015'));
    const counts = async () => [await index.findSearched(sql()), (await answers()).citing.total];
    const before = await counts();
    await remove(first);
    expect(await counts()).toEqual(before);
    await remove(twin);
    expect(await counts()).not.toEqual(before);
  });
});
