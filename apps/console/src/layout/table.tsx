import type { ComponentChildren } from 'preact';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ComponentChildren;
  class?: 'figure' | 'tight';
}

/** On a phone or a tablet each row becomes a block, with its headings beside its cells. */
export function Table<Row>({
  label,
  columns,
  rows,
}: {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
}) {
  return (
    <table class="table" aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th scope="col" class={column.class}>
              {column.heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {columns.map((column) => (
              <td class={column.class} data-heading={column.heading}>
                <div>{column.cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
