import { Injectable } from '@nestjs/common';
import { auditRowsIn, isUnavailable, unavailable } from '#contracts';
import { sha256 } from '#platform/database';
import { Log, Settings } from '#platform/service';
import { usableResult, type Intent, type StartedTurn } from '#turns';
import { Problem, throughOutages } from '../../platform/index.js';
import { PaidCalls } from '../../engine/calls/paid-calls.js';
import type { JobRun } from '../../engine/job-run.js';
import { JobMoved } from '../../engine/job.js';
import { Protection } from '../protection/index.js';
import { Announcer } from './announcer.js';
import { Executors } from './tools/executors.js';
import { ScrubbedSources } from './tools/scrubbed-sources.js';
import { withoutVendors } from '#calls';
import type { ToolContext } from './tools/tool-context.js';

const FAULT = unavailable('The tool failed inside Vani, so nothing was checked.');

/** Runs an intent's executor, and records what it gave. */
@Injectable()
export class Intents {
  constructor(
    private readonly executors: Executors,
    private readonly calls: PaidCalls,
    private readonly protection: Protection,
    private readonly announcer: Announcer,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  async run(run: JobRun, state: StartedTurn, intent: Intent): Promise<void> {
    const { job: turn, journal, signal } = run;
    const { tool } = intent;
    const began = performance.now();
    const given = await throughOutages(signal, async () =>
      this.executors.run(tool, await this.contextOf(run, state, intent), intent.arguments),
    ).catch((error: unknown) => {
      if (signal.aborted || error instanceof Problem || error instanceof JobMoved) throw error;
      this.log.error('tool failed', error, { turn_id: turn.id, tool });
      return FAULT;
    });

    const result = usableResult(tool, given);
    const status = isUnavailable(result) ? 'UNAVAILABLE' : 'OK';
    const facts = { intent: intent.id, tool, status, ...journal.ledger.totalOf(intent.id) } as const;
    journal.add([{ type: 'result.recorded', facts, content: { result } }]);
    this.log.info('lookup', {
      turn_id: turn.id,
      ...facts,
      duration_ms: Math.round(performance.now() - began),
    });
  }

  /** Audits the authorities that an answer names from memory against the local index alone. Nothing leaves. */
  async consultIndex(run: JobRun, state: StartedTurn, citations: string[]): Promise<void> {
    const tool = 'citation_audit';
    const result = await throughOutages(run.signal, async () => {
      const context = await this.contextOf(run, state, { id: 0, tool, written: '', arguments: {} });
      const sources = withoutVendors(context.sources);
      return this.executors.run(tool, { ...context, sources, progress: () => undefined }, { citations });
    });
    const rows = auditRowsIn([{ tool, result: usableResult(tool, result) }]).filter(
      ({ status }) => status !== 'UNAVAILABLE',
    );
    run.journal.add([{ type: 'index.consulted', facts: { rows: rows.length }, content: { rows } }]);
  }

  private async contextOf(
    run: JobRun,
    state: StartedTurn,
    { id: intent, tool }: Intent,
  ): Promise<ToolContext> {
    const { job: turn, journal, signal } = run;
    const counsel = { user_id: turn.user_id, firm_id: turn.firm_id };
    const { matter, terms } = await this.protection.ofTurn(counsel, turn.matter_id, state);
    let modelCalls = 0;
    return {
      counsel,
      turn,
      state,
      matter,
      signal,
      sources: new ScrubbedSources(this.settings, this.calls, run, { intent, tool, matter, terms }),
      callModel: ({ endpoint, bytes, document_ids, request }) => {
        const lookup = ++modelCalls;
        return this.calls.obtain(run, {
          request: { vendor: 'model', endpoint, intent, tool, lookup },
          // The key is the call's place in its turn, so a resumed turn finds the answer that it paid for.
          key: sha256([turn.id, intent, lookup].join()),
          attempt: () => ({ bytes, document_ids, message: request }),
        });
      },
      append: (...events) => journal.add(events.map((event) => ({ cause: `intent:${intent}`, ...event }))),
      commit: () => journal.commit(),
      progress: (done, total) => signal.aborted || this.announcer.progress(turn, tool, done, total),
    };
  }
}
