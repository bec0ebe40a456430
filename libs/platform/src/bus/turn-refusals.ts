import type { TurnFailed } from '#contracts';
import { Problem } from '#contracts/problem-error';
import { isFull, isOutOfSpace, isTooLarge } from './bus.js';

const DISK_FULL = "The disk that holds Vani's queue is full. Whoever runs Vani must free some space.";
const QUEUE_FULL = "Vani's queue of turns is full. Try again shortly.";

/** How a turn ends that NATS would not take. After any other error, it is sent again. */
export function refusalOf(turn_id: string, error: unknown): TurnFailed | undefined {
  if (isTooLarge(error)) return new Problem('TOO_LARGE', 'The message is too large to send.').ofTurn(turn_id);
  if (isOutOfSpace(error)) return new Problem('INTERNAL', DISK_FULL).ofTurn(turn_id);
  if (isFull(error)) return new Problem('OVERLOADED', QUEUE_FULL).ofTurn(turn_id);
  return undefined;
}
