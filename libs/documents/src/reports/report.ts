import type { AuditRow, LeftOut, ProvisionRow, ReportFormat } from '#contracts';
import { counted, spelledDay } from '#turns/markdown';
import {
  auditCautions,
  auditSummary,
  creditAbove,
  creditBelow,
  shownRows,
  SOURCE_NAMES,
  sourcesOf,
  type RowDetail,
} from '#turns/presenters/audit-wording';
import { LEFT_OUT_HEADING, leftOutLines } from '#turns/presenters/left-out-wording';
import { provisionAlert, shownProvisions } from '#turns/presenters/provision-wording';

export interface Audit {
  rows: readonly AuditRow[];
  provisions?: readonly ProvisionRow[];
  left_out?: readonly LeftOut[];
  /** The day of the lookups, as YYYY-MM-DD. */
  day: string;
  /** The name of the file that was audited. Pasted text has none. */
  document?: string;
  /** Absent for the scratch matter. */
  matter?: { reference: string; title: string };
  /** The turn under which the log holds every lookup. */
  turn_id?: string;
  /** Which pages were unread, read by OCR or not selected. They stand at the head of a report. */
  warnings?: readonly string[];
  /** Indian Kanoon's logo, as a PNG. */
  logo?: Buffer;
}

export type Provisions = ReturnType<typeof shownProvisions>;

export const PASTED = 'Pasted text';

const uncheckedNote = (count: number): string =>
  `${counted(count, 'authority', 'authorities')} could not be checked, for the reasons given. That says nothing for or against ${count > 1 ? 'them' : 'it'}.`;

function sourcesNote(rows: readonly AuditRow[]): string {
  const sources = sourcesOf(rows).map((source) => SOURCE_NAMES[source]);
  if (sources.length === 0)
    return rows.length > 0 ? 'No source answered.' : 'No source of judgments was asked.';
  return `These rows report the records of ${sources.join(' and ')}, as compared by Vani. No printed law report was consulted.`;
}

/** A report as plain text, so that each format says the same. `credit` stands above the rows. */
export function contentsOf(audit: Audit) {
  const { rows, provisions = [], left_out = [], day, document, matter, turn_id, warnings = [] } = audit;
  const unchecked = rows.filter(({ status }) => status === 'UNAVAILABLE').length;
  const particulars = {
    Matter: matter ? `${matter.title} (${matter.reference})` : 'None (the scratch matter)',
    Document: document ?? PASTED,
    Date: spelledDay(day),
    Forum: rows.find(({ weight }) => weight?.forum)?.weight?.forum,
    'Log reference': turn_id,
  };
  return {
    title: 'Audit of authorities',
    particulars: Object.entries(particulars).flatMap(([label, value]) =>
      value ? [[label, value] as const] : [],
    ),
    warnings,
    summary: auditSummary(rows) + provisionAlert(rows.length, provisions),
    credit: creditAbove(sourcesOf(rows)),
    rows: shownRows(rows),
    provisions: provisions.length > 0 ? shownProvisions(provisions, rows.length) : undefined,
    sections: [
      ...(left_out.length > 0 ? [{ heading: LEFT_OUT_HEADING, items: leftOutLines(left_out) }] : []),
      {
        heading: 'What was not checked',
        items: [
          ...(unchecked > 0 ? [uncheckedNote(unchecked)] : []),
          'Whether an authority supports the point for which it is cited was not checked.',
          ...auditCautions(rows),
        ],
      },
      { heading: 'Sources', items: [sourcesNote(rows), ...creditBelow(sourcesOf(rows))] },
    ],
  };
}

export const detailText = ({ label, text, quoted, url }: RowDetail): string =>
  `${label}: ${quoted ? `“${text}”` : text}${url ? ` ${url}` : ''}`;

/** Control characters break a Word file, and direction marks can make a line read as it is not. */
export function printable(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Bidi_Control}\uFFFE\uFFFF]/gu, '')
    .trim();
}

/** Two such parts fit the 255 bytes of a file's name in any script. */
const MOST_BYTES = 100;

function part(words: string): string {
  const joined = words.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  const { read } = new TextEncoder().encodeInto(joined, new Uint8Array(MOST_BYTES));
  return joined.slice(0, read).replace(/^-|-$/g, '');
}

/** `audit-KAF-2026-014-Written-submissions-2026-12-29.docx` */
export function reportName(
  { matter, document = PASTED, day }: Audit,
  format: ReportFormat,
  paper = 'audit',
): string {
  const stem = document.replace(/^.*\//, '').replace(/\.\w{2,4}$/, '');
  return `${[paper, part(matter?.reference ?? ''), part(stem), day].filter(Boolean).join('-')}.${format}`;
}
