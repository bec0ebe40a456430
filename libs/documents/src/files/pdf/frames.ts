import type { Line } from '../../layout/lines.js';
import { floats, type Pdfium } from './pdfium.js';

const PATH = 2;
const SEGMENTS_OF_A_BOX = 6;
/** In points: the room between a frame and its text, and the height of the lowest line. */
const [PADDING, LEAST_HEIGHT] = [14, 8];
/** A page with more is a drawing or a ruled form. */
const MOST_FRAMES = 200;
const NEARLY_WHITE = 250;

/** Text that is pasted from a web page brings a white shade with it. */
function isSeen(pdfium: Pdfium, path: number): boolean {
  const { scratch } = pdfium;
  pdfium._FPDFPath_GetDrawMode(path, scratch, scratch + 4);
  if (pdfium.HEAPU8[scratch + 4]) return true;
  pdfium._FPDFPageObj_GetFillColor(path, scratch, scratch + 4, scratch + 8, scratch + 12);
  return [0, 4, 8].some((at) => (pdfium.HEAPU8[scratch + at] ?? 0) < NEARLY_WHITE);
}

/** Marks the lines that have a rule, or the edge of a box or a shade, just to their left. */
export function markFramed(pdfium: Pdfium, page: number, lines: Line[]): void {
  const { scratch } = pdfium;
  pdfium._FPDF_GetPageBoundingBox(page, scratch);
  const [pageLeft = 0, pageTop = 0] = floats(pdfium, 2);
  const sides: { left: number; top: number; foot: number }[] = [];
  for (let index = 0, count = pdfium._FPDFPage_CountObjects(page); index < count; index++) {
    const path = pdfium._FPDFPage_GetObject(page, index);
    if (
      pdfium._FPDFPageObj_GetType(path) !== PATH ||
      pdfium._FPDFPath_CountSegments(path) > SEGMENTS_OF_A_BOX
    )
      continue;
    pdfium._FPDFPageObj_GetBounds(path, scratch, scratch + 4, scratch + 8, scratch + 12);
    const [left = 0, bottom = 0, , top = 0] = floats(pdfium, 4);
    if (top - bottom < LEAST_HEIGHT || !isSeen(pdfium, path)) continue;
    if (sides.push({ left: left - pageLeft, top: pageTop - top, foot: pageTop - bottom }) > MOST_FRAMES)
      return;
  }
  for (const line of lines) {
    const isBeside = sides.some(
      ({ left, top, foot }) =>
        left < line.left + 1 && line.left - left < PADDING && top < line.baseline && line.baseline < foot,
    );
    if (isBeside) line.framed = true;
  }
}
