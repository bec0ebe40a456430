import { Injectable } from '@nestjs/common';
import { outboundText, readCnr, type ProtectedTerm, type SourceQuery } from '#contracts';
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
    if ('cnr' in query) {
      // The one term that may leave, so the check is the other way about: it must be the matter's own.
      const isOwn = terms.some(({ kind, text }) => kind === 'cnr' && readCnr(text) === query.cnr);
      return isOwn ? this.ecourts.ask(query) : keptIn("That CNR is not the matter's, so it was not sent.");
    }
    const hits = new Matcher(terms as readonly Term[]).hits(outboundText(query));
    if (hits.length > 0) return keptIn(`The query holds ${describeHits(hits)}, so it was not sent.`);
    return this.kanoon.ask(query);
  }
}

function keptIn(reason: string): Attempt {
  return { charged: 'no', failure: { code: 'SCRUBBED', reason, retryable: false } };
}
