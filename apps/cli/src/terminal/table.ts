import stringWidth from 'string-width';
import { columns, oneLine, paint, printRendered, wrap } from './output.js';

const GAP = '  ';

/** The widest columns give way first, until the table fits. */
function fit(natural: number[], width: number): number[] {
  const room = width - GAP.length * (natural.length - 1);
  const capped = (cap: number) => natural.map((each) => Math.min(each, cap));
  let cap = room;
  while (cap > 10 && capped(cap).reduce((sum, each) => sum + each) > room) cap--;
  return capped(cap);
}

/** Lays out cells that are already plain. A long cell wraps within its column, and nothing is cut. */
export function layOut(head: readonly string[], rows: readonly (readonly string[])[], width: number): string {
  const all = [head.map((title) => paint('bold', title)), ...rows];
  const natural = head.map((_, column) =>
    all.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? '')), 0),
  );
  const widths = fit(natural, width);
  const linesOf = (row: readonly string[]) => {
    const cells = widths.map((each, column) => wrap(row[column] ?? '', each).split('\n'));
    const pad = (text = '', column: number) =>
      text + ' '.repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(text)));
    return Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) =>
      cells
        .map((cell, column) => pad(cell[line], column))
        .join(GAP)
        .trimEnd(),
    );
  };
  return all.flatMap(linesOf).join('\n');
}

export function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  const cells = rows.map((row) => row.map(oneLine));
  printRendered(layOut(head.map(oneLine), cells, columns()));
}
