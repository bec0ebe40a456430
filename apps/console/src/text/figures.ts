import type { Spend } from '#contracts';
import { counted, rupees } from '#turns/markdown';

const IN_INDIA = { timeZone: 'Asia/Kolkata', hourCycle: 'h23' } as const;
const moment = new Intl.DateTimeFormat('en-GB', { ...IN_INDIA, dateStyle: 'medium', timeStyle: 'short' });
const instant = new Intl.DateTimeFormat('en-GB', { ...IN_INDIA, dateStyle: 'medium', timeStyle: 'medium' });

/** A time in the log may have been altered to one that is no time at all. */
const spelled = (format: Intl.DateTimeFormat, iso: string) =>
  Number.isNaN(Date.parse(iso)) ? 'No valid time' : format.format(new Date(iso));

/** `9 Feb 2026, 14:05`, in India. */
export const spelledMoment = (iso: string): string => spelled(moment, iso);

/** The same, to the second. */
export const spelledInstant = (iso: string): string => spelled(instant, iso);

export function spelledSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} bytes`;
  return bytes < 1e6 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function spendOf({ paise, unpriced_calls }: Spend): string {
  if (unpriced_calls === 0) return rupees(paise);
  const unknown = `${counted(unpriced_calls, 'call')} of unknown cost`;
  return paise > 0 ? `${rupees(paise)}, and ${unknown}` : unknown;
}
