import type { DocReply } from '#contracts';
import type { Authority, Judgment, JudgmentText } from '#case-law';

/** Who decided a judgment, as one copy of its text has it. */
export interface Coram {
  judges: string[];
  /** False when others may have sat too. */
  whole: boolean;
  authors: string[];
  /** The day that the judgment itself prints. */
  date?: string;
  /** The courts that counsel gives it to, and that it never speaks of. */
  strangers?: string[];
}

export const describesBench = ({ described = [] }: Pick<Authority, 'described'>): boolean =>
  described.some(({ kind }) => kind === 'bench' || kind === 'judge');

const authorsOf = (text?: JudgmentText): string[] =>
  text?.opinions.flatMap(({ author }) => author || []) ?? [];

function strangersTo({ headnote, opinions, court }: Judgment, { described = [] }: Authority): string[] {
  const texts = [court, ...headnote, ...opinions.flatMap(({ passages }) => passages.map(({ text }) => text))];
  return described.flatMap((each) => {
    if (each.kind !== 'court') return [];
    const places = new RegExp(each.court.match(/\b(?!High|Court|and)\p{L}{3,}/gu)?.join('|') ?? '', 'i');
    return texts.some((text) => places.test(text)) ? [] : each.court;
  });
}

/** A report's head lists the whole bench. A court's copy may show only who signed one opinion, and OCR misreads. */
export function coramOf(text: Judgment, authority: Authority): Coram {
  const { bench, form, opinions, cut, scanned, date } = text;
  const isSignedByAll = bench.length > 1 && opinions.length === 1 && !opinions[0]?.kind && !cut;
  return {
    judges: bench,
    whole: !scanned && (form === 'report' || isSignedByAll),
    authors: authorsOf(text),
    ...(!cut && { strangers: strangersTo(text, authority) }),
    ...(date && !scanned && { date }),
  };
}

export const vendorsCoram = ({ bench }: DocReply, text?: JudgmentText): Coram => ({
  judges: bench,
  whole: false,
  authors: authorsOf(text),
});

/** The fullest of several copies' accounts. */
export const bestCoram = (corams: readonly Coram[]): Coram | undefined =>
  corams.toSorted(
    (a, b) =>
      b.judges.length - a.judges.length ||
      Number(b.whole) - Number(a.whole) ||
      b.authors.length - a.authors.length,
  )[0];
