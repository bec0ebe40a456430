import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GatewayEvent, TurnCompleted, TurnInput } from '#contracts';
import { Problem } from '#contracts/problem-error';
import { Failure } from '#stack/failure';
import { beforeExit } from './exit.js';
import { postForEvents } from './server-events.js';
import type { Session } from './session.js';
import { note, progress } from './terminal/output.js';

/** How long Ctrl-C waits to hear what the turn had spent. */
const CANCEL_MS = 5000;
const PAUSE_MS = 1000;
const MOST_FAILURES = 30;

export type Asking = Pick<TurnInput, 'text' | 'matter_id' | 'attachments'> & { conversation_id?: string };

export function showProgress(event: GatewayEvent): void {
  if (event.type === 'turn.accepted') progress('Working…');
  if (event.type === 'turn.progress') progress(`${event.tool}: ${event.done} of ${event.total}`);
}

/** Events until the caller stops at the outcome. If the stream breaks, the turn is sent again, which joins or replays it. */
async function* ask(session: Session, turn: TurnInput, signal: AbortSignal): AsyncGenerator<GatewayEvent> {
  let accepted = false;
  for (let failures = 0; ; await sleep(PAUSE_MS, 0, { signal })) {
    try {
      for await (const event of postForEvents<GatewayEvent>(session, '/v1/turns', turn, { signal })) {
        if (!accepted || event.type !== 'turn.accepted') yield event;
        [accepted, failures] = [true, 0];
      }
      throw new Error('The broker closed the stream before the turn ended.');
    } catch (error) {
      const { cause } = error as Error;
      if (!accepted && cause instanceof Problem) yield cause.ofTurn(turn.turn_id);
      if (!accepted || ++failures === MOST_FAILURES) throw error;
    }
  }
}

/** One turn, as the local counsel. A turn that fails is a `Failure`, and Ctrl-C or `stop` cancels it. */
export async function runTurn(
  session: Session,
  asking: Asking,
  onEvent: (event: GatewayEvent) => void = showProgress,
  stop?: AbortSignal,
): Promise<TurnCompleted> {
  const question = {
    ...asking,
    conversation_id: asking.conversation_id ?? randomUUID(),
    turn_id: randomUUID(),
    channel: 'cli',
  } as const;
  const stackEnded = new AbortController();
  void session.host.ended.then(() => stackEnded.abort());

  let open = true;
  // Left open, the turn would go on spending, or be resumed by the next start.
  const cancel = () =>
    session.request(`/v1/turns/${question.turn_id}/cancel`, {
      method: 'POST',
      signal: AbortSignal.timeout(3000),
    });
  const ended = new AbortController();
  beforeExit(async () => {
    if (!open) return;
    await cancel();
    await sleep(CANCEL_MS, 0, { signal: ended.signal });
  });
  try {
    for await (const event of ask(session, question, stackEnded.signal)) {
      open = event.type !== 'turn.completed' && event.type !== 'turn.failed';
      // A turn can be cancelled only once it has been accepted.
      if (stop && event.type === 'turn.accepted')
        addAbortListener(stop, () => void cancel().catch(() => undefined));
      onEvent(event);
      if (event.type === 'turn.completed') return event;
      if (event.type !== 'turn.failed') continue;
      const { paise = 0, unpriced_calls = 0 } = event;
      const { spendLine } = await import('./terminal/spend.js');
      if (paise + unpriced_calls > 0) note(spendLine({ paise, unpriced_calls }));
      throw new Failure(`${event.message} (${event.code})`);
    }
  } catch (error) {
    if (!stackEnded.signal.aborted) throw error;
  } finally {
    ended.abort();
  }
  throw new Failure('The stack was stopped before the answer came.');
}
