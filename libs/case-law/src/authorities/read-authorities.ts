import type { Reading } from '#documents/layout/reading';
import { citationKey, courtOfCitation, isForeignCitation } from '../citations/citation.js';
import { findCitations, toCitation } from '../citations/find-citations.js';
import { partiesOf } from '../names/compare-names.js';
import { findCaseNumbers } from '../pleadings/case-numbers.js';
import type { Excerpt } from '../text/clean-text.js';
import { firstOfEach, groupBy } from '../text/group-by.js';
import { type Paper, readPaper } from '../text/paper.js';
import { outside, overwrite, type Span } from '../text/patterns.js';
import { markAsides } from './attribution.js';
import type { Authority, Mentioned } from './authority.js';
import { SIGN_OF_A_BARE_NAME, withBareNames } from './bare-names.js';
import { asClaimed, type Claim, claimsOn, isTied } from './claims.js';
import { type Described, describedIn } from './described.js';
import { findMentions, type Mention } from './find-mentions.js';
import { inReadingOrder, noteMarks, noteOpenings, notesWith, withNamesAtMarks } from './footnotes.js';
import { joinMentions } from './join-mentions.js';
import { findOwnCase, type OwnCase, ownCitations, withoutOwnCase } from './own-case.js';
import { FILLER } from './particulars.js';
import { findPinpoints } from './pinpoints.js';
import {
  entriesOf,
  findReportLists,
  listsWithin,
  withoutArticles,
  withoutBooks,
  withListsRead,
} from './report-lists.js';
import { withStrayItems } from './stray-items.js';
import { isPresidentsReference } from './subjects.js';
import { findRows, withCellsParted } from './tables.js';

/** A quick test that every authority passes. Most messages fail it, and are not parsed further. */
const SIGN_OF_AUTHORITY = /\p{Nd}|\bv(?:rs|s|ers[ue]s)?\b|vs\.|\bre\b|supra|['’`]s? case|बनाम|विरुद्ध|_v/iu;

const MOST_DESCRIBED = 30;

/** An excerpt, with its cleaned words too if a page header or a footnote mark falls inside it. */
function asRead(paper: Paper, span: Span): Excerpt & { words?: string } {
  const [excerpt, words] = [paper.excerpt(span), paper.wordsAt(span)];
  return words.replaceAll(' ', '') === excerpt.text.replace(/\s/g, '') ? excerpt : { ...excerpt, words };
}

function toAuthority(paper: Paper, mentions: Mention[], claims: Claim[], said: Described[]): Authority[] {
  const fullness = ({ name, citations }: Mention): number => (citations.length > 0 ? 2 : 0) + (name ? 1 : 0);
  const byFullness = mentions.toSorted((a, b) => fullness(b) - fullness(a));
  const [main] = byFullness;
  if (!main) return [];
  const typed = (span: Span): string => paper.text.slice(span.start, span.end).replace(/\s+/g, ' ');
  const placed = (span: Span): Mentioned => ({ ...paper.excerpt(span), page: paper.pageAt(span.start) });
  const stated = <Key extends keyof Mention>(key: Key): Mention[Key] | undefined =>
    byFullness.find((mention) => mention[key])?.[key];

  const found = mentions.flatMap((mention) => mention.citations);
  const citations = firstOfEach(
    found.flatMap((each) => toCitation(paper, each, asRead(paper, each))),
    citationKey,
  );
  const inWords = stated('court');
  const court = citations.map(courtOfCitation).find(Boolean) ?? inWords;
  const year =
    stated('year') ?? citations.flatMap((citation) => citation.year ?? []).sort((a, b) => a - b)[0];
  // A report's list sets each name apart, where a sentence can run into it.
  const listed = byFullness.filter((mention) => mention.listed && mention.citations.length > 0);
  const names = [...listed, ...byFullness].flatMap((mention) => mention.name ?? []);
  const name = names.find((each) => partiesOf(each.text).length > 1) ?? names[0];
  const number = stated('case_number');
  const doubtOf = ({ uncertain, below }: Described): number => Number(uncertain ?? 0) + Number(below ?? 0);
  const otherCourt: Described[] =
    inWords && inWords.id !== court?.id
      ? [{ kind: 'court', court: inWords.name, words: inWords.name, uncertain: true }]
      : [];
  const described = firstOfEach(
    [...said.toSorted((a, b) => doubtOf(a) - doubtOf(b)), ...otherCourt],
    ({ words, uncertain, below, ...description }) => JSON.stringify(description),
  ).slice(0, MOST_DESCRIBED);
  return [
    {
      ...asRead(paper, main),
      page: paper.pageAt(main.start),
      name: name?.text ?? null,
      citations,
      unreadable: found.filter(({ parts }) => !parts).map(paper.excerpt),
      ...asClaimed(paper, claims),
      ...(court && { court: court.name }),
      ...(year && { year }),
      ...(described.length > 0 && { described }),
      ...(number && { case_number: typed(number) }),
      foreign: citations.length > 0 ? citations.every(isForeignCitation) : court?.level === 'foreign',
      mentions: mentions.filter((mention) => mention !== main).map(placed),
    },
  ];
}

/** A paper's mentions of other cases, by decision. In `text`, citations, numbers and pinpoints are overwritten. */
export function findDecisions(paper: Paper, title: OwnCase | undefined) {
  const body = overwrite(paper.text, title?.spans ?? [], ';');

  const openings = noteOpenings(paper);
  // The year that ends one note is not the year of the citation that opens the next.
  const printed = findCitations(overwrite(paper.text, openings, FILLER.note));
  const own = ownCitations(paper.lines, printed, title);
  const citations = withoutArticles(paper.text, outside(printed, title?.spans ?? [])).filter(
    (citation) => !own.has(citation),
  );
  let text = overwrite(overwrite(body, printed, ';'), citations, FILLER.citation);
  const numbers = findCaseNumbers(text).filter((number) => !isPresidentsReference(text, number));
  text = overwrite(text, numbers, FILLER.case_number);
  text = overwrite(text, openings, FILLER.note);
  const rows = findRows(text);
  text = withCellsParted(text, rows);
  const allPinpoints = findPinpoints(text, rows);
  text = overwrite(text, allPinpoints, FILLER.pinpoint);

  const lists = findReportLists(paper.lines);
  // Anyone can type an editor's headings, so only in a report may they hide a name or excuse a misprint.
  const courtsEnd = title?.courtsEnd ?? 0;
  const editors = listsWithin(lists, courtsEnd);
  const layout = { rows, entries: entriesOf(text, lists.cases), noteMarks: noteMarks(paper) };
  const found = withListsRead(withStrayItems(text, findMentions(text, citations, layout)), editors);
  const others = withoutOwnCase({ lines: paper.lines, text, notes: notesWith(found, paper) }, found, title);
  const notes = notesWith(others, paper);
  const named = withBareNames(text, withNamesAtMarks(text, others, notes), title);
  const courtsNotes = paper.paragraphs.filter(
    ({ start, markedAt = start }) => markedAt < courtsEnd && start >= courtsEnd,
  );
  const joined = joinMentions(paper.text, inReadingOrder(text, named, notes), [
    { start: 0, end: courtsEnd },
    ...courtsNotes,
  ]);
  return { text, decisions: withoutBooks(text, joined, editors), notes, allPinpoints, rows };
}

/** Each authority in running text, a list or a table, once, in order of first mention. */
export function readAuthorities(input: string | Reading): Authority[] {
  const given = typeof input === 'string' ? input : input.text;
  if (!SIGN_OF_AUTHORITY.test(given) && !SIGN_OF_A_BARE_NAME.test(given)) return [];
  const paper = readPaper(input);
  const found = findDecisions(paper, findOwnCase(paper.lines));
  const { text, decisions } = found;
  const mentions = decisions.flat().sort((a, b) => a.start - b.start);
  if (mentions.length === 0) return [];
  markAsides(text, mentions);
  const claims = claimsOn(paper, found, mentions);
  const described = describedIn(text, mentions);
  // A mention that may mean another decision must not lend this one its pinpoint or its quotation.
  const standsApart = (mention: Mention): boolean =>
    Boolean(mention.unsure && claims.get(mention)?.some(isTied));
  const rows = [
    ...decisions.map((each) => each.filter((mention) => !standsApart(mention))),
    ...groupBy(mentions.filter(standsApart), ({ name }) => name?.text).values(),
  ];
  return rows.flatMap((each) =>
    toAuthority(
      paper,
      each,
      each.flatMap((mention) => claims.get(mention) ?? []),
      each.flatMap((mention) => described.get(mention) ?? []),
    ),
  );
}
