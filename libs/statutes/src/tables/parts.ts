import { findAct } from './acts.js';
import { fileOf, numbersIn } from './entries.js';
import { readTable } from './read-table.js';

/** `a-d` stands for a run of letters, as `1-4` does for numbers. */
function labelsIn(run: string): string[] {
  const [, first, last] = /^([a-z])-([a-z])$/.exec(run) ?? [];
  if (!first || !last) return numbersIn(run);
  return numbersIn(`${first.charCodeAt(0)}-${last.charCodeAt(0)}`).map((code) =>
    String.fromCharCode(Number(code)),
  );
}

function readParts(act: string): Map<string, string> {
  const rows = readTable<Record<'section' | 'parts', string>>(`parts/${fileOf(act)}`);
  return new Map(
    rows.flatMap(({ section, parts }) => numbersIn(section).map((each) => [each, parts] as const)),
  );
}

const loaded = new Map<string, Map<string, string>>();

/** The labels of a section's sub-sections and clauses, at any depth. Undefined where they are not known. */
export function partsOf(act: string, section: string): string[] | undefined {
  if (!findAct(act)?.copy) return undefined;
  const table = loaded.get(act) ?? readParts(act);
  loaded.set(act, table);
  return table.get(section)?.split(' ').filter(Boolean).flatMap(labelsIn);
}
