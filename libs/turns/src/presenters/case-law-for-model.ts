import type { AuditRow, CaseRecord, LaterTreatment } from '#contracts';
import { carriesVerdict } from '../guard/verdict.js';
import { cut } from '../markdown.js';
import { byAttention, describeRecord, recordsIn, rowSentence } from './audit-wording.js';
import { adverseSentence } from './treatment-wording.js';

const MOST_ROWS = 40;
const MOST_CANDIDATES = 3;

/** Counsel's text and a judgment's can both hold a link, and the model is never given one. */
export const shortText = (text: string, most: number): string =>
  cut(text.replace(/\b(?:https?:\/\/|www\.)\S*/gi, '[link]'), most);

export function recordForModel(record: CaseRecord, treatment?: LaterTreatment): object {
  const { id, title, court, date, cited_by, citations } = record;
  return {
    id,
    title: shortText(title, 200),
    court,
    date,
    ...(cited_by !== null && { cited_by }),
    ...(citations.length > 0 && { citations: citations.slice(0, 4) }),
    ...treatmentForModel(treatment),
  };
}

export function passageForModel(passage: string): string {
  return carriesVerdict(passage)
    ? '[This passage is shown to counsel, and kept from you.]'
    : shortText(passage, 950);
}

export const passageFrom = (record: CaseRecord, text = '') => ({ source: describeRecord(record), text });

/** The passage for the quotation that decided the row's check. */
export const decidingPassage = ({ quotations, checks }: AuditRow): string | undefined =>
  quotations?.find(({ check }) => check === checks.quotation)?.passage;

function rowForModel(row: AuditRow): object {
  const { status, finding, attention, record, citation_belongs_to, candidates = [], weight } = row;
  const passage = decidingPassage(row);
  const later = row.later_judgments ?? [];
  const shown = candidates.slice(0, MOST_CANDIDATES).map((each) => recordForModel(each));
  return {
    text: shortText(row.text, 300),
    status,
    finding,
    attention,
    says: shortText(rowSentence(row), 900),
    ...(record && { record: recordForModel(record) }),
    ...(citation_belongs_to && { citation_belongs_to: recordForModel(citation_belongs_to) }),
    ...(candidates.length > 0 && { candidates: shown }),
    ...(candidates.length > MOST_CANDIDATES && { candidates_left_out: candidates.length - MOST_CANDIDATES }),
    ...(passage && { passage: passageForModel(passage) }),
    ...(weight && { weight: weight.weight }),
    ...(later.length > 0 && { later_judgments_between_these_parties: later.length }),
    ...(row.notes.length > 0 && { notes: shortText(row.notes.join(' '), 400) }),
  };
}

/** The counts cover every row, so a cut cannot hide that some went unchecked. */
export function rowsForModel(rows: readonly AuditRow[]): object {
  const counts: Record<string, number> = {};
  for (const { status } of rows) counts[status] = (counts[status] ?? 0) + 1;
  return {
    counts,
    rows: byAttention(rows).slice(0, MOST_ROWS).map(rowForModel),
    ...(rows.length > MOST_ROWS && { rows_left_out: rows.length - MOST_ROWS }),
  };
}

export function treatmentForModel(treatment: LaterTreatment | undefined): object {
  const adverse = adverseSentence(treatment);
  return adverse ? { ADVERSE: shortText(adverse, 600) } : {};
}

export const idsTreating = (treatment: LaterTreatment | undefined): string[] =>
  treatment?.entries.flatMap(({ by }) => by.id ?? []) ?? [];

export const idsIn = (rows: readonly AuditRow[]): string[] =>
  rows
    .flatMap(recordsIn)
    .map(({ id }) => id)
    .concat(rows.flatMap(({ treatment }) => idsTreating(treatment)));

export const gapsIn = (rows: readonly AuditRow[]) => ({
  unavailable: rows.some((row) => row.status === 'UNAVAILABLE' && row.finding !== 'IMPOSSIBLE_CITATION'),
  missed: rows.some((row) => row.status === 'NOT_FOUND_IN_CORPUS' || row.attention === 'DISCREPANCY'),
});
