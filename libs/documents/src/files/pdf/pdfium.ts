import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { init } from '@embedpdf/pdfium';
import { Refusal } from '../unreadable.js';

/** The part of PDFium's C interface that is used here. Handles, pointers and flags are all numbers. */
type Call =
  | `FPDF_${'LoadMemDocument' | 'GetLastError' | 'GetPageCount' | 'CloseDocument'}`
  | `FPDF_${'LoadPage' | 'ClosePage' | 'GetPageBoundingBox' | 'RenderPageBitmap'}`
  | `FPDFText_${'LoadPage' | 'ClosePage' | 'CountChars' | 'GetUnicode' | 'GetTextObject' | 'GetFontSize'}`
  | `FPDFText_${'GetMatrix' | 'GetCharOrigin' | 'GetLooseCharBox' | 'GetFontInfo'}`
  | `FPDFPage_${'CountObjects' | 'GetObject' | 'GetAnnotCount' | 'GetRotation'}`
  | `FPDFPageObj_${'GetType' | 'GetBounds' | 'GetMatrix' | 'GetFillColor' | 'SetIsActive'}`
  | `FPDFFormObj_${'CountObjects' | 'GetObject'}`
  | `FPDFBitmap_${'CreateEx' | 'FillRect' | 'GetBuffer' | 'GetStride' | 'Destroy'}`
  | `FPDF_${'GetPageWidthF' | 'GetPageHeightF' | 'PageToDevice'}`
  | 'EPDF_PNG_EncodeRGBA'
  | `FPDFPath_${'CountSegments' | 'GetDrawMode'}`
  | 'FPDFTextObj_GetFont'
  | 'malloc'
  | 'free';

/** The WebAssembly module itself, since the package's wrappers cost more than most of the calls. */
export type Pdfium = Record<`_${Call}`, (...values: number[]) => number> & {
  HEAPU8: Uint8Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
  /** Room for a call to write its answer in. */
  scratch: number;
};

export const SCRATCH_BYTES = 256;
const PASSWORD_ERROR = 4;
/** PDFium forgets a font when the last page that uses it is closed, and would load it again for every page. */
const PAGES_KEPT_OPEN = 2;

let loaded: Promise<Pdfium> | undefined;

async function load(): Promise<Pdfium> {
  const wasmBinary = await readFile(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'));
  const wrapped = await init({ wasmBinary });
  wrapped.PDFiumExt_Init();
  const pdfium = wrapped.pdfium as unknown as Pdfium & { wasmExports: Record<string, unknown> };
  // The package is a debug build, which checks the arguments of each call.
  for (const [name, call] of Object.entries(pdfium.wasmExports))
    Object.assign(pdfium, { [`_${name}`]: call });
  pdfium.scratch = pdfium._malloc(SCRATCH_BYTES);
  return pdfium;
}

export const corrupt = (): Refusal => new Refusal('corrupt', 'is corrupt: it cannot be read as a PDF.');

export interface OpenPdf {
  pdfium: Pdfium;
  pageCount: number;
  /** Undefined for a page that is too damaged to load. */
  withPage: <T>(number: number, use: (page: number, text: number) => T) => T | undefined;
}

export async function withPdf<T>(bytes: Uint8Array, use: (pdf: OpenPdf) => T | Promise<T>): Promise<T> {
  const pdfium = await (loaded ??= load());
  const copy = pdfium._malloc(bytes.length);
  pdfium.HEAPU8.set(bytes, copy);
  const document = pdfium._FPDF_LoadMemDocument(copy, bytes.length, 0);
  const open: number[] = [];
  const closeAllBut = (kept: number) => {
    for (const page of open.splice(0, open.length - kept)) pdfium._FPDF_ClosePage(page);
  };
  try {
    if (!document && pdfium._FPDF_GetLastError() === PASSWORD_ERROR)
      throw new Refusal('encrypted', 'is encrypted. Save a copy with no password.');
    if (!document) throw corrupt();
    const withPage: OpenPdf['withPage'] = (number, usePage) => {
      const page = pdfium._FPDF_LoadPage(document, number - 1);
      if (!page) return undefined;
      open.push(page);
      const text = pdfium._FPDFText_LoadPage(page);
      try {
        return usePage(page, text);
      } finally {
        pdfium._FPDFText_ClosePage(text);
        closeAllBut(PAGES_KEPT_OPEN);
      }
    };
    return await use({ pdfium, pageCount: pdfium._FPDF_GetPageCount(document), withPage });
  } finally {
    closeAllBut(0);
    pdfium._FPDF_CloseDocument(document);
    pdfium._free(copy);
  }
}

/** The numbers that the last call wrote. */
export function floats({ HEAPF32, scratch }: Pdfium, count: number): number[] {
  const numbers = [];
  for (let at = 0; at < count; at++) numbers.push(HEAPF32[scratch / 4 + at] ?? 0);
  return numbers;
}
