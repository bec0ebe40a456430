import { CallFailure } from './calls.js';
import { Int, Nested, OneOf, Text } from './fields.js';
import { Message } from './message.js';

export const OPEN_INDEX_FIRST_YEAR = 1950;

/** The NATS user that may ask egress for the open index. */
export const INDEX_SYNC_USER = 'index-sync';

const ETAG = { optional: true, pattern: /^[\x20-\x7e]{1,200}$/ };

/** It names a year, never an address, so it cannot send egress anywhere else. */
export class IndexYearRequested extends Message {
  static readonly type = 'index.year_requested';
  @OneOf([IndexYearRequested.type]) type!: typeof IndexYearRequested.type;
  @Int({ min: OPEN_INDEX_FIRST_YEAR, max: 2200 }) year!: number;
  @Text({ ...ETAG, about: 'Of the copy that is already held.' }) etag?: string;
}

const CELL = { blank: true, max: 10_000 };

/** A row of an index file, as it was written there. */
export class IndexRow {
  @Text(CELL) title!: string;
  @Text(CELL) court!: string;
  @Text(CELL) date!: string;
  @Text({ ...CELL, list: {} }) citations!: string[];
}

export class IndexYearAnswered extends Message {
  static readonly type = 'index.year_answered';
  @OneOf([IndexYearAnswered.type]) type!: typeof IndexYearAnswered.type;
  @OneOf(['fetched', 'unchanged', 'absent', 'failed']) outcome!:
    'fetched' | 'unchanged' | 'absent' | 'failed';
  @Nested(() => IndexRow, { optional: true, list: {} }) rows?: IndexRow[];
  @Text(ETAG) etag?: string;
  @Nested(() => CallFailure, { optional: true }) failure?: CallFailure;
}
