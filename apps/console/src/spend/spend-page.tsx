import type { ComponentChildren } from 'preact';
import type { SpendReport, SpendRow, SpendTotal } from '#contracts';
import { isDay } from '#contracts/days';
import { counted, rupees, spelledDay } from '#turns/markdown';
import { get } from '../api/http.js';
import { Empty, Loaded, Table, useLoad, type Column } from '../layout/index.js';
import { filteredPage } from '../log/filtered-page.js';
import { dayOf, type Chosen } from '../log/filters.js';
import { nameIn, type Names } from '../log/phrase.js';
import { Bars, Columns } from './charts.js';

const FIGURES: Column<SpendRow>[] = [
  { heading: 'Known', class: 'figure', cell: ({ paise }) => rupees(paise) },
  { heading: 'Calls', class: 'figure', cell: ({ calls }) => calls },
  { heading: 'Possibly charged', class: 'figure', cell: (row) => row.possibly_charged_calls },
  { heading: 'Unpriced', class: 'figure', cell: (row) => row.unpriced_calls },
];

export const SpendPage = filteredPage({
  section: 'spend',
  view: 'spend',
  title: 'Spend',
  about: 'What vendors and the model have charged. An export has a row for each call.',
  offered: ['matter_id', 'client_id', 'user_id', 'vendor', 'from', 'to'],
  draw: (filters, names) => <Reports filters={filters} names={names} />,
});

const dayName = ({ key }: SpendRow) => (isDay(key ?? '') ? spelledDay(key ?? '') : 'No valid day');

function Reports({ filters, names }: { filters: Chosen; names: Names }) {
  const by = (group: string) => get<SpendReport>('/v1/spend', { ...filters, by: group });
  const reports = useLoad(
    () => Promise.all([by('day'), by('matter'), by('vendor')]),
    [JSON.stringify(filters)],
  );
  return (
    <Loaded from={reports}>
      {([days, matters, vendors]) =>
        days.rows.length === 0 ? (
          <Empty title="No call to a vendor or a model fits these filters" />
        ) : (
          <>
            <Totals {...days.total} />
            <Breakdown by="Day" rows={days.rows.toReversed()} nameOf={dayName}>
              <Columns rows={days.rows} from={dayOf(filters.from)} />
            </Breakdown>
            <div class="halves">
              <Breakdown by="Matter" rows={matters.rows} nameOf={({ key }) => nameIn(names.matters, key)} />
              <Breakdown by="Vendor" rows={vendors.rows} nameOf={({ key }) => nameIn(names.vendors, key)} />
            </div>
          </>
        )
      }
    </Loaded>
  );
}

function Totals(total: SpendTotal) {
  const priced = total.calls - total.possibly_charged_calls - total.unpriced_calls;
  const reserved = total.possibly_charged_paise;
  const figures = [
    [
      'Known spend',
      rupees(total.paise),
      `For ${counted(priced, 'call')}; the cache answered ${total.cache_hits} more`,
    ],
    [
      'Possibly charged',
      counted(total.possibly_charged_calls, 'call'),
      `Cut short, and perhaps billed${reserved > 0 ? `: at most ${rupees(reserved)}, where there is a price` : ''}`,
    ],
    ['Unpriced', counted(total.unpriced_calls, 'call'), 'Charged at a price that Vani has not been given'],
  ];
  return (
    <dl class="card totals">
      {figures.map(([label, figure, note]) => (
        <div>
          <dt>{label}</dt>
          <dd class="total">{figure}</dd>
          <dd class="aside">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

interface BreakdownProps {
  by: string;
  rows: SpendRow[];
  nameOf: (row: SpendRow) => string;
  /** The chart, if not bars. */
  children?: ComponentChildren;
}

function Breakdown({ by, rows, nameOf, children }: BreakdownProps) {
  const title = `By ${by.toLowerCase()}`;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children ?? <Bars rows={rows} nameOf={nameOf} />}
      <details>
        <summary>As a table</summary>
        <Table label={title} columns={[{ heading: by, cell: nameOf }, ...FIGURES]} rows={rows} />
      </details>
    </section>
  );
}
