import { SqlMigration } from '#platform/database';

const COMMON = 'seq, at, day, firm_id, matter_id, client_id, user_id, turn_id, type, tool, vendor';
const WHOLE = '^[0-9]{1,15}$';
const UUID = '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$';

const typed = (fact: string, json: string, type: string) =>
  `case jsonb_typeof(facts -> '${fact}') when '${json}' then (facts ->> '${fact}')::${type} end`;

/**
 * A fact that was altered to another type reads as null, since a failed cast would hide all the view's other rows.
 * A refused call is listed, and a disclosure to a model has the size that the worker sent, once that is known.
 */
export class AlteredFacts1798560050100 extends SqlMigration {
  protected readonly sql = `
    create or replace view vani_audit.disclosures with (security_invoker) as
      select ${COMMON},
        case
          when type = 'call.started' then case vendor when 'model' then 'model' else 'vendor' end
          when type in ('turn.completed', 'frame.proposed') then 'gateway'
          when type = 'link.opened' then 'delivery'
          else 'export'
        end as kind,
        case
          when facts @> '{"own_vega": true}' then 'own_vega'
          when type = 'call.started' then coalesce(facts ->> 'model', vendor)
          when type in ('turn.completed', 'frame.proposed') then (
            select asked.facts ->> 'gateway' from events asked
            where asked.firm_id = e.firm_id and asked.stream = 'turn:' || e.turn_id and asked.position = 1)
          else coalesce(facts ->> 'gateway', 'user:' || user_id, actor)
        end as recipient,
        coalesce(facts ->> 'endpoint', facts ->> 'format', facts ->> 'kind', facts ->> 'route') as detail,
        substring(coalesce((
          select cost.facts ->> 'sent_bytes' from events cost
          where e.type = 'call.started' and e.vendor = 'model' and cost.of_turn = e.turn_id and cost.firm_id = e.firm_id
            and cost.type = 'cost.recorded' and cost.facts -> 'call_id' = e.facts -> 'call_id'
          limit 1), facts ->> 'bytes', (
          select added.facts ->> 'bytes' from events added
          where e.facts ? 'document_id' and added.firm_id = e.firm_id and added.matter_id = e.matter_id
            and added.type = 'document.added' and added.facts -> 'document_id' = e.facts -> 'document_id'
          limit 1)) from '${WHOLE}')::bigint as bytes,
        array(select id #>> '{}' from jsonb_path_query(
          coalesce(facts -> 'document_id', facts -> 'document_ids'), '$[*]') id
          where id #>> '{}' ~* '${UUID}')::uuid[] as document_ids
      from vani_audit.events e
      where type in ('call.started', 'turn.completed', 'frame.proposed', 'link.opened', 'report.exported',
          'frame.exported', 'matter.exported', 'log.exported', 'document.read')
        and (type <> 'document.read' or facts ->> 'route' in ('download', 'export'))
        -- The built-in Vega, when it answers with no model, sends nothing anywhere.
        and not (type = 'call.started' and facts @> '{"own_vega": false}' and not facts ? 'model' and exists (
          select from events cost
          where cost.firm_id = e.firm_id and cost.stream = e.stream and cost.position > e.position
            and cost.type = 'cost.recorded' and cost.facts -> 'call_id' = e.facts -> 'call_id'
            and not cost.facts ? 'model'));

    create or replace view vani_audit.refusals with (security_invoker) as
      select ${COMMON},
        case type when 'scrub.decided' then 'scrub' when 'cost.recorded' then 'egress'
          when 'link.denied' then 'link' else 'budget' end as kind,
        coalesce(facts ->> 'decision', facts ->> 'failure', facts ->> 'code', facts ->> 'reason') as reason,
        array(select distinct term ->> 'kind' from jsonb_path_query(facts, '$.terms[*]') term order by 1)
          as term_kinds,
        array(select term ->> 'id' from jsonb_path_query(facts, '$.terms[*]') term) as term_ids
      from vani_audit.events
      where type in ('scrub.decided', 'call.refused', 'cost.recorded', 'link.denied', 'leg.failed',
          'frame.proposal_failed')
        and (type = 'link.denied' or coalesce(facts ->> 'decision', facts ->> 'failure', facts ->> 'code')
          in ('REFUSED', 'NARROWED', 'SCRUBBED', 'OVER_BUDGET'));

    create or replace view vani_audit.spend with (security_invoker) as
      select ${COMMON},
        facts ->> 'endpoint' as endpoint,
        facts ->> 'certainty' as certainty,
        ${typed('paise', 'number', 'numeric')} as paise,
        ${typed('reserved_paise', 'number', 'numeric')} as reserved_paise,
        ${typed('cache_hit', 'boolean', 'boolean')} as cache_hit,
        substring(facts ->> 'duration_ms' from '${WHOLE}')::bigint as duration_ms,
        substring(facts ->> 'http_status' from '^[0-9]{1,9}$')::int as http_status,
        facts ->> 'failure' as failure,
        substring(facts #>> '{tokens,input}' from '${WHOLE}')::bigint as input_tokens,
        substring(facts #>> '{tokens,output}' from '${WHOLE}')::bigint as output_tokens,
        substring(facts ->> 'call_id' from '${UUID}')::uuid as call_id
      from vani_audit.events where type = 'cost.recorded';
  `;
}
