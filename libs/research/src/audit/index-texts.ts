import pLimit from 'p-limit';
import { coramOf } from '../binding/coram.js';
import { indexIdsOf } from '../binding/judgments.js';
import { allMatch, anyChecked } from '../binding/text-checks.js';
import { checkText, type Authority, type Judgment } from '#case-law';
import { bearingPassages, passagesOf } from '../tools/bearing-passages.js';
import type { AuditContext } from './audit.js';
import { citedFor } from './cited-for.js';
import { compareDescribed } from './compare-described.js';
import { bindingOf, type Lookup } from './lookup.js';

/** A text can be megabytes, so only this many are in memory together. */
const TEXTS_AT_ONCE = 12;
const FETCHES_AT_ONCE = 8;

interface Reading {
  lookup: Lookup;
  /** The index's records of the bound judgment. */
  ids: string[];
  /** A paragraph or quotation is still to be borne out. */
  toCheck: boolean;
  /** So is a date, court, bench or judge. */
  toCompare: boolean;
  point?: string;
}

/** Checks paragraphs and quotations in the index's texts, and finds the passage nearest to counsel's point. */
export async function readIndexTexts(
  { index, fetchText }: AuditContext,
  lookups: readonly Lookup[],
  paper: readonly Authority[],
): Promise<void> {
  const readings = lookups
    .flatMap((lookup) => readingFor(lookup, paper) ?? [])
    .filter(({ ids, toCheck, toCompare, point }) => ids.length > 0 && (toCheck || toCompare || point));
  const unheld: Reading[] = [];
  for (let from = 0; from < readings.length; from += TEXTS_AT_ONCE) {
    const some = readings.slice(from, from + TEXTS_AT_ONCE);
    const texts = await index.texts(some.flatMap(({ ids }) => ids));
    for (const reading of some) {
      const held = [...texts].filter(([id]) => reading.ids.includes(id));
      for (const [id, text] of held) read(reading, id, text);
      if (held.length === 0 && (reading.toCheck || reading.toCompare)) unheld.push(reading);
    }
  }
  await pLimit(FETCHES_AT_ONCE).map(unheld, async (reading) => {
    for (const id of reading.ids) {
      const fetched = await fetchText(id);
      if (fetched.outcome === 'held') return read(reading, id, fetched.text);
      if (fetched.outcome === 'failed') reading.lookup.fetchFailure = fetched.failure.reason;
    }
  });
}

function readingFor(lookup: Lookup, all: readonly Authority[]): Reading | undefined {
  const { judgment } = bindingOf(lookup);
  if (!judgment) return undefined;
  const { authority, evidence, paper } = lookup;
  // A quotation is itself what the authority is cited for, and the row shows its passage.
  const cited = paper && authority.quotations.length === 0 ? citedFor(paper, authority, all) : undefined;
  lookup.citedFor = cited?.sentence;
  const borneOut = judgment.flatMap(({ record }) => evidence.texts.get(record.id) ?? []).some(allMatch);
  const toCompare = compareDescribed({ authority, judgment, coram: evidence.coramOf(judgment) }).length > 0;
  return {
    lookup,
    ids: indexIdsOf(judgment),
    toCheck: lookup.needsText && !borneOut,
    toCompare,
    point: cited?.point,
  };
}

function read({ lookup, toCheck, toCompare, point }: Reading, id: string, text: Judgment): void {
  if (point) lookup.nearestPassage ??= bearingPassages(point, passagesOf(text)).passages[0];
  if (toCompare) lookup.evidence.corams.set(id, coramOf(text, lookup.authority));
  if (!toCheck) return;
  const checks = checkText(lookup.authority, text);
  lookup.evidence.texts.set(id, checks);
  if (anyChecked(checks)) lookup.needsText = false;
}
