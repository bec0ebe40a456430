import { failureReason } from '#brief';
import type { DraftCorrection, FrameProposal, FrameUpdateRequested, ProposalFailure } from '#contracts';
import { entity, prepared, type RowOf, type Sql } from '#platform/database';
import { found } from '../../platform/index.js';

interface Row extends Omit<FrameProposal, 'asked_at' | 'reason' | 'approved_changes'> {
  asked_at: Date;
  approved_changes: number[] | null;
  failure: ProposalFailure | null;
  detail: string | null;
}

interface ProposalFilter {
  id?: string;
  waiting?: boolean;
  /** The id of a later request. */
  before?: string;
  limit?: number;
}

const PROPOSALS = prepared(`
  select r.id,
    case when r.status = 'pending' and r.base_frame_version < m.frame_version then 'stale' else r.status end as status,
    r.turn_id, u.name as asked_by, r.asked_at, r.instruction, r.scope, r.base_frame_version, r.changes,
    r.pins_dropped, r.approved_changes, r.failure, r.detail
  from frame_requests r join matters m on m.id = r.matter_id join users u on u.id = r.user_id
  where r.matter_id = $1 and ($2::uuid is null or r.id = $2) and ($3::boolean is null or (r.status = 'asked') = $3)
    and ($4::uuid is null or r.seq < (select seq from frame_requests where id = $4))
  order by r.seq desc limit $5`);

/** A matter's requests, newest first. */
export async function proposalsOf(
  sql: Sql,
  matterId: string,
  { id, waiting, before, limit }: ProposalFilter,
): Promise<FrameProposal[]> {
  const rows = await sql.rows<Row>(PROPOSALS, [matterId, id, waiting, before, limit]);
  return rows.map(({ asked_at, approved_changes, failure, detail, ...row }) => ({
    ...row,
    asked_at: asked_at.toISOString(),
    approved_changes: approved_changes ?? undefined,
    reason: failure ? failureReason(failure, detail) : (detail ?? undefined),
  }));
}

export interface StoredRequest extends Pick<FrameProposal, 'instruction' | 'scope' | 'base_frame_version'> {
  /** The last draft that was refused, unless it went with a removed document. */
  correction: DraftCorrection | null;
  failure: ProposalFailure | null;
  turn_completed: boolean;
  own_vega: boolean;
}

export async function readRequest(sql: Sql, id: string): Promise<StoredRequest> {
  const request = await sql.first<StoredRequest>(
    `select instruction, scope, base_frame_version, failure, has_own_vega() as own_vega,
       (select content::json from events_of_job(r.firm_id, r.id, r.turn_id)
          left join event_contents using (firm_id, stream, position)
        where type = 'frame.draft_rejected' order by position desc limit 1) as correction,
       exists (select from events_of_job(r.firm_id, r.turn_id, r.turn_id) where type = 'turn.completed') as turn_completed
     from frame_requests r where id = $1`,
    [id],
  );
  return found(request);
}

type NewRequest = FrameUpdateRequested & { turn_id: string };

export async function addRequest(sql: Sql, request: NewRequest, deadlineMs: number): Promise<void> {
  const { request_id, matter_id, turn_id, scope, base_frame_version, instruction } = request;
  await sql.rows(
    `insert into frame_requests (id, firm_id, matter_id, turn_id, user_id, scope, base_frame_version, instruction, deadline)
     values ($1, my_firm(), $2, $3, me(), $4, $5, $6, now() + $7 * interval '1 ms')`,
    [request_id, matter_id, turn_id, scope, base_frame_version, instruction, deadlineMs],
  );
}

const decisions = entity('frame_requests', ['id'], {
  id: 'uuid',
  status: ['approved', 'partly_approved', 'rejected'],
  approved_changes: 'int[]',
  detail: 'text?',
});

export async function saveDecision(
  sql: Sql,
  id: string,
  decision: Partial<RowOf<typeof decisions>>,
): Promise<void> {
  await (await decisions(sql)).update({ id }, decision);
}
