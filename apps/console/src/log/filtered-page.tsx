import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Labelled, LogDirectory, LogView } from '#contracts';
import { download, get } from '../api/http.js';
import { ActionButton, Loaded, useLoad, valuesOf } from '../layout/index.js';
import { goTo, useTitle, type Address } from '../shell/address.js';
import { refresh } from '../state/refresh.js';
import { namesOf, shortId } from '../text/distinct.js';
import { Filters, filtersIn, type Chosen, type Filter } from './filters.js';
import type { Names } from './phrase.js';
import { Timeline } from './timeline.js';

export interface View {
  section: string;
  title: string;
  about: string;
  /** What its exports hold. */
  view: LogView;
  offered: Filter[];
  draw: (filters: Chosen, names: Names) => ComponentChildren;
}

export const filteredPage = (view: View) => (address: Address) => <FilteredPage {...view} {...address} />;

/** A view of the log under its filters and exports. A turn opens in its place, and Back finds it as it was left. */
function FilteredPage(props: View & Address) {
  const { section, title, about, view, offered, path, draw } = props;
  const [turnId] = path;
  useTitle(turnId ? 'A turn' : title);
  const directory = useLoad(loadNames, []);
  const page = useRef<HTMLDivElement>(null);
  const listed = useRef<Address['query']>(undefined);
  if (!turnId) listed.current = props.query;
  const query = listed.current;

  const apply = (form: HTMLFormElement): Chosen => {
    const value = valuesOf(form);
    const chosen = Object.fromEntries(offered.map((name) => [name, value(name)]));
    goTo([section], chosen);
    refresh();
    return chosen;
  };
  const exported = (format: string) => () => {
    const form = page.current?.querySelector('form');
    const chosen = form ? apply(form) : filtersIn(props.query, offered);
    return download('/v1/events/export', { ...chosen, view, format });
  };
  return (
    <>
      {turnId && <Timeline turnId={turnId} directory={directory} />}
      {query && (
        <div hidden={turnId !== undefined} ref={page}>
          <div class="page wide stack">
            <div class="page-head">
              <div>
                <h1>{title}</h1>
                <p class="aside">{about}</p>
              </div>
              <div class="buttons">
                <ActionButton does={exported('csv')}>Export CSV</ActionButton>
                <ActionButton does={exported('jsonl')}>Export JSON Lines</ActionButton>
              </div>
            </div>
            <Loaded from={directory}>
              {(names) => (
                <>
                  <Filters section={section} offered={offered} query={query} names={names} apply={apply} />
                  {draw(filtersIn(query, offered), names)}
                </>
              )}
            </Loaded>
          </div>
        </div>
      )}
    </>
  );
}

const byName = (all: Labelled[]) => Object.fromEntries(all.map(({ name, label }) => [name, label]));

async function loadNames(): Promise<Names> {
  const { matters, people, tools, vendors } = await get<LogDirectory>('/v1/log/directory');
  const named = matters.map(({ matter_id, reference, scratch, erased_at }) => {
    const id = `${scratch ? 'Scratch' : 'Matter'} ${shortId(matter_id)}`;
    const name = reference && !scratch ? `${reference} (${id})` : id;
    return [matter_id, erased_at ? `${name} (erased)` : name] as const;
  });
  return {
    matters: Object.fromEntries(named),
    clients: Object.fromEntries(
      matters.flatMap(({ client_id: id }) => (id ? [[id, `Client ${shortId(id)}`]] : [])),
    ),
    people: namesOf(people),
    tools: byName(tools),
    vendors: byName(vendors),
  };
}
