import { Injectable } from '@nestjs/common';
import { outboundText, type ProtectedTerm, type SourceQuery } from '#contracts';
import { describeHits, Matcher, type Term } from '#scrub';
import { EcourtsClient } from '../ecourts/ecourts-client.js';
import { KanoonClient } from '../kanoon/kanoon-client.js';
import type { Attempt } from './attempt.js';

/** The only way to a vendor's client, so that nothing leaves unchecked. */
@Injectable()
export class Vendors {
  constructor(
    private readonly kanoon: KanoonClient,
    private readonly ecourts: EcourtsClient,
  ) {}

  async ask(query: SourceQuery, terms: readonly ProtectedTerm[]): Promise<Attempt> {
    const found = new Matcher(terms as readonly Term[]).hits(outboundText(query));
    // The broker leaves out a CNR that may be disclosed. Its twelve digits can still look like an Aadhaar number.
    const hits = 'cnr' in query ? found.filter((hit) => terms.some(({ id }) => id === hit.id)) : found;
    if (hits.length > 0) {
      const reason = `The query holds ${describeHits(hits)}, so it was not sent.`;
      return { charged: 'no', failure: { code: 'SCRUBBED', reason, retryable: false } };
    }
    return 'cnr' in query ? this.ecourts.ask(query) : this.kanoon.ask(query);
  }
}
