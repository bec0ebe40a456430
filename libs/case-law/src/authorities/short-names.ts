import { isGovernment } from '../names/party.js';
import { lettersOf, matchAt, pattern, spanOf, type Span } from '../text/patterns.js';
import { canBeParty, type FoundName, nameAt } from './found-name.js';
import { ABBREVIATIONS, JOINING_WORDS, OFFICES, PROSE_WORDS, TEXTBOOKS, TOPICS } from './name-words.js';
import { partyStart } from './party-bounds.js';

const SHORT_FORM =
  /(?:['’`]s\s?|['’`]?\s(?!Case \p{Lu}\p{Ll}))[Cc]ase\b|['’`]s\sjudge?ment\b|(?:['’`]s?)?,?\s?[([]?\b(?:[Ss]upra|SUPRA)\b/gu;
export const BRINGS_IN_A_CASE =
  /\b(?:in|see|vide|per|(?:case|matter)\sof|follow(?:s|ed|ing)|overrul(?:es|ed|ing)|distinguish(?:es|ed|ing)?|(?:rel(?:y|ies|ied|ying)|reliance(?:\s\w+){0,2})\s(?:up)?on|refer(?:s|red|ring|ence)?\sto)\s$/i;
/** What only a decision does or undergoes, where a party's case is put, proved or rejected. */
export const AS_A_DECISION = pattern('y')`
  ,?\s(?:(?:has|had|was|is|stands|been|also|since|clearly|squarely|still|not|no\slonger|an?)\s){0,4}
  (?:(?:holds|held|(?:lays|laid)\sdown)\s(?:that|the)\b|overruled\b|distinguishable|good\slaw|per\sincuriam|authority\sfor|binding\sprecedent)`;
/** A book is cited so too: "(supra) 211" and "supra note 4". Such a name counts only if it is a known case's. */
const AS_A_BOOK = /\)?,? (?:note|n\.?) ?\d|\) \d{2,4}(?:\.?(?:\n|$)|\. \[|, \d)/iy;
/** A careless "this Court Deep Chand (supra)" has no word before the name, nor has "the Act, Deep Chand (supra)". */
const PROSE_BEFORE =
  /^(?:(?:(?:Supreme|High|Apex)\s)?Court|.*\b(?:Act|Code|Rules|Constitution|Petition|Mr\.\s\p{L}+),|.*\.[’”])\s(?=\p{Lu})(?!In\sRe)/u;

function endsProse(party: string): boolean {
  const last = /[\p{L}\p{M}]+(?=\.?$)/u.exec(party)?.[0].toLowerCase() ?? '';
  return (
    PROSE_WORDS.has(last) ||
    JOINING_WORDS.has(last) ||
    (party.endsWith('.') && last.length > 1 && !ABBREVIATIONS.has(last))
  );
}

/** "General Court Martial" or "Mulla", which counts only if it is a known case's party. */
const isOfficeOrBook = (name: string): boolean =>
  TEXTBOOKS.has(lettersOf(name)) ||
  (name.toLowerCase().match(/\p{L}+/gu) ?? []).every((word) => OFFICES.has(word));

/** The party that ends here, when a case is known by that one name. */
export function shortNameBefore(text: string, at: number, floor: number): Span | undefined {
  const reach = partyStart(text, at, floor);
  const start = reach + (PROSE_BEFORE.exec(text.slice(reach, at))?.[0].length ?? 0);
  const party = text.slice(start, at).replace(/[\s,]+$/, '');
  const isAbbreviated = party.includes(' ') && text.startsWith('.,', start + party.length - 1);
  const usable =
    /\p{L}[\p{L}\p{M}]{2}/u.test(party) &&
    canBeParty(party) &&
    !party
      .toLowerCase()
      .split(/\W+/)
      .some((word) => TOPICS.has(word)) &&
    !/\b(?:Act|Court|(?<!Disputes )Tribunal|Bench|Rules|Dictionary|Lexicon|Report|Guidelines|Law Commission|Court of Appeals?|House of Lords|Privy Council|Objects and Reasons)$|, (?:JJ?|CJI?)\.?$|\p{L}{3} (?:JJ?|CJI?)\.$/iu.test(
      party,
    );
  return usable &&
    !/^(?:ors|anr|another|others|ltd|etc)\b|\s\d+$/i.test(party) &&
    !endsProse(isAbbreviated ? party.slice(0, -1) : party) &&
    !isGovernment(party)
    ? { start, end: start + party.length }
    : undefined;
}

/** The names before "case" or "supra". */
export function shortForms(text: string): FoundName[] {
  let floor = 0;
  return [...text.matchAll(SHORT_FORM)].flatMap((mark) => {
    const name = shortNameBefore(text, mark.index, floor);
    if (!name) return [];
    floor = spanOf(mark).end;
    const before = text.slice(Math.max(0, name.start - 30), name.start);
    const after = text.slice(floor, floor + 12);
    const asDecision =
      /^['’`]/.test(mark[0]) &&
      (BRINGS_IN_A_CASE.test(before) || text.length - floor + name.start < 2) &&
      !/^\s(?:is|was|that|no)\b/i.test(after) &&
      !(
        /judge?ment/.test(mark[0]) &&
        /^(?:Lord|Lady|(?:Mr\.? |Chief )?Justice)\s/.test(text.slice(name.start, name.end))
      );
    const decides = /[Cc]ase$/.test(mark[0]) && matchAt(AS_A_DECISION, text, floor);
    const pointsBack = /supra/i.test(mark[0] + after) && !matchAt(AS_A_BOOK, text, floor);
    return [
      nameAt(
        text,
        name,
        (!pointsBack && !asDecision && !decides) || isOfficeOrBook(text.slice(name.start, name.end)),
      ),
    ];
  });
}
