import { firstOfEach } from '#case-law/text/group-by';
import type { DatedEvent } from '#contracts';
import { capitalised } from '#contracts/wording';
import { findConflicts } from '../contradictions/conflicts.js';
import { isDateOfPaper, type Fact } from '../facts/facts.js';
import { closeWords, isClose } from '../facts/ties.js';
import { topicTest } from '../facts/topic.js';
import { COMMON_THINGS } from '../facts/vocabulary.js';
import { withoutOverlaps } from '../text/span.js';
import { findDates } from '../values/dates.js';
import { findMoments } from '../values/moments.js';

/** An event keeps this many pins, and a day is searched this far back for another telling of it. */
const MOST_PINS = 3;
const NEIGHBOURS = 40;
const PARAGRAPH_OPENING =
  /^(?:(?:\d{1,3}(?:\.\d{1,2})*\.|\d{1,3}\.\d{1,2}|\(?(?:[a-z]|[ivx]{1,4})\))\s+)?(?:That,? )?/;

/** One day's facts tell one event if either names what the other is of, or they share most of their words. */
function sameEvent(a: Fact, b: Fact): boolean {
  if (a.sentence === b.sentence) return a.head !== undefined || a.passage.name === b.passage.name;
  if (!a.head || !b.head) return false;
  const shared = closeWords(a).filter((word) => isClose(b, word));
  const telling = shared.filter((word) => !COMMON_THINGS.has(word));
  return shared.includes(a.head) || shared.includes(b.head) || telling.length >= 3;
}

function wordingOf({ head, sentence, written, passage }: Fact): string {
  // A table's row of figures has no words either, and is given as it stands.
  if (!head && !/\d/.test(sentence.replace(written, ''))) return `${passage.name} bears this date.`;
  // A row of the document's own list of dates opens with the date.
  const rest = sentence.startsWith(written) ? sentence.slice(written.length).replace(/^[\s:|–-]+/, '') : '';
  return capitalised(/^\p{Lu}/u.test(rest) ? rest : sentence.replace(PARAGRAPH_OPENING, ''));
}

/** The best telling of an event gives no other date, and does more than refer to a paper "dated" that day. */
const distractions = (fact: Fact) =>
  fact.context.values.filter(({ kind }) => kind === 'date').length + Number(isDateOfPaper(fact));

function eventOf(date: string, told: readonly Fact[], rivals: ReadonlyMap<Fact, Fact[]>): DatedEvent {
  const facts = told.toSorted((a, b) => distractions(a) - distractions(b));
  const pages = firstOfEach(facts, ({ passage: { pin } }) => `${pin.document_id} ${pin.page}`);
  const differing = facts.flatMap((fact) => rivals.get(fact) ?? []);
  const others = firstOfEach(differing, ({ value }) => value);
  return {
    date,
    event: wordingOf(facts[0] as Fact),
    passages: pages.slice(0, MOST_PINS).map(({ passage }) => passage),
    differing: others.slice(0, MOST_PINS).map(({ value, passage }) => ({ date: value, ...passage })),
  };
}

/** The dated facts as events, each once, the earliest first. A month or a year comes before its days. */
export async function datedEvents(
  all: AsyncIterable<Fact> | Iterable<Fact>,
  topic = '',
): Promise<DatedEvent[]> {
  const onTopic = topicTest(topic);
  const days = new Map<string, Fact[][]>();
  // Facts are sorted into events as their pages are read, so that other requests get a turn meanwhile.
  async function* dated() {
    for await (const fact of all) {
      if (fact.kind !== 'date') continue;
      yield fact;
      if (!onTopic(fact)) continue;
      const events = days.get(fact.value) ?? [];
      const told = events
        .slice(-NEIGHBOURS)
        .find((facts) => facts.slice(0, MOST_PINS).some((each) => sameEvent(each, fact)));
      if (told) told.push(fact);
      else events.push([fact]);
      days.set(fact.value, events);
    }
  }
  const rivals = new Map<Fact, Fact[]>();
  for (const { first, second } of (await findConflicts(dated())).conflicts) {
    rivals.set(first, [...(rivals.get(first) ?? []), second]);
    rivals.set(second, [...(rivals.get(second) ?? []), first]);
  }
  return [...days.keys()]
    .sort()
    .flatMap((date) => days.get(date)?.map((told) => eventOf(date, told, rivals)) ?? []);
}

/** The first day, month or year in a text. A bare year counts only where it opens the text. */
export function firstDateIn(text: string): string | undefined {
  const dates = withoutOverlaps([...findDates(text), ...findMoments(text)]).filter(
    ({ kind }) => kind === 'date',
  );
  return /^\d{4}(?=:)/.exec(text)?.[0] ?? dates[0]?.value;
}
