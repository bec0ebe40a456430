import type { PrintedPage, Word } from '../../layout/printed.js';
import type { Box } from './boxes.js';
import { floats, type Pdfium } from './pdfium.js';

const [TEXT, PATH, IMAGE, FORM] = [1, 2, 3, 5];
/** Shares of the page. */
const [LEAST_PICTURE, WHOLE_PAGE, TYPED_OVER] = [0.02, 0.5, 0.6];
/** A rule or a box has five segments, and a line of letters drawn as outlines has hundreds. */
const [SEGMENTS_OF_A_BOX, SEGMENTS_OF_A_LINE] = [6, 250];
const [DRAWN_WIDTH, DARK, GREY_BITMAP, WHITE] = [800, 170, 1, 0xffffffff];
const FEW_WORDS = 12;
const HIGHEST_STRIP = 45;

/** Part of a page from side to side, in shares of the page's longer edge, from its top. */
export interface Band {
  top: number;
  foot: number;
}

export interface Drawn {
  texts: number[];
  /** The rules and boxes that lie on the page itself. */
  boxes: number[];
  pictures: (Box & { area: number })[];
  segments: number;
}

export function drawnOn(pdfium: Pdfium, page: number): Drawn {
  const drawn: Drawn = { texts: [], boxes: [], pictures: [], segments: 0 };
  const visit = (object: number, scale: number, outermost: number): void => {
    const type = pdfium._FPDFPageObj_GetType(object);
    if (type === TEXT) drawn.texts.push(object);
    else if (type === PATH) {
      const segments = pdfium._FPDFPath_CountSegments(object);
      if (segments > SEGMENTS_OF_A_BOX) drawn.segments += segments;
      else if (object === outermost) drawn.boxes.push(object);
    } else if (type === IMAGE || type === FORM) {
      pdfium._FPDFPageObj_GetMatrix(object, pdfium.scratch);
      const [a = 0, b = 0, c = 0, d = 0] = floats(pdfium, 4);
      const area = scale * Math.abs(a * d - b * c);
      const inside = type === FORM ? pdfium._FPDFFormObj_CountObjects(object) : 0;
      for (let index = 0; index < inside; index++)
        visit(pdfium._FPDFFormObj_GetObject(object, index), area, outermost);
      if (type === FORM) return;
      const { scratch } = pdfium;
      pdfium._FPDFPageObj_GetBounds(outermost, scratch, scratch + 4, scratch + 8, scratch + 12);
      const [left = 0, bottom = 0, right = 0, top = 0] = floats(pdfium, 4);
      drawn.pictures.push({ area, left, bottom, right, top });
    }
  };
  for (let index = 0, count = pdfium._FPDFPage_CountObjects(page); index < count; index++) {
    const object = pdfium._FPDFPage_GetObject(page, index);
    visit(object, 1, object);
  }
  return drawn;
}

/** Draws the page without its typed text, and counts the lines of print that are left. */
function inkOf(
  pdfium: Pdfium,
  page: number,
  texts: number[],
  height: number,
): { lines: number; share: number } {
  for (const object of texts) pdfium._FPDFPageObj_SetIsActive(object, 0);
  const bitmap = pdfium._FPDFBitmap_CreateEx(DRAWN_WIDTH, height, GREY_BITMAP, 0, 0);
  pdfium._FPDFBitmap_FillRect(bitmap, 0, 0, DRAWN_WIDTH, height, WHITE);
  pdfium._FPDF_RenderPageBitmap(bitmap, page, 0, 0, DRAWN_WIDTH, height, 0, 0);
  const [start, stride] = [pdfium._FPDFBitmap_GetBuffer(bitmap), pdfium._FPDFBitmap_GetStride(bitmap)];
  const pixels = pdfium.HEAPU8.subarray(start, start + stride * height);
  let [lines, dark, busyRows] = [0, 0, 0];
  for (let y = 0; y <= height; y++) {
    let strokes = 0;
    for (let x = 1, at = y * stride + 1; x < DRAWN_WIDTH; x++, at++) {
      if ((pixels[at] ?? DARK) >= DARK) continue;
      dark++;
      if ((pixels[at - 1] ?? 0) >= DARK) strokes++;
    }
    // A line of print is a low band that is crossed by many strokes. A signature or a seal has few.
    if (strokes >= 35) busyRows++;
    else [lines, busyRows] = [lines + Number(busyRows >= 3 && busyRows <= 22), 0];
  }
  pdfium._FPDFBitmap_Destroy(bitmap);
  return { lines, share: dark / (DRAWN_WIDTH * height) };
}

/** Word prints a line's shadow or glow as a low picture behind the typed line. */
function isShadow({ left, bottom, right, top }: Box, words: readonly Word[], height: number): boolean {
  const typedOver = words
    .filter(({ baseline }) => height - baseline > bottom && height - baseline < top)
    .reduce((sum, word) => sum + Math.max(0, Math.min(right, word.right) - Math.max(left, word.left)), 0);
  return typedOver > (right - left) / 2;
}

/** Where the pictures are, if that is between the typed lines of an upright page. */
function bandOf(
  pdfium: Pdfium,
  page: number,
  pictures: readonly Box[],
  printed: PrintedPage,
): Band | undefined {
  pdfium._FPDF_GetPageBoundingBox(page, pdfium.scratch);
  const [, pageTop = 0] = floats(pdfium, 2);
  const top = pictures.reduce((least, each) => Math.min(least, pageTop - each.top), Infinity);
  const foot = pictures.reduce((most, each) => Math.max(most, pageTop - each.bottom), 0);
  const isTypedIn = printed.words.some(
    ({ baseline, turned }) => turned || (baseline > top && baseline < foot),
  );
  if (isTypedIn || pdfium._FPDFPage_GetRotation(page) !== 0) return undefined;
  const edge = Math.max(printed.width, printed.height);
  return { top: Math.max(0, top) / edge, foot: foot / edge };
}

/**
 * Whether the page shows print that is not among its words: a scan, a pasted passage or outlines. If all of
 * it is in one `band`, the rest of the page was read.
 */
export function unreadPrint(
  pdfium: Pdfium,
  page: number,
  printed: PrintedPage,
  { texts, pictures, segments }: Drawn,
): { unread: boolean; band?: Band } {
  const { width, height, words } = printed;
  const hasOutlines = segments >= SEGMENTS_OF_A_LINE;
  if (pictures.length === 0 && !hasOutlines) return { unread: false };
  const upright = words.filter(({ turned }) => !turned);
  const baselines = [...new Set(upright.map(({ baseline }) => Math.round((height - baseline) / 36)))];
  // A watermark, or a scan that already has its text, lies under typed lines for most of its height.
  const bare = pictures.filter((picture) => {
    const { bottom, top } = picture;
    if (top - bottom < HIGHEST_STRIP) return !isShadow(picture, upright, height);
    const typed = baselines.filter((band) => band * 36 > bottom && band * 36 < top);
    return typed.length * 36 < (top - bottom) * TYPED_OVER;
  });
  const share = bare.reduce((sum, { area }) => sum + area, 0) / (width * height);
  // Word can print a line with an effect as nothing but a low, wide picture.
  const hasStrip = bare.some(
    ({ area, bottom, top }) =>
      top - bottom > 8 && top - bottom < HIGHEST_STRIP && area / (top - bottom) > width * 0.3,
  );
  if (!hasStrip && share < LEAST_PICTURE && !hasOutlines) return { unread: false };
  const isTyped = words.length > FEW_WORDS;
  if (share >= WHOLE_PAGE && !isTyped) return { unread: true };
  const ink = inkOf(
    pdfium,
    page,
    texts,
    Math.min(DRAWN_WIDTH * 4, Math.ceil((DRAWN_WIDTH * height) / width)),
  );
  const isMostlyPicture = share >= WHOLE_PAGE || (share >= LEAST_PICTURE * 5 && words.length === 0);
  const unread =
    ink.lines >= (hasStrip || hasOutlines || !isTyped ? 1 : 2) || (isMostlyPicture && ink.share > 0.01);
  const isFigure = unread && isTyped && !hasOutlines && !hasStrip && !isMostlyPicture;
  return { unread, band: isFigure ? bandOf(pdfium, page, pictures, printed) : undefined };
}
