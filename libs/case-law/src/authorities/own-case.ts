import { SERIES, VOLUME } from '#documents/layout/report-marks';
import { citationKey } from '../citations/citation.js';
import type { FoundCitation } from '../citations/read-around.js';
import { findReportHead } from '../judgments/report-head.js';
import { parseCaseName } from '../names/case-name.js';
import { compareParties, partiesOf } from '../names/compare-names.js';
import { readParty } from '../names/party.js';
import { findCauseTitle } from '../pleadings/cause-title.js';
import { matchAt, pattern, type Span, spansOf } from '../text/patterns.js';
import { connectedCases, isTrialBelow } from './connected-cases.js';
import type { Mention } from './find-mentions.js';
import type { Note } from './footnotes.js';

/** What a paper's cause title says of it. */
export interface OwnCase {
  parties: string[];
  /** Where the title ends. */
  end: number;
  /** The stretches that name the case itself. */
  spans: Span[];
  /** Where a court's own words end, if the paper is known to open with them. */
  courtsEnd?: number;
}

const MOST_PARTIES = 40;
const LONGEST_LINE = 200;
const LONGEST_HEAD = 1000;
const NAMES_THE_SERIES = /^[^a-z]*(?:S\.C\.R\.|COURT REPORTS)/;
const CITATION_FIELD =
  /^Equivalent citations ?:.*(?:\n(?!.*\p{Ll}{4})[^:\n]*$)*|^(?:CITATION|JUDGMENT):(?<=DATE OF JUDGMENT[^]*)\s(?:(?!.*\p{Ll}{5})[^:\n]*(?:\n|$))+/gmu;
const LABEL = /neutral citation(?: no| number)?|citation|supp?l|online/gi;

const PARTIES = /(?<parties>[^[]{3,600}?)/;
const BENCH = /\[[^[\]]{3,400}\b(?:JJ?|CJI)\b[^[\]]{0,9}\]/;
const PROCEEDING =
  /Civil|Criminal|Writ|Special|Suo|Review|Transfer\w*|Contempt|Curative|Arbitration|Misc\w*|Original|SLP|(?:[A-Z]\. ?){1,2}[A-Z]\./;

/** A law report opens with the parties, the case's number in round brackets, the date, and the bench in square ones. */
const REPORT_HEAD = pattern('')`
  ^(?:[^\n]{0,40}\d{4}\][^\n]{0,60}\n+)?${PARTIES}\n\([^[]{0,100}\bNos?\b[^[]{0,600}\n${BENCH}`;

/** Under the report's own citation the number can lack its brackets or its "No.". A copy can garble the citation. */
const CITED_HEAD = pattern('')`
  ^(?:(?:\d{1,4} )?${VOLUME}(?: \d+)?(?: ?: ?\d{4} INSC \d+)?(?: \d+)?|[^a-z]{20,90}S\.C\.R\.(?: \d+)?)\s+
  (?:CASE DETAILS\s+)?${PARTIES}\s\(?${PROCEEDING}\s?[^[]{0,60}\d[^[]{0,600}${BENCH}`;

/** A copy can put the margin's letters, the page's head and its number over the title, in any order. */
const OVER_THE_TITLE = pattern('i')`
  ^(?:(?:[A-H]|\d{1,4}|${SERIES}|Case Details|${VOLUME}[\d :]*(?:INSC \d+)?|\d{4} INSC \d+)
  (?:\n+| (?=\[|Supreme|Digital))){2,24}`;

/** A report's last line, or the head of a paper that is bound in after it. */
const AFTER_A_REPORT =
  /Headnotes prepared by|^(?:IN|BEFORE) THE [^\p{Ll}\n]{0,40}(?:COURT|TRIBUNAL)\b|^(?:WRITTEN|NOTES? OF) (?:SUBMISSION|ARGUMENT)/gmu;

const asReport = (lines: string, parties: string[], end: number): OwnCase => ({
  parties,
  end,
  spans: [{ start: 0, end }],
  courtsEnd: matchAt(AFTER_A_REPORT, lines, end)?.index ?? lines.length,
});

/** A scan or an overprinted first page keeps little of a report's head but the series' name and the bench. */
function garbledHead(lines: string): OwnCase | undefined {
  const head = NAMES_THE_SERIES.test(lines.slice(0, LONGEST_LINE))
    ? findReportHead(lines.slice(0, LONGEST_HEAD))
    : undefined;
  return head && asReport(lines, parseCaseName(head.title), head.end);
}

/** The paper's own case. A report's citation can be a running head, so its bench is the surer sign of it. */
export function findOwnCase(lines: string): OwnCase | undefined {
  const over = OVER_THE_TITLE.exec(lines)?.[0] ?? '';
  const volume = VOLUME.exec(over)?.[0];
  const tidied = volume
    ? `${volume.padEnd(over.length - 1)}\n${lines.slice(over.length, 3 * LONGEST_HEAD)}`
    : lines;
  const head = CITED_HEAD.exec(tidied) ?? REPORT_HEAD.exec(tidied);
  const parties = head?.groups?.parties;
  if (!head || !parties || /(?: \p{Ll}+){5}/u.test(parties)) {
    const [title, garbled] = [findCauseTitle(lines), garbledHead(lines)];
    return title ? { ...title, courtsEnd: garbled?.courtsEnd } : garbled;
  }
  const sides = parties
    .split(/\n+[Vv][Ss]?\.?\n+|\sv\.\s/)
    .map((side) => side.replace(/\s+/g, ' ').replace(/^in re\b[:.]? ?/i, ''));
  return asReport(lines, sides, head[0].length);
}

/** A court or a reporter prints a judgment's own citations above its title, on a line without a sentence. */
function standsAlone(lines: string, { start, end }: FoundCitation): boolean {
  const before = lines
    .slice(Math.max(0, start - LONGEST_LINE), start)
    .split('\n')
    .at(-1);
  const after = lines.slice(end, end + LONGEST_LINE).split('\n')[0];
  return !/\p{Ll}{2}|\bV(?:S|ERSUS)?\b|\bv\./u.test(`${before} ${after}`.replace(LABEL, ''));
}

/** The fields in which Indian Kanoon and the Court's old site give a judgment's citations, before any other case. */
function labelledCitations(lines: string, own: OwnCase): Span[] {
  const head = lines.slice(0, own.end + LONGEST_HEAD);
  const another = matchAt(/\p{Ll}[.,]? [Vv]s?\.? (?![^\n]{0,150} on \d)/gu, head, own.end)?.index ?? Infinity;
  return spansOf(CITATION_FIELD, head).filter(({ start }) => start < another);
}

/** The paper's own citations, wherever it repeats them. */
export function ownCitations(lines: string, citations: FoundCitation[], own?: OwnCase): Set<FoundCitation> {
  const labelled = own ? labelledCitations(lines, own) : [];
  const heading = citations.filter(
    (each) =>
      (each.end <= (own?.end ?? 0) && standsAlone(lines, each)) ||
      labelled.some(({ start, end }) => start <= each.start && each.start < end),
  );
  const keys = new Set(heading.flatMap(({ parts }) => (parts ? citationKey(parts) : [])));
  return new Set([...heading, ...citations.filter(({ parts }) => parts && keys.has(citationKey(parts)))]);
}

/**
 * A pleading repeats its own title in page heads, in its affidavit and on its back sheet. With a citation, a
 * note that gives one or a year, or in a report's list of cases, it is an earlier decision between the same parties.
 */
export function withoutOwnCase(
  { lines, text, notes }: { lines: string; text: string; notes: Note[] },
  mentions: Mention[],
  own: OwnCase | undefined,
): Mention[] {
  const parties = own?.parties.slice(0, MOST_PARTIES).map(readParty) ?? [];
  if (!own || parties.length === 0) return mentions;
  const cited = new Set(
    notes.flatMap(({ markedAt, mentions: [first] }) => (first?.name ? [] : [markedAt, markedAt - 1])),
  );
  const isOwn = ({ name, citations, year, start, end, listed }: Mention): boolean => {
    if (!name || listed || citations.length > 0) return false;
    if (start >= own.end && (year ?? cited.has(end))) return false;
    return partiesOf(name.text).every((party) => parties.some((other) => compareParties(party, other)));
  };
  const connected = connectedCases(lines, text, mentions, isOwn);
  const theirs = [...connected].slice(0, MOST_PARTIES).flatMap(({ name }) => partiesOf(name?.text ?? ''));
  return mentions.flatMap((mention) => {
    if (connected.has(mention) || isOwn(mention) || isTrialBelow(lines, text, mention)) return [];
    // A connected case's party before "supra" counts only if a cited case has that party too.
    const { name } = mention;
    const [short, other] = name && theirs.length > 0 ? partiesOf(name.text) : [];
    const isTheirs = name && short && !other && theirs.some((party) => compareParties(short, party));
    return isTheirs ? { ...mention, name: { ...name, slight: true } } : mention;
  });
}
