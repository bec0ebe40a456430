import { compareNames, courtWeight } from '#citations';
import {
  FINDINGS,
  type AuditRow,
  type CaseRecord,
  type Check,
  type Finding,
  type ForumWeight,
} from '#contracts';
import { bind, type Binding } from '../binding/bind.js';
import { isVendors, lists, yearOf } from '../binding/copy.js';
import type { Evidence } from '../binding/evidence.js';
import { groupCopies, recordOf, sameDay, type Judgment } from '../binding/judgments.js';
import { nextSteps } from '../binding/next-steps.js';
import { allMatch, anyDiffers, uncheckedText, worstOf, type TextChecks } from '../binding/text-checks.js';
import { OTHER_SCRIPT, type Obstacle } from './clearance.js';
import type { Lookup } from './lookup.js';
import { notesOn } from './notes.js';

export interface Occasion {
  forum: string | undefined;
  thisYear: number;
}

const MOST_CANDIDATES = 10;
const MOST_LATER_JUDGMENTS = 3;

const TOO_MANY: Obstacle = {
  finding: 'FAILED',
  reason: 'The search matched too many records to read them all. Give the full name, the court and the year.',
};

export function weightIn(forum: string | undefined, record: CaseRecord): ForumWeight {
  return { ...courtWeight({ court: record.court, forum, year: yearOf(record) }), forum: forum ?? null };
}

export function rowOf(lookup: Lookup, { forum, thisYear }: Occasion): AuditRow {
  const binding = bind(lookup.question, [...lookup.evidence.copies.values()]);
  const obstacle = decidingObstacle(lookup, binding);
  if (obstacle) return unavailableRow(lookup, binding, obstacle, thisYear);

  const { judgment, holder, citations } = binding;
  const text = judgment ? textChecksOf(lookup, judgment) : { paragraphs: [], quotations: [] };
  const finding = binding.finding === 'NO_MATCH' ? 'NO_RECORD' : binding.finding;
  const differs = anyDiffers(text) || citations.some(({ check }) => check === 'DIFFERS');
  const shown = judgment ?? holder ?? (finding === 'SEVERAL_RECORDS' ? binding.others[0] : undefined);
  const record = judgment && recordOf(judgment);
  return {
    ...outline(lookup, finding),
    ...(differs && { attention: 'DISCREPANCY' }),
    source: shown?.[0].source ?? 'indian_kanoon',
    ...(listedOnlyByIndex(lookup, binding) && { citation_source: 'local_index' }),
    ...(record && { record, weight: weightIn(forum, record) }),
    ...(holder && { citation_belongs_to: recordOf(holder) }),
    checks: {
      name: nameCheck(lookup, binding),
      citations,
      paragraph: worstOf(text.paragraphs),
      quotation: worstOf(text.quotations),
    },
    ...unlessEmpty({
      candidates: binding.others.slice(0, MOST_CANDIDATES).map(recordOf),
      searched: finding === 'CITATION_ON_RECORD' ? [] : searchesMade(lookup),
      later_judgments: judgment ? laterJudgments(lookup.evidence, judgment) : [],
      ...text,
    }),
    notes: notesOn({ lookup, thisYear, binding, text, unlisted: binding.others.length - MOST_CANDIDATES }),
  };
}

/** The obstacle that makes the row unavailable, unless what is in hand answers counsel in spite of it. */
function decidingObstacle(lookup: Lookup, binding: Binding): Obstacle | undefined {
  const { authority, question, plan, evidence, obstacle } = lookup;
  if (authority.name && !question.name) return obstacle && !obstacle.standing ? obstacle : OTHER_SCRIPT;
  if (plan.length === 0) return binding.finding === 'NO_MATCH' ? obstacle : undefined;
  if (obstacle && nextSteps(lookup, evidence).length > 0) {
    const whole = !lookup.needsText && binding.citations.every(({ check }) => check === 'MATCHES');
    const fromIndex = binding.finding === 'ANOTHER_CASE' && !binding.holder.some(isVendors);
    return (binding.finding === 'CITATION_ON_RECORD' && whole) || fromIndex ? undefined : obstacle;
  }
  const unfinished = plan
    .flat()
    .some((search) => search.decisive && !evidence.searches.get(search.form_input)?.ended);
  return binding.finding === 'NO_MATCH' && unfinished ? TOO_MANY : undefined;
}

function outline({ authority: { text, start, end }, inCounselsText }: Lookup, finding: Finding) {
  const { status, attention } = FINDINGS[finding];
  return { text, ...(inCounselsText && { start, end }), status, finding, attention };
}

function unavailableRow(lookup: Lookup, binding: Binding, obstacle: Obstacle, thisYear: number): AuditRow {
  const seen = [binding.judgment, binding.holder, ...binding.others].filter((each) => each !== undefined);
  return {
    ...outline(lookup, obstacle.finding),
    reason: obstacle.reason,
    ...unlessEmpty({ candidates: seen.slice(0, MOST_CANDIDATES).map(recordOf) }),
    checks: {
      name: 'NOT_CHECKED',
      citations: lookup.authority.citations.map(({ text }) => ({ text, check: 'NOT_CHECKED' })),
      paragraph: 'NOT_CHECKED',
      quotation: 'NOT_CHECKED',
    },
    notes: notesOn({ lookup, thisYear }),
  };
}

function unlessEmpty<Lists extends Record<string, unknown[]>>(all: Lists): Partial<Lists> {
  return Object.fromEntries(Object.entries(all).filter(([, list]) => list.length > 0)) as Partial<Lists>;
}

function searchesMade({ plan, evidence }: Lookup): string[] {
  return plan.flat().flatMap(({ form_input }) => (evidence.searches.has(form_input) ? form_input : []));
}

function nameCheck({ question }: Lookup, { finding }: Binding): Check {
  if (!question.name) return 'NOT_CHECKED';
  if (finding === 'NO_MATCH') return 'NOT_ON_RECORD';
  return finding === 'ANOTHER_CASE' ? 'DIFFERS' : 'MATCHES';
}

function textChecksOf({ authority, evidence }: Lookup, judgment: Judgment): TextChecks {
  const made = judgment.flatMap(({ record }) => evidence.texts.get(record.id) ?? []);
  return made.find(allMatch) ?? made.find(anyDiffers) ?? made[0] ?? uncheckedText(authority);
}

function listedOnlyByIndex({ question }: Lookup, { finding, judgment, holder }: Binding): boolean {
  if (finding !== 'CITATION_ON_RECORD' && finding !== 'ANOTHER_CASE') return false;
  const vendors = (judgment ?? holder)?.filter(isVendors) ?? [];
  return vendors.length > 0 && !vendors.some((copy) => question.citations.some((each) => lists(copy, each)));
}

/** An appeal or a review often has the parties the other way round. */
function laterJudgments({ copies }: Evidence, judgment: Judgment): CaseRecord[] {
  const decided = judgment[0].record.date;
  const later = [...copies.values()].filter(
    (copy) =>
      !isVendors(copy) &&
      decided !== null &&
      (copy.record.date ?? '') > decided &&
      judgment.every((own) => own !== copy && !sameDay(own, copy)) &&
      judgment.some((own) => compareNames(own.record.title, copy.record.title).result !== 'differs'),
  );
  return groupCopies(later)
    .map(recordOf)
    .sort((a, b) => (a.date ?? '').localeCompare(b.date ?? ''))
    .slice(0, MOST_LATER_JUDGMENTS);
}
