import type { FrameChange, FrameProposal } from '#contracts';
import { prepared, type Sql } from '#platform/database';

/** Some documents of one matter. */
export interface DocumentSet {
  matter_id: string;
  document_ids: readonly string[];
}

export interface StoredRequest extends Pick<
  FrameProposal,
  'id' | 'turn_id' | 'status' | 'instruction' | 'changes'
> {
  detail: string | null;
  /** Vega was shown one of the documents, or pinned its proposal to one. */
  saw_documents: boolean;
}

const RESTRICTED = prepared('select id from documents where matter_id = $1 and restricted');
const WITH_CONTENT = 'events e left join event_contents c using (firm_id, stream, position)';
/** Whatever quotes a document has its id as a value. A protected term's id only contains it, and quotes nothing. */
const NAMES_ONE = '(e.facts::text ~ $2 or c.content ~ $2)';

const valuesOf = ({ matter_id, document_ids }: DocumentSet) => [matter_id, `"(${document_ids.join('|')})`];
const among = (turnIds?: readonly string[]) => (turnIds ? 'e.of_turn = any ($3)' : '$3::uuid[] is null');

export function restrictedIn(sql: Sql, matterId: string): Promise<string[]> {
  return sql.column(RESTRICTED, [matterId]);
}

/**
 * The turns whose events name one of the documents, among `turnIds` or in the whole matter. `turn.started` is
 * skipped: only a model reads its recaps of earlier turns, and that leg then names the documents itself.
 */
export function turnsNaming(
  sql: Sql,
  documents: DocumentSet,
  turnIds?: readonly string[],
): Promise<string[]> {
  const query = `select distinct e.turn_id as id from ${WITH_CONTENT}
    where e.matter_id = $1 and ${among(turnIds)} and e.turn_id is not null and e.type <> 'turn.started'
      and ${NAMES_ONE}`;
  return sql.column(query, [...valuesOf(documents), turnIds]);
}

/** All that a model wrote in each turn. */
export function modelOutputs(
  sql: Sql,
  matterId: string,
  turnIds?: readonly string[],
): Promise<{ turn_id: string; content: string }[]> {
  return sql.rows(
    `select e.turn_id, c.content from events e join event_contents c using (firm_id, stream, position)
     where e.matter_id = $1 and e.type = any ($2) and ${among(turnIds)} and e.turn_id is not null`,
    [matterId, ['leg.completed', 'draft.rejected'], turnIds],
  );
}

export function requestsOf(sql: Sql, documents: DocumentSet): Promise<StoredRequest[]> {
  return sql.rows<StoredRequest>(
    `select id, turn_id, status, instruction, detail, changes, id::text in (
       select e.facts ->> 'request_id' from ${WITH_CONTENT}
       where e.matter_id = $1 and e.turn_id is null and e.facts ? 'request_id' and ${NAMES_ONE}) as saw_documents
     from frame_requests where matter_id = $1`,
    valuesOf(documents),
  );
}

export function versionsOf(sql: Sql, matterId: string): Promise<{ changes: FrameChange[] }[]> {
  return sql.rows(
    `select coalesce(kept_content(e)::json -> 'changes', '[]') as changes from events e
     where e.matter_id = $1 and e.type in ('frame.approved', 'frame.edited', 'frame.restored')`,
    [matterId],
  );
}

export function textsOf(sql: Sql, { matter_id, document_ids }: DocumentSet): Promise<string[]> {
  return sql.column(
    'select text from document_pages where matter_id = $1 and document_id = any ($2) order by document_id, page',
    [matter_id, document_ids],
  );
}

export function readsOfTurn(
  sql: Sql,
  firmId: string,
  turnId: string,
): Promise<{ document_id: string; pages: number[] }[]> {
  return sql.rows(
    `select facts ->> 'document_id' as document_id, facts -> 'pages' as pages from events
     where firm_id = $1 and stream = 'turn:' || $2 and type = 'document.read' order by position`,
    [firmId, turnId],
  );
}
