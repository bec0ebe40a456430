import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import pLimit from 'p-limit';
import type { Sources } from '#calls';
import type { FetchedText } from '#case-law/library';
import { lastingFailure, type CallFailure, type CaseRecord } from '#contracts';
import * as index from '#local-index';
import { Database } from '#platform/database';
import { Settings } from '#platform/service';
import { describeHits, screenQuery } from '#scrub';

export type FetchedFile = { outcome: 'kept' | 'not_asked' } | { outcome: 'failed'; failure: CallFailure };

/** Bounds the files that wait in memory for a reader. */
const DOWNLOADS_AT_ONCE = 8;

class CallFailed extends Error {
  constructor(readonly failure: CallFailure) {
    super(failure.reason);
  }
}

/** Fetches from the open index a judgment that a turn needs, and keeps it for every firm. */
@Injectable()
export class TextFetcher implements OnModuleDestroy {
  private readonly limit = pLimit(DOWNLOADS_AT_ONCE);
  private readonly readers: index.JudgmentReaders;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {
    this.readers = new index.JudgmentReaders(settings, settings.get('VANI_DOCUMENT_READERS'));
  }

  onModuleDestroy(): void {
    this.readers.close();
  }

  /** A record's text: the one that is held, or else its report, if a sync has listed one. */
  async text(sources: Sources, id: string): Promise<FetchedText> {
    const held = await this.held(id);
    if (held) return held;
    const { direct } = this.database;
    const [report, record] = await Promise.all([
      index.findFetchable(direct, id, 'text'),
      index.findRecord(direct, id),
    ]);
    if (!report || !record) return (await this.held(id)) ?? { outcome: 'not_listed' };

    const failure = await this.fetch(sources, record, report, async (bytes) => {
      const { text } = await this.readers.read(bytes, `${report.path}_EN.pdf`);
      await index.keepFetchedText(direct, text, report);
    });
    return failure ? { outcome: 'failed', failure } : ((await this.held(id)) ?? { outcome: 'not_listed' });
  }

  /** Keeps a record's report as a PDF, for a compilation. With none listed, or one held already, nothing is asked. */
  async file(sources: Sources, id: string): Promise<FetchedFile> {
    const { direct } = this.database;
    const [report, record] = await Promise.all([
      index.findFetchable(direct, id, 'pdf'),
      index.findRecord(direct, id),
    ]);
    if (!report || !record) return { outcome: 'not_asked' };
    const failure = await this.fetch(sources, record, report, (bytes) => {
      if (!bytes.subarray(0, 1024).includes('%PDF-'))
        throw new index.Unusable(`${report.path} is not a PDF.`);
      return index.putFile(direct, report, bytes);
    });
    return failure ? { outcome: 'failed', failure } : { outcome: 'kept' };
  }

  private async held(id: string): Promise<FetchedText | undefined> {
    const text = (await index.findTexts(this.database.direct, [id])).get(id);
    return text && { outcome: 'held', text };
  }

  private async fetch(
    sources: Sources,
    record: CaseRecord,
    report: index.Report,
    keep: (bytes: Buffer) => Promise<void>,
  ): Promise<CallFailure | undefined> {
    // Only a page number leaves, but it leads straight back to the parties.
    const hits = screenQuery(sources.matcher, [record.title, ...record.citations].join('; ')).hits;
    const secret = hits.filter((hit) => !hit.public);
    if (secret.length > 0) {
      sources.refuse('open_index', secret);
      const reason = `The judgment's title holds ${describeHits(secret)}, so its text was not fetched.`;
      return lastingFailure('SCRUBBED', reason);
    }

    try {
      await this.limit(async () => keep(await this.download(sources, report)));
      return undefined;
    } catch (error) {
      if (error instanceof CallFailed) return error.failure;
      if (!(error instanceof index.Unusable)) throw error;
      return lastingFailure('MALFORMED', error.message);
    }
  }

  private download(sources: Sources, report: index.Report): Promise<Buffer> {
    return index.downloadReport(report, this.settings.get('VANI_MAX_DOCUMENT_BYTES'), async (query) => {
      const part = await sources.ask(query);
      if (!part.ok) throw new CallFailed(part.failure);
      return part.reply;
    });
  }
}
