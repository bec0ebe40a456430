import { Flag, Int, Json, Nested, Text, Uuid } from './fields.js';

export class EventQuery {
  @Uuid({ optional: true }) matter_id?: string;
  @Uuid({ optional: true }) turn_id?: string;
  @Text({ optional: true, max: 100 }) type?: string;
  @Flag({ optional: true, about: 'Include content, for matters that you are on. The read is logged.' })
  content?: boolean;
  @Int({ optional: true, about: "The previous page's `next`." }) after?: number;
  @Int({ optional: true, min: 1, max: 1000 }) limit?: number;
}

export class LoggedEvent {
  @Int({ about: "Orders the firm's whole log." }) seq!: number;
  @Uuid() event_id!: string;
  @Uuid() firm_id!: string;
  @Text({ about: '`turn:<id>`, `matter:<id>` or `firm:<id>`.' }) stream!: string;
  @Int() position!: number;
  @Uuid({ nullable: true }) matter_id!: string | null;
  @Uuid({ nullable: true }) turn_id!: string | null;
  @Uuid({ nullable: true, about: 'On whose behalf it happened.' }) user_id!: string | null;
  @Text({ about: '`user`, `operator` or the name of a service.' }) actor!: string;
  @Text() cause!: string;
  @Text() at!: string;
  @Text() type!: string;
  @Int() version!: number;
  @Json() facts!: object;
  @Text({ nullable: true }) content_digest!: string | null;
  @Text() hash!: string;
  @Json({ nullable: true }) content!: object | null;
}

export class EventPage {
  @Nested(() => LoggedEvent, { list: {} }) events!: LoggedEvent[];
  @Int({ about: 'Pass it as `after`, now or later. No event is ever skipped.' }) next!: number;
  @Flag() more!: boolean;
}
