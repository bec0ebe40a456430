import { SqlMigration } from '#platform/database';

/** The batches of several jobs are committed by one statement, and their events stored by one insert. */
export class GroupedCommits1798560100000 extends SqlMigration {
  protected readonly sql = `
    create type chained_event as (firm_id uuid, stream text, position int, matter_id uuid, turn_id uuid,
      user_id uuid, hash bytea, event jsonb);

    -- Locks a stream, and gives these events the places and hashes that follow its last stored one.
    create function chain_events(p_firm uuid, p_matter uuid, p_turn uuid, p_events jsonb) returns chained_event[]
    language plpgsql as $$
    declare
      v_stream text := coalesce('turn:' || p_turn, 'matter:' || p_matter, 'firm:' || p_firm);
      v_user uuid := me();
      v_position int;
      v_hash bytea;
      v_event jsonb;
      v_chained chained_event[] := '{}';
    begin
      perform pg_advisory_xact_lock_shared(1, hashtext(p_firm::text)),
        pg_advisory_xact_lock(hashtextextended(p_firm || v_stream, 0));
      select position, hash into v_position, v_hash from events
        where firm_id = p_firm and stream = v_stream order by position desc limit 1;

      for place in 0 .. jsonb_array_length(p_events) - 1 loop
        v_event := p_events -> place;
        v_position := coalesce(v_position, 0) + 1;
        v_hash := sha256(convert_to(format(E'%s\\n%s\\n%s\\n%s\\n%s\\n%s\\n%s\\n%s', encode(v_hash, 'hex'),
          p_firm, v_stream, v_position, p_matter, p_turn, v_user, v_event ->> 'digest'), 'UTF8'));
        v_chained := v_chained || (p_firm, v_stream, v_position, p_matter, p_turn, v_user, v_hash, v_event)::chained_event;
      end loop;
      return v_chained;
    end $$;

    create function store_events(p_events chained_event[]) returns void language plpgsql as $$
    begin
      with contents as (
        insert into event_contents
        select firm_id, stream, position, matter_id, event ->> 'salt', event ->> 'content'
        from unnest(p_events) where event ->> 'content' is not null
      )
      insert into events (firm_id, stream, position, event_id, matter_id, turn_id, user_id, actor, cause, at,
        type, version, facts, content_digest, hash)
      select firm_id, stream, position, (event ->> 'event_id')::uuid, matter_id, turn_id, user_id,
        event ->> 'actor', event ->> 'cause', (event ->> 'at')::timestamptz, event ->> 'type',
        (event ->> 'version')::int, event -> 'facts', decode(event ->> 'content_digest', 'hex'), hash
      from unnest(p_events);
    end $$;

    create or replace function write_events(p_firm uuid, p_matter uuid, p_turn uuid, p_events jsonb) returns void
    language plpgsql as $$
    begin
      perform store_events(chain_events(p_firm, p_matter, p_turn, p_events));
    end $$;

    drop function if exists advance_job;

    -- Commits one batch of events for each job, with the replies that they paid for, and gives a row for each of
    -- the calls that a job wants. A call's events are written only if it is reserved, so neither is ever
    -- without the other. A batch that cannot be written gets one row: 'forbidden' when counsel has left the
    -- matter, or 'lost' when the job has ended or moved to another broker. A job must be able to end when
    -- counsel has left, so costs and a failure need no membership.
    --
    -- Its plans are kept, and one that was made while a table was small would go on reading all of it.
    create function advance_jobs(p_batches jsonb, p_budget numeric)
    returns table (batch bigint, status text, call_id uuid, reply text, stored_at timestamptz)
    language plpgsql security definer set search_path = vani, pg_temp set enable_seqscan = off as $$
    #variable_conflict use_column
    declare
      v record;
      v_job jobs;
      v_batch uuid;
      v_events jsonb;
      v_call jsonb;
      v_got record;
      v_chained chained_event[] := '{}';
    begin
      -- Less than deadlock_timeout, so that a group gives way before Postgres would end another transaction for it.
      if jsonb_array_length(p_batches) > 1 then set local lock_timeout = '200ms'; end if;
      -- In the order of their matters, so that two brokers seldom wait for each other.
      for v in select * from rows from (jsonb_to_recordset(p_batches) as (firm_id uuid, id uuid, matter_id uuid,
          lease int, events jsonb, replies jsonb, calls jsonb, ends boolean, summary text))
        with ordinality order by matter_id
      loop
        batch := v.ordinality - 1; call_id := null; reply := null; stored_at := null;
        v_events := v.events;
        v_batch := coalesce(v_events -> 0, v.calls -> 0 -> 'events' -> 0) ->> 'event_id';

        update jobs j set last_batch = v_batch, ended = v.ends
          where firm_id = v.firm_id and id = v.id and lease = v.lease and not ended
            and last_batch is distinct from v_batch
            and (v.replies = '[]' and v.calls = '[]' and v.summary is null and not v_events @? '$[*] ? (exists(@.content)
                || @.type != "cost.recorded" && @.type != "turn.failed" && @.type != "frame.proposal_failed")'
              or exists (select from memberships m where m.user_id = j.user_id and m.matter_id = j.matter_id))
          returning * into v_job;
        if not found then
          return query select batch, r.status, r.call_id, null, now()
            from batch_not_written(v.firm_id, v.id, v.lease, v_batch, v.calls) r;
          continue;
        end if;
        perform set_config('vani.user_id', v_job.user_id::text, true);

        -- In one order, and before the day's row, so that no two jobs wait for each other.
        if v.calls @? '$[*].key' then
          perform pg_advisory_xact_lock(hashtextextended(v.firm_id || key, 0))
            from jsonb_to_recordset(v.calls) as wanted (key text) order by key;
        end if;
        for place in 0 .. jsonb_array_length(v.replies) - 1 loop
          -- Kept until the deadline at least, so that a job that resumes pays for nothing twice.
          insert into cached_replies (firm_id, key, matter_id, reply, expires_at)
          select v.firm_id, key, v_job.matter_id, v.replies -> place ->> 'reply',
            greatest(now() + (v.replies -> place ->> 'seconds')::int * interval '1 s', v_job.deadline)
          from reservations
          where call_id = (v.replies -> place ->> 'call_id')::uuid and job_id = v.id and key is not null
          on conflict (firm_id, key) do update set matter_id = excluded.matter_id, reply = excluded.reply,
            stored_at = now(), expires_at = excluded.expires_at;
        end loop;
        if v.ends then
          execute format('select %I($1, $2, $3)', 'end_' || v_job.kind) using v_job, v_events -> -1, v.summary::json;
        end if;
        perform settle_calls(v_job.matter_id, v_events);

        for place in 0 .. jsonb_array_length(v.calls) - 1 loop
          v_call := v.calls -> place;
          call_id := v_call ->> 'call_id';
          v_got := reserve(v.firm_id, v_job.matter_id, v.id, call_id, v_call ->> 'key',
            (v_call ->> 'fresh_since')::timestamptz, (v_call ->> 'paise')::numeric, p_budget);
          status := v_got.status; reply := v_got.reply; stored_at := v_got.stored_at;
          if status = 'reserved' then v_events := v_events || (v_call -> 'events'); end if;
          return next;
        end loop;

        -- A turn has its stream to itself. Other jobs share their matter's, so theirs cannot wait for the rest.
        if v_job.turn_id = v.id then
          v_chained := v_chained || chain_events(v.firm_id, v_job.matter_id, v.id, v_events);
        else perform write_events(v.firm_id, v_job.matter_id, null, v_events);
        end if;
      end loop;
      perform store_events(v_chained);
    end $$;

    -- Why a batch was not written. If it had been already and the reply was lost, that reply is given again,
    -- except that a call which was not reserved is told to ask again.
    create function batch_not_written(p_firm uuid, p_job uuid, p_lease int, p_batch uuid, p_calls jsonb)
    returns table (status text, call_id uuid) language plpgsql as $$
    #variable_conflict use_column
    declare v_job jobs;
    begin
      select * into v_job from jobs where firm_id = p_firm and id = p_job;
      if v_job.lease = p_lease and v_job.last_batch = p_batch then
        return query select case when r.call_id is null then 'in_flight' else 'reserved' end, call_id
          from jsonb_to_recordset(p_calls) as wanted (call_id uuid) left join reservations r using (call_id);
      elsif v_job.lease = p_lease and not v_job.ended then status := 'forbidden'; return next;
      -- A turn's last batch takes its job away, so only the log can say that it was committed.
      elsif found
        or not exists (select from events where firm_id = p_firm and stream = 'turn:' || p_job and event_id = p_batch)
      then status := 'lost'; return next;
      end if;
    end $$;

    -- Trues up the reservation of each cost in a batch. A possible charge keeps what was reserved.
    create or replace function settle_calls(p_matter uuid, p_events jsonb) returns void language plpgsql as $$
    declare
      v_costs jsonb := jsonb_path_query_array(p_events, '$[*] ? (@.type == "cost.recorded").facts');
      v_day date;
      v_change numeric;
    begin
      for place in 0 .. jsonb_array_length(v_costs) - 1 loop
        delete from reservations where call_id = (v_costs -> place ->> 'call_id')::uuid and matter_id = p_matter
          returning day, (v_costs -> place ->> 'paise')::numeric - paise into v_day, v_change;
        if v_change <> 0 then
          update matter_days set paise = paise + v_change where matter_id = p_matter and day = v_day;
        end if;
      end loop;
    end $$;

    grant execute on function advance_jobs to vani_app;

    -- To read one matter, Postgres need not list all of counsel's.
    alter policy members on matters using (on_matter(id));
  `;
}
