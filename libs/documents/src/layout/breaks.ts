import type { Line } from './lines.js';
import { endsSentence, isUnfinished, opensWithLabel } from './wording.js';

/** The edges of a page's text, and the usual distance between its lines. */
export interface Frame {
  left: number;
  right: number;
  pitch: number;
}

/** The most that a double-spaced line advances, as a multiple of its size. */
const DOUBLE_SPACING = 2.6;
const HAS_PROSE = /(?: \p{Ll}+){2} |[,;] .* [Vv][Ss]?\. /u;

const isResized = (line: Line, last: Line): boolean => Math.abs(line.size - last.size) > last.size * 0.07;

/** The next word would have fitted. An indented line is taken to be as far in from the right. */
export function stopsShort(last: Line, next: Line, frame: Frame, widest = 0): boolean {
  const indent = Math.max(0, Math.min(last.left, next.left) - frame.left);
  return last.right + next.opening + last.size * 1.5 < Math.max(widest, next.right, frame.right - indent);
}

const readsOn = (last: Line, line: Line): boolean =>
  !opensWithLabel(line.text) &&
  !endsSentence(last.text) &&
  (isUnfinished(last.text) || /^(?:\p{Ll}|[([]\d{4}|V[Ss]?\.)/u.test(line.text));

/** Whether `line` opens a paragraph, after the lines of `open` in the same column. */
export function opensParagraph(
  line: Line,
  open: readonly Line[],
  below: Line | undefined,
  frame: Frame,
): boolean {
  const [last, before] = [open.at(-1) ?? line, open.at(-2)];
  const gap = line.baseline - last.baseline;
  const ended = endsSentence(last.text);
  const pitch = before ? last.baseline - before.baseline : Math.max(frame.pitch, last.size * 1.2);
  // Prose that fills its line goes on in the next, however widely this paragraph is spaced.
  const isFullProse =
    !ended &&
    (line.bold === last.bold || / [Vv][Ss]?\. /.test(last.text)) &&
    HAS_PROSE.test(last.text) &&
    !opensWithLabel(line.text) &&
    !isResized(line, last) &&
    last.right > frame.right - last.size * 2;
  // A block that is indented under "held that" finishes that sentence, and is still a paragraph of its own.
  const opensBlock =
    line.left - Math.max(last.textLeft, open[0]?.textLeft ?? 0) > line.size * 2 &&
    below !== undefined &&
    Math.abs(below.left - line.left) < 2 &&
    gap > (below.baseline - line.baseline) * 1.3;
  if (opensBlock) return true;
  const flows = readsOn(last, line) || isFullProse;
  if (gap > (flows ? Math.max(pitch * 2.2, last.size * DOUBLE_SPACING) : pitch * 1.3)) return true;
  if (
    flows &&
    !(last.bold && !line.bold && /^\p{Lu}/u.test(line.text) && !before && stopsShort(last, line, frame))
  )
    return false;
  if (isResized(line, last) && (ended || !before)) return true;
  if (stopsShort(last, line, frame, before?.right)) return true;
  const isLabelled = opensWithLabel(line.text);
  if (
    isLabelled &&
    (line.textLeft - line.left > line.opening + line.size * 0.6 ||
      /(?:[;,] (?:and|or)|[”"])$/.test(last.text))
  )
    return true;
  if (!ended) return isLabelled && before !== undefined && Math.abs(line.left - last.left) > line.size;
  if (isLabelled && !/^\p{Lu}\./u.test(line.text)) return true;
  if (below && !before && gap > (below.baseline - line.baseline) * 1.3) return true;
  const moved = line.left - (before ? last.left : last.textLeft);
  return (
    (before ? Math.abs(moved) : moved) > line.size * 0.7 ||
    (/:\W*$/.test(last.text) && line.italic !== last.italic)
  );
}

/** Whether `line`, at the top of a page or column, carries on the paragraph that `last` broke off. */
export function carriesOver(last: Line, line: Line, frame: Frame): boolean {
  if (readsOn(last, line)) return true;
  const isProse =
    !endsSentence(last.text) && /(?: \p{Ll}+){3} /u.test(last.text) && !/[\d)⁰¹²³⁴-⁹]$/.test(last.text);
  if (isResized(line, last) || (stopsShort(last, line, frame) && !isProse)) return false;
  if (!endsSentence(last.text))
    return !opensWithLabel(line.text) || line.textLeft - line.left < line.opening + line.size * 0.6;
  return !opensWithLabel(line.text) && Math.abs(line.left - last.left) < 2 && !/[:”"]\W*$/.test(last.text);
}
