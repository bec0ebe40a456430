import type { JudgmentPassage } from '#contracts';

/** In characters. A stretch is two blocks, so a quotation no longer than one lies wholly in some stretch. */
const BLOCK = 30_000;
const STRETCHES = 3;
const MOST_PROBES = 60;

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

/**
 * Aligning a quotation with a whole 3 MB judgment takes a second and 200 MB. This gives, for each
 * quotation, the few stretches that share most words with it; a judgment of usual length is one stretch.
 */
export function likelyStretches(
  passages: readonly JudgmentPassage[],
): (quotation: string) => JudgmentPassage[][] {
  const blocks = blocksOf(passages);
  if (blocks.length <= 2 * STRETCHES) return () => [[...passages]];
  const letters = blocks.map((block) => lettersOf(block.map(({ text }) => text).join('')));
  return (quotation) => {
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
