import type { LetterStream } from '../text/letter-stream.js';
import { ACROSS_SCRIPTS, formsOf, type Leniency, WITHIN_LATIN } from './spellings.js';

/** A listed word, met in a text under some spelling. */
export interface Sighting {
  word: string;
  end: number;
  slips: number;
}

class Branch {
  next?: Map<string, Branch>;
  words?: string[];

  constructor(readonly depth: number) {}

  follow(letters: string): Branch | undefined {
    let branch = letters ? this.next?.get(letters.charAt(0)) : this;
    for (let at = 1; branch && at < letters.length; at++) branch = branch.next?.get(letters.charAt(at));
    return branch;
  }

  add(spelling: string, word: string): void {
    if (this.depth === spelling.length) return void (this.words ??= []).push(word);
    const letter = spelling.charAt(this.depth);
    const child = this.next?.get(letter) ?? new Branch(this.depth + 1);
    (this.next ??= new Map()).set(letter, child);
    child.add(spelling, word);
  }
}

/** The words of all the terms, in a trie that is walked under every spelling at once. */
export class Lexicon {
  private readonly latin = new Branch(0);
  private readonly indic = new Branch(0);
  private readonly known = new Set<string>();

  add(word: string, indic: boolean): void {
    const key = indic ? `~${word}` : word;
    if (this.known.has(key)) return;
    this.known.add(key);
    for (const form of formsOf(word)) (indic ? this.indic : this.latin).add(form, word);
  }

  /** The words that begin at a place in the text. The work is bounded by the trie, not by the text. */
  sightings(text: LetterStream, start: number): Sighting[] {
    const found = walk(this.latin, text.letters, start, text.isIndic(start) ? ACROSS_SCRIPTS : WITHIN_LATIN);
    if (this.indic.next) found.push(...walk(this.indic, text.letters, start, ACROSS_SCRIPTS));
    // 411 is a page, though it could be read as Ali.
    return found.filter(({ word, end }) => /^\d/.test(word) || /\D/.test(text.letters.slice(start, end)));
  }
}

function walk(root: Branch, letters: string, start: number, leniency: Leniency): Sighting[] {
  const found: Sighting[] = [];
  const fewestSlips = new Map<Branch, number[]>();

  function visit(branch: Branch, at: number, slips: number): void {
    // A word may slip early, before it has shown how long it is.
    if (slips > leniency.slipsIn(branch.depth + 3) || at - start > 3 * branch.depth + 3) return;
    const tried = fewestSlips.get(branch) ?? [];
    if ((tried[at - start] ?? Infinity) <= slips) return;
    tried[at - start] = slips;
    fewestSlips.set(branch, tried);

    if (branch.words && at > start && slips <= leniency.slipsIn(branch.depth))
      for (const word of branch.words) found.push({ word, end: at, slips });
    const letter = letters.charAt(at);
    const same = branch.next?.get(letter);
    if (same) visit(same, at + 1, slips);
    for (const { seen, listed, slips: more } of leniency.respellingsOf(letter)) {
      // A name's first letter is never simply dropped or added: Aman is not Man.
      if (more && branch === root && !(seen && listed)) continue;
      const next = letters.startsWith(seen, at) ? branch.follow(listed) : undefined;
      if (next) visit(next, at + seen.length, slips + more);
    }
  }

  visit(root, start, 0);
  return found;
}
