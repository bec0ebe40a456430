/** A word on a page, or the part of one that is in one style. Lengths are in points, from the top left. */
export interface Word {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** A space comes before it. */
  spaced: boolean;
  bold?: boolean;
  italic?: boolean;
  underlined?: boolean;
  /** It runs at an angle to the rest of the page. */
  turned?: boolean;
  /** Where the file's reader can find its first character again. */
  source?: number;
}

/** A page of a PDF or a scan, with its words in the order that they were drawn. */
export interface PrintedPage {
  number: number;
  width: number;
  height: number;
  words: Word[];
}

/** The size that most of the characters have, to a quarter of a point. */
export function usualSize(items: Iterable<{ text: string; size: number }>): number {
  const counts = new Map<number, number>();
  let [usual, most] = [0, 0];
  for (const { text, size } of items) {
    const key = Math.round(size * 4);
    const count = (counts.get(key) ?? 0) + text.length;
    counts.set(key, count);
    if (count <= most) continue;
    usual = key;
    most = count;
  }
  return usual / 4;
}

/** The measure that `share` of the items lie below, or 0 if there are none. */
export function quantile<T>(
  items: readonly T[],
  share: number,
  measure: (item: T, at: number) => number,
): number {
  return items.map(measure).sort((a, b) => a - b)[Math.floor((items.length - 1) * share)] ?? 0;
}

/** Parts a list wherever `startsRun` says so. */
export function runsOf<T>(
  items: Iterable<T>,
  startsRun: (item: T, last: T, run: readonly T[]) => boolean,
): Run<T>[] {
  const runs: Run<T>[] = [];
  let run: Run<T> | undefined;
  for (const item of items) {
    if (run && !startsRun(item, lastOf(run), run)) run.push(item);
    else runs.push((run = [item]));
  }
  return runs;
}

export type Run<T> = [T, ...T[]];

export const lastOf = <T>(run: Run<T>): T => run[run.length - 1] ?? run[0];
