import type { AuditRow, CaseRecord } from '#contracts';
import { blocks, bullets, plain, table } from '../markdown.js';
import {
  ATTENTION_LABELS,
  auditFootnotes,
  auditSummary,
  byAttention,
  recordDetail,
  rowDetails,
  rowSentence,
  type RowDetail,
} from './audit-wording.js';

const linked = ({ text, url }: RowDetail): string => (url ? `[${plain(text)}](${url})` : plain(text));

export const recordLink = (record: CaseRecord): string => linked(recordDetail('', record));

function detailLine(detail: RowDetail): string {
  return `${detail.label}: ${detail.quoted ? `“${plain(detail.text)}”` : linked(detail)}`;
}

/** The table, and under it whatever is too long for a cell. */
export function rowsTable(rows: readonly AuditRow[]): string {
  const entries = byAttention(rows).map((row, index) => {
    const details = rowDetails(row);
    return { row, number: index + 1, record: row.record, rest: details.slice(row.record ? 1 : 0) };
  });
  return blocks(
    table(
      ['No.', 'Authority', 'Finding', 'Record'],
      entries.map(({ row, number, record }) => [
        `${number}`,
        plain(row.text),
        `**${ATTENTION_LABELS[row.attention]}.** ${plain(rowSentence(row))}`,
        record ? recordLink(record) : '',
      ]),
    ),
    ...entries
      .filter(({ rest }) => rest.length > 0)
      .map(
        ({ row, number, rest }) => `**${number}. ${plain(row.text)}**\n\n${bullets(rest.map(detailLine))}`,
      ),
  );
}

export function auditMarkdown(rows: readonly AuditRow[]): string {
  return blocks(auditSummary(rows), rowsTable(rows), auditFootnotes(rows).join(' '));
}
