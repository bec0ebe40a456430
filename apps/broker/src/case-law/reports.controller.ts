import { createHash } from 'node:crypto';
import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { auditRowsIn, dayInIndia, ReportQuery, type ToolFinding } from '#contracts';
import { appendEvents, Database } from '#database';
import { REPORT_FORMATS, writeReport } from '#reports';
import { Id, Input, Operation, SignedIn } from '../http/operation.js';
import { notFound, Problem } from '../http/problem.js';
import type { Caller } from '../identity/caller.js';
import { Matters } from '../matters/matters.js';

const TURN = 'select matter_id, accepted_at from turns where firm_id = $1 and id = $2';

const RESULTS = `
  select e.facts ->> 'tool' as tool, c.content::json -> 'result' as result
  from events e join event_contents c using (firm_id, stream, position)
  where e.firm_id = $1 and e.stream = 'turn:' || $2 and e.type = 'result.recorded'
  order by position`;

@Controller('v1/turns/:turn_id/report')
export class ReportsController {
  constructor(
    private readonly database: Database,
    private readonly matters: Matters,
  ) {}

  @Get()
  @Operation({
    summary: "The report of a turn's audit, as a file",
    query: ReportQuery,
    refuses: ['CONFLICT'],
    returns: Object.values(REPORT_FORMATS).map(({ mediaType }) => mediaType),
  })
  async download(
    @SignedIn() caller: Caller,
    @Id('turn_id') turn_id: string,
    @Input() { format = 'docx' }: ReportQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Buffer> {
    const { firm_id } = caller;
    const { turn, results } = await this.database.as(caller, async (sql) => ({
      turn: await sql.first<{ matter_id: string; accepted_at: string | Date }>(TURN, [firm_id, turn_id]),
      results: await sql.rows<ToolFinding>(RESULTS, [firm_id, turn_id]),
    }));
    if (!turn) throw notFound('turn');
    const rows = auditRowsIn(results);
    if (rows.length === 0) throw new Problem('CONFLICT', 'That turn holds no finished audit to report.');

    const { scratch, reference, title } = await this.matters.get(caller, turn.matter_id);
    const day = dayInIndia(new Date(turn.accepted_at));
    const file = await writeReport(format, {
      rows,
      day,
      turn_id,
      matter: scratch ? undefined : `${title} (${reference})`,
    });
    // The turn's own stream ended with the turn, so the export is the matter's event.
    const facts = {
      turn_id,
      format,
      rows: rows.length,
      bytes: file.length,
      sha256: createHash('sha256').update(file).digest('hex'),
    };
    await this.database.as(caller, (sql) =>
      appendEvents(sql, { firm_id, matter_id: turn.matter_id }, { type: 'report.exported', facts }),
    );
    reply
      .type(REPORT_FORMATS[format].mediaType)
      .header('content-disposition', `attachment; filename="audit-${day}.${format}"`)
      .header('cache-control', 'no-store');
    return file;
  }
}
