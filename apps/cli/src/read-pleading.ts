import type { PageAccount } from '#contracts';
import { extractPages, type Extracted } from '#documents/files';
import { citedOnPages, type Examined } from '#documents/pages/examine';
import { accountFor } from '#documents/pages/page-account';
import { readPageRanges, WrongPages } from '#documents/pages/page-ranges';
import { Failure } from '#stack/failure';
import { nameOf } from './input.js';
import { noAuthority } from './pleading.js';

/** What a file cites, as far as it can be read without OCR. */
export function readPleading(
  file: string,
  { reading, pages, pagesWithoutText }: Extracted,
  typed?: string,
): Examined & { account: PageAccount } {
  const ranges = typed === undefined ? undefined : readPageRanges(typed);
  const unread = new Set(pagesWithoutText);
  const sources = pages.map((_, index) => (unread.has(index + 1) ? 'unread' : 'text'));
  try {
    return { account: accountFor(sources, ranges), ...citedOnPages(reading, ranges) };
  } catch (error) {
    throw error instanceof WrongPages ? new Failure(`${nameOf(file)}: ${error.message}`) : error;
  }
}

/** Refuses a file that the broker would refuse, or in which it would find nothing to check. */
export async function refuseUnauditable(file: string, bytes: Buffer, pages?: string): Promise<void> {
  const read = await extractPages(bytes, nameOf(file));
  if (!read.ok && read.cause === 'scanned') return;
  if (!read.ok) throw new Failure(read.message);
  const { authorities, provisions, account } = readPleading(file, read, pages);
  if (authorities.length + provisions.length === 0 && account.unread_pages.length === 0)
    throw new Failure(`${noAuthority(file, account)} Nothing was checked.`);
}
