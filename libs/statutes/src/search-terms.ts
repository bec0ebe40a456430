import type { Span } from '#case-law/text/patterns';
import { lastAtMost } from '#documents/layout/running-text';
import { provisionsInPlainText, type Cited } from './reading/read-provisions.js';
import { findProvision, wholeOf, type ProvisionRef } from './tables/index.js';

/** A provision as a search engine files it: one word of ASCII letters and digits, such as `crpc0438`. */
export interface ProvisionTerm extends Span {
  term: string;
}

const BETWEEN_PASSAGES = '\n\n';

const termOf = ({ act, section }: ProvisionRef): string =>
  `${act}0${section.replaceAll('(', 'x')}`.toLowerCase().replace(/[^a-z\d]/g, '');

/** The provision as finely as its table tells it apart, and then its counterparts in the old or new code. */
function refsOf({ act, section }: Cited): ProvisionRef[] {
  if (!act) return [];
  const found = findProvision(act.name, section);
  return found ? [found, ...found.counterparts] : [{ act: act.name, section: wholeOf(section) }];
}

/**
 * The terms of each passage of one judgment, which is read whole since it names an Act once and then drops
 * the name. A provision is filed under its counterparts too, so a search under either number finds it.
 */
export function provisionTermsIn(passages: readonly string[]): ProvisionTerm[][] {
  let end = 0;
  const starts = passages.map(
    ({ length }) => (end += length + BETWEEN_PASSAGES.length) - length - BETWEEN_PASSAGES.length,
  );
  const terms = passages.map((): ProvisionTerm[] => []);
  for (const { cited, place } of provisionsInPlainText(passages.join(BETWEEN_PASSAGES))) {
    const index = lastAtMost(starts, Number, place.start);
    const from = starts[index] ?? 0;
    const refs = refsOf(cited).flatMap((ref) => [ref, { ...ref, section: wholeOf(ref.section) }]);
    for (const term of new Set(refs.map(termOf)))
      terms[index]?.push({ term, start: place.start - from, end: place.end - from });
  }
  return terms;
}

/** A query's provisions. `numbers` are the ones under which a judgment may print each, in lower case. */
export function provisionTermsAskedFor(query: string): (ProvisionTerm & { numbers: string[] })[] {
  return provisionsInPlainText(query, true).flatMap(({ cited, place }) => {
    const refs = refsOf(cited);
    const numbers = refs.flatMap(({ section }) => /\d\w*$/.exec(wholeOf(section).toLowerCase()) ?? []);
    return refs.slice(0, 1).map((own) => ({ term: termOf(own), ...place, numbers }));
  });
}
