import type { PrintedPage, Word } from '../../layout/printed.js';
import { floats, type Pdfium, SCRATCH_BYTES } from './pdfium.js';

interface Face {
  bold: boolean;
  italic: boolean;
}

interface Style extends Face {
  size: number;
  /** Quarter turns from the horizontal, or -1 for a slant. */
  turn: number;
}

/** PDFium's code for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
const [SPACE, SOFT_HYPHEN, NO_BREAK_SPACE] = [0x20, 0xad, 0xa0];
const ITALIC_FLAG = 0x40;
const [COSINES, SINES] = [
  [1, 0, -1, 0],
  [0, 1, 0, -1],
];

function characterOf(code: number): string {
  if (code === LINE_END_HYPHEN || code === SOFT_HYPHEN) return '-';
  if (code > SPACE && code < 0x7f) return String.fromCharCode(code);
  if (code === SPACE || code === NO_BREAK_SPACE || (code >= 9 && code <= 13)) return ' ';
  if (code < SPACE || code > 0x10ffff) return '\uFFFD';
  return String.fromCodePoint(code).replace(/\s/, ' ');
}

function faceAt(pdfium: Pdfium, text: number, index: number): Face {
  const { scratch } = pdfium;
  const length = pdfium._FPDFText_GetFontInfo(text, index, scratch + 4, SCRATCH_BYTES - 4, scratch);
  const end = scratch + Math.min(4 + length, SCRATCH_BYTES);
  const name = Buffer.from(pdfium.HEAPU8.subarray(scratch + 4, end)).toString('latin1');
  const slants = length > 0 && ((pdfium.HEAPU8[scratch] ?? 0) & ITALIC_FLAG) !== 0;
  return { bold: /bold|black|demi/i.test(name), italic: slants || /italic|oblique/i.test(name) };
}

/** The words of a page in the order that they are drawn, measured along the way that most of them run. */
export function printedPage(pdfium: Pdfium, page: number, text: number, number: number): PrintedPage {
  const { scratch, _FPDFText_GetUnicode: codeAt, _FPDFText_GetTextObject: objectAt } = pdfium;
  const [single, double] = [scratch >> 2, scratch >> 3];
  const float = (index: number) => pdfium.HEAPF32[single + index] ?? 0;
  pdfium._FPDF_GetPageBoundingBox(page, scratch);
  const [pageLeft = 0, pageTop = 0, pageRight = 0, pageFoot = 0] = floats(pdfium, 4);
  // For each quarter turn, where the page starts along the lines and across them.
  const starts = [pageLeft, pageFoot, -pageRight, -pageTop];
  const tops = [-pageTop, pageLeft, pageFoot, -pageRight];

  const faces = new Map<number, Face>();
  const styleAt = (index: number, object: number): Style => {
    const font = pdfium._FPDFTextObj_GetFont(object);
    let face = faces.get(font);
    if (!face) faces.set(font, (face = faceAt(pdfium, text, index)));
    pdfium._FPDFText_GetMatrix(text, index, scratch);
    const [a, b, c, d] = [float(0), float(1), float(2), float(3)];
    const points = pdfium._FPDFText_GetFontSize(text, index);
    const quarters = Math.atan2(b * Math.sign(points), a * Math.sign(points)) / (Math.PI / 2);
    const turn = Math.abs(quarters - Math.round(quarters)) < 0.06 ? (Math.round(quarters) + 4) % 4 : -1;
    const size = Math.abs((points * (a * d - b * c)) / (Math.hypot(a, b) || 1));
    return { bold: face.bold, italic: face.italic, size: Math.round(size * 100) / 100, turn };
  };

  const words: Word[] = [];
  const turns: number[] = [];
  const counts = [0, 0, 0, 0];
  const add = (piece: string, first: number, last: number, style: Style, spaced: boolean): void => {
    const turn = Math.max(0, style.turn);
    const cos = COSINES[turn] ?? 1;
    const sin = SINES[turn] ?? 0;
    pdfium._FPDFText_GetCharOrigin(text, first, scratch, scratch + 8);
    const x = pdfium.HEAPF64[double] ?? 0;
    const y = pdfium.HEAPF64[double + 1] ?? 0;
    pdfium._FPDFText_GetLooseCharBox(text, last, scratch);
    const left = x * cos + y * sin - (starts[turn] ?? 0);
    const right =
      Math.max(float(0) * cos + float(1) * sin, float(2) * cos + float(3) * sin) - (starts[turn] ?? 0);
    const baseline = x * sin - y * cos - (tops[turn] ?? 0);
    // A font of drawn glyphs may claim any size, so the glyph's own height stands in.
    const size = style.size >= 2 ? style.size : Math.max(1, Math.abs(float(1) - float(3)));
    if (style.turn >= 0) counts[turn] = (counts[turn] ?? 0) + piece.length;
    const open = words.at(-1);
    const adjoins =
      open &&
      !spaced &&
      open.size === size &&
      Math.abs(open.baseline - baseline) < 0.5 &&
      Math.abs(left - open.right) < size * 0.15;
    if (adjoins && (open.source ?? 0) + open.text.length === first) {
      open.text += piece;
      open.right = right;
      return;
    }
    words.push({
      text: piece,
      left,
      right,
      baseline,
      size,
      spaced,
      bold: style.bold,
      italic: style.italic,
      underlined: false,
      turned: false,
      source: first,
    });
    turns.push(style.turn);
  };

  let style: Style = { bold: false, italic: false, size: 0, turn: 0 };
  let [piece, first, object, spaced] = ['', 0, 0, false];
  const count = pdfium._FPDFText_CountChars(text);
  for (let index = 0; index <= count; index++) {
    const code = index < count ? codeAt(text, index) : SPACE;
    const character = characterOf(code);
    const owner = character === ' ' ? object : objectAt(text, index);
    if (piece && (character === ' ' || owner !== object)) {
      add(piece, first, index - 1, style, spaced);
      piece = '';
      spaced = false;
    }
    if (character === ' ') {
      // PDFium also puts a line break before a raised mark, so its breaks are left to the positions.
      spaced ||= code !== 10 && code !== 13;
      continue;
    }
    if (owner !== object) style = styleAt(index, (object = owner));
    if (!piece) first = index;
    piece += character;
  }

  const main = counts.indexOf(Math.max(...counts));
  words.forEach((word, index) => (word.turned = turns[index] !== main));
  const [across, down] = [pageRight - pageLeft, pageTop - pageFoot];
  return { number, width: main % 2 ? down : across, height: main % 2 ? across : down, words };
}
