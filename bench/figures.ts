export interface Figure {
  name: string;
  value: number;
  unit: string;
  at_most?: number;
  at_least?: number;
}

export interface SuiteOptions {
  /** A tenth of the work: enough to show that the suite runs, and too little to quote. */
  quick: boolean;
}

/** Throws if an answer is wrong, so that no figure is of work that was not done. */
export type Suite = (options: SuiteOptions) => Promise<Figure[]>;

/** Undefined for a figure with no target. */
export function meetsTarget({ value, at_most, at_least }: Figure): boolean | undefined {
  if (at_most === undefined && at_least === undefined) return undefined;
  return value <= (at_most ?? Infinity) && value >= (at_least ?? -Infinity);
}

export const TABLE_HEAD = '| Suite | Figure | Measured | Target | Met |\n|---|---|--:|---|---|';

const DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function tableRow(suite: string, figure: Figure): string {
  const { name, value, unit, at_most, at_least } = figure;
  const amount = (number: number) => `${DIGITS.format(number)} ${unit}`.trim();
  const target = [
    at_least === undefined ? [] : `at least ${amount(at_least)}`,
    at_most === undefined ? [] : `at most ${amount(at_most)}`,
  ].flat();
  const met = meetsTarget(figure);
  const verdict = met === undefined ? '' : met ? 'yes' : 'NO';
  return `| ${[suite, name, amount(value), target.join(', '), verdict].join(' | ')} |`;
}
