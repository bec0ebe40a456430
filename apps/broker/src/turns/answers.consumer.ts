import { Controller } from '@nestjs/common';
import { Ctx, EventPattern, Payload } from '@nestjs/microservices';
import { NotYet, QUEUES, unreadable, type Delivery, type Unreadable } from '#bus';
import {
  CallInterrupted,
  CallMessage,
  InsightsWritten,
  LegCompleted,
  parse,
  SourceAnswered,
  subjects,
  WORKERS,
  type CallAnswer,
} from '#contracts';
import { UNREADABLE_ANSWER } from '../calls/settlement.js';
import { Runs } from './runs.js';
import { TurnExtensions } from './turn-extensions.js';
import { TurnStore } from './turn-store.js';

/** Every answer that a worker can give to a call. */
export const ANSWERS = [LegCompleted, SourceAnswered, InsightsWritten, CallInterrupted];

/** Answers from workers. One is acknowledged only when its cost is committed, or its turn has ended. */
@Controller()
export class AnswersConsumer {
  constructor(
    private readonly runs: Runs,
    private readonly store: TurnStore,
    private readonly extensions: TurnExtensions,
  ) {}

  @EventPattern(ANSWERS.map(({ type }) => type))
  async answered(@Payload() answer: CallAnswer, @Ctx() { subject }: Delivery): Promise<void> {
    const worker = WORKERS.find((each) => subjects.answers(each) === subject);
    if (!worker || (await this.runs.deliver(worker, answer))) return;
    if (await this.store.isOpen(answer.firm_id, answer.turn_id)) throw new NotYet();
    for (const extension of this.extensions) await extension.answeredLate?.(worker, answer);
  }

  /** The call still needs a cost, and its turn must not wait for a better answer. */
  @EventPattern([unreadable(QUEUES.answers)])
  async malformed(@Payload() { json }: Unreadable, @Ctx() delivery: Delivery): Promise<void> {
    const envelope = parse(CallMessage, json);
    if (!envelope.ok) return;
    const usage = { duration_ms: 0, charged: 'possibly' } as const;
    await this.answered({ ...envelope.value, usage, failure: UNREADABLE_ANSWER }, delivery);
  }
}
