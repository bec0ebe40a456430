import { useRef } from 'preact/hooks';
import type { LogRow, LogView, ViewPage } from '#contracts';
import { capitalised } from '#turns/markdown';
import { get } from '../api/http.js';
import { Button, Empty, Loaded, Table, useLoad, type Column } from '../layout/index.js';
import { hrefTo } from '../shell/address.js';
import { shortId } from '../text/distinct.js';
import { spelledInstant } from '../text/figures.js';
import { filteredPage, type View } from './filtered-page.js';
import type { Chosen } from './filters.js';
import { nameIn, type Names } from './phrase.js';

const STEP = 50;
const MOST_A_REQUEST = 1000;

/** Rows are always read from the newest, so that a refresh leaves no gap above the older ones. */
async function newest<Row>(
  view: LogView,
  filters: Chosen,
  count: number,
): Promise<{ rows: Row[]; more: boolean }> {
  const rows: Row[] = [];
  for (let after: number | undefined; ;) {
    const limit = Math.min(count - rows.length, MOST_A_REQUEST);
    const page: ViewPage = await get(`/v1/log/views/${view}`, { ...filters, order: 'desc', limit, after });
    rows.push(...(page.rows as Row[]));
    if (!page.more || rows.length >= count) return { rows, more: page.more };
    after = page.next;
  }
}

interface List<Row> extends Omit<View, 'draw'> {
  /** What one row is. */
  noun: string;
  /** The columns that are the view's own. */
  columns: (names: Names) => Column<Row>[];
}

type ListedRow = LogRow & { actor?: string };

/** The page of a view that lists its rows. */
export const listPage = <Row extends ListedRow>(list: List<Row>) =>
  filteredPage({ ...list, draw: (filters, names) => <LogTable {...list} filters={filters} names={names} /> });

function LogTable<Row extends ListedRow>(props: List<Row> & { filters: Chosen; names: Names }) {
  const { section, view, noun, filters, names } = props;
  const subject = JSON.stringify(filters);
  const counts = useRef(new Map<string, number>()).current;
  const page = useLoad(() => newest<Row>(view, filters, counts.get(subject) ?? STEP), [subject]);
  const showOlder = (shown: number) => {
    counts.set(subject, shown + STEP);
    page.reload();
  };
  const columns: Column<Row>[] = [
    { heading: 'When', class: 'tight', cell: ({ at }) => spelledInstant(at) },
    ...props.columns(names),
    {
      heading: 'Person',
      cell: ({ user_id, actor = '' }) => (user_id ? nameIn(names.people, user_id) : capitalised(actor)),
    },
    { heading: 'Matter', cell: ({ matter_id }) => nameIn(names.matters, matter_id) },
    {
      heading: 'Turn',
      class: 'tight',
      cell: ({ turn_id }) => turn_id && <a href={hrefTo([section, turn_id])}>{shortId(turn_id)}</a>,
    },
  ];
  return (
    <Loaded from={page}>
      {({ rows, more }) =>
        rows.length === 0 ? (
          <Empty title={`No ${noun} fits these filters`} />
        ) : (
          <div class="card stack">
            <Table
              label={`${capitalised(noun)}s, the newest first`}
              columns={columns}
              rows={rows}
              keyOf={({ seq }) => seq}
            />
            {more && <Button onClick={() => showOlder(rows.length)}>Show older {noun}s</Button>}
          </div>
        )
      }
    </Loaded>
  );
}
