import type { Line } from '../../layout/lines.js';
import type { Word } from '../../layout/printed.js';
import { floats, type Pdfium } from './pdfium.js';

/** In points: the room between a frame and its text, and the height of the lowest line. */
const [PADDING, LEAST_HEIGHT] = [14, 8];
/** A page with more is a drawing or a ruled form. */
const MOST_FRAMES = 200;
const NEARLY_WHITE = 250;
/** In points: the thickest underline, and how far below its words it can lie. */
const [THICKEST, LOWEST] = [3, 4];

/** In points, from the page's top left. */
interface Frame {
  left: number;
  right: number;
  top: number;
  foot: number;
}

/** Text that is pasted from a web page brings a white shade with it. */
function isSeen(pdfium: Pdfium, path: number): boolean {
  const { scratch } = pdfium;
  pdfium._FPDFPath_GetDrawMode(path, scratch, scratch + 4);
  if (pdfium.HEAPU8[scratch + 4]) return true;
  pdfium._FPDFPageObj_GetFillColor(path, scratch, scratch + 4, scratch + 8, scratch + 12);
  return [0, 4, 8].some((at) => (pdfium.HEAPU8[scratch + at] ?? 0) < NEARLY_WHITE);
}

/** Where a page's upright rules and boxes are, and its level rules. */
export function framesOf(pdfium: Pdfium, page: number, paths: number[]): { sides: Frame[]; rules: Frame[] } {
  const { scratch } = pdfium;
  pdfium._FPDF_GetPageBoundingBox(page, scratch);
  const [pageLeft = 0, pageTop = 0] = floats(pdfium, 2);
  const [sides, rules]: [Frame[], Frame[]] = [[], []];
  for (const path of paths) {
    pdfium._FPDFPageObj_GetBounds(path, scratch, scratch + 4, scratch + 8, scratch + 12);
    const [left = 0, bottom = 0, right = 0, top = 0] = floats(pdfium, 4);
    const kind = top - bottom >= LEAST_HEIGHT ? sides : top - bottom <= THICKEST && rules;
    if (!kind || kind.length > MOST_FRAMES || !isSeen(pdfium, path)) continue;
    kind.push({ left: left - pageLeft, right: right - pageLeft, top: pageTop - top, foot: pageTop - bottom });
  }
  return { sides: sides.length > MOST_FRAMES ? [] : sides, rules: rules.length > MOST_FRAMES ? [] : rules };
}

export function markUnderlined(rules: Frame[], words: Word[]): void {
  for (const { left, right, top, foot } of rules)
    for (const word of words) {
      const [drop, middle] = [(top + foot) / 2 - word.baseline, (word.left + word.right) / 2];
      if (drop >= 0 && drop < LOWEST && left < middle && middle < right) word.underlined = true;
    }
}

/** Marks the lines that have a rule, or the edge of a box or a shade, just to their left. */
export function markFramed(sides: Frame[], lines: Line[]): void {
  for (const { left, top, foot } of sides)
    for (const line of lines)
      if (left < line.left + 1 && line.left - left < PADDING && top < line.baseline && line.baseline < foot)
        line.framed = true;
}
