import { Readable } from 'node:stream';

/** How many results may wait behind a slow item, such as a scan, while the other cores go on. */
const MOST_WAITING = 100;

/** Each item's result, in the items' order, with up to `concurrency` under way. A failure is thrown in its turn. */
export function inOrder<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  concurrency: number,
  work: (item: Item) => Promise<Result>,
): AsyncIterable<Result> {
  const limits = { concurrency, highWaterMark: Math.max(0, 1 + MOST_WAITING - concurrency) };
  return Readable.from(items).map(work, limits);
}
