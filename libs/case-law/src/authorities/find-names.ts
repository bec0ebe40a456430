import { outside, overlay, overwrite, spansOf, type Span } from '../text/patterns.js';
import { type FoundName, nameAt, VERSUS } from './found-name.js';
import { inRe } from './in-re-names.js';
import { aroundMarks } from './party-names.js';
import { findPartings } from './run-on-names.js';
import { shortForms } from './short-names.js';
import { wholeSubjects } from './subjects.js';
import { nameInColumns, type Row } from './tables.js';

/** A capital "V" can also be an initial or a roman five. */
const CAPITAL_V =
  /V(?<=[\p{L}.)]\sV)(?<!\b(?:\p{L}\.|Chapter|Part|Schedule|(?:Mr|Mrs|Dr|Shri|Sri|Justice)\.?(?:\s\p{Lu})?)\sV)(?:\.(?!\p{Lu}[.\s])|(?=\s))/gu;
const V_BEFORE_THE_STATE = /V(?<=(?:\p{L}{2}\.?|\))\sV)\.?(?=\s(?:The\s)?(?:State|Union)\sof\s)/gu;
const AFTER_A_SENTENCE = / \p{Ll}+ (?!others|another|limited)\p{Ll}{5,}[.;:]\s+$|; (?:and|or|and\/or)\s+$/u;
const LONGEST_ITEM = 3000;

/** The "v." that follows "iv." in a list. */
function isFifthItem(text: string, { start, end }: Span): boolean {
  if (text.slice(start, end) === 'v.' && AFTER_A_SENTENCE.test(text.slice(Math.max(0, start - 30), start)))
    return true;
  if (
    text.slice(start, end) !== 'v.' ||
    !/(?:[\n;:]|(?<!Ors|Anr|Ltd|\b\p{Lu})\.)\s?$/u.test(text.slice(Math.max(0, start - 6), start))
  )
    return false;
  return /(?:^|\s)iv\.\s(?![^]*\nvi?\.\s)/.test(text.slice(Math.max(0, start - LONGEST_ITEM), start));
}

/** The case names in a text whose citations have been overwritten with NUL. */
export function findNames(text: string, rows: Row[], noteMarks: number[]): FoundName[] {
  const marks = overlay(
    spansOf(VERSUS, text).filter((mark) => !isFifthItem(text, mark)),
    spansOf(V_BEFORE_THE_STATE, text),
  );
  const asTheyRun = aroundMarks(text, marks, noteMarks, true);
  const partings = findPartings(text, asTheyRun, marks);
  // A parting ends a name just as a footnote's mark does.
  const stops = [...noteMarks, ...partings].sort((a, b) => a - b);
  const sure = partings.length === 0 ? asTheyRun : aroundMarks(text, marks, stops, true);
  const rest = overwrite(text, sure, ';');
  const unsure = aroundMarks(rest, outside(spansOf(CAPITAL_V, text), sure), noteMarks, false);
  const inColumns = rows.flatMap(nameInColumns).map((name) => ({ ...name, slight: false }));
  const subjects = wholeSubjects(rest).map((subject) => nameAt(text, subject, false));
  return overlay(sure, inColumns, subjects, inRe(rest, noteMarks), unsure, shortForms(rest));
}
