import { findPhrase, spellingsOf } from './text/phrases.js';
import type { Span } from './text/span.js';

const LONGEST_QUOTE = 2000;

/**
 * The page's own words for a quote, or undefined if it is not there. Case, spacing, line breaks, dashes,
 * commas and quotation marks may differ; words, numbers and their order may not.
 */
export function quoteOnPage(page: string, quote: string): string | undefined {
  const [found] = findPhrase(page, spellingsOf(quote));
  if (!found) return undefined;
  return page.includes(quote) ? quote : quoteAround(page, found, 0);
}

/** A span with up to `reach` characters of its paragraph on each side, in whole words. */
export function quoteAround(page: string, { start, end }: Span, reach = 80): string {
  const before = page.slice(Math.max(0, start - reach), start);
  const after = page.slice(end, end + reach);
  const lead = (start > reach ? before.replace(/^\S*/, '') : before).split(/\n\s*\n/).at(-1);
  const tail = (end + reach < page.length ? after.replace(/\S*$/, '') : after).split(/\n\s*\n/)[0];
  const quote = `${lead}${page.slice(start, end)}${tail}`.trim();
  return (quote.length > LONGEST_QUOTE ? quote.replace(/\s+/g, ' ') : quote).slice(0, LONGEST_QUOTE);
}
