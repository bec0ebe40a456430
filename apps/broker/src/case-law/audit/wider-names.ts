import type { Authority } from '#citations';

const MOST_WORDS = 20;
const REACH = 250;
const PART_OF_NAME = /^(?:\P{Ll}.*|of|and|the|for|in|at|by|to|v\.?|vs\.?|versus)$/u;

/**
 * Running text does not mark where a name starts: "Board of Control for Cricket in India v. …" can be
 * read from "India". These are the name with more and more of the words that stand before it.
 */
export function widerNames({ name, text: cited, start }: Authority, text: string): string[] {
  if (!name || !cited.replace(/\s+/g, ' ').startsWith(name)) return [];
  const [line = ''] = text
    .slice(Math.max(0, start - REACH), start)
    .split(/\n\s*\n/)
    .slice(-1);
  const words = line.split(/\s+/).filter(Boolean).slice(-MOST_WORDS);
  const before = words.slice(words.findLastIndex((word) => !PART_OF_NAME.test(word)) + 1);
  const space = /\s$/.test(line) ? ' ' : '';
  return before.map((_, from) => before.slice(from).join(' ') + space + name);
}
