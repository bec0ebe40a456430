import { SqlMigration } from '#platform/database';

/**
 * One table of leases for every kind of durable job, which holds a row only until the job is over. A kind's
 * function `end_<kind>` stores what its ending means for its own table.
 */
export class Jobs1798560009000 extends SqlMigration {
  protected readonly sql = `
    create table jobs (
      kind text not null,
      firm_id uuid not null,
      id uuid not null,
      -- A job that is a turn has that turn's stream. Any other writes to its matter's.
      turn_id uuid not null,
      matter_id uuid not null,
      user_id uuid not null,
      accepted_at timestamptz not null default now(),
      deadline timestamptz not null,
      broker_id uuid,
      -- Rises each time that the job changes hands, and fences out whoever ran it before.
      lease int not null default 1,
      -- Lets a batch be sent again when the reply to its commit was lost.
      last_batch uuid,
      -- Its ending is logged, and has yet to be announced.
      ended boolean not null default false,
      primary key (firm_id, id)
    ) with (fillfactor = 50);
    call force_row_security('jobs');

    insert into jobs (kind, firm_id, id, turn_id, matter_id, user_id, accepted_at, deadline, lease, ended)
      select 'turn', firm_id, id, id, matter_id, user_id, accepted_at, deadline, lease, false
        from turns where ended_at is null
      union all
      select 'frame_request', firm_id, id, turn_id, matter_id, user_id, asked_at, deadline, 1, status <> 'asked'
        from frame_requests where due_at is not null or status = 'asked';

    drop function advance_turn, calls_of_turn, turn_is_open, sweep_turns, reserve_call, due_frame_requests,
      frame_request_of_call, lock_frame_request, advance_frame_request, rest_frame_request, chase_frame_requests;
    alter table turns drop broker_id, drop lease, drop last_batch;
    alter table frame_requests drop progress, drop due_at, drop step, drop correction;
    alter table reservations rename turn_id to job_id;

    -- Gives 'accepted', 'repeat', 'not_found', 'mismatch' or 'overloaded'.
    create or replace function accept_turn(p_user uuid, p_turn uuid, p_conversation uuid, p_matter uuid, p_gateway text,
      p_channel text, p_deadline timestamptz, p_broker uuid, p_room boolean, p_events jsonb) returns text
    language plpgsql security definer set search_path = vani, pg_temp as $$
    declare
      v_firm uuid := (select firm_id from memberships where user_id = p_user and matter_id = p_matter);
      v_known record;
    begin
      if v_firm is null then return 'not_found'; end if;
      perform set_config('vani.user_id', p_user::text, true);
      perform pg_advisory_xact_lock(hashtextextended(v_firm || 'accept:' || p_turn, 0));

      select user_id, matter_id into v_known from turns where firm_id = v_firm and id = p_turn;
      if found then
        return case when v_known.user_id <> p_user then 'not_found'
          when v_known.matter_id <> p_matter then 'mismatch' else 'repeat' end;
      end if;
      if not p_room then return 'overloaded'; end if;

      -- The row lock makes a conversation's turns commit in the order of their numbers.
      insert into conversations values (v_firm, p_conversation, p_matter, p_user) on conflict do nothing;
      perform from conversations
        where firm_id = v_firm and id = p_conversation and matter_id = p_matter and user_id = p_user
        for no key update;
      if not found then return 'mismatch'; end if;

      insert into turns (firm_id, id, conversation_id, matter_id, user_id, gateway, channel, deadline)
        values (v_firm, p_turn, p_conversation, p_matter, p_user, p_gateway, p_channel, p_deadline);
      insert into jobs (kind, firm_id, id, turn_id, matter_id, user_id, deadline, broker_id)
        values ('turn', v_firm, p_turn, p_turn, p_matter, p_user, p_deadline, p_broker);
      perform write_events(v_firm, p_matter, p_turn, p_events);
      return 'accepted';
    end $$;

    -- A gateway that misses a turn's ending asks again, so the job need not wait to be announced.
    create function end_turn(p_job jobs, p_event jsonb, p_summary json) returns void language plpgsql as $$
    begin
      update turns set recap = p_summary, ended_at = now() where firm_id = p_job.firm_id and id = p_job.id;
      delete from jobs where firm_id = p_job.firm_id and id = p_job.id;
    end $$;

    create function add_frame_request_job() returns trigger
    language plpgsql security definer set search_path = vani, pg_temp as $$
    begin
      insert into jobs (kind, firm_id, id, turn_id, matter_id, user_id, deadline)
        values ('frame_request', new.firm_id, new.id, new.turn_id, new.matter_id, new.user_id, new.deadline);
      return null;
    end $$;
    create trigger add_job after insert on frame_requests for each row execute function add_frame_request_job();

    -- The key under which a request to Vega keeps the reply to one of its calls.
    create function draft_key(p_request uuid, p_call jsonb) returns text language sql immutable
      return encode(sha256(convert_to(p_request || ',' || (p_call ->> 'corrections'), 'UTF8')), 'hex');

    create function end_frame_request(p_job jobs, p_event jsonb, p_summary json) returns void
    language plpgsql as $$
    declare v_content json := p_event ->> 'content';
    begin
      update frame_requests set status = case p_event ->> 'type' when 'frame.proposed' then 'pending' else 'failed' end,
          failure = p_event #>> '{facts,code}', detail = v_content ->> 'detail',
          changes = coalesce(v_content -> 'changes', '[]'),
          pins_dropped = coalesce((p_event #>> '{facts,pins_dropped}')::int, 0)
        where id = p_job.id;
      -- Its drafts were kept only in case it had to resume.
      delete from cached_replies where firm_id = p_job.firm_id and key in (
        select draft_key(p_job.id, facts) from events_of_job(p_job.firm_id, p_job.id, p_job.turn_id)
        where type = 'call.started');
    end $$;

    create function has_own_vega() returns boolean
    language sql stable security definer set search_path = vani, pg_temp
      return exists (select from own_vegas where firm_id = my_firm());

    -- It runs with its caller's rights.
    create function events_of_job(p_firm uuid, p_job uuid, p_turn uuid) returns setof events
    language sql stable as $$
      select * from events where firm_id = p_firm and of_turn = p_turn
        and case when p_job = p_turn then turn_id is not null else facts ->> 'request_id' = p_job::text end
    $$;

    -- A draft that is open has no key for its reply, and needs the one that its job will look under.
    update reservations r set key = draft_key(r.job_id, e.facts)
      from jobs j, events_of_job(j.firm_id, j.id, j.turn_id) e
      where j.kind = 'frame_request' and j.id = r.job_id and e.type = 'call.started'
        and e.facts ->> 'call_id' = r.call_id::text;

    -- The facts of a job's calls and costs, for the broker that has to end it.
    create function calls_of_job(p_firm uuid, p_job uuid) returns table (type text, facts jsonb)
    language sql stable security definer set search_path = vani, pg_temp as $$
      select e.type, e.facts from jobs j, events_of_job(j.firm_id, j.id, j.turn_id) e
      where j.firm_id = p_firm and j.id = p_job and e.type in ('call.started', 'cost.recorded')
      order by e.position
    $$;

    create function job_of_call(p_call uuid) returns table (firm_id uuid, id uuid, broker_id uuid)
    language sql stable security definer set search_path = vani, pg_temp as $$
      select j.firm_id, j.id, j.broker_id from reservations r join jobs j on j.firm_id = r.firm_id and j.id = r.job_id
      where r.call_id = p_call
    $$;

    create function forget_job(p_firm uuid, p_job uuid) returns void
    language sql security definer set search_path = vani, pg_temp as $$
      delete from jobs where firm_id = p_firm and id = p_job and ended
    $$;

    -- A broker's heartbeat. It takes over the jobs that no living broker has, and gives every job that it
    -- has. A job that a turn asked for waits until that turn has ended. After an outage of Postgres all
    -- brokers look dead, so only one that has itself been steady for that long may judge the others.
    create function sweep_jobs(p_broker uuid, p_patience interval, p_room int)
    returns table (kind text, firm_id uuid, id uuid, turn_id uuid, conversation_id uuid, matter_id uuid,
      user_id uuid, gateway text, channel text, accepted_at timestamptz, deadline timestamptz, lease int,
      ended boolean, stop text)
    language plpgsql security definer set search_path = vani, pg_temp as $$
    #variable_conflict use_column
    declare v_steady boolean;
    begin
      insert into brokers as b values (p_broker, now(), now())
        on conflict (id) do update set seen_at = now(),
          steady_since = case when b.seen_at < now() - p_patience then now() else b.steady_since end
        returning b.steady_since <= now() - p_patience into v_steady;
      if v_steady then delete from brokers where seen_at < now() - p_patience; end if;

      update jobs set broker_id = p_broker, lease = lease + 1 where (firm_id, id) in (
        select j.firm_id, j.id from jobs j
        where not exists (select from brokers b where b.id = j.broker_id)
          and not exists (select from jobs t where t.firm_id = j.firm_id and t.id = j.turn_id and t.id <> j.id)
        order by j.accepted_at limit p_room for no key update skip locked);

      return query select j.kind, j.firm_id, j.id, j.turn_id, t.conversation_id, j.matter_id, j.user_id, t.gateway,
          t.channel, j.accepted_at, j.deadline, j.lease, j.ended,
          case when not exists (select from memberships m where m.user_id = j.user_id and m.matter_id = j.matter_id)
            then 'NOT_FOUND' when t.cancelled and j.id = t.id then 'CANCELLED' when j.deadline <= now() then 'DEADLINE' end
        from jobs j join turns t on t.firm_id = j.firm_id and t.id = j.turn_id
        where j.broker_id = p_broker order by t.seq;
    end $$;

    create or replace function destroy_matter_text(p_firm uuid, p_matter uuid) returns void language plpgsql as $$
    begin
      update turns set recap = null, cancelled = cancelled or ended_at is null
        where matter_id = p_matter and (recap is not null or ended_at is null);
      update frame_requests set instruction = '', changes = '[]', detail = null,
          status = case status when 'pending' then 'rejected' else status end
        where matter_id = p_matter;
      update reservations set key = null where matter_id = p_matter;
      delete from cached_replies where matter_id = p_matter;
      -- A reply that another matter paid for still shows what this one asked.
      delete from cached_replies where firm_id = p_firm and key in (
        select substring(c.content from '"key":"([0-9a-f]+)"')
        from events e join event_contents c using (firm_id, stream, position)
        where e.matter_id = p_matter and e.type = 'scrub.decided');
      delete from event_contents where matter_id = p_matter;
      delete from documents where matter_id = p_matter;
      delete from frames where matter_id = p_matter;
      delete from hearings where matter_id = p_matter;
    end $$;

    grant execute on function events_of_job, calls_of_job, job_of_call, forget_job, sweep_jobs, has_own_vega
      to vani_app;
  `;
}
