import type { LogFault, Verification } from '#contracts';
import type { Database, Sql } from '#platform/database';
import type { Checkpoint } from '../checkpoints/checkpoint.js';
import { CheckpointCheck } from './checkpoint-check.js';
import { Faults } from './faults.js';
import { StoredLog, type Reader } from './stored-log.repository.js';
import { StreamCheck, type StoredEvent } from './stream-check.js';

export interface VerifyOptions {
  /** The public keys whose checkpoints are believed. */
  trusted: readonly string[];
  /** Checkpoints from outside the database, each read as it was before the check began. */
  kept?: readonly AsyncIterable<Checkpoint>[];
  /** Told how many events have been checked. */
  progress?: (events: number) => void;
}

const MOST_LOST_TURNS = 200;

/**
 * Checks every firm's log on the owner's connection, or one firm's for its admin or auditor on the broker's.
 * It reads one snapshot, so the log may go on growing.
 */
export function verifyLog(
  database: Database,
  options: VerifyOptions & { auditor?: { user_id: string } },
): Promise<Verification> {
  const { auditor } = options;
  return database.snapshot(auditor, (sql) => verifyWithin(sql, auditor ? 'auditor' : 'owner', options));
}

/** Checks one turn's chain and contents, which is quick in a log of any size. Undefined if it has no events. */
export function verifyTurn(
  database: Database,
  auditor: { user_id: string; firm_id: string },
  turnId: string,
): Promise<LogFault[] | undefined> {
  return database.snapshot(auditor, async (sql) => {
    const log = new StoredLog(sql, 'auditor');
    const faults = new Faults();
    const check = new StreamCheck(await log.surroundings(), (finding) => faults.add(finding));
    let found = false;
    for await (const events of log.events({ firm_id: auditor.firm_id, stream: `turn:${turnId}` })) {
      for (const event of events) check.next(event);
      found = true;
    }
    check.end();
    return found ? faults.list() : undefined;
  });
}

/** `verifyLog`, in a transaction that is already open. */
export async function verifyWithin(sql: Sql, reader: Reader, options: VerifyOptions): Promise<Verification> {
  const checked_at = new Date().toISOString();
  const log = new StoredLog(sql, reader);
  const faults = new Faults();
  const checkpoints = new CheckpointCheck(log, options.trusted, faults);
  await checkpoints.check(options.kept ?? []);

  const around = await log.surroundings();
  const counts = { events: 0, streams: 0, uncovered_events: 0 };
  let current: { first: StoredEvent; check: StreamCheck } | undefined;
  for await (const events of log.events()) {
    for (const event of events) {
      if (current?.first.stream !== event.stream || current.first.firm_id !== event.firm_id) {
        current?.check.end();
        current = { first: event, check: new StreamCheck(around, (finding) => faults.add(finding)) };
        counts.streams++;
      }
      current.check.next(event);
      if (event.seq > (checkpoints.through.get(event.firm_id) ?? 0)) counts.uncovered_events++;
    }
    counts.events += events.length;
    options.progress?.(counts.events);
  }
  current?.check.end();

  for (const { firm_id, id } of await log.turnsWithoutEvents(MOST_LOST_TURNS)) {
    const near = checkpoints.through.get(firm_id) ?? 0;
    const says = 'has been removed, with the rest of its turn';
    faults.add({ kind: 'removed', firm_id, stream: `turn:${id}`, position: 1, near, says });
  }

  const found = faults.list();
  return {
    ok: found.length === 0,
    checked_at,
    ...counts,
    open_turns: around.openTurns.size,
    erased_matters: around.erasures.size,
    removed_documents: around.removedDocuments,
    checkpoints: checkpoints.stored,
    kept_checkpoints: checkpoints.kept,
    last_checkpoint_at: checkpoints.lastAt,
    faults: found,
    more_faults: faults.more,
  };
}
