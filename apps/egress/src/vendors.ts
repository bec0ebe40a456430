import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import {
  ENDPOINTS,
  lastingFailure,
  outboundText,
  SOURCE_VENDORS,
  SOURCES,
  tokenOf,
  type ProtectedTerm,
  type SourceQuery,
  type SourceVendor,
} from '#contracts';
import { Settings } from '#platform/service';
import { describeHits, type Term } from '#scrub';
import { matcherFor } from '#scrub/shared-matchers';
import { failed, type Attempt } from './http/attempt.js';
import { below, exchange } from './http/exchange.js';
import { ecourts } from './sources/ecourts.js';
import { kanoon } from './sources/kanoon.js';
import { openIndex } from './sources/open-index.js';
import type { SourceClient } from './sources/source-client.js';

const CLIENTS: { [V in SourceVendor]: SourceClient<V> } = {
  indian_kanoon: kanoon,
  ecourts,
  open_index: openIndex,
};

/** The longest judgment known is 3.4 MB. */
const MOST_BYTES = 16 * 1024 * 1024;

/** Scrubs a query and sends it, once. The broker decides on retries, because each is paid for. */
@Injectable()
export class Vendors {
  private readonly limits = Object.fromEntries(
    SOURCE_VENDORS.map((vendor) => [vendor, pLimit(SOURCES[vendor].concurrency ?? Infinity)]),
  ) as Record<SourceVendor, LimitFunction>;

  constructor(private readonly settings: Settings) {}

  async ask(query: SourceQuery, terms: readonly ProtectedTerm[]): Promise<Attempt> {
    const found = matcherFor(terms as readonly Term[]).hits(outboundText(query));
    // A CNR that may be disclosed, and a report's volume and pages, can still look like an Aadhaar number.
    const hits =
      'cnr' in query || 'path' in query
        ? found.filter((hit) => terms.some(({ id }) => id === hit.id))
        : found;
    if (hits.length > 0) {
      const reason = `The query holds ${describeHits(hits)}, so it was not sent.`;
      return { charged: 'no', failure: lastingFailure('SCRUBBED', reason) };
    }
    const { vendor } = ENDPOINTS[query.endpoint];
    // Time in the queue counts towards the timeout, or a vendor that hangs would hold up every call in egress.
    const deadline = performance.now() + this.settings.get('VANI_VENDOR_TIMEOUT_MS');
    return this.limits[vendor](() => this.send(vendor, query, Math.ceil(deadline - performance.now())));
  }

  private async send(vendor: SourceVendor, query: SourceQuery, timeoutMs: number): Promise<Attempt> {
    const source = SOURCES[vendor];
    const tokenName = tokenOf(vendor);
    const token = tokenName ? this.settings.get(tokenName) : '';
    if (token === undefined) return failed(source, 'no_key');
    if (timeoutMs <= 0) return { ...failed(source, 'timeout'), charged: 'no' };

    const client = CLIENTS[vendor] as SourceClient;
    const { path, headers, ...request } = client.request(query, token);
    const http = await exchange({
      ...request,
      url: below(this.settings.get(source.baseUrl.name), path),
      headers: { accept: 'application/json', ...headers },
      timeoutMs,
      maxBytes: MOST_BYTES,
    });
    return typeof http === 'string' ? failed(source, http) : client.read(query, http);
  }
}
