import type { Attention, AuditRow } from '#contracts';
import { allMatch, allTheCourts, anyDiffers, worstOf } from '../binding/text-checks.js';
import { isAdverse, type TextChecks } from '#case-law';
import type { Lookup } from './lookup.js';

type Facts = Pick<
  AuditRow,
  'attention' | 'checks' | 'discrepancies' | 'reservations' | 'treatment' | 'candidates'
>;

/** Where several judgments fit, counsel may mean one that stands, so all of them must have been set aside. */
function isSetAside({ treatment, candidates = [] }: Facts): boolean {
  const adverse = treatment?.entries.filter(({ kind }) => isAdverse(kind)) ?? [];
  if (adverse.length === 0 || treatment?.acknowledged) return false;
  const treated = new Set(adverse.flatMap(({ of }) => (of ? JSON.stringify(of) : [])));
  return treated.size === 0 || treated.size >= candidates.length;
}

/** `row.attention` is the least that its finding needs. Every other check can only raise it. */
export function attentionOf(row: Facts, text: TextChecks): Attention {
  const { attention, checks, reservations = [] } = row;
  const citations = worstOf(checks.citations);
  if (attention === 'DISCREPANCY' || citations === 'DIFFERS' || anyDiffers(text)) return 'DISCREPANCY';
  if (row.discrepancies) return 'DISCREPANCY';
  if (isSetAside(row)) return 'ADVERSE';
  const earned = citations === 'MATCHES' && allMatch(text) && allTheCourts(text) && reservations.length === 0;
  return attention === 'NONE' && !earned ? 'UNCONFIRMED' : attention;
}

/** The open index has the Supreme Court's titles and texts, and no other court's. */
export function mayGainBySync({ authority, question }: Lookup, row: AuditRow): boolean {
  if (authority.foreign || (question.court && question.court.level !== 'supreme')) return false;
  const lacksText = [...(row.paragraphs ?? []), ...(row.quotations ?? [])].some(
    ({ reason }) => reason === 'NO_TEXT',
  );
  return lacksText || ['FAILED', 'WITHHELD', 'NOT_COVERED'].includes(row.finding);
}
