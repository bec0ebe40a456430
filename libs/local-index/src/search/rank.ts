import { firstOfEach } from '#case-law';
import { MOST_POSITIONS } from './index-terms.js';
import type { Weighed } from './query.js';
import { topic } from './terms.js';

export interface Candidate {
  judgment: number;
  witness: number;
  cited_by: number;
  judges: number;
  words: number;
  /** For each of the query's terms and topics that it holds, the passages that do. */
  places: Map<string, number[]>;
}

export interface Ranked extends Candidate {
  score: number;
  /** The positions of its likeliest passages, the best first. */
  best: number[];
}

const USUAL_WORDS = 3000;
const BEST_PASSAGES = 12;
/** What each sign of relevance is worth. They add up to 1. */
const WORTH = { repeated: 0.2, together: 0.55, about: 0.25 };

/** For each passage that holds any term, the share of the query that it holds. */
function sharesByPassage({ places }: Candidate, terms: readonly Weighed[]): [number, number][] {
  const shares = new Map<number, number>();
  for (const { term, weight } of terms)
    for (const position of places.get(term) ?? []) shares.set(position, (shares.get(position) ?? 0) + weight);
  for (const { term, weight } of terms) {
    const lastKnown = places.get(term)?.[MOST_POSITIONS - 1];
    if (lastKnown === undefined) continue;
    for (const [position, share] of shares) if (position > lastKnown) shares.set(position, share + weight);
  }
  return [...shares].sort(([a, ours], [b, theirs]) => theirs - ours || a - b);
}

function rank(candidate: Candidate, terms: readonly Weighed[], pairs: readonly string[]): Ranked {
  const { places, words, cited_by, judges } = candidate;
  const share = (of: (term: string) => number) =>
    terms.reduce((sum, each) => sum + each.weight * of(each.term), 0);
  // As in BM25, each repetition adds less than the last, and a long judgment needs more of them.
  const needed = 1.2 * (0.6 + (0.4 * words) / USUAL_WORDS);
  const repeated = share(
    (term) => (places.get(term)?.length ?? 0) / ((places.get(term)?.length ?? 0) + needed),
  );

  const passages = sharesByPassage(candidate, terms);
  const [first = 0, second = 0, third = 0] = passages.map(([, held]) => held ** 2);
  const together = 0.8 * first + 0.12 * second + 0.08 * third;

  const topics = share((term) => Number(places.has(topic(term))));
  const phrases = Math.min(
    1,
    pairs.filter((each) => places.has(topic(each))).length / Math.min(pairs.length, 2),
  );
  const about = pairs.length > 0 ? (topics + phrases) / 2 : topics;

  const relevance = WORTH.repeated * repeated + WORTH.together * together + WORTH.about * about;
  // A famous case that mentions the words in passing is not cited for them, so few of its citations count.
  const focus = Math.min(1, 2 * repeated) ** 3;
  const standing = (1 + Math.log1p(cited_by * focus)) * (1 + 0.04 * Math.min(Math.max(judges - 2, 0), 7));
  const score = relevance ** 1.25 * standing * share((term) => Number(places.has(term))) ** 2;
  return { ...candidate, score, best: passages.slice(0, BEST_PASSAGES).map(([position]) => position) };
}

/** The best first, with one of each text that connected cases share, and none that lacks most of the query. */
export function rankCandidates(
  candidates: readonly Candidate[],
  terms: readonly Weighed[],
  pairs: readonly string[],
): Ranked[] {
  const weightIn = (holders: readonly Candidate[]) =>
    terms.reduce(
      (sum, { term, weight }) => sum + (holders.some(({ places }) => places.has(term)) ? weight : 0),
      0,
    );
  const least = weightIn(candidates) / 2;
  const ranked = candidates
    .filter((candidate) => weightIn([candidate]) >= least)
    .map((candidate) => rank(candidate, terms, pairs))
    .sort((a, b) => b.score - a.score || b.judgment - a.judgment);
  return firstOfEach(ranked, ({ witness }) => witness);
}
