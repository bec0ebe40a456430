import { Controller } from '@nestjs/common';
import { Ctx, EventPattern, Payload } from '@nestjs/microservices';
import { QUEUES, unreadable, type Delivery, type Unreadable } from '#platform/bus';
import { GATEWAY_NAME, isObject, TurnRequested, UUID } from '#contracts';
import { DATABASE_AWAY } from '#platform/database';
import { Log } from '#platform/service';
import { Authenticator, countRefusal, fullDiskIn, Problem } from '../../platform/index.js';
import { Admission } from './admission.js';
import { Announcer } from './announcer.js';

/** NATS lets a gateway publish to its own subject only, so the subject is its identity. */
function gatewayOf({ subject }: Delivery): string | undefined {
  const name = subject.slice(subject.lastIndexOf('.') + 1);
  return GATEWAY_NAME.test(name) ? name : undefined;
}

/** Turns from gateways. */
@Controller()
export class TurnsConsumer {
  /** The last admission in hand for each conversation: turns sent in order are accepted in order. */
  private readonly admitting = new Map<string, Promise<unknown>>();

  constructor(
    private readonly authenticator: Authenticator,
    private readonly admission: Admission,
    private readonly announcer: Announcer,
    private readonly log: Log,
  ) {}

  @EventPattern([TurnRequested.type])
  async requested(@Payload() request: TurnRequested, @Ctx() delivery: Delivery): Promise<void> {
    const gateway = gatewayOf(delivery);
    if (!gateway) return;
    try {
      await this.inOrder(gateway + request.conversation_id, () => this.admit(gateway, request));
    } catch (error) {
      const problem = error instanceof Problem ? (error as Problem) : fullDiskIn(error);
      if (problem) return this.refuse(gateway, request.turn_id, problem);
      if (delivery.last) this.refuse(gateway, request.turn_id, new Problem('OVERLOADED', DATABASE_AWAY));
      throw error;
    }
  }

  /** With no turn id that is safe in a subject, there is nowhere to reply. */
  @EventPattern([unreadable(QUEUES.turns)])
  malformed(@Payload() { json, problems }: Unreadable, @Ctx() delivery: Delivery): void {
    const gateway = gatewayOf(delivery);
    const turnId = isObject(json) && json.turn_id;
    if (gateway && typeof turnId === 'string' && /^[\w-]{1,64}$/.test(turnId)) {
      const id = UUID.test(turnId) ? turnId.toLowerCase() : turnId;
      this.refuse(gateway, id, new Problem('INVALID', `The turn is malformed: ${problems.join('; ')}.`));
    }
  }

  private async admit(gateway: string, request: TurnRequested): Promise<void> {
    const caller = await this.authenticator.signIn(request.token);
    if (caller.gateway && caller.gateway !== gateway)
      throw new Problem('UNAUTHENTICATED', 'The token was issued for another gateway.');
    await this.admission.admit(caller, gateway, request, (event) => this.announcer.publish(gateway, event));
  }

  private refuse(gateway: string, turn_id: string, problem: Problem): void {
    const failed = problem.ofTurn(turn_id);
    countRefusal(failed.code);
    this.log.info('turn refused', { turn_id, gateway, status: failed.code });
    this.announcer.publish(gateway, failed);
  }

  private async inOrder(key: string, work: () => Promise<void>): Promise<void> {
    const mine = (this.admitting.get(key) ?? Promise.resolve()).then(work, work);
    this.admitting.set(key, mine);
    await mine.finally(() => this.admitting.get(key) === mine && this.admitting.delete(key));
  }
}
