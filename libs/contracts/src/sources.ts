import { CallAnswer, CallMessage, type Vendor } from './calls.js';
import { CaseQuery, CaseReply, CauseListQuery, CauseListReply } from './ecourts.js';
import { Amount, Flag, Nested, OneOf, Text, Variant, type Shape } from './fields.js';
import {
  DocFragmentQuery,
  DocFragmentReply,
  DocMetaQuery,
  DocMetaReply,
  DocQuery,
  DocReply,
  SearchQuery,
  SearchReply,
} from './kanoon.js';

export type SourceVendor = Exclude<Vendor, 'model'>;

/** Every request that can leave for a research vendor. */
export const ENDPOINTS = {
  search: { vendor: 'indian_kanoon', query: SearchQuery, reply: SearchReply },
  doc: { vendor: 'indian_kanoon', query: DocQuery, reply: DocReply },
  docmeta: { vendor: 'indian_kanoon', query: DocMetaQuery, reply: DocMetaReply },
  docfragment: { vendor: 'indian_kanoon', query: DocFragmentQuery, reply: DocFragmentReply },
  case: { vendor: 'ecourts', query: CaseQuery, reply: CaseReply },
  causelist: { vendor: 'ecourts', query: CauseListQuery, reply: CauseListReply },
} as const satisfies Record<string, { vendor: SourceVendor; query: Shape; reply: Shape }>;

export type Endpoint = keyof typeof ENDPOINTS;
export type SourceQuery<E extends Endpoint = Endpoint> = InstanceType<(typeof ENDPOINTS)[E]['query']>;
export type SourceReply<E extends Endpoint = Endpoint> = InstanceType<(typeof ENDPOINTS)[E]['reply']>;

/** All the words and numbers of a query that leave for the vendor: what the scrub checks and the log keeps. */
export function outboundText(query: SourceQuery): string {
  return Object.entries(query)
    .filter(([key]) => key !== 'endpoint' && key !== 'page')
    .map(([, value]) => String(value))
    .join(' ');
}

function shapes(side: 'query' | 'reply'): () => Record<string, Shape> {
  const table = Object.fromEntries(Object.entries(ENDPOINTS).map(([name, entry]) => [name, entry[side]]));
  return () => table;
}

export class ProtectedTerm {
  @Text({ max: 100 }) id!: string;
  @Text({ max: 50 }) kind!: string;
  @Text() text!: string;
  @Flag() public!: boolean;
}

export class SourceRequested extends CallMessage {
  static readonly type = 'source.requested';
  @OneOf([SourceRequested.type]) type!: typeof SourceRequested.type;
  @Variant('endpoint', shapes('query')) query!: SourceQuery;
  @Nested(() => ProtectedTerm, { list: {}, about: 'Egress checks the query against these, and keeps none.' })
  terms!: ProtectedTerm[];
  @Amount({ optional: true, about: 'The price, for the process log.' }) paise?: number;
}

/** Holds either a reply or a failure. */
export class SourceAnswered extends CallAnswer {
  static readonly type = 'source.answered';
  @OneOf([SourceAnswered.type]) type!: typeof SourceAnswered.type;
  @Variant('endpoint', shapes('reply'), { optional: true }) reply?: SourceReply;
}
