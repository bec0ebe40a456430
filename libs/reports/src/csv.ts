import { stringify } from 'csv-stringify/sync';
import type { AuditRow } from '#contracts';
import {
  auditCredits,
  byAttention,
  LATER_HISTORY,
  rowDetails,
  rowSentence,
} from '#turns/presenters/audit-wording';
import { printable, type Audit } from './report.js';

function detailsOf(row: AuditRow): string {
  return rowDetails(row)
    .slice(row.record ? 1 : 0)
    .map(({ label, text, quoted, url }) => `${label}: ${quoted ? `“${text}”` : text}${url ? ` ${url}` : ''}`)
    .join(' | ');
}

/** Every line stands alone, date and credit included, since a spreadsheet's rows get sorted and copied out. */
const COLUMNS: Readonly<Record<string, (row: AuditRow, audit: Audit) => string | null | undefined>> = {
  authority: (row) => row.text,
  attention: (row) => row.attention,
  status: (row) => row.status,
  finding: (row) => row.finding,
  result: rowSentence,
  record: (row) => row.record?.title,
  court: (row) => row.record?.court,
  decided: (row) => row.record?.date,
  record_citations: (row) => row.record?.citations.join('; '),
  link: (row) => row.record?.url,
  name_check: (row) => row.checks.name,
  citation_checks: (row) => row.checks.citations.map(({ text, check }) => `${text}: ${check}`).join('; '),
  paragraph_check: (row) => row.checks.paragraph,
  quotation_check: (row) => row.checks.quotation,
  weight: (row) => row.weight?.weight,
  details: detailsOf,
  source: (row) => row.source,
  attribution: (row) => auditCredits([row]).join(' '),
  checked_on: (_, { day }) => day,
  not_checked: (_, { warnings = [] }) => [LATER_HISTORY, ...warnings].join(' '),
};

export function csvReport(audit: Audit): string {
  const lines = byAttention(audit.rows).map((row) =>
    Object.values(COLUMNS).map((cell) => printable(cell(row, audit) ?? '')),
  );
  // Without the mark Excel reads UTF-8 as the local code page.
  return stringify([Object.keys(COLUMNS), ...lines], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  });
}
