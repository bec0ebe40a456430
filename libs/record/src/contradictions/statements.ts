import type { ValueKind } from '#contracts';
import { oneLine, type Span } from '../text/span.js';
import { isWord, type Token } from '../text/tokens.js';
import { isStopWord, stem } from '../text/words.js';
import { SERIAL_UNIT } from '../values/numbers.js';
import type { Value } from '../values/value.js';
import { ACTS, FILLERS, MADE, MARKS, PERSONAL, ROLES, SETTINGS, THINGS, VARIANTS } from './vocabulary.js';

/** A value, and what its sentence seems to give it to. The span is the sentence's. */
export interface Statement extends Span {
  kind: ValueKind;
  value: string;
  unit?: string;
  written: string;
  thing?: string;
  act?: string;
  /** The word before the thing, as in "sale deed". */
  modifier?: string;
  variant?: string;
  /** By the set that each is of. */
  marks: Record<string, string>;
  /** The nearest words, as stems or concepts, with how each was written. */
  words: Record<string, string>;
  /** The sentence's values of other sorts. */
  beside: Record<string, string>;
  /** The amount in words that follows the figures, when it is another amount. */
  restated?: string;
}

export interface Sentence extends Span {
  tokens: Token[];
  values: Value[];
}

/** Only values of one sort can conflict. */
export const sortOf = ({ kind, unit }: { kind: ValueKind; unit?: string }): string => unit ?? kind;

export function conceptOf(key: string): string {
  const root = stem(key);
  return THINGS.get(root) ?? ACTS.get(root) ?? root;
}

const REACH = 14;
const MOST_WORDS = 6;
/** Past this, it is a table or a list, and nearness says nothing. */
const MOST_VALUES = 8;
const CLAUSE_ENDS = new Set([';', 'and', 'but', 'whereas', 'while', 'which', 'और', 'तथा']);
const NAMES_ITS_DATE = new Set(['dated', 'dt', 'दिनांकित']);

export function statementsIn(page: string, sentence: Sentence): Statement[] {
  const { values, restated } = withoutRestatements(page, sentence.values);
  if (values.length === 0 || values.length > MOST_VALUES) return [];
  const free = sentence.tokens.filter(
    (token) =>
      (isWord(token) || token.key === ';') &&
      !sentence.values.some(({ start, end }) => token.start >= start && token.start < end),
  );
  return values.map((value, index) => {
    const rivals = values.filter((other) => sortOf(other) === sortOf(value));
    const from = rivals[rivals.indexOf(value) - 1]?.end ?? 0;
    const to = rivals[rivals.indexOf(value) + 1]?.start ?? Infinity;
    const before = free
      .filter(({ start }) => start < value.start)
      .reverse()
      .slice(0, REACH);
    const after = free.filter(({ start }) => start >= value.end && start < to).slice(0, REACH);
    const near = nearestFirst(clause(before.filter(({ start }) => start >= from)), clause(after));
    const others = values.filter((other) => sortOf(other) !== sortOf(value));
    const serial = values.slice(0, index).findLast((other) => other.unit === SERIAL_UNIT);
    const inWords = restated.get(value);
    return {
      start: sentence.start,
      end: sentence.end,
      kind: value.kind,
      value: value.value,
      unit: value.unit,
      written: oneLine(page.slice(value.start, value.end)),
      ...subjectOf(value, near, before, free),
      marks: {
        ...marksIn(near),
        ...personIn(near, before),
        ...(serial && value.unit !== SERIAL_UNIT && { serial: serial.value }),
      },
      words: wordsIn(near),
      beside: Object.fromEntries(others.map((other) => [sortOf(other), other.value])),
      restated: inWords && oneLine(page.slice(inWords.start, inWords.end)),
    };
  });
}

/** "Rs. 500/- (Rupees Five Hundred only)" is one amount, said twice. */
function withoutRestatements(page: string, all: readonly Value[]) {
  const values: Value[] = [];
  const restated = new Map<Value, Value>();
  for (const value of all) {
    const last = values.at(-1);
    const repeats =
      last?.kind === 'amount' &&
      value.kind === 'amount' &&
      /^\s*[([]\s*$/.test(page.slice(last.end, value.start)) &&
      (last.value === value.value || !/\d/.test(page.slice(value.start, value.end)));
    if (!repeats) values.push(value);
    else if (last.value !== value.value) restated.set(last, value);
  }
  return { values, restated };
}

/** Up to the clause's end. An "and" between two names ends none, so a clause must first hold a subject. */
function clause(tokens: Token[]): Token[] {
  let said = false;
  const end = tokens.findIndex(({ key }, index) => {
    said ||= THINGS.has(stem(key)) || ACTS.has(stem(key));
    return key === ';' || (CLAUSE_ENDS.has(key) && (said || index === 0));
  });
  return end < 0 ? tokens : tokens.slice(0, end);
}

/** A subject more often comes before its value, so the words after it count as further off. */
function nearestFirst(before: Token[], after: Token[]): Token[] {
  const ranked = (tokens: Token[], stride: number) =>
    tokens
      .filter(({ key }) => !isStopWord(key) && !FILLERS.has(stem(key)))
      .map((token, index) => ({ token, distance: (index + 1) * stride }));
  return [...ranked(before, 1), ...ranked(after, 1.5)]
    .sort((a, b) => a.distance - b.distance)
    .map(({ token }) => token);
}

const isThing = ({ key }: Token) => THINGS.has(stem(key));
const PAST_TENSE = /^(?:\p{L}{3,}ed|wrote|met|left|told|sold|bought|went|came)$/u;
/** "Security deposit" and "refundable deposit" may be one, as "sale deed" and "gift deed" are not. */
const ADJECTIVE = /(?:able|al|ed|en|ly|ive|ire)$/;

/** `before` is nearest first. */
function actOf({ kind }: Value, near: Token[], before: Token[]): string | undefined {
  if (kind === 'date' && before[0]?.key === 'by') return ACTS.get('due');
  const acts = near.flatMap(({ key }) => (NAMES_ITS_DATE.has(key) ? [] : (ACTS.get(stem(key)) ?? [])));
  const known = acts.find((each) => each !== MADE) ?? acts[0];
  // A verb that is in no table still says that the date is not the thing's own.
  const verb = kind === 'date' && near.find((token) => PAST_TENSE.test(token.key) && !isThing(token));
  return known ?? (verb ? verb.key : undefined);
}

function subjectOf(value: Value, near: Token[], before: Token[], all: Token[]) {
  const leadUp = (token: Token) => all.slice(Math.max(0, all.indexOf(token) - 2), all.indexOf(token));
  const isSubject = (token: Token) => isThing(token) && !leadUp(token).some(({ key }) => SETTINGS.has(key));
  const ownDate = value.kind === 'date' && NAMES_ITS_DATE.has(before[0]?.key ?? '');
  const act = ownDate ? MADE : actOf(value, near, before);
  // In "the notice dated X was served on Y", the second date's subject lies beyond the first.
  const inherited = value.kind === 'date' && act ? before.find(isSubject) : undefined;
  const named = ownDate ? before.slice(1, 4).find(isThing) : (near.find(isSubject) ?? inherited);
  if (!named) return { act };

  const thing = THINGS.get(stem(named.key));
  const prior = leadUp(named).at(-1);
  const adjoins =
    prior && named.start - prior.end <= 1 && !isStopWord(prior.key) && !ADJECTIVE.test(prior.key);
  const word = adjoins ? stem(prior.key) : '';
  const plain = !word || [FILLERS, ACTS, VARIANTS, ...MARKS].some((known) => known.has(word));
  const lead = all.slice(Math.max(0, all.indexOf(named) - 3), all.indexOf(named));
  const isPart = thing === 'price' && lead.some(({ key }) => key === 'towards');
  const variant = isPart ? 'part' : near.map(({ key }) => VARIANTS.get(stem(key))).find(Boolean);
  return { act, thing, modifier: plain ? undefined : word, variant };
}

/** Whose birth, age or pay it is. */
function personIn(near: Token[], before: Token[]): { person?: string } {
  const role = near.some(({ key }) => PERSONAL.has(stem(key))) && before.find(({ key }) => ROLES.has(key));
  return role ? { person: role.key } : {};
}

function marksIn(near: Token[]): Record<string, string> {
  return Object.fromEntries(
    MARKS.flatMap((set, index) => {
      const mark = near.map(({ key }) => set.get(stem(key))).find(Boolean);
      return mark ? [[index, mark]] : [];
    }),
  );
}

function wordsIn(near: Token[]): Record<string, string> {
  const telling = near.filter(({ key }) => /^\p{L}./u.test(key) && conceptOf(key) !== MADE);
  return Object.fromEntries(
    telling.slice(0, MOST_WORDS).map(({ key }) => [conceptOf(key), key.slice(0, 40)]),
  );
}
