/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The time of each of `count` runs, of which `lanes` are under way at once. */
export async function timeEach(
  count: number,
  work: (lane: number) => Promise<unknown>,
  lanes = 1,
): Promise<number[]> {
  const times: number[] = [];
  let started = 0;
  await Promise.all(
    Array.from({ length: lanes }, async (_, lane) => {
      while (started++ < count) times.push(await timed(() => work(lane)));
    }),
  );
  return times;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const sum = (values: readonly number[]): number => values.reduce((total, each) => total + each, 0);
