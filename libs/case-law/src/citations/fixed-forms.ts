import { MANU_COURTS, NEUTRAL_COURTS } from '../courts/courts.js';
import { COURT_CODES } from '../courts/read-court.js';
import { lettersOf, spanOf, type Span } from '../text/patterns.js';
import type { CitationParts } from './citation.js';
import { REPORTER_BOOK } from './reporters.js';

const MANU = /\bMANU ?\/\s?([A-Z]{2,5}) ?\/\s?(\d{1,6}) ?\/\s?(\d{4})(?!\d)/gi;
const NEUTRAL =
  /(?:\bNC ?: ?)?(?<![\d/])(\d{4}) ?([:/])\s?([A-Z]{2,6})((?:-[A-Z]{1,5})?) ?\2\s?(\d{1,7})(?![\d/])(?:-([DF]B)\b)?/gi;
/** The numbers are the year, the month and a serial number. */
const LAWS = /\bLAWS ?\(([A-Z]{2,5})\) ?- ?(\d{4})-(\d{1,2})-(\d{1,4})\b/g;
const AIR_AFTER_PAGE = /\b(\d{4}) ([A-Z][A-Za-z. ]{1,16}) (\d{1,4}) \(AIR V\.? ?\d{1,2}[^)\n]{0,8}\)/g;
const FEDERAL_REPORTER = /\b(\d{1,4}) F\. ?(Supp\.? ?)?([23]d|4th) (\d{1,4})\b/g;
/** Only American reporters come in series, as in `33 S.W.2d 482`. */
const AMERICAN_SERIES =
  /(?:\((\d{4})\) )?\b(\d{1,4}) ((?:[A-Z][a-z]{0,4}(?:\. ?| )){1,3})([23]d|[45]th) (\d{1,4})\b/g;
/** By its letters alone this would be the Indian SCT. */
const AMERICAN_SUPREME_COURT = /\b(\d{1,3}) S\.? ?Ct\.? (\d{1,4})\b/g;

/** The English Law Reports put their own initials before the volume, and the series after it. */
const LAW_REPORTS =
  /(?=[([L])(?:[([](1[89]\d\d)(?:-\d\d)?[)\]],? ?)?\b(?<!\bI\.? ?|Bom\.? ?)L\.? ?R\.? (\d{1,2}) ((?:[A-Z][A-Za-z]{0,3}\.? ?(?:& )?){1,3}) (\d{1,4})\b/g;

/** Citations with a syntax of their own. */
const FIXED_FORMS: readonly (readonly [RegExp, (match: string[]) => CitationParts | undefined])[] = [
  [
    MANU,
    ([, printed = '', page, year]) => {
      const code = printed.toUpperCase();
      return { reporter: 'MANU', year: Number(year), page: Number(page), court: MANU_COURTS[code], code };
    },
  ],
  [
    NEUTRAL,
    ([, year, mark, printed = '', seat = '', page, bench]) => {
      const code = printed.toUpperCase();
      const place = { year: Number(year), page: Number(page) };
      if (code === 'INSC') return { reporter: 'INSC', ...place, court: 'SC' };
      const court = NEUTRAL_COURTS[code];
      if (!court && !(mark === ':' && code.endsWith('HC'))) return undefined;
      return {
        reporter: 'NEUTRAL',
        ...place,
        court,
        code: code + seat.toUpperCase(),
        bench: bench?.toUpperCase(),
      };
    },
  ],
  [
    LAWS,
    ([, code, year, month, page]) => ({
      reporter: `LAWS (${code})`,
      year: Number(year),
      volume: Number(month),
      page: Number(page),
    }),
  ],
  [
    AIR_AFTER_PAGE,
    ([, year, printed = '', page]) => {
      const court = COURT_CODES.get(printed)?.code;
      return court ? { reporter: 'AIR', year: Number(year), page: Number(page), court } : undefined;
    },
  ],
  [
    LAW_REPORTS,
    ([, year, volume, series = '', page]) => ({
      reporter: REPORTER_BOOK.get(series)?.name ?? `LR ${lettersOf(series).toUpperCase()}`,
      year: year ? Number(year) : undefined,
      volume: Number(volume),
      page: Number(page),
    }),
  ],
  [
    FEDERAL_REPORTER,
    ([, volume, supplement, series, page]) => ({
      reporter: `US Fed (${supplement ? 'Supp ' : ''}${series})`,
      volume: Number(volume),
      page: Number(page),
    }),
  ],
  [
    AMERICAN_SUPREME_COURT,
    ([, volume, page]) => ({ reporter: 'US (S Ct)', volume: Number(volume), page: Number(page) }),
  ],
  [
    AMERICAN_SERIES,
    ([, year, volume, name = '', series, page]) => ({
      reporter: `US (${name.replace(/[. ]/g, '')} ${series})`,
      year: year ? Number(year) : undefined,
      volume: Number(volume),
      page: Number(page),
    }),
  ],
];

export function fixedForms(text: string): (Span & { parts: CitationParts })[][] {
  return FIXED_FORMS.map(([form, read]) =>
    [...text.matchAll(form)].flatMap((match) => {
      const parts = read([...match]);
      return parts ? [{ ...spanOf(match), parts }] : [];
    }),
  );
}
