import type { ProvisionName } from '#contracts';
import { itemsOf } from '#contracts/wording';
import { findAct } from './acts.js';
import { readTable } from './read-table.js';

/** An Act's fixed short name, and a number such as `438`, `120B`, `318(4)` or `Order VII Rule 11`. */
export type ProvisionRef = ProvisionName;

/** One line of an Act's table. */
export interface Entry extends ProvisionRef {
  /** A few model-written words. Semicolons part the different things that an advocate might call it. */
  subject?: string;
  /** In the code that replaced this one, or that this one replaced. */
  counterparts: ProvisionRef[];
}

interface Row {
  section: string;
  subject: string;
  counterparts?: string;
}

/** A row may stand for a run of numbers that have no subject: `5-9`, or `Order VII Rule 1-10`. */
export function numbersIn(cell: string): string[] {
  const [, before, first, last] = /^(\D*)(\d+)-(\d+)$/.exec(cell) ?? [];
  if (!last) return [cell];
  return Array.from({ length: Number(last) - Number(first) + 1 }, (_, i) => `${before}${Number(first) + i}`);
}

export const fileOf = (act: string): string => act.toLowerCase().replace(/\W+/g, '-');

function readEntries(name: string): Entry[] {
  const act = findAct(name);
  if (!act || act.extent === 'NONE') return [];
  const otherCode = (act.replacedBy ?? act.replaces)?.act ?? '';
  return readTable<Row>(fileOf(name)).flatMap((row) =>
    numbersIn(row.section).map((section) => ({
      act: name,
      section,
      ...(row.subject && { subject: row.subject }),
      counterparts: itemsOf(row.counterparts ?? '').map((section) => ({ act: otherCode, section })),
    })),
  );
}

const loaded = new Map<string, Entry[]>();

/** An Act's table in the Act's order, read on first use. Sub-sections have entries only where they differ. */
export function entriesOf(act: string): readonly Entry[] {
  const entries = loaded.get(act) ?? readEntries(act);
  if (entries.length > 0) loaded.set(act, entries);
  return entries;
}
