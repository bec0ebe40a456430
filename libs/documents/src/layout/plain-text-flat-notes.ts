import { type Span, spanOf } from '../text/span.js';

/** The number that opens a footnote, and where its mark stands, if anywhere. */
export interface NoteNumber extends Span {
  number: number;
  mark?: Span;
}

/** The likeliest run of notes that ends with this one. */
interface Run {
  notes: NoteNumber[];
  weight: number;
}

const NUMBER =
  /(?<=\s)(?<!(?:[([]\d{4}[)\]]|\bSuppl?)\.?\s)\d{1,3}(?=\s\S|[([]|\p{Lu}\p{L}|(?:19|20)\d\d(?!\d))(?!\sS\.?C\.?[CR])/gu;
const CITES = /^\s?(?:[([]?(?:1[89]|20)\d\d(?!\d)|AIR|ILR|MANU|\d{1,3} (?:\(\d{4}\)|U\.?S\b)|[Ii]bid|Supra)/;
/** A number that follows one of these is most likely its own. */
const AWAITS_NUMBER =
  /(?:\b(?:paras?|[Pp]aragraphs?|Sections?|Articles?|Rules?|Chapter|Entry)|\b(?:Nos?|Rs|pp?)\.)\s$/;
/** A citation's page, or a paragraph in the table of cases, where the next citation follows it. */
const AWAITS_PAGE = /\b(?:Paras?|SC[CR]?|INSC|U\.?S|S\.C\.[CR])\.?\s$/;
const GLUED_MARK =
  /(?=\d)(?<=\p{L}{2}|\.\s?\p{Lu}|’s|\p{L}[.,;:)\]”’]{1,3}|\d[)\]”][.,;]?|\p{L}\.?\s[,;.]|\b(?:1[89]|20)\d\d[,.])(?<!\b(?<!’)(?:[Nn]os?|Rs|Art|Sec|Ex|PW|DW|ss?)\.?)\d{1,3}(?!\d|[./-]\d|(?:st|nd|rd|th)\b)/gu;
const LOOSE_MARK =
  /(?=\d)(?<=(?:\p{Lu}\p{L}{0,20}|\bothers|\banother|\p{L}[)\]])[.,;)”]{0,2}\s)(?<!\b(?:Sections?|Articles?|Rules?|Paras?|Nos?\.|SC[CR]?)\s|\b\d{4}[)\]]?\s(?:\(?\d{1,3}\)?\s)?[\p{L}.&() ]{2,25})\d{1,3}(?!\d|[./-]\d|(?:st|nd|rd|th)\b|\s\p{Lu}\.?\p{Lu}\.?,? \d)/gu;
const ENDS_A_NAME = /\s[Vv]s?\.\s\D+$/;
const CITATION = /(\d{4})[)\]]? [\w(). ]{0,12}?(SC[CR]?|INSC|AC) (\d{1,7})/g;
/** Several pages whose heads were lost. Its square is what a page can cost. */
const LONGEST_PAGE = 12_000;
const LONGEST_NOTE = 900;
const HALF_A_LINE = 45;
/** Any other sign weighs 1. */
const MARK = { glued: 2, fused: 1.75, loose: 1 };
/** No one sign makes a footnote, unless it is a mark that is joined to its word. */
const TOO_LITTLE = 1.5;

const placeOf = ([, year, reporter, page]: RegExpExecArray): string => `${year} ${reporter} ${page}`;

/** The year, reporter and page of each citation in a text, however its brackets are printed. */
export const citedPlaces = (text: string): Set<string> =>
  new Set(Array.from(text.matchAll(CITATION), placeOf));

/** The 4 of "(2018) 3 SCC 5854", if the report has that citation elsewhere without it. */
function fusedMark(body: string, number: string, cited: Set<string>): Span | undefined {
  const fused = [...body.matchAll(CITATION)].find(
    (each) => each[0].endsWith(number) && cited.has(placeOf(each).slice(0, -number.length)),
  );
  return fused && { start: spanOf(fused).end - number.length, end: spanOf(fused).end };
}

/** Of the places where a note's number is glued to a word, the one that ends a case's name. */
const likeliest = (page: string, marks: RegExpExecArray[]): RegExpExecArray | undefined =>
  marks.find(({ index }) => ENDS_A_NAME.test(page.slice(Math.max(0, index - 2 * HALF_A_LINE), index))) ??
  marks[0];

/** How much speaks for a number's being a note's: its mark, and the words on either side of it. */
function weigh(page: string, { start, end }: Span, markWeight: number, isDue: boolean): number {
  const [before, after] = [page.slice(Math.max(0, start - 12), start), page.slice(end, end + 16)];
  const cites = CITES.test(after);
  const isAwaited = AWAITS_NUMBER.test(before) && !/^\s[([]\d{4}[)\]]/.test(after);
  const isProse = /^\s[^\p{Lu}\d([“‘"]/u.test(after) && !cites;
  if (AWAITS_PAGE.test(before) && (!isDue || markWeight < MARK.glued || !(cites || /^\s\p{Lu}/u.test(after))))
    return -Infinity;
  return markWeight + Number(cites) - Number(isAwaited) - Number(isProse);
}

/**
 * The footnotes of a page that has no line breaks. Their numbers count up to the page's end, from the one that is
 * `due` after the pages before. Of all such runs of numbers, the one with the most signs is taken.
 */
export function noteNumbers(page: string, cited: Set<string>, due: number): NoteNumber[] {
  if (page.length > LONGEST_PAGE) return [];
  const [glued, loose] = [[...page.matchAll(GLUED_MARK)], [...page.matchAll(LOOSE_MARK)]];
  const runs = new Map<number, Run[]>();
  let best: Run = { notes: [], weight: TOO_LITTLE };
  for (const match of page.matchAll(NUMBER)) {
    const [span, number] = [spanOf(match), Number(match[0])];
    const earlier = (runs.get(number - 1) ?? []).filter(
      ({ notes }) => span.start - (notes.at(-1)?.end ?? 0) <= LONGEST_NOTE,
    );
    const options = [undefined, ...earlier].map((run): Run => {
      const foot = run?.notes[0]?.start ?? span.start;
      const isOwn = (each: RegExpExecArray): boolean => each[0] === match[0] && each.index < foot;
      const cites = CITES.test(page.slice(span.end, span.end + 16));
      const [sure, unsure] = [
        likeliest(page, glued.filter(isOwn)),
        cites || run ? loose.findLast(isOwn) : undefined,
      ];
      const found = sure ?? unsure;
      const mark = found ? spanOf(found) : fusedMark(page.slice(0, foot), match[0], cited);
      const isLast = cites && page.length - span.end < HALF_A_LINE;
      const place = run ? run.weight : Number(cites && number === due) + Number(isLast);
      const weight =
        place +
        weigh(
          page,
          span,
          sure ? MARK.glued : unsure ? MARK.loose : mark ? MARK.fused : 0,
          Boolean(run) || number === due,
        );
      return { notes: [...(run?.notes ?? []), { ...span, number, mark }], weight };
    });
    const run = options.reduce((one, other) => (other.weight > one.weight ? other : one));
    runs.set(number, [run, ...(runs.get(number) ?? [])].slice(0, 3));
    const isLater = run.weight === best.weight && run.notes.length === best.notes.length;
    if (page.length - span.end <= LONGEST_NOTE && (run.weight > best.weight || isLater)) best = run;
  }
  return best.notes;
}
