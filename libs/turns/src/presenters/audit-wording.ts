// The terminal, the reports and the browser all load this file, so it imports no validator.
import type {
  Attention,
  AuditRow,
  CaseLawSource,
  CaseRecord,
  CitationCheck,
  Finding,
  ForumWeight,
} from '#contracts';
import { KANOON_CREDIT, OPEN_INDEX_CREDIT } from '#contracts/credits';
import { counted, listed, sentences, spelledDay } from '../markdown.js';
import { quoted, textDetails, textSentences, type Sentence } from './text-wording.js';
import {
  adverseSentence,
  laterHistoryNote,
  sightingDetails,
  sightingSentence,
  treatmentDetails,
} from './treatment-wording.js';

/** The levels of attention, the most urgent first. */
export const ATTENTION_LABELS: Readonly<Record<Attention, string>> = {
  DISCREPANCY: 'Discrepancy',
  ADVERSE: 'Adverse',
  UNCHECKED: 'Not checked',
  UNCONFIRMED: 'Unconfirmed',
  NONE: 'On record',
};

export const SOURCE_NAMES: Readonly<Record<CaseLawSource, string>> = {
  indian_kanoon: 'Indian Kanoon',
  local_index: 'the local index',
};

/** The credit that each source's terms ask for wherever its records are shown. */
export const ATTRIBUTIONS: Readonly<Record<CaseLawSource, string>> = {
  indian_kanoon: KANOON_CREDIT,
  local_index: `The local index draws on ${OPEN_INDEX_CREDIT}.`,
};

const WEIGHT_LABELS: Readonly<Record<ForumWeight['weight'], string>> = {
  BINDING: 'Binding',
  PERSUASIVE: 'Persuasive',
  NOT_PRECEDENT: 'Not a precedent',
  DEPENDS: 'Depends',
};

/** `A vs B (Supreme Court of India, 11 August 2020)`. */
export const describeRecord = (record: CaseRecord): string => `${titleOf(record)} (${decidedBy(record)})`;

export const titleOf = ({ title }: CaseRecord): string => title.replace(/ on \d{1,2} \p{L}+,? \d{4}$/u, '');

export const decidedBy = ({ court, date }: CaseRecord): string =>
  date ? `${court}, ${spelledDay(date)}` : court;

export function describeWeight({ weight, forum, missing }: ForumWeight): string {
  const where = forum ? ` before ${forum}` : '';
  if (weight === 'DEPENDS') return `Its weight${where} depends on ${missing ?? 'facts that were not given'}.`;
  return `${WEIGHT_LABELS[weight]}${where}, by the rank of its court.`;
}

const sourceOf = (row: AuditRow): string => SOURCE_NAMES[row.source ?? 'indian_kanoon'];
const notLookedUp = (row: AuditRow): string => row.reason ?? 'This authority was not looked up.';

const FINDING_SENTENCES: Readonly<Record<Finding, (row: AuditRow) => string>> = {
  CITATION_ON_RECORD: (row) => {
    const { name, citations } = row.checks;
    const matched = citations.filter(({ check }) => check === 'MATCHES');
    const which = matched.length < citations.length ? listed(matched.map(({ text }) => text)) : undefined;
    const what = which ?? (matched.length > 1 ? 'these citations' : 'this citation');
    if (matched.length > 0 && matched.every(({ sightings }) => sightings))
      return `This case is in ${sourceOf(row)}, and other judgments print ${what} for it.`;
    if (row.citation_source)
      return `This case is in ${sourceOf(row)}, and ${SOURCE_NAMES[row.citation_source]} lists ${what} for it.`;
    return `A record in ${sourceOf(row)} ${name === 'MATCHES' ? 'has this name and lists' : 'lists'} ${what}.`;
  },
  NAME_ONLY: (row) =>
    row.checks.citations.length > 0
      ? `A case of this name is in ${sourceOf(row)}, but ${row.checks.citations.some(({ sightings }) => sightings) ? 'this citation is unconfirmed' : 'nothing there ties it to this citation'}.`
      : `A case of this name is in ${sourceOf(row)}. There was no citation to compare.`,
  SEVERAL_RECORDS: (row) => `Several judgments in ${sourceOf(row)} fit, and I cannot tell which is meant.`,
  CITATION_DIFFERS: (row) => `A case of this name is in ${sourceOf(row)}, under a different citation.`,
  ANOTHER_CASE: (row) =>
    `In ${SOURCE_NAMES[row.citation_source ?? row.source ?? 'indian_kanoon']} this citation is on another case's record.`,
  NO_RECORD: () => 'I could not locate this authority in Indian Kanoon.',
  IMPOSSIBLE_CITATION: () => 'It was not looked up.',
  NOT_COVERED: notLookedUp,
  UNREADABLE: notLookedUp,
  WITHHELD: notLookedUp,
  FAILED: notLookedUp,
};

function citationSentence(row: AuditRow, citation: CitationCheck): string | undefined {
  const { text, check, on_record, impossible, sightings } = citation;
  if (impossible)
    return `${text} cannot exist: ${impossible}.${on_record ? ` The record says ${on_record}.` : ''}`;
  if (!row.record || check === 'MATCHES') return undefined;
  if (on_record)
    return `${sightings?.[0]?.says === 'ANOTHER_PLACE' ? 'Other judgments print' : 'The record says'} ${on_record}, not ${text}.`;
  if (check === 'DIFFERS') return `${text} is on another case's record.`;
  return row.finding === 'CITATION_ON_RECORD'
    ? `The record does not list ${text}, which is unconfirmed.`
    : undefined;
}

function findingAttention({ finding, status }: AuditRow): Attention {
  if (status !== 'FOUND_IN_SOURCE') return status === 'UNAVAILABLE' ? 'UNCHECKED' : 'DISCREPANCY';
  if (finding === 'CITATION_DIFFERS') return 'DISCREPANCY';
  return finding === 'CITATION_ON_RECORD' ? 'NONE' : 'UNCONFIRMED';
}

/** What counsel reads first: the finding, and what each other check showed. Plain text. */
export function rowSentence(row: AuditRow): string {
  const { citations } = row.checks;
  const said = (attention: Attention, text?: string): Sentence => ({ text, attention });
  const parts = [
    said(findingAttention(row), FINDING_SENTENCES[row.finding](row)),
    ...citations.map((each) =>
      said(each.check === 'DIFFERS' ? 'DISCREPANCY' : 'UNCONFIRMED', citationSentence(row, each)),
    ),
    ...citations.map((each) => said('UNCONFIRMED', sightingSentence(each))),
    said(row.attention === 'UNCONFIRMED' ? 'UNCONFIRMED' : 'ADVERSE', adverseSentence(row.treatment)),
    ...(row.discrepancies ?? []).map((text) => said('DISCREPANCY', text)),
    ...(row.reservations ?? []).map((text) => said('UNCONFIRMED', text)),
    ...textSentences(row),
  ];
  // A row that is not clean must not open with good news.
  return sentences(...byAttention(parts).map(({ text }) => text));
}

/** One labelled line under a row's sentence. Plain text. */
export interface RowDetail {
  label: string;
  text: string;
  url?: string;
  /** A judgment of the local index that the console can open, and where. */
  opens?: { id: string; paragraph?: number; page?: number };
  /** The text is somebody else's words, and must be marked as a quotation. */
  quoted?: true;
}

export function recordDetail(label: string, record: CaseRecord): RowDetail {
  const link = record.url ? { url: record.url } : { opens: { id: record.id } };
  return { label, text: describeRecord(record), ...link };
}

/** The rest of a row's details, in reading order. */
export function rowDetails(row: AuditRow): RowDetail[] {
  const { record, citation_belongs_to: holder, candidates = [], later_judgments = [] } = row;
  const candidate = row.finding === 'SEVERAL_RECORDS' ? 'Fits' : 'May be meant';
  return [
    ...(record ? [boundDetail(row, record)] : []),
    ...(holder ? [recordDetail('Citation belongs to', holder)] : []),
    ...candidates.map((each) => recordDetail(record ? 'Same name' : candidate, each)),
    ...row.checks.citations.flatMap(sightingDetails),
    ...treatmentDetails(row.treatment),
    ...textDetails(row),
    ...pointDetails(row),
    ...(row.weight?.forum ? [{ label: 'Weight', text: describeWeight(row.weight) }] : []),
    ...later_judgments.map((each) => recordDetail('Later, same party names', each)),
    ...placeDetails(row),
    ...row.notes.map((text) => ({ label: 'Note', text })),
  ];
}

/** The record opens at the paragraph that the row is about. */
function boundDetail(row: AuditRow, record: CaseRecord): RowDetail {
  const detail = recordDetail('Record', record);
  const paragraph =
    row.quotations?.[0]?.paragraph ?? row.paragraphs?.[0]?.number ?? row.nearest_passage?.paragraph;
  return detail.opens && paragraph ? { ...detail, opens: { id: record.id, paragraph } } : detail;
}

function pointDetails({ cited_for, nearest_passage: nearest }: AuditRow): RowDetail[] {
  if (!cited_for) return [];
  const place = `${nearest?.paragraph ? `, paragraph ${nearest.paragraph}` : ''}${nearest?.voice ? ', in a dissent' : ''}`;
  return [...quoted('Cited for', cited_for), ...quoted(`Nearest passage${place}`, nearest?.text)];
}

/** `Cited on: pages 3 (twice) and 7`, or how often a text with no pages cites it. */
function placeDetails({ mentions = [], document }: AuditRow): RowDetail[] {
  const times = new Map<number, number>();
  for (const { page } of mentions) if (page) times.set(page, (times.get(page) ?? 0) + 1);
  const often = (count: number) => (count === 2 ? 'twice' : `${count} times`);
  if (times.size === 0) {
    const text = [mentions.length > 1 && often(mentions.length), document && `in ${document}`]
      .filter(Boolean)
      .join(' ');
    return text ? [{ label: 'Cited', text }] : [];
  }
  const pages = [...times].map(([page, count]) => (count > 1 ? `${page} (${often(count)})` : `${page}`));
  const text = `${times.size > 1 ? 'pages' : 'page'} ${listed(pages)}${document ? ` of ${document}` : ''}`;
  return [{ label: 'Cited on', text }];
}

/** Rows that need attention first, and otherwise in counsel's order. */
export function byAttention<Row extends Pick<AuditRow, 'attention'>>(rows: readonly Row[]): Row[] {
  return Object.keys(ATTENTION_LABELS).flatMap((level) => rows.filter((row) => row.attention === level));
}

/** A numbered row, of an authority or a provision, as every form of an audit shows it. Plain text. */
export interface ShownRow {
  number: number;
  attention: Attention;
  cited: string;
  sentence: string;
  details: RowDetail[];
}

export function shownRows(rows: readonly AuditRow[]): ShownRow[] {
  return byAttention(rows).map((row, index) => ({
    number: index + 1,
    attention: row.attention,
    cited: row.words ?? row.text,
    sentence: rowSentence(row),
    details: rowDetails(row),
  }));
}

/** `2 with a discrepancy, 1 not checked and 4 on record` */
export function countsByAttention(rows: readonly Pick<AuditRow, 'attention'>[]): string {
  const counts = Object.entries(ATTENTION_LABELS).flatMap(([level, label]) => {
    const count = rows.filter((row) => row.attention === level).length;
    return count > 0 ? `${count} ${level === 'DISCREPANCY' ? 'with a ' : ''}${label.toLowerCase()}` : [];
  });
  return listed(counts);
}

export function auditSummary(rows: readonly AuditRow[]): string {
  if (rows.length === 0) return 'No case name or citation was found.';
  return `${counted(rows.length, 'authority', 'authorities')}: ${countsByAttention(rows)}.`;
}

export const recordsIn = (row: AuditRow): CaseRecord[] =>
  [row.record ?? [], row.citation_belongs_to ?? [], row.candidates ?? [], row.later_judgments ?? []].flat();

export const sourceOfRecord = ({ url }: CaseRecord): CaseLawSource => (url ? 'indian_kanoon' : 'local_index');

export function sourcesOf(rows: readonly AuditRow[]): CaseLawSource[] {
  const used = rows.flatMap((row) => {
    const kinds = recordsIn(row).map(sourceOfRecord);
    const printed = row.treatment?.entries.length || row.checks.citations.some(({ sightings }) => sightings);
    return [row.source, row.citation_source, ...kinds, printed ? 'local_index' : undefined];
  });
  return (['indian_kanoon', 'local_index'] as const).filter((source) => used.includes(source));
}

/** Indian Kanoon's credit stands above results that draw on it. */
export function creditAbove(sources: readonly CaseLawSource[]): string | undefined {
  return sources.includes('indian_kanoon') ? ATTRIBUTIONS.indian_kanoon : undefined;
}

export function creditBelow(sources: readonly CaseLawSource[]): string[] {
  return sources.includes('local_index') ? [ATTRIBUTIONS.local_index] : [];
}

/** The notes under every table of rows. */
export function auditFootnotes(rows: readonly AuditRow[]): string[] {
  return [...auditCautions(rows), ...creditBelow(sourcesOf(rows))];
}

export function auditCautions(rows: readonly AuditRow[]): string[] {
  return [
    rows.length > 0 && laterHistoryNote(rows.find((row) => row.treatment)?.treatment?.searched),
    rows.some((row) => row.sync_may_help) &&
      '“vani index sync” may settle more rows: it lists every reported Supreme Court judgment, and audits then fetch the texts that they need. It is free, and needs no key.',
    rows.some((row) => row.nearest_passage) &&
      'A nearest passage is chosen by shared words, and may go against the point.',
    rows.some((row) => row.finding === 'NO_RECORD') &&
      'No source holds every judgment. Ask for a copy of any authority that was not located.',
    rows.some((row) => row.checks.paragraph === 'DIFFERS') &&
      "A law report may number its paragraphs differently from the court's copy.",
    rows.some((row) => row.checks.quotation === 'MATCHES') &&
      'Read a matched quotation in its context: it may be argument or dissent.',
  ].filter((caution) => caution !== false);
}
