import { itemsOf } from '#contracts/wording';
import { readTable } from '#statutes/tables/read-table';
import type { Judgment } from './judgment.js';

/** A row of data/judgments.csv. */
export interface BuiltInJudgment extends Judgment {
  /** How many judges sat, where a source said so. */
  bench?: number;
  /** Other names by which judgments cite it. */
  otherNames: string[];
  source: string;
}

const OVERRULING_KINDS = ['OVERRULED', 'PARTLY_OVERRULED', 'PER_INCURIAM', 'REVERSED', 'DOUBTED'] as const;

/** A row of data/overrulings.csv, with both judgments filled in from the other table. */
export interface Overruling {
  kind: (typeof OVERRULING_KINDS)[number];
  case: BuiltInJudgment;
  by: BuiltInJudgment & { decided: string };
  note: string;
  source: string;
}

type JudgmentRow = Record<'title' | 'date' | 'bench' | 'citations' | 'also_cited_as' | 'source', string>;
type OverrulingRow = Record<'case' | 'citation' | 'kind' | 'by' | 'by_citation' | 'note' | 'source', string>;

const TABLES = '#built-in-tables';

function judgmentOfRow(row: JudgmentRow): BuiltInJudgment {
  return {
    title: row.title,
    court: 'Supreme Court of India',
    decided: row.date || null,
    citations: itemsOf(row.citations),
    ...(row.bench && { bench: Number(row.bench) }),
    otherNames: itemsOf(row.also_cited_as),
    source: row.source,
  };
}

/** Each side is given by title and citation, so that a slip in either is refused and marks no other case. */
export function overrulingOfRow(row: OverrulingRow, judgments: readonly BuiltInJudgment[]): Overruling {
  const refuse = (fault: string): never => {
    throw new Error(`overrulings.csv, in the row for ${row.case}: ${fault}.`);
  };
  const judgmentAt = (title: string, citation: string) =>
    judgments.find((each) => each.title === title && each.citations.includes(citation)) ??
    refuse(`judgments.csv has no "${title}" at ${citation}`);
  const later = judgmentAt(row.by, row.by_citation);
  return {
    kind: OVERRULING_KINDS.find((kind) => kind === row.kind) ?? refuse(`"${row.kind}" is not a kind`),
    case: judgmentAt(row.case, row.citation),
    by: { ...later, decided: later.decided ?? refuse('the later judgment has no date') },
    note: row.note,
    source: row.source,
  };
}

let judgments: readonly BuiltInJudgment[] | undefined;
let overrulings: readonly Overruling[] | undefined;

/** Read at first use, so that a program that only imports this library starts no slower. */
export function builtInJudgments(): readonly BuiltInJudgment[] {
  return (judgments ??= readTable<JudgmentRow>('judgments', TABLES).map(judgmentOfRow));
}

export function builtInOverrulings(): readonly Overruling[] {
  return (overrulings ??= readTable<OverrulingRow>('overrulings', TABLES).map((row) =>
    overrulingOfRow(row, builtInJudgments()),
  ));
}

/** The released migration that makes the index imports this name. A later one adds the built-in table. */
export const STARTER_SET: readonly Judgment[] = [];
