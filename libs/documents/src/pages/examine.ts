import { readAuthorities, type Authority } from '#case-law';
import type { ProvisionRow } from '#contracts';
import { auditProvisions } from '#statutes';
import { readPlainText } from '../layout/plain-text.js';
import type { Reading } from '../layout/reading.js';
import { isWithin, type PageRange } from './page-ranges.js';
import { selectPages } from './select-pages.js';
import { shifted } from './shifted.js';

export interface Examining {
  /** Only the text, for a document that was stored with no layout. */
  stored: Reading | string;
  ranges?: PageRange[];
  /** Where the file's text starts in all that counsel handed over. */
  start: number;
}

export interface Examined {
  authorities: Authority[];
  provisions: ProvisionRow[];
}

/** All that a turn needs of a file's whole text, which is too long to travel with it. */
export function examine({ stored, ranges, start }: Examining): Examined {
  const reading = typeof stored === 'string' ? readPlainText(stored) : stored;
  return shifted(citedOnPages(reading, ranges), start);
}

/** What a file cites, or some of its pages. The whole is read for provisions, since an Act is defined only once. */
export function citedOnPages(reading: Reading, ranges?: readonly PageRange[]): Examined {
  const provisions = auditProvisions(reading, ranges && ((page) => isWithin(ranges, page)));
  return { authorities: authoritiesOnPages(reading, ranges), provisions };
}

/** The authorities of a file, or those that are mentioned on some of its pages. `cite` and `audit` share it. */
export function authoritiesOnPages(reading: Reading, ranges?: readonly PageRange[]): Authority[] {
  if (!ranges) return readAuthorities(reading);
  return readAuthorities(selectPages(reading, ranges)).filter((authority) =>
    [authority, ...authority.mentions].some(({ page, start, end }) =>
      reading.text
        .slice(start, end)
        .split('\f')
        .some((_, later) => isWithin(ranges, page + later)),
    ),
  );
}
