import type { NewEvent } from '#contracts';

interface Links {
  call_id?: string;
  intent?: number;
}

/** What led to one of a turn's events. `legs` is how many of its legs had ended by then. */
export function causeOf({ type, facts }: NewEvent, legs: number): string {
  const { call_id, intent } = facts as Links;
  if (call_id && type !== 'call.started') return `call:${call_id}`;
  if (intent && type !== 'intent.emitted') return `intent:${intent}`;
  return legs > 0 ? `leg:${legs}` : 'request';
}
