import { DOCTYPES } from './doctypes.js';
import type { CorpusRecord } from './records.js';

export interface Query {
  /** Any one group must match; each phrase of a group must. */
  anyOf: { all: string[]; none: string[] }[];
  title: string[];
  cite: string;
  filters: Map<string, string>;
}

/** Lower-case words with a space on each side, so that `includes` finds whole words and phrases. */
export const spaced = (text: string): string =>
  ` ${(text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(' ')} `;
/** The same with its brackets kept, which is how two spellings of one citation differ. */
const asSpelt = (text: string) => ` ${text.toLowerCase().replace(/[\s,.;]+/g, ' ')} `;
const wordsOf = (text: string) => spaced(text).split(' ').filter(Boolean).map(spaced);

/** `title:` and `cite:` swallow all that follows them, filters too. */
export function readFormInput(formInput: string): Query {
  const [, head = '', operator, operand = ''] = /^(.*?)(?:\b(title|cite):(.*))?$/s.exec(formInput) ?? [];
  const filters = new Map<string, string>();
  const free = head.replace(/\b(doctypes|fromdate|todate|citedby|sortby): ?(\S*)/g, (_, name, value) => {
    filters.set(name as string, value as string);
    return '';
  });
  const anyOf = free.split(/\bORR\b/).map((group) => {
    const [all, none]: [string[], string[]] = [[], []];
    for (const [, not, phrase, word = ''] of group.matchAll(/(NOTT\s+)?(?:"([^"]*)"|([^\s"]+))/g)) {
      if (word !== 'ANDD') (not ? none : all).push(...(phrase ? [spaced(phrase)] : wordsOf(word)));
    }
    return { all, none };
  });
  const title = operator === 'title' ? wordsOf(operand) : [];
  return { anyOf, title, cite: operator === 'cite' ? asSpelt(operand).trim() : '', filters };
}

interface Entry {
  record: CorpusRecord;
  title: string;
  listed: string;
  /** Its words, and the names and citations of the judgments that it cites. */
  body: string;
  everything: string;
  spelt: { listed: string; body: string };
}

export class SearchIndex {
  private readonly records: Map<number, CorpusRecord>;
  private readonly entries: Entry[];

  constructor(records: readonly CorpusRecord[]) {
    this.records = new Map(records.map((record) => [record.tid, record]));
    this.entries = [...this.records.values()].map((record) => {
      const cited = (record.links ?? []).flatMap((id) => this.records.get(id) ?? []);
      const mentions = cited.flatMap((other) => [other.title, other.equivalent_citations ?? '']);
      const title = spaced(record.title);
      const spelt = {
        listed: asSpelt(record.equivalent_citations ?? record.citation ?? ''),
        body: asSpelt([...(record.paragraphs ?? []).map(({ text }) => text), ...mentions].join(' ')),
      };
      const [listed, body] = [spaced(spelt.listed), spaced(spelt.body)];
      const topics = spaced([...(record.relatedqs ?? []), ...(record.bench_names ?? [])].join(' '));
      return { record, title, listed, body, spelt, everything: title + listed + body + topics };
    });
  }

  byId(id: number): CorpusRecord | undefined {
    return this.records.get(id);
  }

  search(query: Query): CorpusRecord[] {
    const byDate = query.filters.get('sortby') === 'mostrecent';
    return this.entries
      .filter((entry) => passesFilters(entry.record, query.filters) && hasWords(entry, query))
      .map((entry) => ({ record: entry.record, score: score(entry, query) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => (byDate ? 0 : b.score - a.score) || newerFirst(a.record, b.record))
      .map(({ record }) => record);
  }
}

const newerFirst = (a: CorpusRecord, b: CorpusRecord) => b.publishdate.localeCompare(a.publishdate);

function hasWords({ title, everything }: Entry, query: Query): boolean {
  const has = (phrase: string) => everything.includes(phrase);
  return (
    query.title.every((word) => title.includes(word)) &&
    query.anyOf.some(({ all, none }) => all.every(has) && !none.some(has))
  );
}

/**
 * Nothing favours the case itself. Under `cite:` it is found only in its list's own spelling, and then
 * below the judgments that cite it; another spelling finds whatever else holds the same words.
 */
function score({ listed, body, spelt }: Entry, { cite, anyOf }: Query): number {
  if (!cite) {
    const phrases = anyOf.flatMap(({ all }) => all);
    return 1 + phrases.filter((phrase) => body.includes(phrase)).length;
  }
  if (spelt.listed.includes(` ${cite} `)) return 2;
  if (spelt.body.includes(` ${cite} `)) return 3;
  const words = wordsOf(cite);
  const isOwnList = words.every((word) => listed.includes(word));
  return !isOwnList && words.every((word) => body.includes(word)) ? 1 : 0;
}

function passesFilters(record: CorpusRecord, filters: Map<string, string>): boolean {
  const day = (name: string) => {
    const [, d, m, y] = /^(\d\d?)-(\d\d?)-(\d{4})$/.exec(filters.get(name) ?? '') ?? [];
    return y && `${y}-${m?.padStart(2, '0')}-${d?.padStart(2, '0')}`;
  };
  const sources = (filters.get('doctypes') ?? '').split(',').map((name) => DOCTYPES.get(name));
  const citedBy = filters.get('citedby');
  return (
    // One unknown value drops the whole filter, and nothing says so.
    sources.some((source) => !source || source.test(record.docsource)) &&
    record.publishdate >= (day('fromdate') ?? '0') &&
    record.publishdate <= (day('todate') ?? '9') &&
    (!citedBy || (record.links ?? []).includes(Number(citedBy)))
  );
}
