import {
  AWAITS_NUMBER,
  cut,
  type Line,
  LIST_ITEM,
  onlyLooksListed,
  SHORTEST_FULL_LINE,
} from './plain-text-lines.js';
import { moved, type Span, spanOf } from '../text/span.js';

/** A mark, and the line that opens its footnote. */
export interface TypedMark extends Span {
  note?: Line;
}

interface Candidate extends Span {
  /** `raised` is a mark whatever follows. `glued` needs a note, and `loose` a note that cites something. */
  kind: 'raised' | 'glued' | 'loose';
  line: number;
}

const MARK = new RegExp(
  [
    /(?<raised>[⁰¹²³⁴-⁹]{1,3}|\[\^\d{1,3}\])/u,
    /(?<glued>(?<=\p{Ll}{2}|\bRe|\p{Ll},? (?:1[89]|20)\d\d|Act,? \d{4}[.,]|\p{L}[.,;:)\]”"’']{1,3}|\d[)\]”"]\.?)\d{1,3}(?![\d\p{L}]|[./-]\d)|(?<=\S)\[\d{1,3}\])/u,
    /(?<=\p{Lu})\d{1,3}(?![\d\p{L}/-])|(?<=[\p{L}.])\(\d{1,3}\)| \[\d{1,3}\]|(?<= \d{1,4}[.,])\d{1,3}(?= \p{Lu}|$)/u,
    /(?<=\b[Vv](?:s|ersus)?\.? \D{2,90}[\p{L}.]|\b(?:Ors|Anr|[Oo]thers|[Aa]nother)\.?) (?:\d{1,3}|\(\d{1,3}\))(?=[,.]?(?: \p{Ll}|$)|[,.] )/u,
  ]
    .map(({ source }) => source)
    .join('|')
    .replace(/^.*$/, '(?= ?[\\d([⁰¹²³⁴-⁹])(?:$&)'),
  'gu',
);
/** The second party of a name that runs over the end of a line, up to a mark that a space parts from it. */
const WRAPPED_NAME =
  /\b[Vv](?:s|ersus)?\.?(?: +(?:[\p{Lu}&][\p{L}.,]*|of|and|for|the)){0,9}\n(?:(?:[\p{Lu}&][\p{L}.,]*|of|and|for|the) ){1,9}(?=\d{1,3}(?:[,.]?(?: +\p{Ll}|$)|[,.] ))/u;
/** Words whose own number follows them. */
const NUMBERED =
  /\b(?:nos?|rs|(?<!\.)(?:pp?|ss?)|sec(?:tion)?|art(?:icle)?|para(?:graph)?s?|rule|ex|[pd]\.?w|vol|cl)\.? ?$/i;
const NOTE_NUMBER =
  /^(?:[⁰¹²³⁴-⁹]{1,3}\s*|\[\^?\d{1,3}\]:?\s*|\(\d{1,3}\)\s*|\d{1,3}(?:[.)]?\s+|(?=[([]|\p{Lu}[\p{L}.])))(?=\S)/u;
const CITES = /^.{0,120}\b(?:1[89]|20)\d\d\b|^(?:ibid|id|supra)\b|^.{0,20}\b(?:SC[CR]|INSC) \d/i;
const OPENS_WITH_CITATION = /^(?:[([]?(?:1[89]|20)\d\d\b|A\.?I\.?R|I\.?L\.?R|MANU|ibid|id\.|supra)/i;
const OPENS_WITH_CASE = /^(?:See |Reported |(?:[\p{Lu}&(]\S* ){1,8}v(?:s|ersus)?\.? )/u;
const LINES_TO_A_NOTE = 80;
const LONGEST_NOTE = 8;
const LONGEST_FOOT = 24;

const numberIn = (label: string): number => Number(label.normalize('NFKC').replace(/\D/g, ''));

/** The marks on a line. A name's versus, which shows a spaced number to be a mark, can be on the line above. */
function marksOn({ text }: Line, last: Line | undefined): RegExpExecArray[] {
  const marks = [...text.matchAll(MARK)];
  const name = last?.role === 'body' && /^\D+ \d/.test(text) && WRAPPED_NAME.exec(`${last.text}\n${text}`);
  if (!name) return marks;
  const number = / \d+/y;
  number.lastIndex = name[0].length - name[0].indexOf('\n') - 2;
  const wrapped = number.exec(text);
  return wrapped && marks.every(({ index }) => index !== wrapped.index) ? [wrapped, ...marks] : marks;
}

/** Whether a line that opens with a mark's number is its note, and not a numbered paragraph or a wrapped line. */
function isNote(label: string, words: string, mark: Candidate, distance: number, last?: Line): boolean {
  if (/[⁰¹²³⁴-⁹^]/.test(label) || OPENS_WITH_CITATION.test(words)) return true;
  if (last?.role === 'body' && /(?:\d{4}[)\]]|\bSupp\.?)$/.test(last.text.slice(-9))) return false;
  if (mark.kind === 'raised') return !/[.)]/.test(label) || CITES.test(words);
  if (/\d[.)]/.test(label)) return mark.kind === 'glued' && last?.role === 'footnote' && CITES.test(words);
  if (mark.kind === 'loose') return CITES.test(words) && distance <= LINES_TO_A_NOTE;
  return (
    /^(?:[\p{Lu}“"(]|\d{1,3} \p{Lu}\.)/u.test(words) && (distance <= LINES_TO_A_NOTE || CITES.test(words))
  );
}

/** A note that ends with a year in brackets goes on with its volume. */
const endsNote = (line: Line | undefined): boolean =>
  line?.role === 'footnote' && !/(?:\d{4}[)\]]|\bSupp\.?)$/.test(line.text.slice(-9));

/** A raised number is often copied to a line of its own, above its note. */
function isNumberAbove(lines: Line[], index: number): boolean {
  const [last, number, line] = [lines[index - 2], lines[index - 1], lines[index]];
  if (/^\[\d{1,3}\]$/.test(number?.text ?? '')) return true;
  if (!line || last?.page !== line.page) return false;
  // Only a citation is surely a note when a blank line parts it from the number.
  return line.afterBlank
    ? /^\d{1,3}$/.test(number?.text ?? '') && OPENS_WITH_CITATION.test(line.text)
    : /^\d{1,3}\.?$/.test(number?.text ?? '');
}

/** A note runs on to the foot of its page, or for as long as its lines are unfinished. */
function carriesOnNote(lines: Line[], index: number): boolean {
  const [last, line] = [lines[index - 1], lines[index]];
  if (last?.role !== 'footnote' || line?.page !== last.page || line.afterBlank) return false;
  if (isNumberAbove(lines, index + 1)) return AWAITS_NUMBER.test(last.text.slice(-60));
  if (onlyLooksListed(last, line)) return true;
  if (LIST_ITEM.test(line.text) && !/^v\.|^\d+\.$/.test(line.text)) return false;
  const nearFoot = lines
    .slice(index, index + LONGEST_NOTE)
    .some((each) => each.page !== line.page || each.role === 'page_number' || each.role === 'running_head');
  return (
    nearFoot ||
    OPENS_WITH_CITATION.test(line.text) ||
    !/[.\d)\]]$/.test(last.text) ||
    /\b(?:vs?\.|\d{4}[)\]](?: \d+)?)$/i.test(last.text.slice(-12))
  );
}

/** In `SCC 70010`, when note 10 is due and nothing else points to it. Any report can have a page of three digits. */
function fusedMark(lines: Line[], from: number, to: number, number: number): Candidate | undefined {
  const fused = new RegExp(`(?<=\\p{Lu}\\.? [1-9]\\d{1,3})${number}(?<=\\d{4})(?![\\d)/-])`, 'gu');
  const found = lines
    .slice(from, to)
    .flatMap(({ text, start, role }, at) =>
      (role === 'body' ? [...text.matchAll(fused)] : [])
        .filter(({ 0: digits, index }) => !/ (?:19|20)\d\d$/.test(text.slice(0, index) + digits))
        .map((mark) => ({ ...moved(spanOf(mark), start), line: from + at })),
    );
  return found.length === 1 && found[0] ? { ...found[0], kind: 'glued' } : undefined;
}

const numberOn = (line: Line | undefined): number =>
  /^\d{1,3}$/.test(line?.text ?? '') ? Number(line?.text) : NaN;

/** A copy can give the numbers of a page's notes first, and then the notes. This puts each above its own. */
function unstacked(lines: Line[]): Line[] {
  const waiting: Line[] = [];
  return lines.flatMap((line, index) => {
    const last = lines[index - 1];
    // A head can fall among the numbers.
    if (line.role === 'running_head' && numberOn(lines[index + 1]) === numberOn(last) + 1) return [];
    const above = last?.role === 'running_head' ? lines[index - 2] : last;
    if (numberOn(line) === numberOn(above) + 1 && line.page === above?.page) {
      waiting.push(line);
      return [];
    }
    if (waiting.length === 0) return line;
    if (line.role !== 'body') return [...waiting.splice(0), line];
    const opensNote =
      Number.isNaN(numberOn(last)) &&
      /[.\d)\]’”]$/.test(last?.text.slice(-1) ?? '') &&
      !/^(?:\p{Ll}|\d{1,3}\b|SC[CR])/u.test(line.text);
    return opensNote ? [...waiting.splice(0, 1), line] : line;
  });
}

/** The number that a citation would have, by its place among the numbered notes above and below it. */
function numberDue(above: Line[], below: Line[]): number {
  const [number, note] = above.slice(-2);
  if (note && OPENS_WITH_CITATION.test(note.text) && /[\d)]\.?$/.test(note.text)) return numberOn(number) + 1;
  const next = below.findIndex(({ text }) => !OPENS_WITH_CITATION.test(text));
  return OPENS_WITH_CITATION.test(below[next + 1]?.text ?? '') ? numberOn(below[next]) - next - 1 : NaN;
}

/** A copy can also leave some of the numbers under the last note. This puts each above the citation that lacks it. */
function gathered(lines: Line[]): Line[] {
  const [placed, moved]: [Line[], Set<Line>] = [[], new Set()];
  for (const [index, line] of lines.entries()) {
    if (moved.has(line)) continue;
    if (OPENS_WITH_CITATION.test(line.text) && Number.isNaN(numberOn(placed.at(-1)))) {
      const below = lines.slice(index + 1, index + LONGEST_FOOT).filter(({ page }) => page === line.page);
      const due = numberDue(placed, below);
      const stray = below.find(
        (each, at) => numberOn(each) === due && (below[at + 1]?.role !== 'body' || below[at + 1]?.afterBlank),
      );
      if (stray) {
        moved.add(stray);
        placed.push(stray);
      }
    }
    placed.push(line);
  }
  return placed;
}

/** Finds the footnotes among the lines of the body, and gives their marks. */
export function markFootnotes(copied: Line[]): TypedMark[] {
  const lines = unstacked(gathered(copied.filter(({ role }) => role !== 'margin')));
  const marks = new Map<Candidate, Line | undefined>();
  const waiting = new Map<number, Candidate>();
  let latest = { number: NaN, line: 0 };
  for (const [index, line] of lines.entries()) {
    if (line.role !== 'body' || line.endsLastLine) continue;
    const above = isNumberAbove(lines, index) ? lines[index - 1] : undefined;
    const label = above?.text ?? NOTE_NUMBER.exec(line.text)?.[0] ?? '';
    const words = above ? line.text : line.text.slice(label.length);
    const number = label ? numberIn(label) : NaN;
    const isDue = number === latest.number + 1 && !/\d[.)]/.test(label);
    // A raised number has a raised mark, and a citation has no note that is another citation.
    const mayBeFused = isDue && /\d/.test(label) && !OPENS_WITH_CITATION.test(words);
    const mark =
      waiting.get(number) ??
      (mayBeFused
        ? fusedMark(lines, Math.max(latest.line, index - LINES_TO_A_NOTE), index, number)
        : undefined);
    // A paragraph's number can stand above its first line too, but that line is full and cites nothing.
    const isBare = above && (words.length < SHORTEST_FULL_LINE || OPENS_WITH_CASE.test(words));
    const isFound = mark
      ? isNote(isBare ? label.replace('.', '') : label, words, mark, index - mark.line, lines[index - 1])
      : isDue && (OPENS_WITH_CITATION.test(words) || endsNote(lines[index - (above ? 2 : 1)]));
    if (isFound) {
      if (above) above.numbersNote = true;
      else cut(line, label.length);
      Object.assign(line, { role: 'footnote', opensNote: true });
      if (mark) marks.set(mark, line);
      waiting.delete(number);
      latest = { number, line: mark?.line ?? latest.line };
    } else if (!(label && isDue) && carriesOnNote(lines, index)) line.role = 'footnote';
    else if (/[\d⁰¹²³⁴-⁹]/.test(line.text))
      for (const { 0: printed, index: at, groups } of marksOn(line, lines[index - 1])) {
        const kind = groups?.raised ? 'raised' : groups?.glued ? 'glued' : 'loose';
        if (at === 0 || (kind !== 'raised' && NUMBERED.test(line.text.slice(Math.max(0, at - 12), at))))
          continue;
        const found: Candidate = {
          start: line.start + at,
          end: line.start + at + printed.length,
          kind,
          line: index,
        };
        if (kind === 'raised') marks.set(found, undefined);
        const rival = waiting.get(numberIn(printed));
        if (kind !== 'loose' || !rival || rival.kind === 'loose' || index - rival.line > LINES_TO_A_NOTE)
          waiting.set(numberIn(printed), found);
      }
  }
  return [...marks].map(([{ start, end }, note]) => ({ start, end, note }));
}
