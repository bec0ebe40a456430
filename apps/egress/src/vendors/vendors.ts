import { Injectable } from '@nestjs/common';
import { outboundText, type ProtectedTerm, type SourceQuery } from '#contracts';
import { describeHits, Matcher, type Term } from '#scrub';
import { KanoonClient } from '../kanoon/kanoon-client.js';
import type { Attempt } from './attempt.js';

/** The only way to a vendor's client, so that nothing leaves unchecked. */
@Injectable()
export class Vendors {
  constructor(private readonly kanoon: KanoonClient) {}

  async ask(query: SourceQuery, terms: readonly ProtectedTerm[]): Promise<Attempt> {
    const hits = new Matcher(terms as readonly Term[]).hits(outboundText(query));
    if (hits.length > 0) return keptIn(`The query holds ${describeHits(hits)}, so it was not sent.`);
    return this.kanoon.ask(query);
  }
}

function keptIn(reason: string): Attempt {
  return { charged: 'no', failure: { code: 'SCRUBBED', reason, retryable: false } };
}
