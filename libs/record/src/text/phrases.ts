import type { Span } from './span.js';
import { isWord, tokensOf, type Token } from './tokens.js';

/** Each doubles the spellings that are looked for. */
const MOST_HYPHENS = 3;
const HYPHEN = /(?<=\p{L}\p{M}*)[-\u2010\u2011](?=\p{L})/u;

/** Each token has a space on both sides, so a plain search for a substring finds only whole words. */
export function fold(tokens: readonly Token[]): string {
  return tokens.map(({ key }) => ` ${key} `).join('');
}

/**
 * The folded forms that a phrase can take on a page, or none if it has no word. A page that breaks
 * "set-off" at its hyphen reads as "setoff".
 */
export function spellingsOf(phrase: string): string[] {
  const bare = phrase.trim().replace(/^["'“‘](.+)["'”’]$/su, '$1');
  if (!tokensOf(bare).some(isWord)) return [];
  const [first = '', ...parts] = bare.split(HYPHEN);
  const spellings = parts.reduce(
    (starts, part, index) =>
      starts.flatMap((start) => [`${start} ${part}`, ...(index < MOST_HYPHENS ? [start + part] : [])]),
    [first],
  );
  return [...new Set(spellings.map((spelling) => fold(tokensOf(spelling))))];
}

/** Where a phrase starts on a page. One that runs on into `nextOpening` is cut at the page's end. */
export function findPhrase(page: string, spellings: readonly string[], nextOpening = ''): Span[] {
  const tokens = tokensOf(page);
  const folded = fold(tokens) + nextOpening;
  const found: Span[] = [];
  for (const spelling of spellings) {
    const length = spelling.split('  ').length;
    let next = folded.indexOf(spelling);
    let offset = 0;
    for (const [index, { key, start }] of tokens.entries()) {
      if (next < 0) break;
      if (offset === next) {
        found.push({ start, end: (tokens[index + length - 1] ?? tokens.at(-1))?.end ?? start });
        next = folded.indexOf(spelling, next + spelling.length);
      }
      offset += key.length + 2;
    }
  }
  return found.sort((a, b) => a.start - b.start);
}
