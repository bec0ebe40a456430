import { AuditedFile, Mention } from '../audited-file.js';
import { Day, Flag, Int, Nested, OneOf, Text } from '../fields.js';
import { ATTENTIONS, type Attention } from './attention.js';
import { ProvisionRow } from './provision-row.js';
import { CitationSighting, LaterTreatment, LeftOut } from './treatment.js';

/** A finding fixes a row's status, and the least attention that it needs. */
export const FINDINGS = {
  CITATION_ON_RECORD: { status: 'FOUND_IN_SOURCE', attention: 'NONE' },
  NAME_ONLY: { status: 'FOUND_IN_SOURCE', attention: 'UNCONFIRMED' },
  SEVERAL_RECORDS: { status: 'FOUND_IN_SOURCE', attention: 'UNCONFIRMED' },
  CITATION_DIFFERS: { status: 'FOUND_IN_SOURCE', attention: 'DISCREPANCY' },
  ANOTHER_CASE: { status: 'NOT_FOUND_IN_CORPUS', attention: 'DISCREPANCY' },
  NO_RECORD: { status: 'NOT_FOUND_IN_CORPUS', attention: 'DISCREPANCY' },
  IMPOSSIBLE_CITATION: { status: 'UNAVAILABLE', attention: 'DISCREPANCY' },
  NOT_COVERED: { status: 'UNAVAILABLE', attention: 'UNCHECKED' },
  UNREADABLE: { status: 'UNAVAILABLE', attention: 'UNCHECKED' },
  WITHHELD: { status: 'UNAVAILABLE', attention: 'UNCHECKED' },
  FAILED: { status: 'UNAVAILABLE', attention: 'UNCHECKED' },
} as const;
export type Finding = keyof typeof FINDINGS;

export const ROW_STATUSES = ['FOUND_IN_SOURCE', 'NOT_FOUND_IN_CORPUS', 'UNAVAILABLE'] as const;
export type RowStatus = (typeof ROW_STATUSES)[number];

export const CHECKS = ['MATCHES', 'DIFFERS', 'NOT_ON_RECORD', 'NOT_CHECKED'] as const;
export type Check = (typeof CHECKS)[number];

/** Whose words a passage of a judgment is. */
export const VOICES = [
  'COURT',
  'EARLIER_JUDGMENT',
  'COURT_BELOW',
  'ARGUMENT',
  'DISSENT',
  'HEADNOTE',
  'UNCLEAR',
] as const;
export type Voice = (typeof VOICES)[number];

/** Why a copy could not settle a paragraph or a quotation. */
export const UNSETTLED = [
  'NO_TEXT',
  'COPY_CUT',
  'TOO_MANY',
  'NO_NUMBERING',
  'NUMBERING_GAP',
  'NUMBERING_RESTARTS',
  'REPORTERS_NUMBERING',
  'PINPOINT_APART',
  'TRANSLATED',
  'IN_FOOTNOTE',
  'SOURCE_UNCLEAR',
  'TOO_SHORT',
  'UNMARKED',
] as const;
export type Unsettled = (typeof UNSETTLED)[number];

export const CASE_LAW_SOURCES = ['indian_kanoon', 'local_index'] as const;
export type CaseLawSource = (typeof CASE_LAW_SOURCES)[number];

export const WEIGHTS = ['BINDING', 'PERSUASIVE', 'NOT_PRECEDENT', 'DEPENDS'] as const;

export class CaseRecord {
  @Text({ about: "Digits for Indian Kanoon's records; anything else is the local index's." }) id!: string;
  @Text() title!: string;
  @Text() court!: string;
  @Day({ nullable: true }) date!: string | null;
  @Int({ nullable: true }) cited_by!: number | null;
  @Text({ list: {} }) citations!: string[];
  @Text({ nullable: true }) url!: string | null;
}

export class CitationCheck {
  @Text() text!: string;
  @OneOf(CHECKS) check!: Check;
  @Text({ optional: true, about: 'What the record lists for that reporter, when it differs.' })
  on_record?: string;
  @Text({ optional: true, about: 'Why no report can have this citation.' }) impossible?: string;
  @Nested(() => CitationSighting, {
    optional: true,
    list: {},
    about: "Where judgments print it, when the record's own list does not have it.",
  })
  sightings?: CitationSighting[];
}

export class BearingPassage {
  @Int({ nullable: true }) paragraph!: number | null;
  @Text() text!: string;
  @OneOf(VOICES, { optional: true, about: 'Given for a dissent or a headnote.' }) voice?: Voice;
}

export class ParagraphCheck {
  @Int() number!: number;
  @OneOf(CHECKS) check!: Check;
  @Text({ optional: true, about: 'How the paragraph opens in this copy.' }) passage?: string;
  @OneOf(UNSETTLED, { optional: true }) reason?: Unsettled;
  @OneOf(VOICES, { optional: true, about: 'Given when the paragraph is in a dissent.' }) voice?: Voice;
  @Flag({
    optional: true,
    about: 'The text does not say whose paragraph it is, and this case is the nearest.',
  })
  guessed?: boolean;
}

export class WordChange {
  @Text({ blank: true }) quoted!: string;
  @Text({ blank: true }) judgment!: string;
}

export class QuotationCheck {
  @Text({ about: "How counsel's quotation opens." }) text!: string;
  @OneOf(CHECKS) check!: Check;
  @Text({ optional: true, about: 'The match in its context, or the nearest passage.' }) passage?: string;
  @Int({ optional: true, about: "The passage's paragraph in this copy." }) paragraph?: number;
  @Nested(() => WordChange, { optional: true, list: {} }) changes?: WordChange[];
  @OneOf(CHECKS, { optional: true, about: 'Whether a match is in a paragraph that counsel cites.' })
  pinpoint?: Check;
  @OneOf(UNSETTLED, { optional: true, about: 'Why the words, or the pinpoint, could not be settled.' })
  reason?: Unsettled;
  @OneOf(VOICES, { optional: true, about: 'Whose words a match is.' }) voice?: Voice;
  @Text({ optional: true, about: "The lines before a match, unless it is plainly the court's." })
  before?: string;
}

export class MatterCopy {
  @Text() document_id!: string;
  @Text() name!: string;
  @Int() first_page!: number;
  @Int() last_page!: number;
}

export class ForumWeight {
  @OneOf(WEIGHTS) weight!: (typeof WEIGHTS)[number];
  @Text({ nullable: true }) forum!: string | null;
  @Text() rule!: string;
  @Text({ optional: true }) basis?: string;
  @Text({ optional: true, about: 'With `DEPENDS`, the fact that would settle it.' }) missing?: string;
}

export class RowChecks {
  @OneOf(CHECKS) name!: Check;
  @Nested(() => CitationCheck, { list: {} }) citations!: CitationCheck[];
  @OneOf(CHECKS) paragraph!: Check;
  @OneOf(CHECKS) quotation!: Check;
}

export class AuditRow {
  @Text({ about: 'As counsel pasted it.' }) text!: string;
  @Text({
    optional: true,
    about: '`text` without page furniture or note marks, and with its name. Show this if it is given.',
  })
  words?: string;
  @Int({ optional: true, about: "Its place in counsel's text. Absent if only the model named it." })
  start?: number;
  @Int({ optional: true }) end?: number;
  @Int({ optional: true, min: 1, about: 'The page of the audited file on which `text` starts.' })
  page?: number;
  @Text({ optional: true, about: 'The name of that file, when several were audited.' }) document?: string;
  @Nested(() => Mention, { optional: true, list: {}, about: 'Every place that cites it, this one too.' })
  mentions?: Mention[];
  @OneOf(ROW_STATUSES) status!: RowStatus;
  @OneOf(Object.keys(FINDINGS)) finding!: Finding;
  @OneOf(ATTENTIONS) attention!: Attention;
  @OneOf(CASE_LAW_SOURCES, { optional: true }) source?: CaseLawSource;
  @OneOf(CASE_LAW_SOURCES, { optional: true, about: 'Where the citation is listed, if not in `source`.' })
  citation_source?: CaseLawSource;
  @Text({ optional: true, about: 'Why an unavailable row could not be looked up.' }) reason?: string;
  @Nested(() => CaseRecord, { optional: true }) record?: CaseRecord;
  @Nested(() => CaseRecord, { optional: true, list: {} }) candidates?: CaseRecord[];
  @Nested(() => CaseRecord, { optional: true }) citation_belongs_to?: CaseRecord;
  @Text({ optional: true, list: {} }) searched?: string[];
  @Nested(() => RowChecks) checks!: RowChecks;
  @Nested(() => ParagraphCheck, { optional: true, list: {} }) paragraphs?: ParagraphCheck[];
  @Nested(() => QuotationCheck, { optional: true, list: {} }) quotations?: QuotationCheck[];
  @Nested(() => MatterCopy, {
    optional: true,
    about: "The matter's own copy, if the text was checked against it.",
  })
  matter_copy?: MatterCopy;
  @Text({ optional: true, list: {}, about: "A date, court, bench or judge that is surely not the record's." })
  discrepancies?: string[];
  @Text({ optional: true, list: {}, about: 'What else keeps the row from being clean.' })
  reservations?: string[];
  @Nested(() => ForumWeight, { optional: true }) weight?: ForumWeight;
  @Nested(() => CaseRecord, { optional: true, list: {}, about: 'Between the same parties.' })
  later_judgments?: CaseRecord[];
  @Nested(() => LaterTreatment, { optional: true }) treatment?: LaterTreatment;
  @Text({ optional: true, about: "The sentence of counsel's text for which it is cited." })
  cited_for?: string;
  @Nested(() => BearingPassage, { optional: true, about: 'The passage that shares most words with that.' })
  nearest_passage?: BearingPassage;
  @Flag({ optional: true, about: 'Nobody has run `vani index sync`, which might settle this row.' })
  sync_may_help?: boolean;
  @Text({ list: {} }) notes!: string[];
}

export class AuditResult {
  @Nested(() => AuditRow, { list: {}, about: 'Empty only when there are `provisions`.' }) rows!: AuditRow[];
  @Nested(() => ProvisionRow, {
    optional: true,
    list: { min: 1 },
    about: 'A row for each statutory provision.',
  })
  provisions?: ProvisionRow[];
  @Nested(() => LeftOut, {
    optional: true,
    list: { min: 1 },
    about: 'Judgments that the text does not cite, adverse ones first.',
  })
  left_out?: LeftOut[];
  @Nested(() => AuditedFile, { optional: true, list: {}, about: "The turn's attachments." })
  documents?: AuditedFile[];
  @Text({
    optional: true,
    list: {},
    about: 'Which of their pages were not checked. Show these above the rows.',
  })
  warnings?: string[];
}
