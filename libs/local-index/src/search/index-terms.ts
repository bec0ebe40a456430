import type { Judgment, Opinion, Passage } from '#case-law';
import { provisionTermsIn } from '#statutes';
import { judgeTerms } from './judges.js';
import { lexeme, pair, stemsIn, topic } from './terms.js';

/** A passage that a search can land on. Its place in the list, from 1, is its terms' position. */
export interface Searchable extends Passage {
  part: 'title' | 'headnote' | 'opinion';
  opinion?: Opinion['kind'];
}

/** Postgres keeps this many positions for a term. One that has them all is taken to be everywhere. */
export const MOST_POSITIONS = 255;
const LAST_POSITION = 16_383;
/** A `tsvector` may take 1 MB, which only the misread words of a very long scan come near. */
const MOST_BYTES = 900_000;
const FEWEST_USES = 3;
const TOPICS = { words: 60, pairs: 60 };
/** The editors say what a case decides, so a word of theirs counts as much as this many of the court's. */
const HEADNOTE_WEIGHT = 3;

export function searchablesOf({ title, headnote, opinions }: Judgment): Searchable[] {
  return [
    { text: title, part: 'title', paragraph: null },
    ...headnote.map((text): Searchable => ({ text, part: 'headnote', paragraph: null })),
    ...opinions.flatMap(({ kind, passages }) =>
      passages.map((passage): Searchable => ({ ...passage, part: 'opinion', opinion: kind })),
    ),
  ];
}

interface Entry {
  term: string;
  uses: number;
  positions: number[];
}

/** `terms` is a `tsvector`: for each term, the passages that hold it. `words` are the court's own, as stems. */
export function indexTerms(judgment: Judgment): { terms: string; words: string[] } {
  const searchables = searchablesOf(judgment);
  const provisions = provisionTermsIn(searchables.map(({ text }) => text));
  const entries = new Map<string, Entry>();
  const words: string[] = [];

  const passages = searchables.map(({ text, part }, index) => {
    const position = Math.min(index + 1, LAST_POSITION);
    const weight = part === 'opinion' ? 1 : HEADNOTE_WEIGHT;
    const file = (term: string): Entry => {
      let entry = entries.get(term);
      if (!entry) entries.set(term, (entry = { term, uses: 0, positions: [] }));
      const { positions } = entry;
      if (positions.at(-1) !== position && positions.length < MOST_POSITIONS) positions.push(position);
      entry.uses += weight;
      return entry;
    };
    for (const { term } of provisions[index] ?? []) file(term);
    const filed = stemsIn(text).map(file);
    if (part === 'opinion') for (const { term } of filed) words.push(term);
    return { filed, weight };
  });

  const topics = [
    ...stemsIn(judgment.title),
    ...mostUsed([...entries.values()], TOPICS.words),
    ...mostUsed(pairsIn(passages), TOPICS.pairs),
  ];
  const marks = [...topics.map(topic), ...judgment.bench.flatMap(judgeTerms)];
  const vector = marks.map((each) => `${lexeme(each)}:1`);
  let bytes = 0;
  for (const { term, positions } of [...entries.values()].sort((a, b) => b.uses - a.uses)) {
    bytes += 3 * term.length + 2 * positions.length + 8;
    if (bytes > MOST_BYTES) break;
    vector.push(`${lexeme(term)}:${positions.join()}`);
  }
  return { terms: vector.join(' '), words };
}

type Used = Pick<Entry, 'term' | 'uses'>;

/** The pairs of neighbouring words that are used often enough to be a topic. */
function pairsIn(passages: readonly { filed: Entry[]; weight: number }[]): Used[] {
  const followers = new Map<Entry, Map<Entry, number>>();
  for (const { filed, weight } of passages)
    filed.forEach((second, at) => {
      const first = at > 0 ? filed[at - 1] : undefined;
      if (!first || first.uses < FEWEST_USES || second.uses < FEWEST_USES) return;
      let counts = followers.get(first);
      if (!counts) followers.set(first, (counts = new Map<Entry, number>()));
      counts.set(second, (counts.get(second) ?? 0) + weight);
    });
  const pairs: Used[] = [];
  for (const [first, counts] of followers)
    for (const [second, uses] of counts)
      if (uses >= FEWEST_USES) pairs.push({ term: pair(first.term, second.term), uses });
  return pairs;
}

function mostUsed(used: readonly Used[], most: number): string[] {
  return used
    .filter(({ uses }) => uses >= FEWEST_USES)
    .sort((a, b) => b.uses - a.uses)
    .slice(0, most)
    .map(({ term }) => term);
}
