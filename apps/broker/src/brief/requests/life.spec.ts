import { expect, it } from 'vitest';
import { nextMove, retryAfter } from './life.js';

const fresh = { failures: 0, corrections: 0 };
const asked = {
  status: 'asked',
  progress: fresh,
  due: true,
  late: false,
  member: true,
  turn_completed: true,
  own_vega: false,
};
const calling = { ...asked, progress: { ...fresh, call: { own: false } } };

it.each([
  ['is attempted once its turn has completed', asked, { kind: 'attempt' }],
  [
    'never reaches Vega from a turn that failed',
    { ...asked, turn_completed: false },
    { code: 'TURN_FAILED' },
  ],
  ['never reaches Vega once counsel has left', { ...asked, member: false }, { code: 'LEFT_MATTER' }],
  ['with an open call is chased, and not attempted again', calling, { kind: 'chase' }],
  ['follows its firm to another Vega', { ...calling, own_vega: true }, { kind: 'abandon' }],
  ['that has ended is told, however late', { ...asked, status: 'pending', late: true }, { kind: 'tell' }],
  ['that another broker has just stepped is left alone', { ...asked, due: false }, { kind: 'wait' }],
])('a request %s', (_, request, move) => {
  expect(nextMove(request)).toMatchObject(move);
});

it('pauses longer after each failure, and as long as the endpoint asks, up to a minute', () => {
  const pause = (failures, retry_after_ms) =>
    retryAfter({ ...fresh, failures }, { retryable: true, retry_after_ms }, { attempts: 3, retry_ms: 500 })
      ?.pause_ms;
  expect([pause(0), pause(1), pause(2), pause(0, 9000), pause(0, 1e12)]).toEqual([
    500,
    1000,
    undefined,
    9000,
    60_000,
  ]);
});
