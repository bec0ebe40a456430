import type {
  CallFailure,
  Endpoint,
  ScrubDecision,
  SourceQuery,
  SourceReply,
  SourceVendor,
} from '#contracts';
import { lastingFailure } from '#contracts/calls';
import type { Hit, Matcher } from '#scrub';

/** The scrub's verdict on what a query was built from. */
export interface Screening {
  decision: Exclude<ScrubDecision, 'REFUSED'>;
  hits: readonly Hit[];
}

/** What comes of a paid call, or of the cache in its place. */
export type Obtained<Reply = object> = { ok: true; reply: Reply } | { ok: false; failure: CallFailure };

/** The only way from an executor to a research vendor. */
export interface Sources {
  /** The matter's protected terms, and those of a cause title in counsel's text. */
  readonly matcher: Matcher;
  /** Why a vendor cannot be asked at all, naming the setting that would help. */
  missing(vendor: SourceVendor): string | undefined;
  /**
   * Checks the exact outbound text, logs the decision, and then answers from the firm's cache or pays
   * for attempts within the budgets. Identical queries share one request. A query that holds a term
   * fails as `SCRUBBED`; `DISCLOSED` lets the matter's own CNR through. It throws only if the turn stops.
   */
  ask<E extends Endpoint>(
    query: SourceQuery & { endpoint: E },
    screening?: Screening,
  ): Promise<Obtained<SourceReply<E>>>;
  /** Logs that the scrub refused to send a query. */
  refuse(vendor: SourceVendor, hits: readonly Hit[]): void;
}

/** The same protected terms, with nothing sent to a vendor. */
export function withoutVendors({ matcher }: Sources): Sources {
  const reason = 'Only the local index was asked.';
  const failure = lastingFailure('NOT_CONFIGURED', reason);
  return {
    matcher,
    missing: () => reason,
    ask: () => Promise.resolve({ ok: false, failure }),
    refuse: () => undefined,
  };
}
