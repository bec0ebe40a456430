import { Injectable } from '@nestjs/common';
import type { TurnCompletedEvent, TurnFailedEvent, TurnRequestedEvent } from '#contracts';
import { Database, prepared, seal, type Sql } from '#platform/database';
import { WINDOW_TURNS } from '#turns';
import type { Job } from '../../engine/job.js';
import type { Actor, Caller } from '../../platform/index.js';

/** A turn as it was accepted. */
export type AcceptedTurn = Omit<Job, 'kind' | 'turn_id' | 'lease'>;
export type Acceptance = 'accepted' | 'repeat' | 'not_found' | 'mismatch' | 'overloaded';
export type Ending = TurnCompletedEvent | TurnFailedEvent;

const ACCEPT = prepared('select accept_turn($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) as acceptance');

const EARLIER = prepared(`
  with this as (select seq from turns where firm_id = $1 and id = $3)
  select
    (select id from turns where firm_id = $1 and conversation_id = $2 and seq < (table this) and ended_at is null
     order by seq desc limit 1) as open,
    array(select recap from turns where firm_id = $1 and conversation_id = $2 and seq < (table this)
      and recap is not null order by seq desc limit ${WINDOW_TURNS}) as recaps`);

/** The event that ended the turn `t`, as a column. */
export const ENDING = `(
  select json_build_object('type', type, 'facts', facts, 'content', content::json)
  from events left join event_contents using (firm_id, stream, position)
  where firm_id = t.firm_id and stream = 'turn:' || t.id and type in ('turn.completed', 'turn.failed')) as ending`;

/** Of the turns before this one in its conversation: the latest that is still open, and the latest recaps. */
export function earlierTurns(
  sql: Sql,
  turn: AcceptedTurn,
): Promise<{ open: string | null; recaps: string[] } | undefined> {
  return sql.first(EARLIER, [turn.firm_id, turn.conversation_id, turn.id]);
}

@Injectable()
export class TurnRepository {
  constructor(private readonly database: Database) {}

  /** Stores a turn and its job, leased to this broker. Without `hasCapacity`, it only recognises a repeat. */
  async accept(
    turn: AcceptedTurn,
    requested: TurnRequestedEvent,
    brokerId: string,
    hasCapacity: boolean,
  ): Promise<Acceptance> {
    const { user_id, id, conversation_id, matter_id, gateway, channel, deadline } = turn;
    const values = [
      user_id,
      id,
      conversation_id,
      matter_id,
      gateway,
      channel,
      deadline,
      brokerId,
      hasCapacity,
    ];
    const events = JSON.stringify([seal(requested)]);
    return (await this.database.grouped.value(ACCEPT, [...values, events])) ?? 'not_found';
  }

  /** One of counsel's own turns, with its ending if it has one. */
  find(counsel: Actor, id: string): Promise<(AcceptedTurn & { ending: Ending | null }) | undefined> {
    return this.database.reader(counsel).first(
      `select firm_id, id, conversation_id, matter_id, user_id, gateway, channel, accepted_at, deadline,
         ${ENDING}
       from turns t where firm_id = $1 and id = $2 and user_id = me()`,
      [counsel.firm_id, id],
    );
  }

  /** False if counsel has no such turn. A gateway may cancel only its own, and an ended turn is left as it is. */
  cancel(counsel: Caller, id: string): Promise<boolean> {
    return this.database.as(counsel, (sql) =>
      sql.exists(
        `update turns set cancelled = cancelled or ended_at is null
         where firm_id = $1 and id = $2 and user_id = me() and gateway = coalesce($3, gateway) returning id`,
        [counsel.firm_id, id, counsel.gateway],
      ),
    );
  }
}
