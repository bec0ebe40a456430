import { LegRequested, type LegFailedEvent } from '#contracts';
import { buildPrompt, documentsInPrompt, type StartedTurn } from '#turns';
import type { TurnWork } from '../tools/intents.js';
import type { Announcer } from './announcer.js';

/** Has the brain run one leg. Its draft reaches the journal with its cost; a failure is added here. */
export async function runLeg(
  work: TurnWork,
  announcer: Announcer,
  state: StartedTurn,
  leg: number,
): Promise<void> {
  const { turn, journal, calls } = work;
  const events = [...journal.forTheBrain];
  const bytes = Buffer.byteLength(JSON.stringify(buildPrompt(state)));
  const obtained = await calls.obtain({
    request: { vendor: 'model', endpoint: 'leg', leg },
    bytes: () => bytes,
    document_ids: documentsInPrompt(state),
    message: (envelope, { attempt }): LegRequested => {
      if (attempt > 1) announcer.reset(turn);
      return { ...envelope, type: LegRequested.type, gateway: turn.gateway, events };
    },
  });
  if (obtained.ok) return;

  const { code, reason, retryable } = obtained.failure;
  const failure: LegFailedEvent = {
    type: 'leg.failed',
    facts: { leg, failure: code, retryable },
    content: { reason },
  };
  announcer.reset(turn);
  journal.add([failure]);
}
