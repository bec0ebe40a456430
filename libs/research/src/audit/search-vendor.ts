import pLimit from 'p-limit';
import type { Screening, Sources } from '#calls';
import type { CallFailure, DocReply } from '#contracts';
import type { Copy } from '../binding/copy.js';
import { vendorsCoram } from '../binding/coram.js';
import { nextSteps, type Step } from '../binding/next-steps.js';
import { checkText, judgmentTextOf, uncheckedText } from '#case-law';
import type { Lookup } from './lookup.js';
import type { Obstacle } from './screen-and-plan.js';

const CONCURRENCY = { fewest: 4, most: 24 };
const CHARACTERS_AT_ONCE = 12_000_000;

/** One audit's calls. It bounds the judgments in memory: the longer they prove, the fewer are fetched at once. */
export class VendorSearch {
  private readonly limit = pLimit(CONCURRENCY.most);
  private usualLength = 0;

  constructor(private readonly sources: Sources) {}

  /** Makes the searches and reads that `nextSteps` asks for, until there are none or a call fails. */
  async run(lookup: Lookup, screening: Screening): Promise<Obstacle | undefined> {
    const { evidence } = lookup;
    const take = async (step: Step): Promise<CallFailure | undefined> => {
      if ('read' in step) return this.limit(() => this.read(lookup, step.read));
      const { search, page } = step;
      const found = await this.sources.ask(
        { endpoint: 'search', form_input: search.form_input, page },
        screening,
      );
      if (!found.ok) return found.failure;
      evidence.addPage(search, found.reply);
      return undefined;
    };

    for (let steps = nextSteps(lookup, evidence); steps.length > 0; steps = nextSteps(lookup, evidence)) {
      const failure = (await Promise.all(steps.map(take))).find((outcome) => outcome !== undefined);
      if (failure)
        return { finding: failure.code === 'SCRUBBED' ? 'WITHHELD' : 'FAILED', reason: failure.reason };
    }
    return undefined;
  }

  /** The judgment is dropped as soon as it has been checked. */
  private async read(lookup: Lookup, copy: Copy): Promise<CallFailure | undefined> {
    const fetched = await this.sources.ask({ endpoint: 'doc', record_id: copy.record.id });
    if (!fetched.ok) return fetched.failure;
    const doc = fetched.reply;
    this.resize(doc);
    // This runs in the broker, on the judgment fetched by its id: a quotation is never sent anywhere.
    const text = lookup.needsText || lookup.needsBench ? judgmentTextOf(doc.passages, doc.cut) : undefined;
    const checks =
      text && lookup.needsText ? checkText(lookup.authority, text) : uncheckedText(lookup.authority);
    if (lookup.needsBench) lookup.evidence.corams.set(copy.record.id, vendorsCoram(doc, text));
    lookup.evidence.addJudgment(copy, doc, checks);
    return undefined;
  }

  private resize({ passages }: DocReply): void {
    const length = passages.reduce((sum, { text }) => sum + text.length, 0);
    this.usualLength += (length - this.usualLength) / 4;
    const fit = Math.floor(CHARACTERS_AT_ONCE / (this.usualLength + 1));
    this.limit.concurrency = Math.min(CONCURRENCY.most, Math.max(CONCURRENCY.fewest, fit));
  }
}
