import { matchAt, pattern } from '../text/patterns.js';
import type { Mention } from './find-mentions.js';

const ANNOUNCES = pattern('')`
  (?:[A-Za-z]{1,12},?\s){0,6}?(?:[Hh]ere(?:in)?\s?after|henceforth|short|brevity|[Kk]nown|called|[Rr]eferred(?:\sto)?)
  (?:\sas)?[,:]?\s`;
const NAME = /(?:[Tt]he\s)?\p{Lu}[\p{L}\d.&’' -]{1,50}?(?:\([\dIV]{1,3}\))?/u;
const ALIAS = pattern('uy')`
  (?:,\s[A-Z]{2})?[)\].,;]{0,2}\s?(?:(?:[([]|-\s)(?:
  ${ANNOUNCES}(?:the\s)?[“‘"']?(${NAME})[”’"']?[)\]]|
  (?:the\s)?[“‘"'](${NAME})[”’"'](?!\p{L})|
  (${NAME})(?:\s[Cc]ase|(?<=[\s-]I{1,3}))[)\]])|
  (?=Th(?:e|is)\s(?:case|decision|judge?ment)\s|We\s)${ANNOUNCES}[“‘"']?(${NAME})(?:[”’"']|\.\s))`;

const BEFORE_A_BRACKET = /(?!In |See )((?:\p{Lu}[\p{L}.’'-]{0,20} ){1,5})[Cc]ase ?\[$/u;

/** One form for "the Second Judges’ case" and "Second Judges". */
export const aliasKey = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/^the\s|(?:['’]s?)?\s(?:case|judge?ment)$/g, '')
    .replace(/[^\p{L}\d]/gu, '');

/** The keys of the short names that a paper gives to a decision: "(hereinafter ‘BALCO’)", or "Bakery case [A v. B]". */
export function aliasesOf(printed: string, { start, end, name }: Mention): string[] {
  const after = matchAt(ALIAS, printed, end)?.slice(1).find(Boolean);
  const isBracketed = name && printed[start - 1] === '[';
  const before = isBracketed
    ? BEFORE_A_BRACKET.exec(printed.slice(Math.max(0, start - 70), start))?.[1]
    : undefined;
  return [after ?? [], before ?? []].flat().map(aliasKey);
}
