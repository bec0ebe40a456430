import { findJudgments, isCopyOf, partJudgment, readCitations, verdictsOn, type Judgment } from '#case-law';
import { ascending } from '#case-law/text/group-by';
import { decidedBy, describeRecord, rowSentence } from '#turns/presenters/audit-wording';
import { readPlainText } from '../layout/plain-text.js';
import { joinPages, runningText, type StoredPage } from '../pages/stored-pages.js';
import type { Copy, Entry } from './compilation.js';
import type { ListedCase } from './listed.js';

/** A file is `tied` to a case by its own citation or date. Otherwise only the parties' names agree. */
export type Fit = 'tied' | 'by_name';

/** A report can come out this many years after its judgment. */
const MOST_YEARS_LATE = 3;
const REMEDY = 'Add its PDF to the matter’s documents, and compile again.';

export const citationsIn = ({ citations }: ListedCase) => citations.flatMap((text) => readCitations(text));

/** The same parties often have several judgments, so a copy's own citation and date must not disagree. */
function fitOf(
  listed: ListedCase,
  { citations, date }: Pick<Judgment, 'citations' | 'date'>,
): Fit | undefined {
  const cited = citationsIn(listed);
  const verdicts = verdictsOn(cited, citations);
  if (verdicts.includes('same')) return 'tied';
  if (verdicts.includes('differs')) return undefined;
  if (!date) return 'by_name';
  if (listed.record?.date) {
    if (date !== listed.record.date) return undefined;
    return listed.certain ? 'tied' : 'by_name';
  }
  const delays = cited.flatMap(({ year }) => (year ? year - parseInt(date) : []));
  return delays.every((years) => years >= 0 && years <= MOST_YEARS_LATE) ? 'by_name' : undefined;
}

/**
 * How a file fits each case, if it is that judgment and nothing else. One that only holds it may be a
 * paper book, whose other pages must not be bound.
 */
export function fitsOf(stored: readonly StoredPage[], cases: readonly ListedCase[]): (Fit | undefined)[] {
  const pages = stored.map(runningText);
  const judgments = findJudgments(pages);
  const isNamed = (listed: ListedCase): boolean => {
    const { name, record } = listed;
    const cited = { name, citations: citationsIn(listed), court: record?.court };
    return (
      judgments.every((judgment) => isCopyOf(judgment, cited)) &&
      pages.some((page) => page.includes(record?.date?.slice(0, 4) ?? ''))
    );
  };
  const named = new Set(judgments[0]?.first_page === 1 ? cases.filter(isNamed) : []);
  if (named.size === 0) return [];
  const whole = joinPages(stored);
  const parted = partJudgment(typeof whole === 'string' ? readPlainText(whole) : whole);
  const own = 'reason' in parted ? { citations: [], date: null } : parted;
  return cases.map((listed) => (named.has(listed) ? fitOf(listed, own) : undefined));
}

function lackOf({ record, rows: [row] }: ListedCase): string {
  if (row?.finding === 'IMPOSSIBLE_CITATION') return rowSentence(row);
  if (record) return `Vani has its record, and no copy of it. ${REMEDY}`;
  return `${row ? rowSentence(row) : ''} ${REMEDY}`;
}

/** A case's line in a compilation's index. `fit` is given when its first copy is one of the matter's files. */
export function entryOf(listed: ListedCase, copies: Copy[], fit?: Fit): Entry {
  const { name, citations, record, certain, paragraphs, rows } = listed;
  const quoted = rows.flatMap(({ quotations = [] }) =>
    quotations.flatMap(({ check, paragraph }) => (check === 'MATCHES' && paragraph) || []),
  );
  const found = record && !fit ? `, to ${describeRecord(record)}` : '';
  return {
    name,
    particulars: [citations.join(' : '), certain && record && decidedBy(record)].filter(Boolean).join(' · '),
    paragraphs: ascending([...paragraphs, ...quoted]),
    ...((fit ? fit === 'by_name' : !certain) && {
      doubt: `Matched by name${found}. Check that it is the judgment cited.`,
    }),
    copies,
    lack: lackOf(listed),
  };
}
