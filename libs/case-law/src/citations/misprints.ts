import type { Span } from '../text/patterns.js';

/** A number with letters that a scan takes for digits, a year in brackets with a space inside it, or "sec" for SCC. */
const MISPRINT =
  /\b(?=[OolI]{0,3}\d)(?=\d{0,3}[OolI])[\dOolI]{2,4}\b|[([](?:[12] \d{3}|[12]\d \d\d|[12]\d\d \d)[)\]]|sec(?<=\d{4} ?\) ?[\dI]{1,2}\ssec)(?=\s\d)|sec(?<=\d{4} ?\(\d{1,2}\)\ssec)(?=\s\d)/g;

/** Corrects misprinted numbers without moving any offset, and says where they are. */
export function withNumbersMended(text: string): { text: string; mended: Span[] } {
  const mended: Span[] = [];
  const right = text.replace(MISPRINT, (printed: string, start: number) => {
    mended.push({ start, end: start + printed.length });
    if (printed === 'sec') return 'SCC';
    return printed.includes(' ')
      ? `${printed.replace(' ', '')} `
      : printed.replace(/o/gi, '0').replace(/[lI]/g, '1');
  });
  return { text: right, mended };
}
