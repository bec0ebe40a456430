import { Controller, Get, Res, type StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { AuditedFileQuery, PagePictures, PicturesQuery, ReportQuery, TALLY_HEADERS } from '#contracts';
import { REPORT_FORMATS, reportName, writeReport } from '#documents/reports';
import { Id, Input, Operation, Problem, SignedIn, type Caller } from '../../platform/index.js';
import { AuditedTurns } from './audited-turns.js';
import { Compilations } from './papers/compilations.js';
import { MarkedCopies } from './papers/marked-copies.js';

const { docx, pdf } = REPORT_FORMATS;
const ANY_PAPER = ['CONFLICT', 'FORBIDDEN'] as const;
const FROM_FILES = [...ANY_PAPER, 'UNREADABLE', 'TOO_LARGE', 'OVERLOADED'] as const;

/** Work that nobody waits for any more is stopped. */
function whileOpen({ raw }: FastifyReply): AbortSignal {
  const open = new AbortController();
  raw.once('close', () => open.abort(new Problem('CONFLICT', 'The connection was closed.')));
  return open.signal;
}

@Controller('v1/turns/:turn_id')
export class ReportsController {
  constructor(
    private readonly turns: AuditedTurns,
    private readonly copies: MarkedCopies,
    private readonly compilations: Compilations,
  ) {}

  @Get('report')
  @Operation({
    summary: "The report of a turn's audit, as a file",
    query: ReportQuery,
    refuses: ANY_PAPER,
    returns: Object.values(REPORT_FORMATS).map(({ mediaType }) => mediaType),
  })
  async download(
    @SignedIn() caller: Caller,
    @Id('turn_id') turnId: string,
    @Input() { format = 'docx' }: ReportQuery,
  ): Promise<StreamableFile> {
    const audit = await this.turns.read(caller, turnId);
    const bytes = await writeReport(format, audit);
    return this.turns.send(caller, audit, { name: reportName(audit, format), format, bytes });
  }

  @Get('markup')
  @Operation({
    summary: 'The audited Word file or PDF, with a comment at whatever needs attention',
    query: AuditedFileQuery,
    refuses: FROM_FILES,
    returns: [docx.mediaType, pdf.mediaType],
  })
  async markup(
    @SignedIn() caller: Caller,
    @Id('turn_id') turnId: string,
    @Input() { document_id }: AuditedFileQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const signal = whileOpen(reply);
    const audit = await this.turns.read(caller, turnId);
    return this.turns.send(caller, audit, await this.copies.markUp(caller, audit, document_id, signal));
  }

  @Get('pages')
  @Operation({
    summary: "Pictures of the audited PDF's pages, with where each authority and provision stands",
    query: PicturesQuery,
    refuses: FROM_FILES,
    returns: PagePictures,
  })
  async pages(
    @SignedIn() caller: Caller,
    @Id('turn_id') turnId: string,
    @Input() query: PicturesQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PagePictures> {
    const signal = whileOpen(reply);
    const audit = await this.turns.read(caller, turnId);
    const { pages, read } = await this.copies.draw(caller, audit, query, signal);
    await this.turns.log(caller, audit.matter_id, read);
    return { pages };
  }

  @Get('authorities')
  @Operation({
    summary: "The list of authorities of a turn's audit, as a Word file",
    refuses: ANY_PAPER,
    returns: [docx.mediaType],
  })
  async authorities(@SignedIn() caller: Caller, @Id('turn_id') turnId: string): Promise<StreamableFile> {
    const audit = await this.turns.read(caller, turnId);
    const { listOfAuthorities } = await import('#documents/papers/list-of-authorities');
    const [paper, format] = ['authorities', 'docx'] as const;
    const bytes = Buffer.from(await listOfAuthorities(audit));
    return this.turns.send(caller, audit, { paper, name: reportName(audit, format, paper), format, bytes });
  }

  @Get('compilation')
  @Operation({
    summary: "The judgments of a turn's audit, bound behind an index",
    refuses: FROM_FILES,
    returns: [pdf.mediaType],
  })
  async compilation(
    @SignedIn() caller: Caller,
    @Id('turn_id') turnId: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const signal = whileOpen(reply);
    const audit = await this.turns.read(caller, turnId);
    const { tally, ...made } = await this.compilations.bind(caller, audit, signal);
    const file = await this.turns.send(caller, audit, made);
    reply
      .header(TALLY_HEADERS.original, tally.original)
      .header(TALLY_HEADERS.text, tally.text)
      .header(TALLY_HEADERS.missing, tally.missing);
    return file;
  }
}
