import {
  courtOfCitation,
  formatCitation,
  isAdverse,
  settleTreatments,
  type CitedCase,
  type Decided,
} from '#case-law';
import type { Library, PlacedTreatment, Subject } from '#case-law/library';
import type { Sql } from '#platform/database';
import { builtInTreatment } from '../built-in-treatment.js';
import { findRecords } from '../candidates.repository.js';
import { citationsOf } from '../judgment.js';
import { findBenches } from '../texts/texts.repository.js';
import { firstYear, subjectOf } from './cited-case.js';
import { countWitnesses, findTreatmentRows } from './cited.repository.js';
import { decidedOf, placeOf } from './citing.js';
import { findTies, resolveCases } from './ties.js';

/** `named` is the later judgment as the evidence prints it, until its record is found. */
type Unresolved = Omit<PlacedTreatment, 'by'> & { by: Decided; named?: CitedCase };

const LONGEST_CHAIN = 4;

function builtInEntries({ title, date = null, citations }: Subject): Unresolved[] {
  if (!title) return [];
  return builtInTreatment({ title, decided: date, citations: citations.map(formatCitation) }).map(
    ({ kind, by, note }) => ({
      kind,
      basis: 'BUILT_IN',
      ...(note && { note }),
      by: { title: by.title, date: by.decided },
      named: { name: by.title, citations: citationsOf(by) },
    }),
  );
}

function asPrinted({ name, citations }: CitedCase): Decided {
  return {
    title: name ?? citations.map(formatCitation).join(' : '),
    date: firstYear(citations)?.toString() ?? null,
    court: citations.map(courtOfCitation).find(Boolean)?.name ?? null,
  };
}

/** What is stored against each subject, before it is weighed. */
async function gather(sql: Sql, subjects: readonly Subject[]) {
  const ties = await findTies(sql, subjects);
  const ids = ties.map(({ near }) => near.map(({ id }) => id));
  const rows = await findTreatmentRows(sql, ids);
  const lists = ties.map(({ subject }, at): Unresolved[] => [
    ...builtInEntries(subject),
    ...(rows[at] ?? []).map((row) => ({
      ...placeOf(row),
      kind: row.kind,
      ...(row.by ? { by: asPrinted(row.by), named: row.by } : { by: decidedOf(row) }),
    })),
  ]);

  const named = new Map(lists.flat().flatMap(({ named }) => (named ? [[JSON.stringify(named), named]] : [])));
  const found = await resolveCases(sql, [...named.values()]);
  const records = new Map([...named.keys()].map((key, at) => [key, found[at]]));
  const known = [...found, ...subjects].flatMap((each) => each?.id ?? []);
  const benches = await findBenches(sql, known);
  const judgesOf = (id = '') => benches.get(id)?.length || null;

  const entries = lists.map((list) =>
    list.map(({ named, ...entry }): PlacedTreatment => {
      const record = records.get(JSON.stringify(named));
      if (!record) return entry;
      const { id, title, court, date } = record;
      // The table's entries were checked, so no count of judges that was read from a file may weaken them.
      const judges = entry.basis === 'BUILT_IN' ? null : judgesOf(id);
      return { ...entry, by: { id, title, court, date: date ?? entry.by.date, judges } };
    }),
  );
  return { ids, entries, judgesOf };
}

/** By the judgments held and the built-in table: each subject's adverse entries, and the latest of the others. */
export async function findTreatments(
  sql: Sql,
  subjects: readonly Subject[],
): ReturnType<Library['treatments']> {
  if (subjects.length === 0) return [];
  const { ids, entries, judgesOf } = await gather(sql, subjects);

  const later = new Map<string, PlacedTreatment[]>();
  for (let depth = 0, last = entries; depth < LONGEST_CHAIN; depth++) {
    const next = last
      .flat()
      .flatMap(({ kind, by: { id } }) => (id && isAdverse(kind) && !later.has(id) ? id : []));
    if (next.length === 0) break;
    const records = [...(await findRecords(sql, next)).values()];
    last = (await gather(sql, records.map(subjectOf))).entries;
    for (const [at, { id }] of records.entries()) later.set(id, last[at] ?? []);
  }

  const counts = await countWitnesses(sql, ids);
  return subjects.map(({ id, title = '', date, court, citations }, at) => {
    const year = firstYear(citations);
    // A report can be of the year after the decision, so a case with no date is taken to be that early.
    const treated = { id, title, court, date: date ?? (year ? `${year - 1}` : null), judges: judgesOf(id) };
    return {
      entries: settleTreatments(treated, entries[at] ?? [], (by) => later.get(by.id ?? '') ?? []),
      cited_by: counts[at] ?? 0,
    };
  });
}
