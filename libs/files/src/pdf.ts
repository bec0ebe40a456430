import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import type { Pages } from './extract.js';
import { Refusal } from './unreadable.js';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** Registries and scanners stamp a line or two of real text on a scanned page. */
const LONGEST_STAMP = 200;
/** Larger than a seal or a signature. */
const SCAN_PIXELS = 400_000;

export async function readPdf(bytes: Uint8Array, checkLength: (pages: number) => void): Promise<Pages> {
  // Loaded apart, so that a fault of the library's is not blamed on the file.
  await getResolvedPDFJS();
  // The library takes over the array that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(refuse);
  try {
    checkLength(pdf.numPages);
    const pages: string[] = [];
    const pagesWithoutText: number[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const text = await textOf(page);
      pages.push(text);
      if (!text || (text.length <= LONGEST_STAMP && (await showsScan(page)))) pagesWithoutText.push(number);
      page.cleanup();
    }
    if (pages.length > 0 && pagesWithoutText.length === pages.length)
      throw new Refusal(
        'scanned',
        'is scanned or blank: no page has text. Run OCR on it first.',
        pages.length,
      );
    return { pages, pagesWithoutText };
  } catch (error) {
    return refuse(error);
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function refuse(error: unknown): never {
  if (error instanceof Refusal) throw error;
  if (error instanceof Error && error.name === 'PasswordException')
    throw new Refusal('encrypted', 'is encrypted. Save a copy with no password.');
  throw new Refusal('corrupt', 'is corrupt: it cannot be read as a PDF.');
}

async function textOf(page: Page): Promise<string> {
  const { items } = await page.getTextContent();
  return items
    .map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''))
    .join('')
    .trim();
}

async function showsScan(page: Page): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  return fnArray.some((operator, index) => {
    if (operator === OPS.paintImageMaskXObject) {
      const [{ width, height }] = argsArray[index] as [{ width: number; height: number }];
      return width * height >= SCAN_PIXELS;
    }
    if (operator !== OPS.paintImageXObject) return false;
    const [, width, height] = argsArray[index] as [string, number, number];
    return width * height >= SCAN_PIXELS;
  });
}
