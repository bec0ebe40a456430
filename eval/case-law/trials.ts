import pLimit from 'p-limit';
import { auditRowsIn, type AuditRow } from '#contracts';
import { rowSentence } from '#turns';
import type { Counsel } from '../../test/stack/index.js';
import type { Figure } from '../figure.js';

export interface Trial {
  text: string;
}

export interface Outcome {
  rows: AuditRow[];
  paise: number;
}

/** Budgets are not what these suites measure. */
export const AMPLE_BUDGET = { VANI_MAX_MATTER_DAY_PAISE: '100000000' };

/** Each trial is a turn of its own, so that no row learns from another. */
export function runTrials<T extends Trial>(counsel: Counsel, trials: readonly T[]): Promise<(T & Outcome)[]> {
  return pLimit(8).map(trials, async (trial) => {
    const { findings, paise } = await counsel.answer(`/audit ${trial.text}`);
    return { ...trial, rows: auditRowsIn(findings), paise };
  });
}

export const needsNoAttention = ({ rows }: Outcome): boolean =>
  rows.length === 0 || rows.some(({ attention }) => attention === 'NONE');

function described({ text, rows }: Trial & Outcome): string {
  const said = rows.map((row) => {
    const record = row.record ?? row.citation_belongs_to ?? row.candidates?.[0];
    return `${row.finding} [${record?.title ?? ''}] ${rowSentence(row)}`;
  });
  return `${text.replace(/\s+/g, ' ')} => ${said.join(' + ') || 'no row'}`;
}

function share<T extends Trial & Outcome>(outcomes: readonly T[], test: (outcome: T) => boolean) {
  const count = outcomes.filter(test).length;
  const percent = (100 * count) / outcomes.length;
  return { percent, value: `${count} of ${outcomes.length} (${percent.toFixed(1)}%)` };
}

export function atLeast<T extends Trial & Outcome>(
  least: number,
  name: string,
  outcomes: readonly T[],
  good: (outcome: T) => boolean,
): Figure {
  const { percent, value } = share(outcomes, good);
  const misses = outcomes.filter((outcome) => !good(outcome)).map(described);
  return { name, value, target: least === 100 ? 'all' : `at least ${least}%`, met: percent >= least, misses };
}

/** A bound of 0 allows none. With no outcomes at all, neither bound is met. */
export function under<T extends Trial & Outcome>(
  bound: number,
  name: string,
  outcomes: readonly T[],
  bad: (outcome: T) => boolean,
): Figure {
  const { percent, value } = share(outcomes, bad);
  const met = percent === 0 || percent < bound;
  return {
    name,
    value,
    target: bound === 0 ? 'none' : `under ${bound}%`,
    met,
    misses: outcomes.filter(bad).map(described),
  };
}
