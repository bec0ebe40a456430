import { Injectable } from '@nestjs/common';
import type { Hearing, NewHearing } from '#contracts';
import { appendEvents, Database, type Sql } from '#database';
import type { Actor } from '../identity/caller.js';
import { readMatter } from '../matters/matters.js';

/** The dates that counsel records. A matter has at most one hearing a day, so the date names it. */
@Injectable()
export class Hearings {
  constructor(private readonly database: Database) {}

  /** Earliest first. */
  list(counsel: Actor, matterId: string): Promise<Hearing[]> {
    return this.database.as(counsel, async (sql) => select(sql, (await readMatter(sql, matterId)).id));
  }

  /** Recording a date again changes nothing, but for a new purpose. */
  record(counsel: Actor, matter_id: string, hearing: NewHearing): Promise<Hearing | undefined> {
    const { firm_id } = counsel;
    const content = { date: hearing.date, purpose: hearing.purpose?.trim() || null };
    return this.database.as(counsel, async (sql) => {
      await readMatter(sql, matter_id);
      const changed = await sql.first<{ hearing_id: string }>(
        `insert into hearings (firm_id, matter_id, date, purpose) values ($1, $2, $3, $4)
         on conflict (matter_id, date) do update set purpose = $4, recorded_by = me(), recorded_at = now()
           where $4 is not null and hearings.purpose is distinct from $4
         returning id as hearing_id`,
        [firm_id, matter_id, content.date, content.purpose],
      );
      const [stored] = await select(sql, matter_id, content.date);
      if (changed)
        await appendEvents(
          sql,
          { firm_id, matter_id },
          { type: 'matter.hearing_recorded', facts: changed, content },
        );
      return stored;
    });
  }

  /** False when no hearing is recorded for that day. */
  remove(counsel: Actor, matter_id: string, date: string): Promise<boolean> {
    return this.database.as(counsel, async (sql) => {
      await readMatter(sql, matter_id);
      const facts = await sql.first<{ hearing_id: string }>(
        'delete from hearings where matter_id = $1 and date = $2 returning id as hearing_id',
        [matter_id, date],
      );
      const stream = { firm_id: counsel.firm_id, matter_id };
      if (facts)
        await appendEvents(sql, stream, { type: 'matter.hearing_removed', facts, content: { date } });
      return facts !== undefined;
    });
  }
}

function select(sql: Sql, matterId: string, date?: string): Promise<Hearing[]> {
  return sql.rows<Hearing>(
    `select h.id, h.date, h.purpose, u.name as recorded_by,
       (h.recorded_at at time zone interval '5:30')::date as recorded_on
     from hearings h join users u on u.id = h.recorded_by
     where h.matter_id = $1 and h.date = coalesce($2, h.date) order by h.date`,
    [matterId, date],
  );
}
