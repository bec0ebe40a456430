import { Injectable } from '@nestjs/common';
import type { McpCall, TurnAccepted, TurnInput, TurnOutcome, TurnRequestedEvent } from '#contracts';
import { Settings } from '#platform/service';
import type { Job } from '../../engine/job.js';
import { Jobs } from '../../engine/jobs.js';
import { notFound, Problem, RateLimit, type Caller } from '../../platform/index.js';
import { acceptanceOf, Announcer } from './announcer.js';
import { Capacity } from './capacity.js';
import { TurnRepository } from './turn.repository.js';

export type NewTurn = TurnInput & { mcp?: McpCall };

const SAME_IN_A_REPEAT = ['user_id', 'matter_id', 'gateway', 'channel'] as const;

const REFUSALS = {
  not_found: notFound(),
  mismatch: new Problem(
    'CONVERSATION_MISMATCH',
    'That conversation or turn belongs to another matter or counsel. Start a new conversation.',
  ),
  overloaded: new Problem('OVERLOADED', 'Vani is running as many turns as it may. Try again shortly.'),
};

/** Accepts or refuses every turn, from NATS and HTTP alike. A refusal is a `Problem`, and stores nothing. */
@Injectable()
export class Admission {
  private readonly rate: RateLimit;

  constructor(
    private readonly turns: TurnRepository,
    private readonly jobs: Jobs,
    private readonly capacity: Capacity,
    private readonly announcer: Announcer,
    private readonly settings: Settings,
  ) {
    this.rate = new RateLimit(settings, 'VANI_USER_TURNS_A_MINUTE');
  }

  /** Calls `notify` with the acceptance, before any work starts, or with the outcome of a turn that has ended. */
  async admit(
    caller: Caller,
    gateway: string,
    input: NewTurn,
    notify: (event: TurnAccepted | TurnOutcome) => void,
  ): Promise<void> {
    const { turn_id: id, conversation_id, matter_id, channel, text, mcp } = input;
    const attachments = [...new Set(input.attachments)];
    this.checkSize(text, attachments);

    const accepted_at = new Date();
    const deadline = new Date(accepted_at.getTime() + this.settings.get('VANI_TURN_DEADLINE_MS'));
    const { firm_id, user_id } = caller;
    const turn: Job = {
      kind: 'turn',
      firm_id,
      id,
      turn_id: id,
      conversation_id,
      matter_id,
      user_id,
      gateway,
      channel,
      accepted_at,
      deadline,
      lease: 1,
    };
    const requested: TurnRequestedEvent = {
      type: 'turn.requested',
      facts: {
        conversation_id,
        channel,
        gateway,
        deadline: deadline.toISOString(),
        attachments,
        ...(mcp && { mcp: { tool: mcp.tool, documents: mcp.documents } }),
      },
      content: { text, ...(mcp && { arguments: mcp.arguments }) },
    };
    // Gateways ask again while a turn is silent, and a thousand waiting turns must not keep Postgres busy.
    const known = this.jobs.inHand(turn);
    if (known && SAME_IN_A_REPEAT.every((key) => known[key] === turn[key]))
      return notify(acceptanceOf(known));

    const tooMany = await this.rate.take(caller);
    const release = tooMany ? undefined : this.capacity.claim(firm_id, text.length);
    const acceptance = await this.turns
      .accept(turn, requested, this.jobs.brokerId, release !== undefined)
      .catch((error: unknown) => {
        release?.();
        throw error;
      });
    if (acceptance !== 'accepted') release?.();
    // Only new turns count, so a gateway can always recover an outcome.
    if (!tooMany && acceptance !== 'accepted') this.rate.giveBack(caller);
    if (tooMany && acceptance === 'overloaded') throw tooMany;
    if (acceptance === 'repeat') return notify(await this.replay(caller, turn));
    if (acceptance !== 'accepted') throw REFUSALS[acceptance];
    notify(acceptanceOf(turn));
    void this.jobs.start(turn, [requested]).finally(release);
  }

  private checkSize(text: string, attachments: string[]): void {
    const most = this.settings.get('VANI_MAX_MESSAGE_CHARS');
    if (text.length > most) {
      throw new Problem(
        'TOO_LARGE',
        `The message has ${text.length} characters, and the limit is ${most} (VANI_MAX_MESSAGE_CHARS). Send it in parts.`,
      );
    }
    if (!text.trim() && attachments.length === 0) throw new Problem('INVALID', 'The message is empty.');
  }

  private async replay(caller: Caller, { id, gateway, channel }: Job): Promise<TurnAccepted | TurnOutcome> {
    const found = await this.turns.find(caller, id);
    // A gateway's token opens none of what counsel has asked elsewhere.
    if (!found || (caller.gateway && found.gateway !== caller.gateway)) throw notFound();
    // An answer for another channel may hold what must never reach WhatsApp.
    if (channel === 'whatsapp' && found.channel !== channel)
      throw new Problem(
        'INVALID',
        'That turn was sent on another channel, and cannot be replayed on this one.',
      );
    if (!found.ending) return acceptanceOf(found);
    return this.announcer.outcomeOf({ ...found, gateway, channel }, found.ending, 'replay');
  }
}
