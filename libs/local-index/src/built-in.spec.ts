import { citationKey, groupBy, readCitationList, whyImpossible } from '#case-law';
import { otherNamesLike } from './built-in-names.js';
import { builtInTreatment } from './built-in-treatment.js';
import { builtInJudgments, builtInOverrulings, overrulingOfRow } from './built-in.js';
import { citationsOf } from './judgment.js';

const judgments = builtInJudgments();
const overrulings = builtInOverrulings();
const at = (citation: string) => judgments.find(({ citations }) => citations.includes(citation));
const titles = (rows: readonly { title: string }[]) => rows.map(({ title }) => title);
const isDay = (text: string) => new Date(text).toJSON()?.slice(0, 10) === text;

describe('the built-in judgments', () => {
  it('are at least 400 with a date, and each has a citation and a source', () => {
    expect(judgments.filter(({ decided }) => decided).length).toBeGreaterThanOrEqual(400);
    expect(titles(judgments.filter((each) => !each.source || each.citations.length === 0))).toEqual([]);
  });

  it('have real days, and benches that could have sat', () => {
    expect(titles(judgments.filter(({ decided }) => decided && !isDay(decided)))).toEqual([]);
    expect(titles(judgments.filter(({ bench = 1 }) => !(bench >= 1 && bench <= 13)))).toEqual([]);
  });

  it('have only citations that can be read, can exist, and follow the decision within four years', () => {
    const faulty = judgments.flatMap(({ citations, decided }) =>
      citations.filter((text) => {
        const [citation, ...more] = readCitationList(text);
        if (!citation?.year || more.length > 0 || whyImpossible(citation, 2026)) return true;
        const lag = decided ? citation.year - Number(decided.slice(0, 4)) : 0;
        return lag < 0 || lag > 4;
      }),
    );
    expect(faulty).toEqual([]);
  });

  it('never share a citation', () => {
    const places = groupBy(judgments.flatMap(citationsOf), citationKey);
    expect([...places].filter(([, holders]) => holders.length > 1).map(([key]) => key)).toEqual([]);
  });

  it.each([
    ['AIR 1992 SC 604', '1990-11-21'],
    ['(1978) 1 SCC 248', '1978-01-25'],
    ['(1978) 1 SCC 405', '1977-12-02'],
    ['(1980) 3 SCC 625', '1980-07-31'],
    ['(1998) 8 SCC 1', '1998-10-26'],
    ['(2010) 7 SCC 263', '2010-05-05'],
    ['(2014) 8 SCC 273', '2014-07-02'],
    ['(2021) 4 SCC 379', '2021-01-11'],
    ['(2023) 7 SCC 1', '2023-04-25'],
  ])('give %s to the judgment of %s', (citation, decided) => {
    expect(at(citation)?.decided).toBe(decided);
  });

  it('answer to another name only where the title would not', () => {
    expect(titles(otherNamesLike('RC Cooper vs. UOI'))).toEqual(['Rustom Cavasjee Cooper v. Union of India']);
    expect(otherNamesLike('Rustom Cavasjee Cooper v. Union of India')).toEqual([]);
    expect(otherNamesLike('R.C. Dahiya v. Union of India')).toEqual([]);
  });
});

describe('the built-in overrulings', () => {
  it('are at least 100, each listed once with its source, and the point where it is partial', () => {
    const pairs = new Set(overrulings.map((each) => `${each.case.citations[0]} ${each.by.citations[0]}`));
    expect(pairs.size).toBe(overrulings.length);
    expect(pairs.size).toBeGreaterThanOrEqual(100);
    expect(overrulings.filter((each) => !each.source)).toEqual([]);
    expect(overrulings.filter((each) => each.kind === 'PARTLY_OVERRULED' && !each.note)).toEqual([]);
  });

  it('are by a later judgment', () => {
    const firstReported = (earlier: { citations: string[] }) =>
      `${Math.min(...citationsOf(earlier).map(({ year = Infinity }) => year))}-01-01`;
    expect(
      overrulings.filter((each) => each.by.decided <= (each.case.decided ?? firstReported(each.case))),
    ).toEqual([]);
  });

  it('are never by a smaller bench', () => {
    const benchOf = ({ citations: [citation = ''] }: { citations: string[] }) => at(citation)?.bench ?? NaN;
    expect(
      overrulings.filter((each) => each.kind !== 'DOUBTED' && benchOf(each.by) < benchOf(each.case)),
    ).toEqual([]);
  });

  it.each([
    ['(2014) 1 SCC 1', 'OVERRULED', 'Navtej Singh Johar'],
    ['AIR 1963 SC 1295', 'PARTLY_OVERRULED', 'Puttaswamy'],
    ['(1994) 3 SCC 394', 'OVERRULED', 'Gian Kaur'],
    ['(2002) 4 SCC 105', 'OVERRULED', 'Bharat Aluminium'],
    ['(2016) 2 SCC 36', 'OVERRULED', 'Vineeta Sharma'],
    ['(2014) 3 SCC 183', 'OVERRULED', 'Manoharlal'],
    ['(2023) 7 SCC 1', 'OVERRULED', 'Interplay'],
    ['(2021) 4 SCC 379', 'OVERRULED', 'N.N. Global'],
    ['AIR 1968 SC 662', 'OVERRULED', 'Aligarh Muslim University'],
    ['(2005) 1 SCC 394', 'OVERRULED', 'Davinder Singh'],
    ['(1990) 1 SCC 109', 'OVERRULED', 'Lalta Prasad Vaish'],
    ['(2005) 11 SCC 600', 'PARTLY_OVERRULED', 'Anvar'],
    ['(2003) 6 SCC 675', 'PARTLY_OVERRULED', 'Radhey Shyam'],
  ])('say that %s was %s by %s', (citation, kind, by) => {
    const last = overrulings.findLast((each) => each.case.citations.includes(citation));
    expect([last?.kind, last?.by.title]).toEqual([kind, expect.stringContaining(by)]);
  });

  it.each([
    [{ citation: '(2014) 8 SCC 273' }, 'has no "Prakash v. Phulavati" at (2014) 8 SCC 273'],
    [{ kind: 'OVERULED' }, '"OVERULED" is not a kind'],
  ])('refuse a row with the slip %o', (slip, message) => {
    const row = {
      case: 'Prakash v. Phulavati',
      citation: '(2016) 2 SCC 36',
      kind: 'OVERRULED',
      by: 'Vineeta Sharma v. Rakesh Sharma',
      by_citation: '(2020) 9 SCC 1',
      note: '',
      source: '[2020] 10 SCR 135',
    };
    expect(() => overrulingOfRow({ ...row, ...slip }, judgments)).toThrow(message);
  });
});

describe('the built-in treatment of a judgment', () => {
  const global = 'M/s N.N. Global Mercantile Private Limited v. M/s Indo Unique Flame Ltd. & Ors.';
  const datesOf = (judgment: Parameters<typeof builtInTreatment>[0]) =>
    builtInTreatment(judgment).map(({ by }) => by.decided);

  it('shows that the overruling judgment was itself overruled', () => {
    const overruled = builtInTreatment({ title: global, citations: ['2021 (4) SCC 379'] });
    expect(overruled).toMatchObject([{ kind: 'OVERRULED', by: { decided: '2023-04-25' } }]);
    const inTurn = builtInTreatment(overruled[0].by);
    expect(inTurn).toMatchObject([{ kind: 'OVERRULED', by: { decided: '2023-12-13' } }]);
    expect(builtInTreatment(inTurn[0].by)).toEqual([]);
  });

  it('is found by name and date when the record lists no citation', () => {
    expect(datesOf({ title: global, decided: '2023-04-25', citations: [] })).toEqual(['2023-12-13']);
  });

  it('is never given on a name, a date or a citation alone', () => {
    const other = 'Orvell Spinning Mills Ltd. v. Deputy Controller of Exports';
    expect(datesOf({ title: global, decided: '2022-02-02', citations: [] })).toEqual([]);
    expect(datesOf({ title: other, decided: '2023-04-25', citations: [] })).toEqual([]);
    expect(datesOf({ title: other, citations: ['(2023) 7 SCC 1'] })).toEqual([]);
  });

  it('goes to the judgments that were overruled, and to no other in the table', () => {
    const overruled = new Set(overrulings.map((each) => each.case.citations));
    const treated = judgments.filter((each) => datesOf(each).length > 0);
    expect(treated.map(({ citations }) => citations)).toEqual(
      judgments.map(({ citations }) => citations).filter((citations) => overruled.has(citations)),
    );
  });
});
