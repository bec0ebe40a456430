import { matchQuotation, type Authority } from '#citations';
import type { Check, DocReply, JudgmentPassage, ParagraphCheck, QuotationCheck } from '#contracts';
import { cut } from '#turns';
import { likelyStretches, stretchAtOpening } from './likely-stretches.js';

export interface TextChecks {
  paragraphs: ParagraphCheck[];
  quotations: QuotationCheck[];
}

type Claims = Pick<Authority, 'pinpoints' | 'quotations'>;

const MOST_PARAGRAPHS = 12;
const MOST_QUOTATIONS = 20;
const MOST_CHANGES = 8;

/** A slice of a string keeps the whole of it alive, and a judgment can be megabytes long. */
const excerpt = (text: string, most: number): string =>
  Buffer.from(cut(text.replace(/\s+/g, ' ').trim(), most)).toString();

/** The ends of a range stand for all of it. The highest are kept, since they are the ones that can be missing. */
function paragraphNumbers({ pinpoints }: Claims): number[] {
  const ends = pinpoints.flatMap(({ unit, first, last }) => (unit === 'paragraph' ? [first, last] : []));
  return [...new Set(ends)].sort((a, b) => a - b).slice(-MOST_PARAGRAPHS);
}

export function needsText(claims: Claims): boolean {
  return claims.quotations.length > 0 || paragraphNumbers(claims).length > 0;
}

export function uncheckedText(claims: Claims): TextChecks {
  return {
    paragraphs: paragraphNumbers(claims).map((number) => ({ number, check: 'NOT_CHECKED' })),
    quotations: claims.quotations.map(({ text }) => ({ text: excerpt(text, 600), check: 'NOT_CHECKED' })),
  };
}

/** Runs in the broker, on the judgment fetched by its id: a quotation is never sent anywhere. */
export function checkText(claims: Claims, doc: DocReply): TextChecks {
  const unchecked = uncheckedText(claims);
  if (doc.passages.length === 0) return unchecked;
  const stretchesFor = likelyStretches(claims.quotations.length > 0 ? doc.passages : []);
  return {
    paragraphs: unchecked.paragraphs.map(({ number }) => checkParagraph(number, doc)),
    quotations: unchecked.quotations.map((quotation, index) => {
      const whole = claims.quotations[index];
      if (!whole || index >= MOST_QUOTATIONS) return quotation;
      const within = (stretches: JudgmentPassage[][]) => checkQuotation(whole.text, stretches, doc.cut);
      // A match anywhere is a match. Only a difference needs the rest of the judgment.
      const first = within([stretchAtOpening(doc.passages, whole.text)]);
      return { ...quotation, ...(first.check === 'MATCHES' ? first : within(stretchesFor(whole.text))) };
    }),
  };
}

/** A numbered list in an unnumbered judgment is not the judgment's numbering. */
function isNumbered(passages: readonly JudgmentPassage[]): boolean {
  const first = passages.findIndex(({ paragraph }) => paragraph !== null);
  const numbers = new Set(passages.flatMap(({ paragraph }) => paragraph ?? []));
  const length = (some: readonly JudgmentPassage[]) => some.reduce((sum, { text }) => sum + text.length, 0);
  const preamble = length(passages.slice(0, first));
  return numbers.size > 1 && (preamble < 5000 || preamble < length(passages) / 2);
}

function checkParagraph(number: number, { passages, cut: isCut }: DocReply): ParagraphCheck {
  const found = passages.find(({ paragraph }) => paragraph === number);
  if (found) return { number, check: 'MATCHES', passage: excerpt(found.text, 240) };
  // A gap in the numbering is more often the copy's fault than counsel's.
  if (!isNumbered(passages) || passages.some(({ paragraph }) => (paragraph ?? 0) > number))
    return { number, check: 'NOT_ON_RECORD' };
  return { number, check: isCut ? 'NOT_CHECKED' : 'DIFFERS' };
}

function checkQuotation(
  quotation: string,
  stretches: JudgmentPassage[][],
  isCut: boolean,
): Omit<QuotationCheck, 'text'> {
  const [nearest] = stretches
    .flatMap((passages) => {
      const match = matchQuotation(
        quotation,
        passages.map(({ text }) => text),
      );
      if (match.result === 'not_found') return [];
      const distance = match.result === 'match' ? 0 : match.changes.length;
      return { match, distance, paragraph: passages[match.passage]?.paragraph ?? undefined };
    })
    .sort((a, b) => a.distance - b.distance);
  if (!nearest) return { check: isCut ? 'NOT_CHECKED' : 'DIFFERS' };
  const { match, paragraph } = nearest;
  const place = { passage: excerpt(match.context, 1200), ...(paragraph !== undefined && { paragraph }) };
  if (match.result === 'match') return { check: 'MATCHES', ...place };
  const changes = match.changes
    .slice(0, MOST_CHANGES)
    .map(({ quoted, source }) => ({ quoted: excerpt(quoted, 120), judgment: excerpt(source, 120) }));
  return { check: 'DIFFERS', ...place, changes };
}

const WORST_FIRST: readonly Check[] = ['DIFFERS', 'NOT_CHECKED', 'NOT_ON_RECORD', 'MATCHES'];

export function worstOf(checks: readonly { check: Check }[]): Check {
  return WORST_FIRST.find((worst) => checks.some(({ check }) => check === worst)) ?? 'NOT_CHECKED';
}

const worstOfAll = (checks: TextChecks): Check => worstOf([...checks.paragraphs, ...checks.quotations]);

export const anyDiffers = (checks: TextChecks): boolean => worstOfAll(checks) === 'DIFFERS';
export const allMatch = (checks: TextChecks): boolean => worstOfAll(checks) === 'MATCHES';
