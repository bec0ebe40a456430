import type { FaultKind } from '#contracts';
import { doubtAbout, readCheckpoint, type Checkpoint } from '../checkpoints/checkpoint.js';
import { Comparison } from './compare.js';
import type { Faults } from './faults.js';
import type { StoredLog } from './stored-log.repository.js';

/** Checks the database's checkpoints, and those kept elsewhere, against each other and the events. */
export class CheckpointCheck {
  stored = 0;
  kept = 0;
  lastAt: string | null = null;
  /** How far each firm's believed checkpoints reach. */
  readonly through = new Map<string, number>();
  private readonly comparison = new Comparison((finding) => this.faults.add(finding));

  constructor(
    private readonly log: StoredLog,
    private readonly trusted: readonly string[],
    private readonly faults: Faults,
  ) {}

  async check(kept: readonly AsyncIterable<Checkpoint>[]): Promise<void> {
    await this.checkStored();
    for (const checkpoints of kept) await this.checkKept(checkpoints);
    this.comparison.end();
  }

  private async checkStored(): Promise<void> {
    let before: { firm_id: string; number: number; believed?: Checkpoint } | undefined;
    for await (const row of this.log.checkpoints()) {
      const { firm_id, number } = row;
      if (before?.firm_id !== firm_id) before = { firm_id, number: 0 };
      if (number > before.number + 1)
        this.fault('checkpoint_removed', { firm_id, number: before.number + 1 }, 'has been removed');

      const claimed = readCheckpoint(row.signed);
      const inPlace = claimed?.firm_id === firm_id && claimed.number === number;
      const doubt = inPlace ? doubtAbout(claimed, this.trusted) : 'cannot be read, or is out of its place';
      const believed = doubt ? undefined : claimed;
      if (doubt) this.fault('checkpoint_invalid', row, doubt);
      if (believed) {
        if (before.believed?.number === number - 1 && believed.previous !== before.believed.signature)
          this.fault('checkpoint_invalid', row, 'does not follow from the one before it');
        this.stored++;
        await this.checkEvents(believed);
      }
      before = { firm_id, number, believed };
    }
  }

  /** A checkpoint that the database also has is checked already. */
  private async checkKept(checkpoints: AsyncIterable<Checkpoint>): Promise<void> {
    for await (const checkpoint of checkpoints) {
      this.kept++;
      const stored = await this.log.checkpoint(checkpoint.firm_id, checkpoint.number);
      if (stored === JSON.stringify(checkpoint)) continue;
      const doubt = doubtAbout(checkpoint, this.trusted);
      if (doubt) {
        this.fault('checkpoint_invalid', checkpoint, `in the kept file ${doubt}`);
        continue;
      }
      if (readCheckpoint(stored ?? '')?.signature !== checkpoint.signature)
        this.fault(
          'checkpoint_removed',
          checkpoint,
          `has been ${stored ? 'replaced in' : 'removed from'} the database`,
        );
      await this.checkEvents(checkpoint);
    }
  }

  private async checkEvents(checkpoint: Checkpoint): Promise<void> {
    const { firm_id, after_seq, through_seq, at } = checkpoint;
    this.comparison.add(checkpoint, await this.log.between(firm_id, after_seq, through_seq));
    this.through.set(firm_id, Math.max(through_seq, this.through.get(firm_id) ?? 0));
    if (at > (this.lastAt ?? '')) this.lastAt = at;
  }

  /** These come after the events' faults, which say more. */
  private fault(
    kind: FaultKind,
    { firm_id, number }: { firm_id: string; number: number },
    says: string,
  ): void {
    this.faults.add({ kind, firm_id, checkpoint: number, near: Number.MAX_SAFE_INTEGER, says });
  }
}
