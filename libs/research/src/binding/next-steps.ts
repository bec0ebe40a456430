import { bind, type Binding } from './bind.js';
import { vendorMayList } from './cite-spellings.js';
import { isVendors, lists, yearOf, type Copy } from './copy.js';
import type { Evidence, SearchProgress } from './evidence.js';
import { bestFirst } from './judgments.js';
import type { Question } from './question.js';
import { LATE_REPORT_YEARS, type Search, type SearchPlan } from './search-plan.js';
import { allMatch } from './text-checks.js';

export type Step = { search: Search; page: number } | { read: Copy };

export interface PlannedLookup {
  question: Question;
  plan: SearchPlan;
  /** A paragraph or a quotation must be checked against the judgment. */
  needsText: boolean;
  /** A bench or a judge must be compared with the judgment's. */
  needsBench?: boolean;
}

const READ_TOGETHER = 3;
const MOST_NAMESAKES_READ = 8;
/** The most rows to read when a citation search matches more than a page, which means that it was too loose. */
const MOST_LOOSE_ROWS_READ = 4;

const toRead = (copies: Copy[]): Step[] => copies.map((read) => ({ read }));
const unread = (copies: Copy[]): Copy[] => copies.filter((copy) => !copy.whole);

/** The calls to make next, side by side. There are none when no further call could change the row. */
export function nextSteps(lookup: PlannedLookup, evidence: Evidence): Step[] {
  const binding = bind(lookup.question, [...evidence.copies.values()]);
  const settled = binding.finding === 'CITATION_ON_RECORD' && binding.judgment.some(isVendors);
  const steps = settled ? [] : stepsToBind(lookup, evidence, binding);
  return steps.length > 0 ? steps : stepsToCheck(lookup, evidence, binding);
}

function stepsToBind({ question, plan }: PlannedLookup, evidence: Evidence, binding: Binding): Step[] {
  const fitting = unread(namesakesToRead(question, evidence).filter((copy) => question.fits(copy)));
  if (fitting.length > 0) return toRead(judgmentsBeforeOrders(fitting));

  const [first = [], ...later] = plan;
  const opening = pagesToFetch(first, evidence);
  if (opening.length > 0) return opening;
  if (binding.finding === 'ANOTHER_CASE') return toRead(unread(namesakesToRead(question, evidence)));

  const lesser = new Set([...namesakesToRead(question, evidence), ...citeRowsToRead(question, evidence)]);
  const reads = unread([...lesser]).slice(0, READ_TOGETHER);
  if (reads.length > 0) return toRead(reads);

  // Once a name fits, only a search for the citation or for an older namesake can change the finding.
  const named = (
    binding.judgment ?? (binding.finding === 'SEVERAL_RECORDS' ? binding.others.flat() : [])
  ).some(isVendors);
  const waves = later.map((wave) => wave.filter(({ field, older }) => !named || older || field === 'cite'));
  return waves.map((wave) => pagesToFetch(wave, evidence)).find((steps) => steps.length > 0) ?? [];
}

function stepsToCheck(
  { question, needsText, needsBench }: PlannedLookup,
  { texts }: Evidence,
  binding: Binding,
): Step[] {
  const copies = binding.judgment?.filter(isVendors) ?? [];
  const unconfirmed = question.citations.some(
    (each) => vendorMayList(each) && !copies.some((copy) => lists(copy, each)),
  );
  if (unconfirmed && unread(copies).length > 0) return toRead(unread(copies).slice(0, READ_TOGETHER));
  if (!needsText) return needsBench && copies.every(({ whole }) => !whole) ? toRead(copies.slice(0, 1)) : [];
  // Copies of one judgment differ in length and numbering, so one that disagrees does not speak for all.
  const tried = copies.slice(0, READ_TOGETHER);
  const agreed = tried.flatMap(({ record }) => texts.get(record.id) ?? []).some(allMatch);
  return agreed ? [] : toRead(tried.filter(({ record }) => !texts.has(record.id)).slice(0, 1));
}

function pagesToFetch(wave: readonly Search[], { searches }: Evidence): Step[] {
  return wave.flatMap((search) => {
    const { pages = 0, ended = false } = searches.get(search.form_input) ?? {};
    return ended || pages >= search.pages ? [] : [{ search, page: pages }];
  });
}

function judgmentsBeforeOrders(copies: Copy[]): Copy[] {
  const judgments = copies.filter((copy) => !copy.court?.orders);
  return (judgments.length > 0 ? judgments : copies).slice(0, READ_TOGETHER);
}

function mayBeReported({ year }: Question, { record }: Copy, lag: number): boolean {
  const decided = yearOf(record);
  return !year || !decided || (decided <= year + 1 && decided >= year - lag);
}

/** Records of this name whose list could hold the citation: a late report, or reversed parties, too. */
function namesakesToRead(question: Question, { copies }: Evidence): Copy[] {
  if (!question.citations.some(vendorMayList)) return [];
  return [...copies.values()]
    .filter((copy) => isVendors(copy) && question.nameFit(copy) !== 'differs')
    .filter((copy) => mayBeReported(question, copy, 2 * LATE_REPORT_YEARS))
    .sort((a, b) => Number(question.fits(b)) - Number(question.fits(a)) || bestFirst(a, b))
    .slice(0, MOST_NAMESAKES_READ);
}

/** A search for a citation also finds the judgments that print it. Only their own lists tell them apart. */
function citeRowsToRead(question: Question, { searches, copies }: Evidence): Copy[] {
  const likelihood = (copy: Copy) => 2 * Number(question.courtFits(copy)) + Number(question.yearFits(copy));
  const rowsOf = ({ ids, ended }: SearchProgress) =>
    ids
      .flatMap((id) => copies.get(id) ?? [])
      .filter((copy) => copy.court && mayBeReported(question, copy, 2 * LATE_REPORT_YEARS))
      .sort((a, b) => likelihood(b) - likelihood(a) || bestFirst(a, b))
      .slice(0, ended ? undefined : MOST_LOOSE_ROWS_READ);
  return [...searches.values()].filter(({ search }) => search.field === 'cite').flatMap(rowsOf);
}
