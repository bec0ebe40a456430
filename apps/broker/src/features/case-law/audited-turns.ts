import { Injectable, StreamableFile } from '@nestjs/common';
import {
  auditRowsIn,
  dayInIndia,
  leftOutIn,
  provisionRowsIn,
  type AuditedFile,
  type NewEvent,
} from '#contracts';
import { REPORT_FORMATS, type Audit } from '#documents/reports';
import { appendToMatter, Database, sha256 } from '#platform/database';
import { Settings } from '#platform/service';
import { attachmentWarnings, auditedFiles } from '#turns';
import { notFound, Problem, type Actor } from '../../platform/index.js';
import { download, drewOnRestricted } from '../documents/index.js';
import { readMatter } from '../matters/index.js';
import { findReportedTurn } from './reports.repository.js';

export interface AuditedTurn extends Audit {
  turn_id: string;
  matter_id: string;
  files: AuditedFile[];
}

type Exported = Extract<NewEvent, { type: 'report.exported' }>['facts'];

/** A file that is made from an audit. One with no `paper` is its report. */
export interface Made extends Pick<Exported, 'paper'> {
  name: string;
  format: keyof typeof REPORT_FORMATS;
  bytes: Buffer;
  /** The documents whose pages it holds. */
  reads?: NewEvent[];
}

/** Every file that is made from an audit starts and ends here, so none can skip the checks or the log. */
@Injectable()
export class AuditedTurns {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async read(counsel: Actor, turn_id: string): Promise<AuditedTurn> {
    const turn = await this.database.as(counsel, (sql) => findReportedTurn(sql, counsel.firm_id, turn_id));
    if (!turn) throw notFound('turn');
    const { matter_id, attachments, results } = turn;
    await this.refuseRestricted(counsel, { matter_id, turn_id });
    const rows = auditRowsIn(results);
    const provisions = provisionRowsIn(results);
    if (rows.length + provisions.length === 0)
      throw new Problem('CONFLICT', 'That turn holds no finished audit to report.');

    const { scratch, reference, title } = await readMatter(this.database.reader(counsel), matter_id);
    return {
      rows,
      provisions,
      left_out: leftOutIn(results),
      day: dayInIndia(new Date(turn.accepted_at)),
      turn_id,
      matter_id,
      files: auditedFiles(attachments),
      document: attachments.map(({ name }) => name).join(', ') || undefined,
      matter: scratch ? undefined : { reference, title },
      logo: this.settings.get('KANOON_LOGO'),
      warnings: attachmentWarnings(attachments),
    };
  }

  /** Logs a file, and gives it as a download. */
  async send(counsel: Actor, audit: AuditedTurn, made: Made): Promise<StreamableFile> {
    const { paper, name, format, bytes, reads = [] } = made;
    const { turn_id, matter_id, rows } = audit;
    // A document can be restricted while a long file is being made.
    await this.refuseRestricted(counsel, audit);
    const facts = {
      turn_id,
      ...(paper && { paper }),
      format,
      rows: rows.length,
      bytes: bytes.length,
      sha256: sha256(bytes),
    };
    // The turn's own stream ended with the turn, so the export is the matter's event.
    await this.log(counsel, matter_id, ...reads, { type: 'report.exported', facts });
    return download(name, REPORT_FORMATS[format].mediaType, bytes);
  }

  async log(counsel: Actor, matter_id: string, ...events: NewEvent[]): Promise<void> {
    await this.database.as(counsel, (sql) => appendToMatter(sql, matter_id, ...events));
  }

  private async refuseRestricted(
    counsel: Actor,
    { matter_id, turn_id }: Pick<AuditedTurn, 'matter_id' | 'turn_id'>,
  ): Promise<void> {
    if (await drewOnRestricted(this.database.reader(counsel), matter_id, turn_id))
      throw new Problem(
        'FORBIDDEN',
        'That audit drew on a restricted document, so its report does not leave Vani.',
      );
  }
}
