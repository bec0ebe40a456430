import type { Paragraph } from './paragraphs.js';
import { endsSentence, opensWithLabel } from './wording.js';

/** How a paragraph is set. Lengths are in points. */
export interface Setting {
  paragraph: Paragraph;
  /** Where its wrapped lines start. Unknown for one printed line, whose indent may be a first line's. */
  edge?: number;
  /** Where its first line starts. */
  first: number;
  size: number;
  italic: boolean;
  /** A box, a border or a shade lies around it, or it is centred or narrowed from the right. */
  framed?: boolean;
}

export const LEAST_INDENT = 9;
const OPENS_QUOTE = /^(?:\S{1,6}\s+)?[.…\s]*[“"‘']/;
const CLOSES_QUOTE = /[”"’'][.\s]*[⁰¹²³⁴-⁹]*$/;
const ANNOUNCES =
  /(?::\s?[-–—]*|[–—]|\b(?:thus|follows|under|below)\s?[.,-]?)[⁰¹²³⁴-⁹]*(?:\s?\([^()]{1,60}\))?$/;
/** Numbered paragraphs are another's words only if the sentence before them says so. */
const REPORTS_WORDS =
  /\b(?:held|holds?|observ\w+|reads?|reproduced|extract\w*|quoted?|opined|ruled|laid down|provides|paras?|paragraphs?)\b/i;
const ARGUES = /\b(?:submi(?:ts?|tted|ssions?)|contend\w*|contentions?|grounds|pray\w*|reasons)\b/i;

function isSetOff({ edge, first, size, italic }: Setting, from: Setting): boolean {
  const indent = (edge ?? first) - (from.edge ?? from.first);
  return (
    indent >= LEAST_INDENT ||
    (indent > -LEAST_INDENT && (size < from.size * 0.94 || (italic && !from.italic)))
  );
}

/** A number that hangs in the margin, where the body's did, is the body's. */
function isNextOfBody({ paragraph, edge = 0, first }: Setting, body: Setting): boolean {
  const isNumbered = (text: string): boolean => /^\d{1,3}\s/.test(text) || opensWithLabel(text);
  const hangs = edge - first >= LEAST_INDENT && first <= body.first + 2;
  return hangs && isNumbered(paragraph.text) && isNumbered(body.paragraph.text);
}

/** An indent alone may be a list or a first line, so the words around it must agree. */
function opensQuotation(setting: Setting, last: Paragraph, body: Setting, outer: Setting): boolean {
  const { text, page } = setting.paragraph;
  const leadIn = last.text.slice(-160);
  const announced = ANNOUNCES.test(leadIn);
  if (OPENS_QUOTE.test(text) && !opensWithLabel(text))
    return isSetOff(setting, body) || (announced && isSetOff(setting, outer));
  if (!isSetOff(setting, body) || isNextOfBody(setting, body)) return false;
  if (opensWithLabel(text))
    return (
      announced && (OPENS_QUOTE.test(text) || (REPORTS_WORDS.test(leadIn) && !ARGUES.test(leadIn.slice(-60))))
    );
  if (announced)
    return setting.edge !== undefined || Math.abs(setting.first - body.first) > 2 || body.edge === undefined;
  return (
    setting.edge !== undefined &&
    last.role === 'body' &&
    last.page === page &&
    endsSentence(last.text) &&
    text.length > 60
  );
}

function carriesOn(setting: Setting, last: Setting, body: Setting): boolean {
  const { text } = setting.paragraph;
  if (OPENS_QUOTE.test(text) && Math.abs(setting.first - last.first) < LEAST_INDENT) return true;
  if (!isSetOff(setting, body)) return false;
  if (isNextOfBody(setting, body)) return false;
  if (CLOSES_QUOTE.test(last.paragraph.text.slice(-12)))
    return setting.edge !== undefined && !/^[([]\s*(?:emphasis|underlin)/i.test(text);
  // One line that starts where the body's paragraphs do, with a number of theirs, is one of them.
  return setting.edge !== undefined || Math.abs(setting.first - body.first) > 2 || !opensWithLabel(text);
}

/** One line says little about the margin, unless it lies further out than the margin so far. */
function marginAfter({ edge, first, paragraph }: Setting, margin: number | undefined): number | undefined {
  if (edge !== undefined || paragraph.continues) return edge ?? first;
  return margin === undefined ? undefined : Math.min(first, margin);
}

/** Gives the role of quotation to the paragraphs that are set off from the body before them. */
export function markQuotations(settings: readonly Setting[]): void {
  let body: Setting | undefined;
  let outer: Setting | undefined;
  let last: Setting | undefined;
  for (const setting of settings) {
    const { paragraph } = setting;
    const inQuotation = last?.paragraph.role === 'quotation';
    if (paragraph.continues && last) paragraph.role = last.paragraph.role;
    else if (
      last &&
      body &&
      outer &&
      (paragraph.role === 'body' || inQuotation || OPENS_QUOTE.test(paragraph.text))
    ) {
      const quoted = inQuotation
        ? carriesOn(setting, last, body)
        : opensQuotation(setting, last.paragraph, body, outer);
      if (quoted) paragraph.role = 'quotation';
    }
    last = setting;
    if (
      paragraph.role === 'quotation' ||
      (paragraph.role === 'heading' && body && !ANNOUNCES.test(paragraph.text.slice(-80)))
    )
      continue;
    body = { ...setting, edge: marginAfter(setting, body?.edge) };
    if (!outer || !isSetOff(body, outer) || !opensWithLabel(paragraph.text)) outer = body;
  }
}
