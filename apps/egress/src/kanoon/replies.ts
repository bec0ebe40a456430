import { isObject, type KanoonQuery, type SearchQuery } from '#contracts';
import { clip, countOf, dayOf } from '../vendors/values.js';
import { readJudgment } from './judgment.js';
import { plainText } from './plain-text.js';

type Json = Record<string, unknown>;

/** The vendor's JSON in the contract's fields, not yet validated. Undefined when it answers something else. */
export function draftReply(query: KanoonQuery, json: Json): object | undefined {
  if (query.endpoint === 'search') return search(query, json);
  if (json.tid !== undefined && countOf(json.tid) !== Number(query.record_id)) return undefined;
  const fields = OF_A_RECORD[query.endpoint](json);
  return fields && { endpoint: query.endpoint, ...fields };
}

const OF_A_RECORD = {
  docmeta: record,
  doc: (json: Json) => {
    if (typeof json.doc !== 'string' || json.doc.trim() === '') return undefined;
    return { ...record(json), court: text(json.docsource, 200) || null, ...readJudgment(json.doc) };
  },
  docfragment: ({ headline }: Json) => {
    if (typeof headline !== 'string' && !Array.isArray(headline)) return undefined;
    const fragments = [headline].flat().map((html) => text(html, 4000));
    return { fragments: fragments.filter(Boolean).slice(0, 50) };
  },
};

function search({ page }: SearchQuery, { docs, found }: Json): object | undefined {
  if (!Array.isArray(docs) || !docs.every(isObject)) return undefined;
  const total = totalOf(found);
  // Only the vendor's own word makes an empty first page a miss.
  if (docs.length === 0 && page === 0 && total !== 0) return undefined;
  const rows = docs.map((row) => ({
    ...record(row),
    court: text(row.docsource, 200),
    citation: text(row.citation, 200) || undefined,
    headline: text(row.headline, 1000),
  }));
  return { endpoint: 'search', rows, total: total ?? page * 10 + rows.length };
}

function totalOf(found: unknown): number | null {
  if (typeof found !== 'string') return countOf(found);
  if (/^\s*no matching results/i.test(found)) return 0;
  return countOf(/\bof\s+([\d,]+)/.exec(found)?.[1]?.replaceAll(',', ''));
}

function record(json: Json): object {
  return {
    id: countOf(json.tid)?.toString(),
    title: text(json.title, 1000),
    date: dayOf(json.publishdate),
    cited_by: countOf(json.numcitedby),
  };
}

function text(html: unknown, most: number): string {
  return typeof html === 'string' ? clip(plainText(html), most) : '';
}
