import type { FoundCitation } from '../citations/read-around.js';
import { reporterOf } from '../citations/reporters.js';
import { outside, overlay, pattern, spanOf, spansOf, type Span } from '../text/patterns.js';
import type { Mention } from './find-mentions.js';
import { VERSUS } from './found-name.js';

/** What the editor of an official report lists between the headnote and the judgment. */
export interface ReportLists {
  cases: Span[];
  books: Span[];
  /** Acts, keywords and counsel. */
  others: Span[];
  /** The older reports' table of citations, which repeats their list without the names. */
  tables: Span[];
}

const HEADING = pattern('gim')`
  ^(?:(?<cases>Case Laws? Cited|List of Citations and Other References)|
  (?<books>Books (?:and|&) Periodicals(?: Cited)?)|
  (?<others>List of (?:Acts|Keywords|Websites)|Appearances for Parties)|
  Case Arising From|Other Case Details.{0,60}|(?:Judgment)? ?/ ?(?:Order )?of the Supreme Court)$`;

/** In a copy that has lost its line breaks, only its capitals show a heading. */
const INLINE_HEADING = pattern('g')`
  (?<cases>LIST OF CITATIONS AND OTHER REFERENCES|Case Laws? Cited)|
  (?<books>Books (?:and|&) Periodicals(?: Cited)?)|
  (?<others>List of (?:Acts|Keywords|Websites))|
  Case Arising From|Appearances for Parties|OTHER CASE DETAILS`;

const TABLE = /Case Law Reference\b[^]{0,12000}?(?=JURISDICTION)/g;

const PROSE = /(?:\s\p{Ll}{2,}[,.]?){6}/gu;
const WORD_AND_VERSUS = pattern('u')`(?<!\S)\S+\s${VERSUS}`;
const LONGEST_LIST = 12_000;

/** The older reports' list has no heading. It runs from the first name after the headnote's prose to the table. */
function listBefore(lines: string, { start: end }: Span, last?: Span): Span[] {
  const from = Math.max(last?.end ?? 0, end - LONGEST_LIST);
  const prose = from + (spansOf(PROSE, lines.slice(from, end)).at(-1)?.end ?? Infinity);
  const first = lines.slice(prose, end).search(WORD_AND_VERSUS);
  return first < 0 ? [] : [{ start: prose + first, end }];
}

/** A list that no heading closes is left out, as it would run on into the judgment. */
export function findReportLists(lines: string): ReportLists {
  const headings = [...lines.matchAll(HEADING), ...lines.matchAll(INLINE_HEADING)]
    .sort((a, b) => a.index - b.index)
    .filter(({ index }, at, all) => index !== all[at - 1]?.index);
  const under = (kind: keyof ReportLists): Span[] =>
    headings.flatMap((heading, index) => {
      const next = headings[index + 1];
      return next && heading.groups?.[kind] ? { start: spanOf(heading).end, end: next.index } : [];
    });
  const tables = spansOf(TABLE, lines);
  return {
    cases: overlay(
      under('cases'),
      tables.flatMap((table, at) => listBefore(lines, table, tables[at - 1])),
    ),
    books: under('books'),
    others: under('others'),
    tables,
  };
}

export function listsWithin({ cases, books, others, tables }: ReportLists, limit: number): ReportLists {
  const kept = (spans: Span[]): Span[] => spans.filter(({ end }) => end <= limit);
  return { cases: kept(cases), books: kept(books), others: kept(others), tables: kept(tables) };
}

/** A semicolon, a treatment such as "- relied on.", or whatever stands between a citation and the next name. */
const BETWEEN_ENTRIES = pattern('gu')`
  ;\s*|(?:(?<=[\s\0)\]])-\s?\p{Ll}|(?<=\0\s?)-\s?\p{Lu})[\p{Ll}\s;]{5,50}\.\s*|
  (?<=\0)(?:,?\sand|[,:])\s(?=\p{Lu}[^\0;]{0,150}?${VERSUS})|$`;

/** The entries of the lists of cases, in a text whose citations are overwritten. */
export function entriesOf(text: string, lists: Span[]): Span[] {
  return lists.flatMap((list) => {
    const body = text.slice(list.start, list.end);
    let from = body.search(/\S|$/);
    return [...body.matchAll(BETWEEN_ENTRIES)].flatMap((gap) => {
      const entry = { start: list.start + from, end: list.start + gap.index };
      from = spanOf(gap).end;
      return entry.start < entry.end ? entry : [];
    });
  });
}

/**
 * The mentions, marked with the list that they stand in. Among books and counsel only a name with a citation
 * counts, since initials read as a versus and a journal as a reporter.
 */
export function withListsRead(mentions: Mention[], { cases, books, others, tables }: ReportLists): Mention[] {
  const kept = new Set(outside(outside(mentions, books), others));
  const [unlisted, untabled] = [new Set(outside(mentions, cases)), new Set(outside(mentions, tables))];
  return mentions.flatMap((each): Mention | [] => {
    const isRead = each.citations.some(({ parts }) => parts);
    if (!kept.has(each)) return each.name && isRead ? each : [];
    if (!untabled.has(each)) return isRead ? { ...each, tabled: true } : [];
    return unlisted.has(each) ? each : { ...each, listed: true };
  });
}

const wordsOf = (text: string): string[] => text.match(/\p{Lu}\p{L}+/gu) ?? [];

/** "Thorne (supra)" is a book, if it is no known case and the report lists that author. */
export function withoutBooks(text: string, decisions: Mention[][], { books }: ReportLists): Mention[][] {
  const listed = new Set(books.flatMap(({ start, end }) => wordsOf(text.slice(start, end))));
  const isBook = ({ name, citations }: Mention): boolean =>
    citations.length === 0 &&
    !name?.text.match(VERSUS) &&
    wordsOf(name?.text ?? '').every((word) => listed.has(word));
  return listed.size === 0 ? decisions : decisions.filter((mentions) => !mentions.every(isBook));
}

const AUTHOR_AND_TITLE = /\p{Lu}\p{Ll}+\.?, [“‘"ʻ](?<title>\p{Lu}[^“”"\0]{5,150})[”’"ʼ],?\s$/u;
const A_LAW_REVIEW = /\bL(?:aw|\.)? ?(?:Q(?:uarterly|\.) ?)?Rev(?:iew)?\b|\bL\.? ?Q\.? ?R\b|\bJournal of\b/;
const A_JOURNAL = /L\.? ?(?:Q\.? ?)?[RJ]\b|\bRev(?:iew)?\b|\bJournal\b|\bJ\b|\bProc\b|\bY\.B\./;

/** An author, a title in quotation marks and a law review are an article, and no decision. */
export function withoutArticles(printed: string, citations: FoundCitation[]): FoundCitation[] {
  return citations.filter(({ start, end, parts }) => {
    const cited = printed.slice(start, end);
    const isKnown = parts && reporterOf(parts.reporter);
    if ((isKnown || !parts) && !A_JOURNAL.test(cited)) return true;
    const before = printed.slice(Math.max(0, start - 180), start);
    if (!isKnown && A_LAW_REVIEW.test(cited) && !before.slice(-90).match(VERSUS)) return false;
    const title = AUTHOR_AND_TITLE.exec(before)?.groups?.title;
    return !title || Boolean(title.match(VERSUS)) || /\b(?:[Rr]e|[Cc]ase)\b|(?:\s\p{Ll}+){4}/u.test(title);
  });
}
