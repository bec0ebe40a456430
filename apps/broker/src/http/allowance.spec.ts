import { expect, test } from 'vitest';
import { Allowance } from './allowance.js';

function allowing(perMinute) {
  const clock = { now: 0 };
  const allowance = new Allowance(perMinute, () => clock.now);
  const take = (count, key = 'a') => Array.from({ length: count }, () => allowance.take(key));
  return { clock, allowance, take };
}

test("a minute's worth may be used at once, and whoever waits as told is let in", () => {
  const { clock, take } = allowing(3);
  expect(take(5)).toEqual([0, 0, 0, 20, 20]);
  expect(take(1, 'b')).toEqual([0]);
  clock.now = 19_500;
  expect(take(1)).toEqual([1]);
  clock.now = 20_000;
  expect(take(2)).toEqual([0, 20]);
});

test('a pause saves up no more than a minute allows, and nor does giving back', () => {
  const { clock, allowance, take } = allowing(2);
  take(1);
  allowance.giveBack('a');
  clock.now = 59_000;
  expect(take(3)).toEqual([0, 0, 30]);
  allowance.giveBack('a');
  expect(take(2)).toEqual([0, 30]);
});

test('a key is forgotten after an idle minute, however busy the others are', () => {
  const { clock, allowance } = allowing(100);
  for (; clock.now < 600_000; clock.now += 1000)
    for (const key of ['busy', `${clock.now}`]) allowance.take(key);
  expect(allowance.size).toBe(61);
});

test('zero is no limit, and remembers nobody', () => {
  const { allowance, take } = allowing(0);
  expect([take(2), allowance.size]).toEqual([[0, 0], 0]);
});
