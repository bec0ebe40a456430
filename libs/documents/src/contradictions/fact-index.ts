import { sortOf, type Context, type Fact } from '../facts/facts.js';
import { closeWords } from '../facts/ties.js';
import { COMMON_THINGS, kinOf } from '../facts/vocabulary.js';
import { agree } from './nearness.js';

/** A search reads this many entries of the index and gives this many facts, which keeps the work linear. */
const MOST_READ = 200;
const MOST_RIVALS = 12;
const MOST_MENTIONS = 8;
const MOST_OF_A_VALUE = 3;
/** A rare word that both hold close counts 2. */
const LEAST_SHARED = { value: 0.6, statement: 1.6 };
/** A short record is weighed as though it had this many more sentences, or each of its words would seem common. */
const UNSEEN_SENTENCES = 200;
/** Stands for a word that every sentence has. */
export const ANY = '';
const AS_KIN = 0.4;
const RARE = Math.log(100);

export const documentOf = ({ passage }: Fact): string => passage.pin.document_id;

/** A value meets the values of its sort, and a statement meets those that say the opposite. */
const groupOf = (fact: Fact) => (fact.kind === 'statement' ? fact.value : sortOf(fact));
const OPPOSITES: Record<string, string> = { affirmed: 'denied', denied: 'affirmed' };

const mentionOf = (fact: Fact, document: string) => `${document} ${sortOf(fact)} ${fact.value}`;

function append<Key>(lists: Map<Key, Fact[]>, key: Key, fact: Fact): void {
  const list = lists.get(key);
  if (list) list.push(fact);
  else lists.set(key, [fact]);
}

/** A matter's facts, by their words and by their values. */
export class FactIndex {
  readonly facts: Fact[] = [];
  /** Some fact was not compared with all that share its rarest word. */
  cut = false;
  private readonly groups = new Map<string, Map<string, Fact[]>>();
  private readonly mentions = new Map<string, Fact[]>();
  private readonly sentencesWith = new Map<string, number>();
  private readonly uses = new Map<string, Map<string, number>>();
  private readonly values = new Map<string, Set<string>>();
  private sentences = 0;
  private last?: Context;

  add(fact: Fact): void {
    this.facts.push(fact);
    const group = this.groups.get(groupOf(fact)) ?? new Map<string, Fact[]>();
    this.groups.set(groupOf(fact), group);
    for (const word of fact.words.keys()) append(group, word, fact);
    if (fact.kind !== 'statement') this.addValue(fact);
    if (fact.context === this.last) return;
    this.last = fact.context;
    this.sentences++;
    const uses = this.uses.get(documentOf(fact)) ?? new Map<string, number>();
    this.uses.set(documentOf(fact), uses);
    for (const word of [ANY, ...fact.context.roles.keys()])
      for (const counts of [this.sentencesWith, uses]) counts.set(word, (counts.get(word) ?? 0) + 1);
  }

  private addValue(fact: Fact): void {
    if (this.mentionsOf(fact).length < MOST_MENTIONS)
      append(this.mentions, mentionOf(fact, documentOf(fact)), fact);
    for (const word of closeWords(fact)) {
      const key = `${sortOf(fact)} ${word}`;
      this.values.set(key, (this.values.get(key) ?? new Set<string>()).add(fact.value));
    }
  }

  /** How many of a document's sentences have a word. */
  usesOf(word: string, document: string): number {
    return this.uses.get(document)?.get(word) ?? 0;
  }

  /** From 1 for a word that few sentences have, down to near 0. */
  rarity(word: string): number {
    const rarity = Math.log((this.sentences + UNSEEN_SENTENCES) / (this.sentencesWith.get(word) ?? 1)) / RARE;
    return Math.min(1, rarity) * (COMMON_THINGS.has(word) ? 0.7 : 1);
  }

  /** The first few places where a document gives the value of a fact. */
  mentionsOf(fact: Fact, document = documentOf(fact)): readonly Fact[] {
    return this.mentions.get(mentionOf(fact, document)) ?? [];
  }

  /** How many values of a fact's sort, besides its own, a word stands close to. */
  valuesWith(fact: Fact, word: string): number {
    const values = this.values.get(`${sortOf(fact)} ${word}`);
    return (values?.size ?? 0) - Number(values?.has(fact.value) ?? false);
  }

  /** The facts that share most of its words, and differ from it. */
  rivalsOf(fact: Fact): Fact[] {
    const group = OPPOSITES[fact.value] ?? sortOf(fact);
    return this.search(fact, group, (other) => !agree(fact, other));
  }

  /** The statements that share most of its words, and agree with it. */
  alliesOf(fact: Fact): Fact[] {
    return this.search(fact, groupOf(fact), (other) => agree(fact, other));
  }

  private search(fact: Fact, group: string, isWanted: (other: Fact) => boolean): Fact[] {
    const byWord = this.groups.get(group);
    const others = [
      ...kinOf(fact.head ?? ''),
      ...closeWords(fact).flatMap((word) => fact.context.aliases.get(word) ?? []),
    ];
    const lists = [...new Map([...others.map((word) => [word, AS_KIN] as const), ...fact.words])]
      .flatMap(([word, tie]) => {
        const facts = byWord?.get(word);
        return facts ? { word, weight: tie * this.rarity(word), facts } : [];
      })
      .sort((a, b) => a.facts.length - b.facts.length);
    const shared = new Map<Fact, number>();
    let left = MOST_READ;
    for (const { word, weight, facts } of lists) {
      this.cut ||= left === MOST_READ && facts.length > left;
      for (const other of facts.slice(0, left))
        shared.set(other, (shared.get(other) ?? 0) + weight * (1 + (other.words.get(word) ?? 0)));
      left = Math.max(0, left - facts.length);
    }
    const least = fact.kind === 'statement' ? LEAST_SHARED.statement : LEAST_SHARED.value;
    const found: [Fact, number][] = [];
    shared.forEach((weight, other) => {
      if (weight >= least && other.sentence !== fact.sentence && isWanted(other)) found.push([other, weight]);
    });
    const most = found.sort((a, b) => b[1] - a[1])[0]?.[1] ?? 0;
    const kept: Fact[] = [];
    for (const [other, weight] of found) {
      if (weight <= most / 3 || kept.length === MOST_RIVALS) break;
      const isCrowded =
        fact.kind !== 'statement' &&
        kept.filter(({ value }) => value === other.value).length === MOST_OF_A_VALUE;
      if (!isCrowded) kept.push(other);
    }
    return kept;
  }
}
