import type { AuditSummary, ConversationSummary, HistoryQuery, StoredAudit } from '#contracts';
import type { Sql } from '#platform/database';
import { found } from '../../platform/index.js';
import { ENDING, type AcceptedTurn, type Ending } from './turn.repository.js';

const PAGE = 50;
const TITLE_CHARS = 120;

/** A turn's first event is always counsel's message. */
const REQUEST = `(t.firm_id, 'turn:' || t.id, 1)`;
const TEXT = `coalesce(c.content::json ->> 'text', '(Removed with a document)')`;
const ATTACHED = `array(select d.name from documents d
      where d.id = any (array(select jsonb_array_elements_text(e.facts -> 'attachments')::uuid))
      order by d.name)`;
/** Only the command counts. A conversation that happens to check an authority stays counsel's own. */
const IS_AUDIT = `${TEXT} ~* '^[[:space:]]*/audit([^[:alnum:]_/]|$)'`;

const CONVERSATIONS = `
  with page as (
    select conversation_id, count(*) as turns, min(seq) as first, max(seq) as seq, max(accepted_at) as updated_at
    from turns where matter_id = $1 and user_id = me()
    group by conversation_id having $2::bigint is null or max(seq) < $2 order by max(seq) desc limit $3
  )
  select t.id as turn_id, page.conversation_id, page.turns, page.seq, page.updated_at, t.channel, t.accepted_at as started_at,
    left(${TEXT}, ${TITLE_CHARS}) as title,
    ${ATTACHED} as attached
  from page
    join turns t on t.matter_id = $1 and t.seq = page.first
    join events e on (e.firm_id, e.stream, e.position) = ${REQUEST}
    left join event_contents c on (c.firm_id, c.stream, c.position) = ${REQUEST}
  order by page.seq desc`;

const AUDITS = `
  select t.id as turn_id, t.seq, t.accepted_at, u.name as asked_by, left(${TEXT}, ${TITLE_CHARS}) as title,
    ${ATTACHED} as attached
  from turns t
    join users u on u.id = t.user_id
    join events e on (e.firm_id, e.stream, e.position) = ${REQUEST}
    join event_contents c on (c.firm_id, c.stream, c.position) = ${REQUEST}
  where t.matter_id = $1 and ($2::bigint is null or t.seq < $2) and ${IS_AUDIT}
  order by t.seq desc limit $3`;

const turnsWhere = (condition: string, shown = 'true') => `
  select t.firm_id, t.id, t.seq, t.conversation_id, t.matter_id, t.user_id, t.gateway, t.channel, t.accepted_at,
    t.deadline, ${TEXT} as text, e.facts -> 'attachments' as attachments,
    (select name from users where id = t.user_id) as asked_by, ${ENDING}
  from (select * from turns where firm_id = $1 and ${condition}) t
    join events e on (e.firm_id, e.stream, e.position) = ${REQUEST}
    left join event_contents c on (c.firm_id, c.stream, c.position) = ${REQUEST}
  where ${shown} order by t.seq desc`;

const ONE_CONVERSATION =
  'select matter_id from conversations where firm_id = $1 and id = $2 and user_id = me()';
const ONE_TURN = turnsWhere('user_id = me() and id = $2');
const ONE_AUDIT = turnsWhere('matter_id = $2 and id = $3', `t.user_id = me() or ${IS_AUDIT}`);
const TURNS = turnsWhere(
  'user_id = me() and conversation_id = $2 and ($3::bigint is null or seq < $3) order by seq desc limit $4',
);

export interface TurnRow extends AcceptedTurn, Pick<StoredAudit, 'text' | 'attachments' | 'asked_by'> {
  ending: Ending | null;
}

type AuditRow = Omit<AuditSummary, 'accepted_at'> & { accepted_at: Date };

interface ConversationRow extends Omit<ConversationSummary, 'started_at' | 'updated_at'> {
  /** Its first turn. */
  turn_id: string;
  started_at: Date;
  updated_at: Date;
}

/** It reads one row more than the limit, which shows whether there is an earlier page. */
async function page<Row>(
  sql: Sql,
  statement: string,
  keys: string[],
  { before, limit = PAGE }: HistoryQuery,
) {
  const rows = await sql.rows<Row & { seq: number }>(statement, [...keys, before, limit + 1]);
  const earlier = rows.length > limit ? (rows[limit - 1]?.seq ?? null) : null;
  return { rows: rows.slice(0, limit).map(({ seq, ...row }) => row), earlier };
}

export function listConversations(sql: Sql, matterId: string, query: HistoryQuery) {
  return page<ConversationRow>(sql, CONVERSATIONS, [matterId], query);
}

export function listTurns(sql: Sql, firmId: string, conversationId: string, query: HistoryQuery) {
  return page<TurnRow>(sql, TURNS, [firmId, conversationId], query);
}

export function listAudits(sql: Sql, matterId: string, query: HistoryQuery) {
  return page<AuditRow>(sql, AUDITS, [matterId], query);
}

export async function readConversation(sql: Sql, firmId: string, id: string): Promise<{ matter_id: string }> {
  return found(await sql.first<{ matter_id: string }>(ONE_CONVERSATION, [firmId, id]), 'conversation');
}

export async function readAudit(sql: Sql, firmId: string, matterId: string, id: string): Promise<TurnRow> {
  return found(await sql.first<TurnRow>(ONE_AUDIT, [firmId, matterId, id]), 'audit');
}

export async function readTurn(sql: Sql, firmId: string, id: string): Promise<TurnRow> {
  return found(await sql.first<TurnRow>(ONE_TURN, [firmId, id]), 'turn');
}
