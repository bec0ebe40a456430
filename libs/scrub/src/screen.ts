import type { Hit, Matcher } from './matcher.js';
import type { ShapeKind } from './shapes.js';
import type { TermKind } from './term.js';

export interface QueryScreening {
  decision: 'ALLOWED' | 'REFUSED';
  hits: Hit[];
}

export interface AuthorityParts {
  /** The authority as counsel wrote it. */
  text: string;
  parties: readonly string[];
  citations: readonly string[];
}

export interface AuthorityScreening {
  decision: 'ALLOWED' | 'NARROWED' | 'REFUSED';
  hits: Hit[];
  /** The parties that may be sent. */
  parties: string[];
  /** The citations that may be sent. */
  citations: string[];
}

/** Free text is never narrowed: what was left of it would ask a different question. */
export function screenQuery(matcher: Matcher, text: string): QueryScreening {
  const hits = matcher.hits(text);
  return { decision: hits.length > 0 ? 'REFUSED' : 'ALLOWED', hits };
}

/** One private term keeps the citation in too, because the citation leads straight back to the name. */
export function screenAuthority(matcher: Matcher, authority: AuthorityParts): AuthorityScreening {
  const { text, parties, citations } = authority;
  const found = new Map([text, ...parties, ...citations].map((part) => [part, matcher.hits(part)]));
  const hits = [...new Map([...found.values()].flat().map((hit) => [hit.id, hit])).values()];
  if (hits.some((hit) => !hit.public)) return { decision: 'REFUSED', hits, parties: [], citations: [] };

  const isClean = (part: string) => found.get(part)?.length === 0;
  return {
    decision: hits.length > 0 ? 'NARROWED' : 'ALLOWED',
    hits,
    parties: parties.filter(isClean),
    citations: citations.filter(isClean),
  };
}

const IN_COUNSELS_WORDS = new Map<string, string>(
  Object.entries({
    reference: "the matter's reference",
    title: "the matter's title",
    case_reference: 'the case number',
    cnr: "the case's CNR",
    client_name: "the client's name",
    identifier: "one of the client's identity numbers",
    phone: "the client's phone number",
    email: "the client's email address",
    address: "the client's address",
    party: "a party's name",
    alias: "a party's other name",
    custom: 'a term that the firm protects',
    pan_shape: 'what looks like a PAN',
    aadhaar_shape: 'what looks like an Aadhaar number',
    gstin_shape: 'what looks like a GSTIN',
    mobile_shape: 'what looks like a mobile number',
    email_shape: 'what looks like an email address',
  } satisfies Record<TermKind | ShapeKind, string>),
);

/** The kinds of term that were hit, as a phrase for a reason. It never holds a term's text. */
export function describeHits(hits: readonly Pick<Hit, 'kind'>[]): string {
  const phrases = new Set(hits.map((hit) => IN_COUNSELS_WORDS.get(hit.kind) ?? 'a protected term'));
  return new Intl.ListFormat('en-GB').format(phrases);
}
