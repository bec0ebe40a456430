import type { LetterStream } from '../text/letter-stream.js';
import { ACROSS_SCRIPTS, formsOf, type Leniency, type Respelling, WITHIN_LATIN } from './spellings.js';

/** A listed word, met in a text under some spelling. */
export interface Sighting {
  word: string;
  end: number;
  slips: number;
}

/** A way down the trie, open to a text that has these letters next. */
interface Move {
  seen: string;
  to: Branch;
  slips: number;
}

class Branch {
  next?: Map<string, Branch>;
  words?: string[];

  private moves?: Map<readonly Respelling[], Move[]>;

  constructor(readonly depth: number) {}

  /** Most respellings lead nowhere from a given branch, so those that do are kept. */
  movesBy(respellings: readonly Respelling[]): Move[] {
    let moves = this.moves?.get(respellings);
    if (moves) return moves;
    moves = [];
    for (const { seen, listed, slips } of respellings) {
      const to = this.follow(listed);
      // A name's first letter is never simply dropped or added: Aman is not Man.
      const losesOpening = this.depth === 0 && slips > 0 && !(seen && listed);
      if (to && !losesOpening) moves.push({ seen, to, slips });
    }
    (this.moves ??= new Map()).set(respellings, moves);
    return moves;
  }

  private follow(letters: string): Branch | undefined {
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

interface Place {
  branch: Branch;
  slips: number;
}

/** Reads the text a letter at a time, keeping each branch still in reach with the fewest slips that reach it. */
function walk(root: Branch, letters: string, start: number, leniency: Leniency): Sighting[] {
  const found: Sighting[] = [];
  const ahead: (Place[] | undefined)[] = [[{ branch: root, slips: 0 }]];

  function reach(branch: Branch, read: number, slips: number): void {
    // A word may slip early, before it has shown how long it is.
    if (slips > leniency.slipsIn(branch.depth + 2) || read > 3 * branch.depth + 2) return;
    const places = (ahead[read] ??= []);
    for (const place of places) if (place.branch === branch && place.slips <= slips) return;
    places.push({ branch, slips });
  }

  for (let read = 0; read < ahead.length; read++) {
    const end = start + read;
    const letter = letters.charAt(end);
    const respellings = leniency.respellingsOf(letter);
    for (const { branch, slips } of ahead[read] ?? []) {
      if (branch.words && read > 0 && slips <= leniency.slipsIn(branch.depth))
        for (const word of branch.words) found.push({ word, end, slips });
      const same = branch.next?.get(letter);
      if (same) reach(same, read + 1, slips);
      for (const { seen, to, slips: more } of branch.movesBy(respellings))
        if (seen.length < 2 || letters.startsWith(seen, end)) reach(to, read + seen.length, slips + more);
    }
  }
  return found;
}
