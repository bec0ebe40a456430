import { Controller } from '@nestjs/common';
import { EventPattern } from '@nestjs/microservices';
import { Bus } from '#platform/bus';
import { envelopeOf, lastingFailure, LegCompleted, LegRequested, subjects } from '#contracts';
import { Model } from '#platform/model';
import { Log, Settings } from '#platform/service';
import { runLeg, type LegOutcome } from './run-leg.js';

const NO_MODEL: LegOutcome = {
  usage: { duration_ms: 0, charged: 'no' },
  failure: lastingFailure('NOT_CONFIGURED', 'VANI_MODEL is set for the broker and not for the brain.'),
};

/** The longest that a leg can wait in its queue. */
const QUEUED_MS = 60 * 60 * 1000;

@Controller()
export class LegsController {
  private readonly model?: Model;
  /** Keyed by call id. The broker may stop a leg before any brain has taken it from the queue. */
  private readonly stops = new Map<string, AbortController>();

  constructor(
    settings: Settings,
    private readonly bus: Bus,
    private readonly log: Log,
  ) {
    this.model = Model.from(settings);
    bus.subscribe(subjects.stopLeg('*'), (_, subject) => {
      const callId = subject.slice(subjects.stopLeg('').length);
      this.stopOf(callId).abort();
      setTimeout(() => this.stops.delete(callId), QUEUED_MS).unref();
    });
  }

  @EventPattern(LegRequested.type)
  async run(request: LegRequested): Promise<void> {
    const { call_id, turn_id, gateway } = request;
    const { signal } = this.stopOf(call_id);
    if (signal.aborted) return;
    const outcome = this.model
      ? await runLeg(this.model, { ...request, signal }, (event) => {
          if (!signal.aborted) this.bus.publish(subjects.out(gateway, turn_id, event.type), event);
        })
      : NO_MODEL;
    this.stops.delete(call_id);
    const answer: LegCompleted = { ...envelopeOf(request), type: LegCompleted.type, ...outcome };
    await this.bus.answer('brain', answer);
    const { usage, draft, failure } = outcome;
    this.log.info('leg', {
      call_id,
      turn_id,
      endpoint: 'chat.completions',
      duration_ms: usage.duration_ms,
      status: usage.http_status,
      input_tokens: usage.tokens?.input,
      output_tokens: usage.tokens?.output,
      outcome: draft?.output.kind ?? failure?.code,
    });
  }

  private stopOf(callId: string): AbortController {
    const stop = this.stops.get(callId) ?? new AbortController();
    this.stops.set(callId, stop);
    return stop;
  }
}
