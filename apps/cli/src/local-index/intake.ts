import { availableParallelism } from 'node:os';
import { compileSparingly } from '#documents/files/compile-sparingly';
import { inOrder, JudgmentReaders, keepText, recount, Unusable } from '#local-index';
import type { Kept, ReadJudgmentFile, Report } from '#local-index';
import { isOutage, type Database } from '#platform/database';
import { Settings } from '#platform/service/settings';
import { diskSpace } from '#stack/disk';
import { Failure, reasonOf } from '#stack/failure';
import { beforeExit } from '../exit.js';
import { commandSettings, type Session } from '../session.js';
import { progress } from '../terminal/output.js';
import { count } from './report.js';

/** A file to take in. `bytes` throws `Unusable` if it cannot be had. */
export interface Arriving {
  name: string;
  report?: Report;
  bytes(): Promise<Uint8Array>;
}

/** A file without its bytes, which are let go once it is read. */
type Named = Omit<Arriving, 'bytes'>;

export type Taken = Named & ({ read: ReadJudgmentFile; kept: Kept } | { error: string });

const RESUME = 'What was read is kept. Run the command again to go on.';

/** Postgres stops altogether on a full disk, so the index leaves it room. */
export function refuseLowDisk({ facts, home }: Session): void {
  const disk = facts.processes.some(({ name }) => name === 'postgres') && diskSpace(home.root);
  if (disk && disk.state !== 'ok') throw new Failure(`${disk.detail} ${RESUME}`);
}

export function countCitations(owner: Database): Promise<void> {
  return recount(owner.direct, (done, total) =>
    progress(`Counting citations: ${count(done)} of ${count(total)}`),
  );
}

/** Reads files on every core, and keeps each in a transaction of its own, so a stop or a bad file loses no other. */
export class Intake {
  readonly mostBytes: number;
  private readonly cores = availableParallelism();
  private readonly readers: JudgmentReaders;

  constructor(
    private readonly session: Session,
    private readonly owner: Database,
  ) {
    compileSparingly();
    const settings = new Settings(commandSettings().given);
    this.mostBytes = settings.get('VANI_MAX_DOCUMENT_BYTES');
    this.readers = new JudgmentReaders(settings, this.cores);
    beforeExit(() => this.readers.close());
  }

  /** What became of each file, in their order. */
  async *take(files: AsyncIterable<Arriving> | Iterable<Arriving>): AsyncGenerator<Taken> {
    for await (const { file, read } of inOrder(files, 3 * this.cores + 4, (each) => this.read(each))) {
      refuseLowDisk(this.session);
      yield read instanceof Unusable ? { ...file, error: read.message } : await this.keep(file, read);
    }
    this.readers.close();
    await countCitations(this.owner);
  }

  private async read(arriving: Arriving): Promise<{ file: Named; read: ReadJudgmentFile | Unusable }> {
    const file = { name: arriving.name, report: arriving.report };
    try {
      return { file, read: await this.readers.read(await arriving.bytes(), file.name) };
    } catch (error) {
      if (error instanceof Unusable) return { file, read: error };
      throw new Failure(`${reasonOf(error)} ${RESUME}`);
    }
  }

  private async keep(file: Named, read: ReadJudgmentFile): Promise<Taken> {
    try {
      return { ...file, read, kept: await this.owner.system((sql) => keepText(sql, read.text, file.report)) };
    } catch (error) {
      if (isOutage(error))
        throw new Failure(`Postgres could not store ${file.name}: ${reasonOf(error)}. ${RESUME}`);
      if (error instanceof Unusable) return { ...file, error: error.message };
      return { ...file, error: `${file.name} could not be stored: ${reasonOf(error)}.` };
    }
  }
}
