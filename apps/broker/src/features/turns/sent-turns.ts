import { addAbortListener } from 'node:events';
import { Injectable } from '@nestjs/common';
import { Bus, listenToTurn } from '#platform/bus';
import type { GatewayEvent } from '#contracts';
import { Jobs } from '../../engine/jobs.js';
import { countRefusal, notFound, Problem, type Caller } from '../../platform/index.js';
import { Admission, type NewTurn } from './admission.js';
import { Previews } from './previews.js';
import { TurnRepository } from './turn.repository.js';

/** After this long a silence, the store is asked whether the turn has ended. */
const SILENCE_MS = 5000;

export interface TurnListener {
  /** Ends the listening, and not the turn. It must be aborted after the outcome too. */
  signal: AbortSignal;
  event(event: GatewayEvent): void;
  silence?(): void;
  /** The turn may still be running, but its outcome will not come here. */
  lost(error: unknown): void;
}

/** Turns whose sender waits on this broker for the outcome, as those sent over HTTP. */
@Injectable()
export class SentTurns {
  constructor(
    private readonly admission: Admission,
    private readonly jobs: Jobs,
    private readonly turns: TurnRepository,
    private readonly bus: Bus,
    private readonly previews: Previews,
  ) {}

  /** Resolves once the turn is admitted. A refusal is thrown. */
  async send(caller: Caller, gateway: string, turn: NewTurn, listener: TurnListener): Promise<void> {
    const { signal } = listener;
    let accepted = false;
    const tell = (event: GatewayEvent) => {
      if (signal.aborted || (accepted && event.type === 'turn.accepted')) return;
      accepted = true;
      silence.refresh();
      listener.event(event);
      if (event.type === 'turn.accepted') this.previews.soFar(gateway, event).forEach(tell);
    };
    const askStore = () =>
      void this.admission.admit(caller, gateway, turn, tell).catch((error: unknown) => listener.lost(error));
    const silence = setInterval(() => {
      if (!accepted) return;
      listener.silence?.();
      askStore();
    }, SILENCE_MS);
    // Of an outcome that was cut to fit the bus, the store has the whole.
    const stopListening = listenToTurn(
      this.bus,
      gateway,
      turn.turn_id,
      (event) => accepted && ('abridged' in event ? askStore() : tell(event)),
    );
    addAbortListener(signal, () => {
      clearInterval(silence);
      stopListening();
    });

    await this.admission.admit(caller, gateway, turn, tell).catch((error: unknown) => {
      if (error instanceof Problem) countRefusal((error as Problem).code);
      throw error;
    });
  }

  async cancel(caller: Caller, id: string): Promise<void> {
    if (!(await this.turns.cancel(caller, id))) throw notFound('turn');
    this.jobs.cancel({ firm_id: caller.firm_id, id });
  }
}
