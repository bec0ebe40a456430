import { layOut } from '../../layout/lay-out.js';
import { type Sheet, sheetOf } from '../../layout/lines.js';
import type { Reading } from '../../layout/reading.js';
import type { Picture, Read } from '../extract.js';
import { Refusal } from '../unreadable.js';
import { framesOf, markFramed, markUnderlined } from './frames.js';
import { drawnOn, unreadPrint, type Band } from './ink.js';
import { printedLength } from './boxes.js';
import { corrupt, type OpenPdf, withPdf } from './pdfium.js';
import { printedPage } from './words.js';

/** Registries and scanners stamp a few lines of real text on a scanned page. */
const LONGEST_STAMP = 400;

export interface ReadSheet extends Sheet {
  unread: boolean;
  band?: Band;
  damaged?: true;
}

export function readSheet({ pdfium, withPage }: OpenPdf, number: number): ReadSheet {
  const sheet = withPage(number, (page, text) => {
    const printed = printedPage(pdfium, page, text, number);
    const drawn = drawnOn(pdfium, page);
    const { sides, rules } = framesOf(pdfium, page, drawn.boxes);
    markUnderlined(rules, printed.words);
    const read = sheetOf(printed);
    markFramed(sides, read.lines);
    return { ...read, ...unreadPrint(pdfium, page, printed, drawn) };
  });
  return sheet ?? { number, width: 0, height: 0, lines: [], asides: [], unread: true, damaged: true };
}

/** A picture's words go after the last block that is printed above it. */
function pictureOn(
  { number: page, width, height, lines, band }: ReadSheet,
  { text, blocks }: Reading,
): Picture | undefined {
  if (!band) return undefined;
  const above = lines.filter(({ baseline }) => baseline <= band.top * Math.max(width, height));
  let unplaced = printedLength(above.map((line) => line.text).join(''));
  const onPage = blocks.filter((block) => block.page === page);
  const at =
    unplaced === 0
      ? onPage[0]?.start
      : onPage.find(({ start, end }) => (unplaced -= printedLength(text.slice(start, end))) <= 0)?.end;
  return at === undefined ? undefined : { page, at, band };
}

export async function readPdf(bytes: Uint8Array, checkLength: (pages: number) => void): Promise<Read> {
  const sheets = await withPdf(bytes, (pdf) => {
    checkLength(pdf.pageCount);
    return Array.from({ length: pdf.pageCount }, (_, index) => readSheet(pdf, index + 1));
  });
  if (sheets.every(({ damaged }) => damaged)) throw corrupt();
  const unread = sheets.filter((sheet) => sheet.unread).map(({ number }) => number);
  const typed = ({ lines }: Sheet) => lines.reduce((sum, { text }) => sum + text.length, 0);
  if (unread.length > 0 && sheets.every((sheet) => typed(sheet) <= (sheet.unread ? LONGEST_STAMP : 0)))
    throw new Refusal('scanned', 'is scanned: no page has text. Run OCR on it first.', sheets.length);
  const reading = layOut(sheets, sheets.length);
  return { reading, unread, pictures: sheets.flatMap((sheet) => pictureOn(sheet, reading) ?? []) };
}
