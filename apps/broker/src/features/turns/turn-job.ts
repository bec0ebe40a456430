import { Injectable } from '@nestjs/common';
import type { Answer, StartedCall } from '#calls';
import {
  LegRequested,
  type LegCompleted,
  type LegFailedEvent,
  type NewEvent,
  type SourceAnswered,
  type TurnEvent,
} from '#contracts';
import { Log } from '#platform/service';
import {
  buildPrompt,
  causeOf,
  counselsAuthorities,
  decide,
  documentsInPrompt,
  evolve,
  failed,
  fold,
  legCompleted,
  recapOf,
  stampOf,
  type Decision,
  type StartedTurn,
  type TurnState,
} from '#turns';
import { countTurn, throughOutages } from '../../platform/index.js';
import { PaidCalls } from '../../engine/calls/paid-calls.js';
import type { JobRun } from '../../engine/job-run.js';
import type { Accepted, Job, JobKind } from '../../engine/job.js';
import { Jobs } from '../../engine/jobs.js';
import { Intents } from './intents.js';
import { Announcer } from './announcer.js';
import { Capacity } from './capacity.js';
import { TurnStart } from './turn-start.js';
import type { Ending } from './turn.repository.js';

type Step = Exclude<Decision, { kind: 'append' | 'ended' }>;

/** A turn, as the engine runs it. Its life is in `decide` and `evolve`; here is how each step is done. */
@Injectable()
export class TurnJob implements JobKind<TurnState, Step> {
  readonly name = 'turn';
  readonly initial = fold([]);
  readonly evolve = evolve as (state: TurnState, event: NewEvent) => TurnState;
  readonly decide = decide;
  readonly failed = failed;

  constructor(
    private readonly jobs: Jobs,
    private readonly calls: PaidCalls,
    private readonly turnStart: TurnStart,
    private readonly intents: Intents,
    private readonly announcer: Announcer,
    private readonly capacity: Capacity,
    private readonly log: Log,
  ) {
    jobs.register(this);
  }

  perform(run: JobRun<TurnState>, step: Step): Promise<unknown> {
    switch (step.kind) {
      case 'start':
        return this.start(run);
      case 'execute':
        return Promise.all(step.intents.map((intent) => this.intents.run(run, step.state, intent)));
      case 'consult':
        return this.intents.consultIndex(run, step.state, step.citations);
      case 'leg':
        return this.leg(run, step.state, step.leg);
    }
  }

  stamp(event: NewEvent, _: Job, { legs }: TurnState): NewEvent {
    return { cause: causeOf(event, legs), ...event };
  }

  accept(state: TurnState, call: StartedCall, answer: Answer): Accepted | undefined {
    if (call.leg) {
      const { draft } = answer as LegCompleted;
      return draft && { reply: draft, events: [legCompleted(state, call.call_id, call.leg, draft)] };
    }
    if (call.vendor === 'model') return { reply: answer };
    const { reply } = answer as SourceAnswered;
    return reply?.endpoint === call.endpoint ? { reply } : undefined;
  }

  summary({ id }: Job, state: TurnState, { type }: NewEvent): object | undefined {
    return type === 'turn.completed' ? recapOf(id, state) : undefined;
  }

  async ended(turn: Job, ending: Ending): Promise<void> {
    const { paise, unpriced_calls } = ending.facts;
    const status = ending.type === 'turn.failed' ? ending.facts.code : 'COMPLETED';
    const duration_ms = Date.now() - turn.accepted_at.getTime();
    countTurn(status, duration_ms);
    await this.announcer.ended(turn, ending);
    this.log.info('turn', { turn_id: turn.id, status, duration_ms, paise, unpriced_calls });
  }

  takenOver({ firm_id }: Job): () => void {
    return this.capacity.take(firm_id, 0);
  }

  private async start({ job, journal, signal }: JobRun<TurnState>): Promise<void> {
    const start = await throughOutages(signal, () =>
      this.turnStart.read(job, journal.state.text, journal.state.attachments),
    );
    if ('after' in start) await this.jobs.whenEnded({ firm_id: job.firm_id, id: start.after });
    else journal.add(start.events);
  }

  /** Has the brain run one leg. Its draft reaches the journal with its cost; a failure is added here. */
  private async leg(run: JobRun<TurnState>, state: StartedTurn, leg: number): Promise<void> {
    const { job: turn, journal } = run;
    const events: TurnEvent[] = state.promptEvents;
    const obtained = await this.calls.obtain(run, {
      request: { vendor: 'model', endpoint: 'leg', leg },
      attempt: () => ({
        bytes: stampOf(buildPrompt(state)).prompt_bytes,
        document_ids: documentsInPrompt(state),
        message: (envelope, { attempt }): LegRequested => {
          if (attempt > 1) this.announcer.reset(turn);
          // A lookup and the answer both need counsel's authorities, so they are read while the model works.
          setImmediate(() => counselsAuthorities(state));
          return { ...envelope, type: LegRequested.type, gateway: turn.gateway, events };
        },
      }),
    });
    if (obtained.ok) return;

    const { code, reason, retryable } = obtained.failure;
    const failure: LegFailedEvent = {
      type: 'leg.failed',
      facts: { leg, failure: code, retryable },
      content: { reason },
    };
    this.announcer.reset(turn);
    journal.add([failure]);
  }
}
