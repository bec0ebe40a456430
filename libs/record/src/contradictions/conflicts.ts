import { isWord, tokensOf } from '../text/tokens.js';
import { isStopWord, stem } from '../text/words.js';
import { SERIAL_UNIT } from '../values/numbers.js';
import { conceptOf, sortOf, type Statement } from './statements.js';
import { ATTESTED, IMPLIED_ACTS, MADE, ONE_OF_A_KIND } from './vocabulary.js';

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

const differ = (a?: string, b?: string) => a !== undefined && b !== undefined && a !== b;
const commonKeys = (a: object, b: object) => Object.keys(a).filter((key) => Object.hasOwn(b, key));
const actOf = ({ kind, act = MADE, thing = '' }: Statement) =>
  kind === 'date' && act === MADE ? (IMPLIED_ACTS.get(thing) ?? act) : act;

/** Goods that were received were delivered, and so with money that was paid. */
const SAME_EVENT = new Set(['delivered received', 'received delivered', 'paid received', 'received paid']);

function sameAct(a: Statement, b: Statement): boolean {
  return actOf(a) === actOf(b) || SAME_EVENT.has(`${actOf(a)} ${actOf(b)}`);
}

function areOfTwoThings(a: PlacedStatement, b: PlacedStatement): boolean {
  return (
    (a.document_id === b.document_id && a.page === b.page && a.start === b.start) ||
    a.variant !== b.variant ||
    a.act === ATTESTED ||
    (a.thing === b.thing && differ(a.modifier, b.modifier)) ||
    commonKeys(a.marks, b.marks).some((set) => a.marks[set] !== b.marks[set]) ||
    (a.kind === 'date' ? !sameAct(a, b) : [a.act, b.act].includes('returned') && !sameAct(a, b))
  );
}

/** How likely it is that two statements are about one thing. Zero if they seem not to be. */
function likeness(a: PlacedStatement, b: PlacedStatement): number {
  if (areOfTwoThings(a, b)) return 0;
  const sizes = [a, b].map(({ words }) => Object.keys(words).length);
  const shared = commonKeys(a.words, b.words).length;
  const overlap = shared / Math.max(1, ...sizes);
  const companions = commonKeys(a.beside, b.beside);
  const agreed = companions.filter((sort) => a.beside[sort] === b.beside[sort]).length;
  const sameThing = a.thing !== undefined && a.thing === b.thing;

  if (a.unit === SERIAL_UNIT)
    return sameThing && agreed > 0 && agreed === companions.length ? 2 + overlap : 0;
  if (sameThing && ONE_OF_A_KIND.has(a.thing ?? '')) return 2 + overlap + agreed;
  // Another sum on another day is another payment.
  if (companions.length > 0 && agreed === 0) return 0;
  if (agreed > 0 && shared > 0 && !differ(a.thing, b.thing)) return 1.5 + overlap;
  // An order or a letter is known by its date, so another date is another of them.
  if (sameThing && a.kind === 'date' && actOf(a) === MADE && a.thing !== 'meeting' && !a.marks.serial)
    return 0;
  if (sameThing && commonKeys(a.marks, b.marks).length > 0) return 1.5 + overlap;
  if (differ(a.thing, b.thing)) return shared >= 3 && overlap > 0.7 ? overlap : 0;
  const counted = a.kind === 'number' && !['days', 'months', 'percent'].includes(a.unit ?? '');
  const enough = shared + Number(counted) >= 2 && shared / Math.min(...sizes) >= 0.6;
  // "Delivery was on 9 May" names only the event, and so may be of any delivery.
  const bare = a.act !== undefined && a.act === b.act && shared > 0 && shared === Math.min(...sizes);
  return enough || bare || overlap === 1 ? 0.5 + overlap : 0;
}

function aboutOf(a: Statement, b: Statement): string {
  const act = a.kind === 'date' && a.act !== MADE ? a.act : undefined;
  if (a.thing && a.thing === b.thing) return [a.thing, act].filter(Boolean).join(', ');
  return commonKeys(a.words, b.words)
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
  private readonly byWord = new Map<string, PlacedStatement[]>();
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

    const earlier = new Set<PlacedStatement>();
    for (const word of new Set([...(thing ? [thing] : []), ...Object.keys(words)])) {
      const others = this.byWord.get(`${sort} ${word}`) ?? [];
      for (const other of others) if (other.value !== value) earlier.add(other);
      if (others.push(statement) > NEIGHBOURS) {
        others.shift();
        this.cut = true;
      }
      this.byWord.set(`${sort} ${word}`, others);
    }
    for (const first of earlier) {
      const strength = likeness(first, statement);
      if (strength === 0) continue;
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
