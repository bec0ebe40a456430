/** A cut says how much was left out. */
export function cut(text: string, most: number, whole = text.length): string {
  const shown = text.slice(0, most);
  if (shown.length >= whole) return text;
  return `${shown.toWellFormed()}… (${whole - shown.length} more characters left out)`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-IN')} ${count === 1 ? one : many}`;
}

let lists: Intl.ListFormat | undefined;

/** `A, B and C`. */
export const listed = (items: Iterable<string>): string =>
  (lists ??= new Intl.ListFormat('en-GB')).format(items);

/** Joins the sentences that are given into a paragraph. */
export const sentences = (...parts: (string | false | 0 | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The items of a cell that lists several, with semicolons between. */
export const itemsOf = (cell: string): string[] =>
  cell
    .split(';')
    .map((item) => item.trim())
    .filter(Boolean);

let longDay: Intl.DateTimeFormat | undefined;

/** `2020-08-11` as `11 August 2020`. */
export function spelledDay(day: string): string {
  // A formatter is slow to make, and most who load this file spell no day.
  longDay ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  return longDay.format(new Date(day));
}
