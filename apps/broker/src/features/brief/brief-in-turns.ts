import { Injectable } from '@nestjs/common';
import { TOLD_TO_THE_MODEL } from '#brief';
import {
  SECTIONS,
  unavailable,
  type BriefContext,
  type FrameUpdateParameters,
  type Section,
  type TurnCompleted,
  type TurnContext,
} from '#contracts';
import { appendToMatter, Database, type Sql } from '#platform/database';
import { Settings } from '#platform/service';
import { Jobs } from '../../engine/jobs.js';
import { withoutRestricted } from '../documents/index.js';
import {
  TurnExtensions,
  type AcceptedTurn,
  type Executes,
  type StartingTurn,
  type ToolContext,
  type TurnExtension,
} from '../turns/index.js';
import { addRequest, proposalsOf } from './proposals.repository.js';
import { readBrief } from './versions.repository.js';

const REQUESTS_RECALLED = 8;

/** The Brief's two parts in a turn: it is read at the start, and a change to it can be asked for. */
@Injectable()
export class BriefInTurns implements TurnExtension, Executes<'brief'> {
  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
    private readonly settings: Settings,
    extensions: TurnExtensions,
  ) {
    extensions.add(this);
  }

  /** Gives the recent requests to Vega, with an empty Brief. `prepare` adds the Brief's text, if it has any. */
  async recall(sql: Sql, turn: AcceptedTurn): Promise<{ brief: BriefContext }> {
    const recent = await proposalsOf(sql, turn.matter_id, { limit: REQUESTS_RECALLED });
    const requests = recent
      .reverse()
      .map(({ instruction, scope, status }) => ({ instruction, scope, status: TOLD_TO_THE_MODEL[status] }));
    return { brief: { frame_version: 0, sections: {}, requests } };
  }

  async prepare(sql: Sql, turn: StartingTurn, context: TurnContext) {
    const { frame_version } = turn;
    const requests = context.brief?.requests ?? [];
    if (frame_version === 0 && requests.length === 0) return {};
    const brief = await readBrief(sql, turn.matter_id, frame_version);
    const filled = SECTIONS.filter((section) => brief.sections[section].length > 0);
    const itemsOf = (section: Section) =>
      brief.sections[section].map(({ text, authorities }) => ({ text, authorities }));
    const sections = Object.fromEntries(filled.map((section) => [section, itemsOf(section)]));
    const whole: BriefContext = { frame_version, sections, requests };
    return { context: { brief: await withoutRestricted(sql, turn.matter_id, whole) } };
  }

  async request_frame_update(context: ToolContext, { instruction, scope }: FrameUpdateParameters) {
    const { counsel, turn } = context;
    const matter_id = context.matter.id;
    const base_frame_version = context.state.start.facts.frame_version;
    const asked = { matter_id, base_frame_version, instruction, scope };
    await context.commit();

    return this.database.as(counsel, async (sql) => {
      const waiting = await proposalsOf(sql, matter_id, { waiting: true });
      const repeated = waiting.find(({ turn_id }) => turn_id === turn.id);
      if (repeated) return { request_id: repeated.id, ...asked };
      if (waiting.length >= this.settings.get('VANI_MAX_VEGA_REQUESTS'))
        return unavailable(
          `Vega has yet to answer ${waiting.length} of this matter's requests (VANI_MAX_VEGA_REQUESTS), so it was not asked.`,
        );

      const request_id = crypto.randomUUID();
      const request = { request_id, turn_id: turn.id, ...asked };
      await addRequest(sql, request, this.settings.get('VANI_VEGA_DEADLINE_MS'));
      await appendToMatter(sql, matter_id, {
        type: 'frame.requested',
        cause: `turn:${turn.id}`,
        facts: { request_id, turn_id: turn.id, scope, base_frame_version },
        content: { instruction },
      });
      return { request_id, ...asked };
    });
  }

  /** The request's job can start now that its turn has ended, and need not wait for the next sweep. */
  completed(_: AcceptedTurn, { intent }: TurnCompleted): void {
    if (intent) void this.jobs.sweep();
  }
}
