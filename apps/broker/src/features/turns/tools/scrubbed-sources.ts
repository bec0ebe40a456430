import canonicalize from 'canonicalize';
import {
  ENDPOINTS,
  lastingFailure,
  outboundText,
  readCnr,
  SourceRequested,
  type Endpoint,
  type Matter,
  type ScrubDecidedEvent,
  type ScrubDecision,
  type SourceQuery,
  type SourceReply,
  type SourceVendor,
  type ToolName,
} from '#contracts';
import { sha256 } from '#platform/database';
import { describeHits, type Hit, type Matcher, type Term } from '#scrub';
import type { Settings } from '#platform/service';
import type { PaidCalls } from '../../../engine/calls/paid-calls.js';
import type { JobRun } from '../../../engine/job-run.js';
import { missingSource } from './needs.js';
import { matcherFor } from '#scrub/shared-matchers';
import type { Obtained, Screening, Sources } from '#calls';

/** One intent's access to vendors. The exact outbound text is screened here, whatever the executor checked. */
export class ScrubbedSources implements Sources {
  private loaded?: { terms: Term[]; matcher: Matcher };

  constructor(
    private readonly settings: Settings,
    private readonly calls: PaidCalls,
    private readonly run: JobRun,
    private readonly scope: { intent: number; tool: ToolName; matter: Matter; terms: () => Term[] },
  ) {}

  get matcher(): Matcher {
    return this.protection.matcher;
  }

  missing(vendor: SourceVendor): string | undefined {
    return missingSource(this.settings, vendor);
  }

  async ask<E extends Endpoint>(
    query: SourceQuery & { endpoint: E },
    screening?: Screening,
  ): Promise<Obtained<SourceReply<E>>> {
    const { vendor } = ENDPOINTS[query.endpoint];
    const missing = this.missing(vendor);
    if (missing) return { ok: false, failure: lastingFailure('NOT_CONFIGURED', missing) };

    const sent = outboundText(query);
    const disclosed = screening?.decision === 'DISCLOSED' ? this.disclosable(vendor, sent) : [];
    const isKept = ({ id }: { id: string }) => !disclosed.some((hit) => hit.id === id);
    // A report's volume and pages are from a public list, and can look like a phone or Aadhaar number.
    const counts = ({ id }: Hit) =>
      vendor !== 'open_index' || this.protection.terms.some((term) => term.id === id);
    const hits = this.matcher.hits(sent).filter(isKept).filter(counts);
    if (hits.length > 0) {
      this.refuse(vendor, hits);
      const reason = `The query holds ${describeHits(hits)}, so it was not sent. Rephrase it without that.`;
      return { ok: false, failure: lastingFailure('SCRUBBED', reason) };
    }

    const { intent, tool } = this.scope;
    // A free answer to a search in counsel's own words would show what a colleague had asked.
    const sharedWithin = tool === 'find_authority' ? this.scope.matter.id : '';
    const key = sha256(sharedWithin + canonicalize(query));
    const allowed = [...(screening?.hits ?? []), ...disclosed];
    const decision = this.decision(vendor, screening?.decision ?? 'ALLOWED', allowed, { key, sent });
    const terms = this.protection.terms.filter(isKept);
    const request = { vendor, endpoint: query.endpoint, intent, tool, lookup: decision.facts.lookup };
    const unlogged = (event: ScrubDecidedEvent) =>
      this.run.journal.ledger.isDecided(request) ? [] : [event];
    return this.calls.obtain(this.run, {
      request,
      key,
      attempt: () => ({
        bytes: Buffer.byteLength(sent),
        events: unlogged(decision),
        message: (envelope, { reserved_paise: paise }): SourceRequested => ({
          ...envelope,
          type: SourceRequested.type,
          query,
          terms,
          paise,
        }),
      }),
      whenCached: () => unlogged({ ...decision, content: { key, sent: null } }),
    });
  }

  refuse(vendor: SourceVendor, hits: readonly Hit[]): void {
    this.run.journal.add([this.decision(vendor, 'REFUSED', hits, { key: null, sent: null })]);
  }

  private get protection(): { terms: Term[]; matcher: Matcher } {
    if (this.loaded) return this.loaded;
    const terms = this.scope.terms();
    return (this.loaded = { terms, matcher: matcherFor(terms) });
  }

  /** Only the matter's own CNR, only to the docket vendor, and only when the matter has opted in. */
  private disclosable(vendor: SourceVendor, sent: string): Hit[] {
    const { docket_lookup, cnr } = this.scope.matter;
    return vendor === 'ecourts' && docket_lookup && readCnr(cnr ?? '') === sent
      ? this.matcher.hits(sent)
      : [];
  }

  private decision(
    vendor: SourceVendor,
    decision: ScrubDecision,
    hits: readonly Hit[],
    content: { key: string | null; sent: string | null },
  ): ScrubDecidedEvent {
    const { intent, tool } = this.scope;
    const lookup = this.run.journal.ledger.lookupOf(intent, content.key ?? undefined);
    const terms = [...new Map(hits.map(({ id, kind }) => [id, { id, kind }])).values()];
    return { type: 'scrub.decided', facts: { intent, tool, lookup, vendor, decision, terms }, content };
  }
}
