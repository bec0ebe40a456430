import { matchAt, type Span } from '../text/patterns.js';
import { NOT_A_PARTY } from './name-words.js';

export interface FoundName extends Span {
  /** On one line, without a page head that fell inside it. */
  text: string;
  /** The name counts as an authority only if a citation or an earlier mention supports it. */
  slight: boolean;
}

export const VERSUS =
  /(?=[-/Vvबव])(?:(?<=[\s.),])[-/]?(?:[Vv](?:ersus|erses|s|\/[Ss]|rs|\.s)|V(?:ERSUS|S|RS)|बनाम|विरुद्ध)(?![\p{L}\p{M}])\.?[-/]?|-[Vv][Ss]?\.?-|(?<=[\s,]|\p{L}{2}\.)v(?:\.|(?=\s))|(?<=\p{Ll})(?<!\bAd)(?:[Vv]s\.|[Vv]ersus)(?= ?\p{Lu})|(?<=\p{Ll}{2})v\.(?=(?:(?<=[bcfghjkmpst]v\.)\s)?\p{Lu}[^\0\n]{2,80}(?:\n[([])?\0))/gu;
/** A copy from a law report's site can lose the spaces round its italics. */
const GLUED_VERSUS = /(?<=\p{Ll}{2}\.?)(v\.(?=\p{Lu}|(?<=[bcfghjkmpst]v\.)\s)|[Vv]s\.|versus)/u;
const CITED = /[\s,.:;([-]{0,5}(?:\0|supra\b|reported\b|(?:19|20)\d\d\b)/iy;

export function nameAt(text: string, { start, end }: Span, slight: boolean): FoundName {
  const typed = text.slice(start, end);
  const name = /\sv(?:s|ersus)?\.?\s/i.test(typed) ? typed : typed.replace(GLUED_VERSUS, ' $1 ');
  return {
    start,
    end,
    slight,
    text: name.replace(/[\s\p{Cc}]+/gu, ' ').replace(/(?<=\p{L}-)(?<!-[Vv][Ss]?-) (?=\p{L})/gu, ''),
  };
}

export const isCited = (text: string, end: number): boolean => matchAt(CITED, text, end) !== null;

export function canBeParty(party: string): boolean {
  const words =
    party
      .toLowerCase()
      .replace(/['’]s\b|['’.]/g, '')
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  const own = words.filter((word) => !NOT_A_PARTY.has(word) && !/^[ivx]+$/.test(word));
  // In "Ground B" the letter only numbers the word before it.
  const isLettered =
    own.length === 1 &&
    words.length === 2 &&
    words[1]?.length === 1 &&
    own[0] === words[1] &&
    words[0]?.length !== 1;
  return /^\W?\p{Lu}\W?$/u.test(party) || (own.length > 0 && !isLettered);
}
