import { isWord, tokensOf } from '../text/tokens.js';
import { isStopWord, stem } from '../text/words.js';
import { SERIAL_UNIT } from '../values/numbers.js';
import { conceptOf, sortOf, type Statement } from './statements.js';
import { ATTESTED, IMPLIED_ACTS, KNOWN_BY_DATE, MADE, ONE_OF_A_KIND } from './vocabulary.js';

export interface PlacedStatement extends Statement {
  document_id: string;
  page: number;
}

export interface Conflict {
  first: PlacedStatement;
  second: PlacedStatement;
  about: string;
  /** Higher when the two are likelier to be about one thing. */
  strength: number;
}

/** Each statement meets this many earlier ones for each of its words, which keeps the work linear. */
const NEIGHBOURS = 60;
const MOST_CONFLICTS = 5000;

/** A statement in one fixed shape, since it is compared hundreds of times. */
class Claim {
  readonly value: string;
  readonly thing: string | undefined;
  readonly modifier: string | undefined;
  readonly variant: string | undefined;
  readonly act: string | undefined;
  readonly isDate: boolean;
  readonly unit: string | undefined;
  readonly words: string[];
  readonly marks: Map<string, string>;
  readonly beside: Map<string, string>;

  constructor(readonly statement: PlacedStatement) {
    const { kind, act = MADE, thing = '' } = statement;
    this.value = statement.value;
    this.thing = statement.thing;
    this.modifier = statement.modifier;
    this.variant = statement.variant;
    this.isDate = kind === 'date';
    this.act = this.isDate && act === MADE ? (IMPLIED_ACTS.get(thing) ?? act) : statement.act;
    this.unit = statement.unit;
    this.words = Object.keys(statement.words);
    this.marks = new Map(Object.entries(statement.marks));
    this.beside = new Map(Object.entries(statement.beside));
  }
}

const differ = (a?: string, b?: string) => a !== undefined && b !== undefined && a !== b;

/** Of the keys that both have, how many have the same value and how many another. */
function compare(a: Map<string, string>, b: Map<string, string>): { same: number; other: number } {
  const counts = { same: 0, other: 0 };
  for (const [key, value] of a) if (b.has(key)) counts[b.get(key) === value ? 'same' : 'other']++;
  return counts;
}

/** Goods that were received were delivered, and money that was received was paid. */
const isReceiptOf = (a: Claim, b: Claim) =>
  a.act === 'received' && (b.act === 'delivered' || b.act === 'paid');
const sameAct = (a: Claim, b: Claim) => a.act === b.act || isReceiptOf(a, b) || isReceiptOf(b, a);

function inOneSentence({ statement: a }: Claim, { statement: b }: Claim): boolean {
  return a.start === b.start && a.page === b.page && a.document_id === b.document_id;
}

function areOfTwoThings(a: Claim, b: Claim): boolean {
  const actMatters = a.isDate || a.act === 'returned' || b.act === 'returned';
  return (
    (actMatters && !sameAct(a, b)) ||
    (a.isDate && a.act === ATTESTED) ||
    a.variant !== b.variant ||
    (a.thing === b.thing && differ(a.modifier, b.modifier)) ||
    compare(a.marks, b.marks).other > 0 ||
    inOneSentence(a, b)
  );
}

const ONLY_MEASURES = new Set(['days', 'months', 'percent']);

/** How likely it is that two statements are about one thing. Zero if they seem not to be. */
function likeness(a: Claim, b: Claim): number {
  if (areOfTwoThings(a, b)) return 0;
  const shared = a.words.reduce((count, word) => count + Number(b.words.includes(word)), 0);
  const fewest = Math.min(a.words.length, b.words.length);
  const overlap = shared / Math.max(1, a.words.length, b.words.length);
  const companions = compare(a.beside, b.beside);
  const thing = a.thing === b.thing ? a.thing : undefined;

  if (a.unit === SERIAL_UNIT) return thing && companions.same > 0 && companions.other === 0 ? 2 + overlap : 0;
  if (thing && ONE_OF_A_KIND.has(thing)) return 2 + overlap + companions.same;
  // Another sum on another day is another payment.
  if (companions.other > 0 && companions.same === 0) return 0;
  if (companions.same > 0 && shared > 0 && !differ(a.thing, b.thing)) return 1.5 + overlap;
  if (thing && a.isDate && a.act === MADE) {
    const specific =
      !KNOWN_BY_DATE.has(thing) || (a.modifier === stem('purchase') && b.modifier === a.modifier);
    return specific ? 0.2 + overlap : 0;
  }
  if (thing && compare(a.marks, b.marks).same > 0) return 1.5 + overlap;
  if (differ(a.thing, b.thing)) return shared >= 3 && overlap > 0.7 ? overlap : 0;

  const unitNamesIt = a.unit !== undefined && !ONLY_MEASURES.has(a.unit);
  const alike = shared + Number(unitNamesIt) >= 2 && shared / fewest >= 0.6;
  // "Delivery was on 9 May" names only the event, and so may be of any delivery.
  const bare = a.act !== undefined && a.act !== MADE && a.act === b.act && shared > 0 && shared === fewest;
  return alike || bare || overlap === 1 ? 0.5 + overlap : 0;
}

function aboutOf(a: Statement, b: Statement): string {
  const act = a.kind === 'date' && a.act !== MADE ? a.act : undefined;
  if (a.thing && a.thing === b.thing) return [a.thing, act].filter(Boolean).join(', ');
  return Object.keys(a.words)
    .filter((word) => Object.hasOwn(b.words, word))
    .slice(0, 3)
    .map((word) => a.words[word])
    .join(', ');
}

const KINDS = new Map(
  Object.entries({
    date: 'date when timeline chronology तारीख दिनांक',
    amount: 'amount sum money figure राशि रकम',
    number: 'number quantity संख्या मात्रा',
  }).flatMap(([kind, words]) => words.split(' ').map((word) => [stem(word), kind] as const)),
);

/** "Date of delivery" asks for dates, of anything that is near that word or its kin. */
function topicTest(topic: string): (statement: Statement) => boolean {
  const keys = tokensOf(topic).flatMap((token) => (isWord(token) && !isStopWord(token.key) ? token.key : []));
  const kinds = keys.flatMap((key) => KINDS.get(stem(key)) ?? []);
  const concepts = keys.filter((key) => !KINDS.has(stem(key))).map(conceptOf);
  return ({ kind, thing, act, unit, words }) =>
    (kinds.length === 0 || kinds.includes(kind)) &&
    (concepts.length === 0 ||
      concepts.some((each) => Object.hasOwn(words, each) || [thing, act, stem(unit ?? '')].includes(each)));
}

/** Takes statements one at a time, and keeps the best pair for each thing and two values. */
export class ConflictFinder {
  /** Some statements were not compared with all that they might conflict with. */
  cut = false;
  private readonly onTopic: (statement: Statement) => boolean;
  private readonly seen = new Set<string>();
  private readonly byWord = new Map<string, Claim[]>();
  private readonly found = new Map<string, Conflict>();

  constructor(topic = '') {
    this.onTopic = topicTest(topic);
  }

  add(statement: PlacedStatement): void {
    const { document_id, value, thing, act, marks, words, beside, restated } = statement;
    if (restated) {
      const second = { ...statement, written: restated, value: restated };
      this.keep({ first: statement, second, about: 'the figures and the words', strength: 5 });
    }
    const sort = sortOf(statement);
    const signature = JSON.stringify([
      document_id,
      sort,
      value,
      thing,
      act,
      marks,
      Object.keys(words),
      beside,
    ]);
    if (this.seen.has(signature)) return;
    this.seen.add(signature);

    const claim = new Claim(statement);
    const earlier = new Set<Claim>();
    for (const word of new Set([...(thing ? [thing] : []), ...Object.keys(words)])) {
      const others = this.byWord.get(`${sort} ${word}`) ?? [];
      for (const other of others) if (other.value !== value) earlier.add(other);
      if (others.push(claim) > NEIGHBOURS) {
        others.shift();
        this.cut = true;
      }
      this.byWord.set(`${sort} ${word}`, others);
    }
    for (const other of earlier) {
      const strength = likeness(other, claim);
      if (strength === 0) continue;
      const first = other.statement;
      const across = first.document_id === document_id ? 0 : 1;
      this.keep({ first, second: statement, about: aboutOf(first, statement), strength: strength + across });
    }
  }

  /** The likeliest first. */
  conflicts(): Conflict[] {
    return [...this.found.values()].sort((a, b) => b.strength - a.strength);
  }

  private keep(conflict: Conflict): void {
    const { first, second, strength } = conflict;
    if (!this.onTopic(first) && !this.onTopic(second)) return;
    const key = JSON.stringify([
      sortOf(first),
      first.thing ?? second.thing,
      [first.value, second.value].sort(),
    ]);
    const known = this.found.get(key);
    if (!known && this.found.size >= MOST_CONFLICTS) this.cut = true;
    else if (strength > (known?.strength ?? 0)) this.found.set(key, conflict);
  }
}
