import type { Figure } from './figure.js';

/**
 * The figures that miss their targets today, each with how many of its cases go wrong. Such a figure is
 * reported as short, and fails the run only when it gets worse. docs/measurements.md gives the causes.
 */
const SHORTFALLS: Readonly<Record<string, number>> = {};

export function verdictOn({ name, met, misses }: Figure): 'met' | 'short' | 'MISSED' {
  if (met) return 'met';
  return misses?.length && misses.length <= (SHORTFALLS[name] ?? 0) ? 'short' : 'MISSED';
}
