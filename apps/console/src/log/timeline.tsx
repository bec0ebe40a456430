import { groupBy } from '#case-law/text/group-by';
import type { CallFacts, CostFacts, EventPage, LogFault, LoggedEvent, TurnVerification } from '#contracts';
import { capitalised, counted } from '#turns/markdown';
import { get } from '../api/http.js';
import { Caution, Empty, Facts, Fault, Loaded, Status, useLoad, type Load } from '../layout/index.js';
import { shortId } from '../text/distinct.js';
import { spelledInstant, spendOf } from '../text/figures.js';
import { knownFaults } from './chain-page.js';
import { EventFacts } from './event-facts.js';
import { alarm, nameIn, spaced, type Names } from './phrase.js';
import { phraseOf } from './phrases.js';

interface Trace {
  events: LoggedEvent[];
  faults: LogFault[];
}

async function eventsOf(turn_id: string): Promise<LoggedEvent[]> {
  const events: LoggedEvent[] = [];
  for (let page: EventPage | undefined; page?.more !== false; events.push(...page.events))
    page = await get<EventPage>('/v1/events', { turn_id, limit: 1000, after: page?.next });
  return events;
}

async function faultsOf(events: LoggedEvent[]): Promise<LogFault[]> {
  const own = events.find(({ stream, turn_id }) => stream === `turn:${turn_id}`);
  const route = `/v1/log/verification/turns/${own?.turn_id}`;
  return own ? (await get<TurnVerification>(route)).faults : [];
}

async function traceOf(turnId: string): Promise<Trace> {
  // Altered facts need not be an object.
  const events = (await eventsOf(turnId)).map((event) => ({
    ...event,
    facts: Object(event.facts) as object,
  }));
  const ids = new Set<string | undefined>(events.map(({ event_id }) => event_id));
  const known = knownFaults.filter(
    ({ stream, event_id }) => stream === `turn:${turnId}` || ids.has(event_id),
  );
  const places = [...(await faultsOf(events)), ...known].map(
    (each) => [`${each.stream} ${each.position}`, each] as const,
  );
  return { events, faults: [...new Map(places).values()] };
}

/** Lookups run side by side, so each one's scrub, calls and costs are brought together, where it began. */
function byLookup(events: LoggedEvent[]): LoggedEvent[][] {
  const groups = groupBy(events, ({ event_id, stream, facts }) => {
    const { intent, lookup } = facts as Partial<CallFacts>;
    return lookup === undefined ? event_id : JSON.stringify([stream, intent, lookup]);
  });
  return [...groups.values()];
}

export function Timeline({ turnId, directory }: { turnId: string; directory: Load<Names> }) {
  const trace = useLoad(() => traceOf(turnId), [turnId]);
  return (
    <div class="page stack">
      <h1>Turn {shortId(turnId)}</h1>
      <Loaded from={directory}>
        {(names) => (
          <Loaded from={trace}>{(found) => <Steps {...found} names={names} turnId={turnId} />}</Loaded>
        )}
      </Loaded>
    </div>
  );
}

/** A fault whose event has gone cannot be marked, so it is given in full. */
function noticeOf(faults: LogFault[], events: LoggedEvent[]): string {
  const gone = faults.filter((fault) => !events.some(({ event_id }) => event_id === fault.event_id));
  const marked = faults.length - gone.length;
  const summary = `This turn does not check: ${counted(marked, 'event is', 'events are')} marked below.`;
  return [...(marked > 0 ? [summary] : []), ...gone.map(({ message }) => message)].join('\n');
}

function Steps({ events, faults, names, turnId }: Trace & { names: Names; turnId: string }) {
  const [first] = events;
  const broken = <Fault>{noticeOf(faults, events)}</Fault>;
  if (!first)
    return faults.length > 0 ? (
      broken
    ) : (
      <Empty title="The log has no such turn">Or it is not yours to see.</Empty>
    );
  const faulty = new Map(faults.map(({ event_id, kind }) => [event_id, capitalised(spaced(kind))]));
  const costs = events.filter(({ type }) => type === 'cost.recorded').map(({ facts }) => facts as CostFacts);
  const about = {
    Person: nameIn(names.people, first.user_id),
    Matter: nameIn(names.matters, first.matter_id),
    Began: `${spelledInstant(first.at)} IST`,
    Spend: spendOf({
      paise: costs.reduce((sum, { paise }) => sum + (typeof paise === 'number' ? paise : 0), 0),
      unpriced_calls: costs.filter(({ paise }) => typeof paise !== 'number').length,
    }),
    Id: turnId,
  };
  const since = ({ at }: LoggedEvent) => {
    const ms = Date.parse(at) - Date.parse(first.at);
    return Number.isNaN(ms) ? 'No valid time' : `+${(ms / 1000).toFixed(2)} s`;
  };
  return (
    <>
      {broken}
      <Facts about={Object.entries(about)} />
      {!events.some(({ type }) => type === 'turn.completed' || type === 'turn.failed') && (
        <Caution>The log holds no ending for this turn. It may still be running.</Caution>
      )}
      <ol class="card timeline" aria-label="Timeline">
        {byLookup(events).map((group) => (
          <li class={group[0] && 'lookup' in group[0].facts ? 'lookup' : undefined}>
            {group.map((event) => (
              <div class="moment">
                <div>
                  <strong>{phraseOf(event, names).step}</strong>{' '}
                  {faulty.has(event.event_id) && <Status {...alarm(faulty.get(event.event_id) ?? '')} />}
                </div>
                <EventFacts event={event} names={names} />
                <small>{since(event)}</small>
              </div>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}
