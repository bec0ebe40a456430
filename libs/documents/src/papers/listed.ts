import { compareCitations, formatCitation, readAuthorities, readCitations } from '#case-law';
import { ascending, groupBy } from '#case-law/text/group-by';
import type { AuditRow, CaseRecord, ProvisionRow } from '#contracts';
import { titleOf } from '#turns/presenters/audit-wording';

/** A case as a list of authorities gives it, however many rows the audit had for it. */
export interface ListedCase {
  /** As counsel wrote it, or else the record's. */
  name: string;
  /** Counsel's own, then those that the record adds. */
  citations: string[];
  /** The one judgment that the audit found. */
  record?: CaseRecord;
  /** A citation ties the record to counsel's words, and not the name alone. */
  certain: boolean;
  paragraphs: number[];
  pages: number[];
  rows: AuditRow[];
}

const NO_ACT = 'Act not stated';
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export const pagesOf = ({ page, mentions = [] }: AuditRow | ProvisionRow): number[] =>
  ascending([page, ...mentions.map((mention) => mention.page)].flatMap((each) => each ?? []));

/** A record's citation in a reporter that counsel cites already is either the same or in dispute. */
function withParallels(typed: readonly string[], listed: readonly string[]): string[] {
  const known = typed.flatMap((text) => readCitations(text));
  const added: string[] = [];
  for (const citation of listed.flatMap((text) => readCitations(text))) {
    if (known.some((other) => ['same', 'differs'].includes(compareCitations(citation, other)))) continue;
    known.push(citation);
    added.push(formatCitation(citation));
  }
  return [...typed, ...added];
}

function listedCase(rows: AuditRow[]): ListedCase {
  const [record] = rows.flatMap((row) => row.record ?? []);
  const written = rows.map(({ words, text }) => words ?? text);
  const typed = [...new Set(rows.flatMap(({ checks }) => checks.citations.map(({ text }) => text)))];
  const certain = rows.some(({ finding }) => finding === 'CITATION_ON_RECORD');
  const name = written.map((words) => readAuthorities(words)[0]?.name).find(Boolean);
  const cited = rows.flatMap(({ paragraphs = [] }) =>
    paragraphs.flatMap(({ number, guessed }) => (guessed ? [] : number)),
  );
  return {
    name: name ?? (record ? titleOf(record) : (written[0] ?? '')),
    // The same parties can have another judgment, whose citation must not enter a paper that is filed.
    citations: withParallels(typed, certain ? (record?.citations ?? []) : []),
    record,
    certain,
    paragraphs: ascending(cited),
    pages: ascending(rows.flatMap(pagesOf)),
    rows,
  };
}

/** In the order in which they are first cited. Only a citation shows that two rows are one case. */
export function listCases(rows: readonly AuditRow[]): ListedCase[] {
  const cases = groupBy(rows, (row) => (row.finding === 'CITATION_ON_RECORD' && row.record?.id) || row);
  return [...cases.values()].map(listedCase);
}

/** By Act, the Constitution first, and each Act's provisions in their own order. */
export function listProvisions(rows: readonly ProvisionRow[]): ProvisionRow[] {
  const rank = (act: string) => Number(act === NO_ACT) - Number(act === 'Constitution');
  return [...groupBy(rows, ({ act, act_as_typed }) => act ?? act_as_typed ?? NO_ACT)]
    .sort(([a], [b]) => rank(a) - rank(b) || inOrder(a, b))
    .flatMap(([, own]) => own.sort((a, b) => inOrder(a.section, b.section)));
}
