import type { CitationSighting } from '#contracts';
import type { Binding } from '../binding/bind.js';
import { indexCopy, lists, type Copy } from '../binding/copy.js';
import { subjectOf } from '../binding/judgments.js';
import { compareCitations, confirms, firstOfEach, formatCitation, groupBy, weighSightings } from '#case-law';
import type { Citation, CitationParts, CitedCase, Sighting, WeighedSightings } from '#case-law';
import type { AuditIndex, Place } from '#case-law/library';
import { named } from '#case-law/treatment/shown';
import { distinctCitations } from '#case-law';
import { bindingOf, type Lookup } from './lookup.js';

type Seen = Sighting & Place;

/** What judgments print of one of counsel's citations, weighed for one record or, with none, for the name. */
export interface Sighted extends WeighedSightings<Seen> {
  citation: Citation;
  copy?: Copy;
}

const MOST_OWNERS = 3;
const MOST_NAMESAKES = 8;
const MOST_SHOWN = 2;

const isSame = (a: CitationParts, b: CitationParts) => compareCitations(a, b) === 'same';
const differs = (a: CitationParts, b: CitationParts) => compareCitations(a, b) === 'differs';

/** Adds to the index's records the citations that other judgments confirm for them, so that they bind. */
export async function weighCitations(index: AuditIndex, lookups: readonly Lookup[]): Promise<void> {
  const open = lookups
    .map((lookup) => ({ lookup, citations: unlisted(lookup) }))
    .filter(({ citations }) => citations.length > 0);
  if (open.length === 0) return;
  const printed = await index.sightings(
    open.map(({ lookup, citations }) => ({ title: lookup.question.name, citations })),
  );
  const owners = open.map(({ citations }, at) => casesPrintedAt(citations, printed[at] ?? []));
  const records = await index.resolve(owners.flat());
  const pairs = open.flatMap(({ lookup, citations }, at) => {
    const owning = records
      .splice(0, owners[at]?.length)
      .flatMap((record) => (record ? indexCopy(record) : []));
    const copies = [...owning, ...namesakesOf(lookup)];
    const distinct = new Map(copies.map((copy) => [copy.record.id, copy]));
    return [...distinct.values()].map((copy) => ({ lookup, citations, copy }));
  });
  const sightings = await index.sightings(
    pairs.map(({ copy, citations }) => ({ ...subjectOf([copy]), citations: [...copy.listed, ...citations] })),
  );
  const weighable = groupBy(
    pairs.map((pair, at) => ({ ...pair, seen: sightings[at] ?? [] })),
    ({ lookup }) => lookup,
  );
  open.forEach(({ lookup, citations }, at) => {
    const title = lookup.question.name;
    lookup.sighted = citations.flatMap((citation) => [
      ...confirm(lookup, citation, weighable.get(lookup) ?? []),
      ...(title
        ? [{ citation, ...weighSightings(citation, { title, citations: [] }, printed[at] ?? []) }]
        : []),
    ]);
  });
}

function unlisted({ question, evidence }: Lookup): Citation[] {
  const copies = [...evidence.copies.values()];
  return question.citations.filter((citation) => !copies.some((copy) => lists(copy, citation)));
}

function namesakesOf(lookup: Lookup): Copy[] {
  const { judgment = [], others } = bindingOf(lookup);
  return [...judgment, ...others.flat()].slice(0, MOST_NAMESAKES);
}

/** The cases that judgments most often print beside these citations. */
function casesPrintedAt(cited: readonly Citation[], seen: readonly Seen[]): CitedCase[] {
  const bearing = seen.filter(({ citations }) => citations.some((a) => cited.some((b) => isSame(a, b))));
  return [...groupBy(bearing, ({ name, citations }) => JSON.stringify([name, citations])).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_OWNERS)
    .flatMap(([first]) => first ?? []);
}

function confirm(
  { evidence }: Lookup,
  citation: Citation,
  candidates: readonly { copy: Copy; seen: Seen[] }[],
): Sighted[] {
  const weighed = candidates.map(({ copy, seen }) => {
    const weigh = (place: CitationParts) =>
      weighSightings(place, { ...copy.record, citations: copy.listed }, seen);
    return { copy, weigh, ...weigh(citation) };
  });
  // A name can tie a citation to two judgments between the same parties. An editors' pairing picks one.
  const isPaired = weighed.some(({ weight }) => weight === 'PAIRED');
  for (const { copy, weigh, weight, atAnotherPlace } of weighed) {
    // A misprint in some list must not outweigh the place that the record itself gives.
    if (copy.listed.some((listed) => differs(citation, listed))) continue;
    const elsewhere = distinctCitations(atAnotherPlace.flatMap(({ citations }) => citations));
    const isOwn = isPaired ? weight === 'PAIRED' : confirms(weight);
    const place = isOwn
      ? citation
      : elsewhere.find((other) => differs(citation, other) && confirms(weigh(other).weight));
    if (!place) continue;
    const { record } = evidence.copies.get(copy.record.id) ?? copy;
    const citations = [...record.citations, formatCitation(place)];
    evidence.copies.set(record.id, indexCopy({ ...record, citations }));
  }
  return weighed.map(({ weigh: _weigh, ...each }) => ({ ...each, citation }));
}

/** The sightings that a row shows for a citation. They are weighed for the record that the row shows. */
export function sightingsOf(
  { sighted = [] }: Lookup,
  { judgment, holder }: Partial<Binding>,
  citation: Citation,
): CitationSighting[] {
  const ours = sighted.filter((each) => each.citation === citation);
  const weighedFor = (copies: readonly Copy[] = []) =>
    ours.find(({ copy }) => copies.some(({ record }) => record.id === copy?.record.id));
  const held = weighedFor(holder);
  if (held && confirms(held.weight)) return shown('ANOTHER_CASE', held.agreeing);
  const own = weighedFor(judgment) ?? ours.find(({ copy }) => !copy);
  if (!own) return [];
  const against = [
    ...shown('ANOTHER_CASE', own.ofAnotherCase),
    ...shown('ANOTHER_PLACE', own.atAnotherPlace),
  ];
  return [...shown('AGREES', own.agreeing), ...(confirms(own.weight) ? [] : against)];
}

/** One for each judgment, an editors' list first. */
function shown(says: CitationSighting['says'], seen: readonly Seen[]): CitationSighting[] {
  const listsFirst = seen.toSorted((a, b) => a.basis.localeCompare(b.basis));
  return firstOfEach(listsFirst, ({ source }) => source)
    .slice(0, MOST_SHOWN)
    .map(({ in: judgment, basis, page, paragraph, quote }) => ({
      says,
      in: named(judgment),
      basis,
      page,
      ...(paragraph !== null && { paragraph }),
      quote,
    }));
}
