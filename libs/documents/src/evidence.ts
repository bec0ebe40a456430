import {
  unavailable,
  type Coverage,
  type DatedEvents,
  type PossibleContradictions,
  type Unavailable,
} from '#contracts';
import { datedEvents, findConflicts, readFacts, type Fact, type PlacedPage } from './index.js';

/** A turn's answer travels in one message. The route and the Word file can hold more. */
export const MOST_EVENTS = { turn: 100, file: 3000 };
const MOST_PAIRS = 20;

/** With no page to look at, "nothing found" would be a check that nobody ran. */
export function nothingToSearch({ unread_pages, restricted_documents }: Coverage): Unavailable {
  if (unread_pages + restricted_documents === 0)
    return unavailable('This matter has no documents yet, so 0 documents and 0 pages were searched.');
  return unavailable(
    `0 documents and 0 pages were searched. Pages that could not be read: ${unread_pages}. Restricted documents, which are not searched: ${restricted_documents}.`,
  );
}

export async function listDates(
  pages: AsyncGenerator<PlacedPage>,
  { topic: asked = '', most = Infinity } = {},
): Promise<Omit<DatedEvents, 'coverage'>> {
  const topic = asked.trim() || undefined;
  const all = await datedEvents(readFacts(pages), topic);
  const events = all.slice(0, most);
  return { topic, events, not_shown: all.length - events.length };
}

const side = ({ passage, written }: Fact) => ({ ...passage, value: written });

export async function findContradictions(
  pages: AsyncGenerator<PlacedPage>,
  asked = '',
): Promise<Omit<PossibleContradictions, 'coverage'>> {
  const topic = asked.trim() || undefined;
  const { conflicts, facts, cut } = await findConflicts(readFacts(pages), topic);
  const values = facts.filter(({ kind }) => kind !== 'statement').length;
  const possible = conflicts.slice(0, MOST_PAIRS).map(({ first, second, about }) => ({
    kind: first.kind,
    about,
    first: side(first),
    second: side(second),
  }));
  return { topic, possible, not_shown: conflicts.length - possible.length, values, cut };
}
