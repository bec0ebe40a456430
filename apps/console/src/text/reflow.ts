const FULL_LINE = 55;
const NUMBERED = /^\s*(?:\d{1,3}(?:\.\d{1,3})*\.|\(?[a-z]{1,4}\)|[a-z]\.(?<!v\.))\s/;

/** Joins the lines that a page's width broke, so that they can wrap to the screen's. No offset moves. */
export function reflowed(text: string): string {
  return text
    .split('\n')
    .map((line, index, lines) => {
      const next = lines[index + 1];
      if (next === undefined) return line;
      const unfinished = line.length >= FULL_LINE && /[\p{Ll},]$/u.test(line) && !/\.\.\.|…/.test(line);
      const runsOn = /\S/.test(line) && (unfinished ? /^\S/ : /^\p{Ll}/u).test(next) && !NUMBERED.test(next);
      return line + (runsOn ? ' ' : '\n');
    })
    .join('');
}

/** Puts back the blank line before a numbered paragraph, which a PDF's text lacks. */
export const paragraphed = (text: string): string => text.replace(/(?<!\n)\n(?=\d{1,3}\. +\p{Lu})/gu, '\n\n');
