import { visible, type Word } from './words.js';

/**
 * Phrases under the part that they play. Commas part the phrases, `|` parts the choices for one word, and
 * a word that ends in `?` may be left out: `does|did not really? exist`.
 */
export type PhraseTable<Tag extends string> = Readonly<Record<Tag, string>>;

/** What a word that no table lists is taken for. */
export type Unlisted = 'word' | 'name' | 'number' | 'adverb';

export interface Term<Tag extends string> {
  tag: Tag | Unlisted;
  text: string;
}

interface Node<Tag> {
  tag?: Tag;
  next: Map<string, Node<Tag>>;
}

/** Reads words as phrases, the longest first. A later table overrides an earlier one. */
export class Lexicon<Tag extends string> {
  private readonly root: Node<Tag> = { next: new Map() };

  constructor(...tables: Partial<PhraseTable<Tag>>[]) {
    for (const table of tables)
      for (const [tag, phrases] of Object.entries(table) as [Tag, string][])
        for (const words of phrasesIn(phrases)) this.add(words, tag);
  }

  read(words: readonly Word[]): Term<Tag>[] {
    const terms: Term<Tag>[] = [];
    for (let at = 0, word = words[0]; word; word = words[at]) {
      const { tag, end } = this.longestAt(words, at);
      const text = end === at + 1 ? word.text : textOf(words.slice(at, end));
      terms.push({ tag: tag ?? unlisted(word, at > 0 || words[1]?.capital === true), text });
      at = end;
    }
    return terms;
  }

  private longestAt(words: readonly Word[], start: number): { tag?: Tag; end: number } {
    let longest: { tag?: Tag; end: number } = { end: start + 1 };
    let node: Node<Tag> | undefined = this.root;
    for (let at = start; (node = node.next.get(words[at]?.text ?? '')); at++)
      if (node.tag) longest = { tag: node.tag, end: at + 1 };
    return longest;
  }

  private add(words: string[], tag: Tag): void {
    let node = this.root;
    for (const word of words) {
      const next: Node<Tag> = node.next.get(word) ?? { next: new Map() };
      node.next.set(word, next);
      node = next;
    }
    node.tag = tag;
  }
}

/** Too common in legal talk to hold a stream for, when a phrase has another word. */
const COMMON =
  /^(?:citations?|cases?|judge?ments?|precedent|ruling|actually|really|request|instruction|submitted|that|this|them|these|those|through|matter|section|current|place|necessary)$/;

/** One word of each phrase. Text that stops short of all these words holds none of the phrases. */
export function cuesOf(...lists: string[]): Set<string> {
  const weight = (word: string) => (COMMON.test(word) ? 0 : word.length);
  const longest = (words: string[]) =>
    words.reduce((best, word) => (weight(word) >= weight(best) ? word : best));
  return new Set(lists.flatMap(phrasesIn).map(longest));
}

export function textOf(words: readonly Word[]): string {
  return words.map((word) => word.text).join(' ');
}

function phrasesIn(list: string): string[][] {
  // The comma is a word too.
  if (list === ',') return [[',']];
  return list
    .split(',')
    .flatMap((phrase) => choicesOf(visible(phrase.replace(/\s+/g, ' ').trim()).split(' ')));
}

function choicesOf([slot, ...rest]: string[]): string[][] {
  if (slot === undefined) return [[]];
  const tails = choicesOf(rest);
  const optional = slot.length > 1 && slot.endsWith('?');
  const words = (optional ? slot.slice(0, -1) : slot).split('|');
  return [...words.flatMap((word) => tails.map((tail) => [word, ...tail])), ...(optional ? tails : [])];
}

function unlisted({ text, capital }: Word, capitalTells: boolean): Unlisted {
  if (/^\p{N}/u.test(text)) return 'number';
  if (text.length > 5 && text.endsWith('ly')) return 'adverb';
  return capital && capitalTells ? 'name' : 'word';
}
