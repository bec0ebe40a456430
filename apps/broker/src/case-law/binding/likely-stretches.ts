import type { JudgmentPassage } from '#contracts';

/** In characters. A stretch is two blocks, so a quotation no longer than one lies wholly in some stretch. */
const BLOCK = 30_000;
const STRETCHES = 3;
const MOST_PROBES = 60;
const OPENING_WORDS = 6;
const BETWEEN_WORDS = String.raw`[\s.,;:'’()-]{1,20}`;
/** More than is shown on either side of a match. */
const MARGIN = 400;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{M}]+/gu, '');

function blocksOf(passages: readonly JudgmentPassage[]): JudgmentPassage[][] {
  const blocks: JudgmentPassage[][] = [];
  let filled = BLOCK;
  for (const { paragraph, text } of passages)
    for (let start = 0; start < text.length;) {
      const space = text.indexOf(' ', start + BLOCK);
      const piece = text.slice(start, space < 0 ? undefined : space);
      if (filled >= BLOCK) {
        blocks.push([]);
        filled = 0;
      }
      blocks.at(-1)?.push({ paragraph, text: piece });
      filled += piece.length;
      start += piece.length;
    }
  return blocks;
}

/** Runs of three words, spread over the quotation. */
function probesOf(quotation: string): string[] {
  const words = quotation.split(/\s+/).map(lettersOf).filter(Boolean);
  const runs = words.slice(2).map((_, at) => words.slice(at, at + 3).join(''));
  const step = Math.ceil(runs.length / MOST_PROBES);
  return runs.length > 0 ? runs.filter((_, at) => at % step === 0) : [words.join('')];
}

/** The few passages where the quotation's opening words first stand, which is where an honest one is. */
export function stretchAtOpening(passages: readonly JudgmentPassage[], quotation: string): JudgmentPassage[] {
  const words = quotation.match(/[\p{L}\p{M}\p{N}]+/gu)?.slice(0, OPENING_WORDS) ?? [];
  const opening = new RegExp(words.join(BETWEEN_WORDS), 'i');
  const at = passages.findIndex(({ text }) => opening.test(text));
  if (at < 0) return [];
  let end = at + 1;
  for (let after = 0; end < passages.length && after < quotation.length + MARGIN; end++)
    after += passages[end]?.text.length ?? 0;
  let start = at;
  for (let before = 0; start > 0 && before < MARGIN;) before += passages[--start]?.text.length ?? 0;
  const stretch = passages.slice(start, end);
  return stretch.reduce((sum, { text }) => sum + text.length, 0) <= BLOCK ? stretch : [];
}

/**
 * Aligning a quotation with a whole 3 MB judgment takes a second and 200 MB. This gives, for each
 * quotation, the few stretches that share most words with it; a judgment of usual length is one stretch.
 */
export function likelyStretches(
  passages: readonly JudgmentPassage[],
): (quotation: string) => JudgmentPassage[][] {
  const blocks = blocksOf(passages);
  if (blocks.length <= 2 * STRETCHES) return () => [[...passages]];
  let letters: string[] | undefined;
  return (quotation) => {
    letters ??= blocks.map((block) => lettersOf(block.map(({ text }) => text).join('')));
    const probes = probesOf(quotation);
    const found = letters.map((block) => probes.map((probe) => block.includes(probe)));
    return found
      .slice(1)
      .map((next, at) => ({
        at,
        shared: next.filter((inNext, probe) => inNext || found[at]?.[probe]).length,
      }))
      .sort((a, b) => b.shared - a.shared)
      .slice(0, STRETCHES)
      .map(({ at }) => blocks.slice(at, at + 2).flat());
  };
}
