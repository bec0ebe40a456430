import { isUtf8 } from 'node:buffer';
import { readPlainText } from '../layout/plain-text.js';
import type { Reading } from '../layout/reading.js';
import { isGarbled } from './garbled.js';
import type { Band } from './pdf/ink.js';
import { Refusal, type Unreadable, type UnreadableCause } from './unreadable.js';

export type FileFormat = 'text' | 'pdf' | 'word';

/** A picture among typed words that may hold a passage: a Word file's own, or a band of a PDF's page. */
export type Picture = {
  page: number;
  /** Its offset in the reading's text, for `withOcr`. */
  at: number;
} & ({ bytes: Uint8Array } | { band: Band });

export interface Extracted {
  ok: true;
  format: FileFormat;
  reading: Reading;
  /** The reading's text by page, with plain line ends. Page 1 is at index 0. */
  pages: string[];
  /** The pages that show words which were not read: a scan, outlines, a broken font or a picture. */
  pagesWithoutText: number[];
  pictures: Picture[];
}

/** What a format's reader gives. */
export interface Read {
  reading: Reading;
  unread: number[];
  pictures: Picture[];
}

export const MAX_FILE_BYTES = 100 * 1024 * 1024;
export const MAX_FILE_PAGES = 5000;

const SHORTEST_PASSAGE = 60;
const MOST_STRAY_SHARE = 0.15;
const ZIP = 'PK\x03\x04';
const WEB_PAGE = /^(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)/i;
const SAVE_AS = 'Save it as .docx, PDF or plain text.';

/** Files that are known by their first bytes, and that hold no text we can read. */
const REFUSED: [signature: RegExp, cause: UnreadableCause, message: string][] = [
  [
    /^(?:\x89PNG|\xff\xd8\xff|II\*\0|MM\0\*)/,
    'scanned',
    'is a picture, such as a scan, and has no text. Run OCR on it first.',
  ],
  [
    /^PK[^]{28}mimetypeapplication\/vnd\.oasis/,
    'unsupported',
    `is in OpenDocument format, such as .odt. ${SAVE_AS}`,
  ],
  [/^\xd0\xcf/, 'unsupported', `is in an old Office format, such as .doc. ${SAVE_AS}`],
  [/^\{\\rtf/, 'unsupported', `is in Rich Text Format. ${SAVE_AS}`],
];

/** Reads a PDF, Word or text file, or throws a `Refusal`. The bytes decide the format. */
export async function extract(bytes: Uint8Array, name: string, maxPages: number): Promise<Extracted> {
  if (bytes.length === 0) throw new Refusal('empty', 'is empty.');
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const format = formatOf(buffer, name);
  const { reading, unread, pictures } = await READERS[format](buffer, maxPages);
  const pages = reading.text.replace(/\r\n?/g, '\n').split('\f');
  refuseMorePages(pages.length, maxPages);
  if (unread.length === 0 && reading.text.trim() === '')
    throw new Refusal('empty', 'is empty: it has no text.');
  const garbled = format === 'text' ? [] : garbledPages(reading, pages);
  const pagesWithoutText = [...new Set([...unread, ...garbled])].sort((a, b) => a - b);
  const amongWords = pictures.filter(({ page }) => !garbled.includes(page) || format === 'word');
  return { ok: true, format, reading, pages, pagesWithoutText, pictures: amongWords };
}

/** The same, with a refusal as plain data that names the file. */
export async function extractPages(
  bytes: Uint8Array,
  name: string,
  { maxBytes = MAX_FILE_BYTES, maxPages = MAX_FILE_PAGES } = {},
): Promise<Extracted | Unreadable> {
  if (bytes.length > maxBytes) return tooLarge(name, maxBytes);
  return extract(bytes, name, maxPages).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    const { why, message, pageCount } = error;
    return { ok: false, cause: why, message: `${name} ${message}`, ...(pageCount && { pageCount }) };
  });
}

/** For a caller that knows the size before it has read the bytes. */
export function tooLarge(name: string, maxBytes = MAX_FILE_BYTES): Unreadable {
  const limit = maxBytes >= 2 ** 20 ? `${+(maxBytes / 2 ** 20).toFixed(1)} MB` : `${maxBytes} bytes`;
  return { ok: false, cause: 'too_large', message: `${name} is too large: the limit is ${limit}.` };
}

/** The libraries are slow to load, so each waits for a file that needs it. */
const READERS: Record<FileFormat, (bytes: Buffer, maxPages: number) => Promise<Read>> = {
  pdf: async (bytes, maxPages) =>
    (await import('./pdf/read-pdf.js')).readPdf(bytes, (count) => refuseMorePages(count, maxPages)),
  word: async (bytes) => (await import('./word/read-word.js')).readWord(bytes),
  text: async (bytes) => ({
    reading: readPlainText((await decodeText(bytes)).replace(/\f[\r\n]*$/, '')),
    unread: [],
    pictures: [],
  }),
};

/** One passage may be in a broken font, on a page that is otherwise sound. */
function garbledPages({ text, blocks }: Reading, pages: string[]): number[] {
  const passages = blocks.filter(
    ({ start, end }) => end - start > SHORTEST_PASSAGE && isGarbled(text.slice(start, end)),
  );
  return [
    ...passages.map(({ page }) => page),
    ...pages.flatMap((page, index) => (isGarbled(page) ? index + 1 : [])),
  ];
}

/** The ending of a marked-up copy of this file, if one can be made. */
export function markupEnding(bytes: Buffer): 'docx' | 'pdf' | undefined {
  const head = bytes.toString('latin1', 0, 1024);
  return head.startsWith(ZIP) ? 'docx' : head.includes('%PDF-') ? 'pdf' : undefined;
}

function formatOf(bytes: Buffer, name: string): FileFormat {
  const head = bytes.toString('latin1', 0, 1024);
  if (/^\s*%PDF-/.test(head) || (head.includes('%PDF-') && /\.pdf$/i.test(name))) return 'pdf';
  const refused = REFUSED.find(([signature]) => signature.test(head));
  if (refused?.[1] === 'unsupported' && bytes.includes('EncryptedPackage', 0, 'utf16le'))
    throw new Refusal('encrypted', 'is encrypted. Save a copy with no password.');
  if (refused) throw new Refusal(refused[1], refused[2]);
  if (head.startsWith(ZIP)) return 'word';
  // A failed download often leaves a web page under the document's name.
  const claimed = /\.(pdf|docx)$/i.exec(name)?.[1];
  if (claimed) throw new Refusal('corrupt', `is corrupt, or is not a ${claimed.toUpperCase()} file at all.`);
  // Read as text, its tags would hide names and block quotations.
  if (WEB_PAGE.test(head)) throw new Refusal('unsupported', `is a web page. ${SAVE_AS}`);
  return 'text';
}

async function decodeText(bytes: Buffer): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const text = legacyHookDecode(bytes, 'utf-8');
  if (!text.includes('\0') && (isUtf8(bytes) || !text.includes('\uFFFD'))) return text;
  if (isAnsi(text)) return legacyHookDecode(bytes, 'windows-1252');
  throw new Refusal(
    'corrupt',
    'is corrupt, or its encoding is not UTF-8, UTF-16 or Western ANSI. Save it as UTF-8 text, .docx or PDF.',
  );
}

/** Notepad's "ANSI" is English with a few stray bytes. Damaged UTF-8 has some whole characters too. */
function isAnsi(asUtf8: string): boolean {
  const strays = asUtf8.length - asUtf8.replaceAll('\uFFFD', '').length;
  return !/[^\t\n\f\r -~\uFFFD]/.test(asUtf8) && strays <= asUtf8.length * MOST_STRAY_SHARE;
}

export function refuseMorePages(count: number, most: number): void {
  if (count > most)
    throw new Refusal('too_large', `is too large: it has ${count} pages, and the limit is ${most}.`);
}
