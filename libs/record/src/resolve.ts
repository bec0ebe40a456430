import { isWord, tokensOf } from './text/tokens.js';
import { isStopWord, stem } from './text/words.js';
import { MONTHS } from './values/dates.js';
import { valuesIn } from './values/values.js';

export interface Described {
  id: string;
  name: string;
  kind: string | null;
  date: string | null;
  opening: string;
}

/** How counsel asks, as against what for. */
const ASKING = new Set(
  `please send show open get give find fetch share pull up need want link copy document doc file pdf docx txt
  matter dated भेजो भेजें दिखाओ`.split(/\s+/),
);
/** These count for a document that has them, and rule out none that lacks them. */
const INCIDENTAL = new Set(
  `latest last recent original final signed executed filed issued sent received scanned full whole client case
  regarding concerning summary summarise read see view download impugned`
    .split(/\s+/)
    .map(stem),
);
const SHORT_FORMS: Record<string, string> = {
  ws: 'written statement',
  will: 'testament',
  contract: 'agreement',
  judgement: 'judgment',
  fir: 'first information report',
  slp: 'special leave petition',
  poa: 'power attorney',
};

function termsOf(text: string): string[] {
  const spaced = text.replaceAll('_', ' ').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const dates = valuesIn(spaced).filter(({ kind }) => kind === 'date');
  const words = tokensOf(spaced)
    .filter(
      (token) => isWord(token) && !dates.some(({ start, end }) => token.start >= start && token.start < end),
    )
    .flatMap(({ key }) => (Object.hasOwn(SHORT_FORMS, key) ? (SHORT_FORMS[key] ?? '').split(' ') : key))
    // The letter of "Annexure A" is no article.
    .filter(
      (key, index, keys) =>
        !ASKING.has(key) && (!isStopWord(key) || /^(?:annex|exh)/.test(keys[index - 1] ?? '')),
    )
    .map((key) => (MONTHS.has(key) ? `month ${MONTHS.get(key)}` : stem(key).replace(/^0+(?=\d)/, '')));
  return [...words, ...dates.map(({ value }) => value)];
}

/** A day also answers to its month and its year. */
function withMonths(terms: string[]): Set<string> {
  const days = terms.filter((term) => /^\d{4}-/.test(term));
  return new Set([...terms, ...days.flatMap((day) => [day.slice(0, 4), `month ${Number(day.slice(5, 7))}`])]);
}

/**
 * The documents that fit a description best. Every word must fit, since one candidate is sent without
 * asking; a word in the name, kind or date outranks one in the opening lines.
 */
export function resolveDocuments<T extends Described>(query: string, documents: readonly T[]): T[] {
  const typed = query
    .trim()
    .replace(/^["'“](.+)["'”]$/u, '$1')
    .toLowerCase();
  const named = documents.filter(({ id, name }) => id === typed || name.toLowerCase() === typed);
  if (named.length > 0) return named;

  const wanted = termsOf(query);
  const scored = documents.flatMap((document) => {
    const label = withMonths([...termsOf(`${document.name} ; ${document.kind ?? ''}`), document.date ?? '']);
    const rest = wanted.filter((term) => !label.has(term));
    const opening = rest.length > 0 ? withMonths(termsOf(document.opening)) : label;
    return rest.every((term) => opening.has(term) || INCIDENTAL.has(term))
      ? [{ document, score: wanted.length - rest.length }]
      : [];
  });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  return scored.filter(({ score }) => score === best).map(({ document }) => document);
}
