import { Controller } from '@nestjs/common';
import { Ctx, EventPattern, Payload } from '@nestjs/microservices';
import { QUEUES, unreadable, type Delivery, type Unreadable } from '#bus';
import { CallInterrupted, FrameDrafted, isObject, UUID } from '#contracts';
import { FrameRequests } from './frame-requests.js';

/** All that any Vega can say to the broker about the Brief. Neither is a write. */
export const DRAFTS = [FrameDrafted, CallInterrupted];

@Controller()
export class DraftsConsumer {
  constructor(private readonly requests: FrameRequests) {}

  @EventPattern(DRAFTS.map(({ type }) => type))
  async answered(
    @Payload() answer: FrameDrafted | CallInterrupted,
    @Ctx() { subject }: Delivery,
  ): Promise<void> {
    await this.requests.answer(subject, answer);
  }

  /** A malformed answer is a draft to correct, which is how the author of a Vega learns what is wrong. */
  @EventPattern([unreadable(QUEUES.drafts)])
  async malformed(@Payload() { json, problems }: Unreadable, @Ctx() { subject }: Delivery): Promise<void> {
    const call_id = isObject(json) ? json.call_id : undefined;
    if (typeof call_id !== 'string' || !UUID.test(call_id)) return;
    await this.requests.answer(subject, {
      call_id: call_id.toLowerCase(),
      unreadable: JSON.stringify(json),
      problems: problems.map((problem) => `${problem}.`),
    });
  }
}
