import type { CallAnswer, CallMessage, Channel, Matter, NewEvent } from '#contracts';
import type { Obtained, Sources } from '#calls';
import type { StartedTurn } from '#turns';
import type { Actor } from '../../../platform/index.js';

export interface ModelCall {
  /** Names the call in the log. */
  endpoint: string;
  /** An upper bound on the prompt, from which spend is reserved. */
  bytes: number;
  /** The documents whose text the prompt holds. */
  document_ids: string[];
  request: (envelope: CallMessage) => CallMessage;
}

/**
 * All that an executor knows of its turn. An executor runs again from the top if its broker dies, so
 * what it writes must be safe to repeat; its settled lookups cost nothing the second time.
 */
export interface ToolContext {
  readonly counsel: Actor;
  readonly turn: { id: string; conversation_id: string; gateway: string; channel: Channel };
  /** Holds counsel's text, the Brief's version, today's date in India and the limits. */
  readonly state: StartedTurn;
  /** Read under counsel's row-level security for this very intent. */
  readonly matter: Matter;
  readonly sources: Sources;
  /** Aborts when the turn is cancelled, runs out of time or moves to another broker. */
  readonly signal: AbortSignal;
  /** A model call by a worker other than the brain: logged, priced, budgeted and retried like a leg. */
  callModel<A extends CallAnswer>(call: ModelCall): Promise<Obtained<A>>;
  /** Adds events to the turn's stream. They are committed before the result is shown. */
  append(...events: NewEvent[]): void;
  /** Commits what has been appended so far, the intent included. */
  commit(): Promise<void>;
  progress(done: number, total: number): void;
}
