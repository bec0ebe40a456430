import { matchAt, pattern } from '../text/patterns.js';
import type { Mention } from './find-mentions.js';

const ANNOUNCES = pattern('')`
  (?:[Hh]ere(?:in)?\s?after|[Ff]or\s(?:short|brevity)|[Ii]n\sshort|(?:[Pp]opularly|[Cc]ommonly|also|better)\sknown)
  (?:,?\s(?:to\sbe\s)?(?:referred(?:\sto)?|called))?(?:\sas)?[,:]?\s`;
const NAME = /(?:[Tt]he\s)?\p{Lu}[\p{L}\d.&’' -]{1,50}?/u;
const ALIAS = pattern('uy')`
  [)\].,;]{0,2}\s?(?:[([]|-\s)(?:
  ${ANNOUNCES}(?:the\s)?[“‘"']?(${NAME})[”’"']?[)\]]|
  (?:the\s)?[“‘"'](${NAME})[”’"'](?!\p{L})|
  (${NAME})\s[Cc]ase[)\]])`;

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
