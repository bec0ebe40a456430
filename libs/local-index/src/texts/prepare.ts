import { gunzipSync, gzipSync } from 'node:zlib';
import { firstOfEach, formatCitation, isAdverse } from '#case-law';
import type { CitedCase, Evidence, Judgment as FullJudgment, TreatmentKind } from '#case-law';
import { filingKeys, printedId, type Printed } from '../cited/cited-case.js';
import type { Judgment } from '../judgment.js';
import { indexTerms } from '../search/index-terms.js';
import { sketchOf } from './sketch.js';

/** What tells one copy of a judgment from another. */
export interface Copy {
  form: FullJudgment['form'];
  cut: boolean;
  scanned: boolean;
  words: number;
  sketch: number[];
}

/** A judgment as the tables take it. Making it is most of the work, and needs no database. */
export interface PreparedText {
  record: Judgment;
  /** How many paragraphs have a number. */
  paragraphs: number;
  rows: Copy & {
    bench: string[];
    cited: (Printed & { keys: string[] })[];
    sightings: (Evidence & { cited: string })[];
    treatments: (Evidence & { cited: string; kind: TreatmentKind; adverse: boolean; by?: CitedCase })[];
  };
  terms: string;
  body: Uint8Array;
}

/** Postgres holds neither a NUL nor half of a surrogate pair. JSON writes both as escapes. */
const UNSTORABLE = /\\u(?:0000|d)/;
const storable = (_: string, value: unknown) =>
  typeof value === 'string' ? value.toWellFormed().replaceAll('\0', '') : value;

export function prepareText(read: FullJudgment): PreparedText {
  const plain = JSON.stringify(read);
  const json = UNSTORABLE.test(plain) ? JSON.stringify(read, storable) : plain;
  const judgment = JSON.parse(json) as FullJudgment;
  const { title, court, date, citations, form, cut, bench, opinions, references, treatments } = judgment;
  const { terms, words } = indexTerms(judgment);

  const cited = new Map<string, PreparedText['rows']['cited'][number]>();
  const file = ({ name, citations }: CitedCase) => {
    const id = printedId({ name, citations });
    if (!cited.has(id)) cited.set(id, { id, name, citations, keys: filingKeys({ name, citations }) });
    return id;
  };
  // A bare name could be any of the parties' judgments, so it is evidence of none.
  const isCited = ({ citations }: CitedCase) => citations.length > 0;
  const sightings = references
    .filter(isCited)
    .map(({ name, citations, ...evidence }) => ({ ...evidence, cited: file({ name, citations }) }));
  const treated = treatments
    .filter(({ of }) => isCited(of))
    .map(({ of, ...treatment }) => ({ ...treatment, cited: file(of), adverse: isAdverse(treatment.kind) }));

  const numbers = opinions.map(
    ({ passages }) => new Set(passages.flatMap(({ paragraph }) => paragraph ?? [])),
  );
  return {
    record: { title, court, decided: date, citations: [...new Set(citations.map(formatCitation))].sort() },
    paragraphs: numbers.reduce((sum, { size }) => sum + size, 0),
    rows: {
      form,
      cut,
      scanned: judgment.scanned ?? false,
      bench,
      words: words.length,
      sketch: sketchOf(words),
      cited: [...cited.values()],
      sightings: firstOfEach(sightings, ({ cited, basis }) => `${cited} ${basis}`),
      treatments: treated,
    },
    terms,
    body: gzipSync(json),
  };
}

export function textOfBody(body: Uint8Array): FullJudgment {
  return JSON.parse(gunzipSync(body).toString()) as FullJudgment;
}
