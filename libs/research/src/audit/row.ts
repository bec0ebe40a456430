import {
  FINDINGS,
  type AuditRow,
  type CaseRecord,
  type Check,
  type CitationCheck,
  type Finding,
  type ForumWeight,
} from '#contracts';
import type { Binding } from '../binding/bind.js';
import { isVendors, lists, yearOf } from '../binding/copy.js';
import type { Evidence } from '../binding/evidence.js';
import { groupCopies, recordOf, sameDay, type Judgment } from '../binding/judgments.js';
import { nextSteps } from '../binding/next-steps.js';
import { bestOf, pinpointChecks, worstOf } from '../binding/text-checks.js';
import {
  compareNames,
  courtWeight,
  uncheckedText,
  whyImpossible,
  type Authority,
  type TextChecks,
} from '#case-law';
import { weightAfter } from '#case-law/treatment/shown';
import { attentionOf } from './attention.js';
import { caveatsOn, caveatsOnText, notesOn, strayNameFor } from './caveats.js';
import { compareDescribed, type Difference } from './compare-described.js';
import { bindingOf, type Lookup } from './lookup.js';
import { OTHER_SCRIPT, type Obstacle } from './screen-and-plan.js';
import { sightingsOf } from './sighted.js';

export interface RowContext {
  forum: string | undefined;
  thisYear: number;
}

const MOST_CANDIDATES = 50;
const MOST_LATER_JUDGMENTS = 3;

const IMPOSSIBLE = {
  finding: 'IMPOSSIBLE_CITATION',
  reason: 'No report can have this citation, so it was not looked up.',
} as const;

const TOO_MANY: Obstacle = {
  finding: 'FAILED',
  reason: 'The search matched too many records to read them all. Give the full name, the court and the year.',
};

export function weightIn(forum: string | undefined, record: CaseRecord): ForumWeight {
  return { ...courtWeight({ court: record.court, forum, year: yearOf(record) }), forum: forum ?? null };
}

/** It has citations, and no report can have any of them. */
export const isImpossible = ({ citations, foreign }: Authority, thisYear: number): boolean =>
  !foreign && citations.length > 0 && citations.every((citation) => whyImpossible(citation, thisYear));

export function rowOf(
  lookup: Lookup,
  { forum, thisYear }: RowContext,
  paper: readonly Authority[],
): AuditRow {
  const { authority } = lookup;
  const binding = bindingOf(lookup);
  const strayName = strayNameFor(lookup, binding, paper);
  const obstacle = isImpossible(authority, thisYear) ? IMPOSSIBLE : decidingObstacle(lookup, binding);
  const found = obstacle ? unavailableRow(lookup, binding, obstacle) : answeredRow(lookup, binding, forum);
  // The record is left out, because it would seem to confirm the stray name.
  const row = strayName ? withoutRecords(found) : found;

  const answered = obstacle ? undefined : binding;
  const text = textChecksOf(lookup, answered?.judgment);
  const citations = authority.citations.map((citation, at): CitationCheck => {
    const checked = answered?.citations[at] ?? { text: citation.text, check: 'NOT_CHECKED' };
    const impossible = !authority.foreign && checked.check !== 'MATCHES' && whyImpossible(citation, thisYear);
    if (impossible) return { ...checked, check: 'DIFFERS', impossible };
    const sightings = strayName ? [] : sightingsOf(lookup, binding, citation);
    return { ...checked, ...unlessEmpty({ sightings }) };
  });
  const differences = strayName ? [] : differencesOf(lookup, answered);
  const sentencesOf = (sure: boolean) => [
    ...new Set(differences.flatMap((each) => (each.sure === sure ? each.sentence : []))),
  ];
  const reservations = [
    ...caveatsOn(lookup, answered, strayName),
    ...sentencesOf(false),
    ...caveatsOnText(text, lookup),
  ];
  const whole: AuditRow = {
    ...row,
    checks: {
      name: answered ? nameCheck(lookup, answered) : 'NOT_CHECKED',
      citations,
      paragraph: worstOf(pinpointChecks(text)),
      quotation: worstOf(text.quotations),
    },
    ...unlessEmpty({
      paragraphs: text.paragraphs,
      quotations: text.quotations,
      discrepancies: sentencesOf(true),
      reservations,
    }),
    ...(lookup.matterChecks && { matter_copy: lookup.matterChecks.copy }),
    notes: notesOn(lookup, answered, binding.others.length - MOST_CANDIDATES),
  };
  return { ...whole, attention: attentionOf(whole, text) };
}

/** A judgment that only its name found may not be the one meant, so nothing surely differs from it. */
function differencesOf({ authority, evidence }: Lookup, binding: Binding | undefined): Difference[] {
  if (!binding?.judgment) return [];
  const { judgment, finding } = binding;
  const differences = compareDescribed({ authority, judgment, coram: evidence.coramOf(judgment) });
  return finding === 'CITATION_ON_RECORD'
    ? differences
    : differences.map((each) => ({ ...each, sure: false }));
}

type Outline = Omit<AuditRow, 'checks' | 'notes'>;

function answeredRow(lookup: Lookup, binding: Binding, forum: string | undefined): Outline {
  const { judgment, holder } = binding;
  const finding = binding.finding === 'NO_MATCH' ? 'NO_RECORD' : binding.finding;
  const shown = judgment ?? holder ?? (finding === 'SEVERAL_RECORDS' ? binding.others[0] : undefined);
  const record = judgment && recordOf(judgment);
  return {
    ...outline(lookup, finding),
    source: shown?.[0].source ?? 'indian_kanoon',
    ...(listedOnlyByIndex(lookup, binding) && { citation_source: 'local_index' }),
    ...(record && { record, weight: weightAfter(weightIn(forum, record), lookup.treatment) }),
    ...(lookup.citedFor && { cited_for: lookup.citedFor }),
    ...(lookup.nearestPassage && { nearest_passage: lookup.nearestPassage }),
    ...(holder && { citation_belongs_to: recordOf(holder) }),
    ...unlessEmpty({
      candidates: binding.others.slice(0, MOST_CANDIDATES).map(recordOf),
      searched: finding === 'CITATION_ON_RECORD' ? [] : searchesMade(lookup),
      later_judgments: judgment ? laterJudgments(lookup.evidence, judgment) : [],
    }),
  };
}

function withoutRecords(row: Outline): Outline {
  const { record, weight, candidates, later_judgments, treatment, nearest_passage, ...rest } = row;
  return rest;
}

/** The obstacle that makes the row unavailable. There is none if the records already found settle the row. */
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

function outline({ authority: { text, start, end }, inCounselsText, treatment }: Lookup, finding: Finding) {
  const { status, attention } = FINDINGS[finding];
  return {
    text,
    ...(inCounselsText && { start, end }),
    status,
    finding,
    attention,
    ...(treatment && { treatment }),
  };
}

function unavailableRow(lookup: Lookup, binding: Binding, obstacle: Obstacle | typeof IMPOSSIBLE): Outline {
  const seen = [binding.judgment, binding.holder, ...binding.others].filter((each) => each !== undefined);
  return {
    ...outline(lookup, obstacle.finding),
    reason: obstacle.reason,
    ...unlessEmpty({ candidates: seen.slice(0, MOST_CANDIDATES).map(recordOf) }),
  };
}

function unlessEmpty<Lists extends Record<string, unknown[]>>(all: Lists): Partial<Lists> {
  return Object.fromEntries(Object.entries(all).filter(([, list]) => list.length > 0)) as Partial<Lists>;
}

function searchesMade({ plan, evidence }: Lookup): string[] {
  return plan.flat().flatMap(({ form_input }) => (evidence.searches.has(form_input) ? form_input : []));
}

function nameCheck({ question }: Lookup, { finding, judgment }: Binding): Check {
  if (!question.name) return 'NOT_CHECKED';
  if (finding === 'NO_MATCH' || judgment?.every((copy) => question.nameFit(copy) === 'differs'))
    return 'NOT_ON_RECORD';
  return finding === 'ANOTHER_CASE' ? 'DIFFERS' : 'MATCHES';
}

function textChecksOf(
  { authority, evidence, matterChecks }: Lookup,
  judgment: Judgment | undefined,
): TextChecks {
  const made = judgment?.flatMap(({ record }) => evidence.texts.get(record.id) ?? []) ?? [];
  const none = { paragraphs: [], quotations: [] };
  return matterChecks ?? bestOf(made) ?? (judgment ? uncheckedText(authority) : none);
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
