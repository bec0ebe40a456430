import { lettersOf } from '#case-law/text/patterns';
import { itemsOf } from '#contracts/wording';
import { readTable } from './read-table.js';

/**
 * How far a number that an Act's table lacks can be called an error.
 * - `COMPLETE`: always.
 * - `LAST_NUMBER`: only past the Act's last number, since a later amendment may have put in a lettered one.
 * - `PARTIAL`: never.
 * - `NONE`: the Act is known by name, and has no table.
 */
export type Extent = 'COMPLETE' | 'LAST_NUMBER' | 'PARTIAL' | 'NONE';

export interface Act {
  /** The fixed short name: `IPC`, `BNSS`, `NI Act`, `Companies Act 2013`. */
  name: string;
  /** Without the year: "Indian Penal Code". */
  title: string;
  year: number;
  /** All that counsel call it, its short name and title included. Several Acts may share a name. */
  names: string[];
  /** The CPC also has orders and rules. */
  unit: 'section' | 'article';
  extent: Extent;
  /** The date, as YYYY-MM-DD, up to which its table is known. Absent when it has no table. */
  knownTo?: string;
  /** The year of the copy from which its sub-sections were read. Absent when there was none. */
  copy?: number;
  /** Numbers that a State or High Court may have added, which are never called errors. */
  addedLocally: string[];
  /** Whether its table maps it to another code. Elsewhere, an empty list of counterparts says nothing. */
  hasCounterparts: boolean;
  replacedBy?: { act: string; on: string };
  /** The code that this one replaced, where their tables map one to the other. */
  replaces?: { act: string; on: string };
  source: string;
}

type Row = Record<
  | 'act'
  | 'title'
  | 'year'
  | 'names'
  | 'known_to'
  | 'copy'
  | 'added_locally'
  | 'replaced_by'
  | 'replaced_on'
  | 'has_counterparts'
  | 'source',
  string
> & { extent: Extent };

let all: Act[] | undefined;

/** Every Act that is known, with or without a table. */
export function acts(): readonly Act[] {
  return (all ??= readTable<Row>('acts').map((row, _, rows) => {
    const earlier = rows.find((other) => other.replaced_by === row.act && other.has_counterparts);
    return {
      name: row.act,
      title: row.title,
      year: Number(row.year),
      names: [...new Set([row.act, row.title, ...itemsOf(row.names)])],
      unit: row.act === 'Constitution' ? 'article' : 'section',
      extent: row.extent,
      addedLocally: itemsOf(row.added_locally),
      hasCounterparts: row.has_counterparts !== '',
      ...(row.known_to && { knownTo: row.known_to }),
      ...(row.copy && { copy: Number(row.copy) }),
      ...(row.replaced_by && { replacedBy: { act: row.replaced_by, on: row.replaced_on } }),
      ...(earlier && { replaces: { act: earlier.act, on: earlier.replaced_on } }),
      source: row.source,
    };
  }));
}

/** The Act with this fixed short name. */
export const findAct = (name: string): Act | undefined => acts().find((act) => act.name === name);

/** The Acts that go by this one's title, itself among them. */
export const namesakesOf = ({ title }: Act): Act[] =>
  acts().filter(({ names }) => names.map(lettersOf).includes(lettersOf(title)));
