import type { ConflictKind, EvidencePassage } from '#contracts';
import { moved, taker, withoutOverlaps } from '../text/span.js';
import { asciiDigits } from '../text/tokens.js';
import { findCounts } from '../values/counts.js';
import { findMoments } from '../values/moments.js';
import type { Value } from '../values/value.js';
import { valuesIn } from '../values/values.js';
import { clausesOf, type Clause } from './clauses.js';
import { readSentences, type PlacedPage, type Sentence } from './sentences.js';
import { moodOf, negatedIn, stanceOf, type Mood } from './stances.js';
import { subjectOf, type Subject } from './subjects.js';
import { aliasesIn, countedBy, termsOf, withoutAsides, type Term } from './terms.js';
import { isContent, tiesOf } from './ties.js';

/** What the facts of one sentence share. Words are held as their meanings. */
export interface Context {
  /** Counts the sentences read. */
  position: number;
  values: readonly Value[];
  roles: ReadonlyMap<string, Term['role'] | 'name'>;
  aliases: ReadonlyMap<string, readonly string[]>;
  /** The words of the sentence before, which often names what this one calls "he" or "the same". */
  before: ReadonlyMap<string, unknown>;
}

/** A date, amount or number that a document gives, or an act that it affirms or denies. */
export interface Fact extends Subject {
  kind: ConflictKind;
  /** As `Value` has it. For a statement, `affirmed` or `denied`. */
  value: string;
  unit?: string;
  written: string;
  mood: Mood;
  /** The nearest words, with how closely each is tied to the fact, from 0 to 1. */
  words: ReadonlyMap<string, number>;
  /** The words that a negation reaches in its clause. */
  negated: readonly string[];
  /** The values of its clause, its own among them. */
  inClause: readonly Value[];
  context: Context;
  /** The amount in words that follows the figures, when it is another amount. */
  restated?: string;
  clause: string;
  sentence: string;
  passage: EvidencePassage;
}

/** Only values of one sort can be compared. */
export const sortOf = ({ kind, unit }: { kind: string; unit?: string }): string => unit ?? kind;

export const isDateOfPaper = ({ sentence, written }: Fact): boolean => sentence.includes(`dated ${written}`);

const BETWEEN = ' ; ';

/** "Rs. 500/- (Rupees Five Hundred only)" is one amount, said twice. */
function restatementOf(text: string, value: Value, next?: Value): Value | undefined {
  const follows =
    value.kind === 'amount' &&
    next?.kind === 'amount' &&
    /^\s*[([]\s*$/.test(text.slice(value.end, next.start));
  return follows && !/\d/.test(text.slice(next.start, next.end)) ? next : undefined;
}

function factsOf(
  { text, parts }: Sentence,
  clause: Clause,
  terms: readonly Term[],
  context: Context,
): Fact[] {
  const inClause = clause.terms.flatMap(({ value }) => value ?? []);
  const negated = negatedIn(clause)
    .filter(isContent)
    .map(({ meaning }) => meaning);
  const fact = (
    at: number,
    { kind, value, unit, start, end }: Omit<Value, 'kind'> & Pick<Fact, 'kind'>,
  ): Fact => {
    const { passage } = parts.findLast(({ from }) => from < end) as Sentence['parts'][number];
    const { head, marks } = subjectOf(clause, at);
    const [mood, written] = [moodOf(clause, at), text.slice(start, end)];
    const words = tiesOf(terms, clause, at);
    const counted = countedBy(unit);
    if (counted) words.set(counted, 1);
    return {
      kind,
      value,
      unit,
      written,
      mood,
      head,
      marks,
      words,
      negated,
      inClause,
      context,
      clause: text.slice(clause.terms[0]?.start, clause.terms.at(-1)?.end),
      sentence: text,
      passage,
    };
  };
  return clause.terms.flatMap(({ value }, at): Fact | [] => {
    const stance = stanceOf(clause, at);
    if (stance) return fact(at, { kind: 'statement', ...stance });
    if (!value) return [];
    const [before, after] = [clause.terms[at - 1]?.value, clause.terms[at + 1]?.value];
    if (before && restatementOf(text, before, value)) return [];
    const inWords = restatementOf(text, value, after);
    const differs = inWords && inWords.value !== value.value;
    return differs
      ? { ...fact(at, value), restated: text.slice(inWords.start, inWords.end) }
      : fact(at, value);
  });
}

/** The patterns are costly to start, so they run once over all the sentences. */
function valuesOfEach(sentences: readonly Sentence[]): Value[][] {
  const all = sentences.map(({ text }) => text).join(BETWEEN);
  const known = withoutOverlaps([...valuesIn(all), ...findMoments(asciiDigits(all))]);
  const valuesBefore = taker(withoutOverlaps([...known, ...findCounts(all, known)]));
  let next = 0;
  return sentences.map(({ text }) => {
    const from = next;
    next += text.length + BETWEEN.length;
    return valuesBefore(next).map((value) => moved(value, -from));
  });
}

function contextOf(text: string, terms: readonly Term[], values: Value[], last?: Context): Context {
  return {
    position: (last?.position ?? 0) + 1,
    values,
    roles: new Map(
      terms
        .filter(isContent)
        .map(({ meaning, role, isName }) => [meaning, isName && role === 'noun' ? 'name' : role]),
    ),
    aliases: aliasesIn(text, terms),
    before: last?.roles ?? new Map(),
  };
}

/** The facts of pages that come in order. */
export async function* readFacts(
  pages: Iterable<PlacedPage> | AsyncIterable<PlacedPage>,
): AsyncGenerator<Fact> {
  let last: { clause?: Clause; context: Context } | undefined;
  for await (const sentences of readSentences(pages)) {
    const valuesOf = valuesOfEach(sentences);
    yield* sentences.flatMap((sentence, at) => {
      const [{ text }, values = []] = [sentence, valuesOf[at]];
      const all = termsOf(text, values);
      const context = contextOf(text, all, values, last?.context);
      const terms = withoutAsides(text, all);
      const clauses = clausesOf(terms, last?.clause);
      last = { clause: clauses.at(-1), context };
      return clauses.flatMap((clause) => factsOf(sentence, clause, terms, context));
    });
  }
}
