import { Controller, Get } from '@nestjs/common';
import { EventPage, EventQuery, ROLES, type LoggedEvent } from '#contracts';
import { appendEvents, Database } from '#database';
import { Input, Operation, SignedIn } from '../http/operation.js';
import type { Caller } from '../identity/caller.js';

const PAGE = `
  select seq, event_id, firm_id, stream, position, matter_id, turn_id, user_id, actor, cause, at, type, version,
    facts, encode(content_digest, 'hex') as content_digest, encode(hash, 'hex') as hash,
    (select content::json from event_contents c
     where $8 and (c.firm_id, c.stream, c.position) = (e.firm_id, e.stream, e.position)) as content
  from events e
  where firm_id = $1 and seq > $2 and seq <= $3 and ($4::uuid is null or matter_id = $4)
    and ($5::uuid is null or stream = 'turn:' || $5) and ($6::text is null or type = $6)
  order by seq limit $7`;

@Controller('v1/events')
export class EventsController {
  constructor(private readonly database: Database) {}

  @Get()
  @Operation({ summary: 'A page of the log', roles: ROLES, query: EventQuery, returns: EventPage })
  async list(@SignedIn() caller: Caller, @Input() query: EventQuery): Promise<EventPage> {
    const { firm_id } = caller;
    const { matter_id, turn_id, type, after = 0, limit = 200, content = false } = query;
    const { horizon = 0 } =
      (await this.database.direct.first<{ horizon: number }>('select log_horizon($1) as horizon', [
        firm_id,
      ])) ?? {};
    return this.database.as(caller, async (sql) => {
      const events = await sql.rows<LoggedEvent>(PAGE, [
        firm_id,
        after,
        horizon,
        matter_id,
        turn_id,
        type,
        limit,
        content,
      ]);
      const read = events.filter((event) => event.content).map(({ seq }) => seq);
      if (read.length > 0)
        await appendEvents(sql, { firm_id }, { type: 'log.content_read', facts: { events: read } });
      const more = events.length === limit;
      return { events, more, next: more ? (events.at(-1)?.seq ?? after) : Math.max(after, horizon) };
    });
  }
}
