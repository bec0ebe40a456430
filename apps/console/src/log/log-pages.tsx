import type { DisclosureRow, LoggedEvent, RefusalRow } from '#contracts';
import { capitalised, counted } from '#turns/markdown';
import { spelledSize } from '../text/figures.js';
import { EventFacts } from './event-facts.js';
import { ALL_FILTERS } from './filters.js';
import { listPage } from './log-table.js';
import { joined, nameIn, spaced, type Names } from './phrase.js';

const BUT_TYPE = ALL_FILTERS.filter((name) => name !== 'type');

export const LogPage = listPage<LoggedEvent>({
  section: 'log',
  view: 'events',
  title: 'Log',
  about: 'Facts only: no message, query or document is shown here. Times are in India.',
  noun: 'event',
  offered: ALL_FILTERS,
  columns: (names) => [
    { heading: 'Type', class: 'tight', cell: ({ type }) => <code class="unbroken">{type}</code> },
    { heading: 'What happened', cell: (event) => <EventFacts event={event} names={names} /> },
  ],
});

const DISCLOSURES = {
  vendor: 'A lookup',
  model: 'A prompt',
  gateway: 'An answer',
  delivery: 'A document, by a link',
  export: 'A download',
};

function recipientOf({ recipient }: DisclosureRow, { people, vendors }: Names): string {
  if (recipient === 'own_vega') return 'The firm’s own Vega';
  if (recipient === 'cli') return 'The command line';
  const userId = /^(?:user:|http-)(.+)/.exec(recipient ?? '')?.[1];
  return userId ? nameIn(people, userId) : nameIn(vendors, recipient);
}

export const DisclosuresPage = listPage<DisclosureRow>({
  section: 'disclosures',
  view: 'disclosures',
  title: 'Disclosures',
  about: 'Each time that something left Vani, and who received it.',
  noun: 'disclosure',
  offered: BUT_TYPE,
  columns: (names) => [
    {
      heading: 'What',
      cell: ({ kind, detail, document_ids: { length } }) =>
        joined(
          nameIn(DISCLOSURES, kind),
          detail !== null && detail,
          length > 0 && counted(length, 'document'),
        ),
    },
    { heading: 'To', cell: (row) => recipientOf(row, names) },
    { heading: 'Size', class: 'figure', cell: ({ bytes }) => bytes !== null && spelledSize(bytes) },
  ],
});

const REFUSALS = {
  REFUSED: 'A lookup was kept back',
  NARROWED: 'A lookup went without some of its words',
  SCRUBBED: 'The second scrub kept a lookup back',
  OVER_BUDGET: 'A budget was spent',
};

export const RefusalsPage = listPage<RefusalRow>({
  section: 'refusals',
  view: 'refusals',
  title: 'Refusals',
  about: 'What the scrub, a budget or a link’s check stopped. The protected words are never shown.',
  noun: 'refusal',
  offered: BUT_TYPE,
  columns: ({ vendors }) => [
    {
      heading: 'What',
      cell: ({ kind, reason }) =>
        kind === 'link' ? `A link was not opened: ${spaced(reason ?? '')}` : nameIn(REFUSALS, reason),
    },
    { heading: 'It named', cell: ({ term_kinds }) => capitalised(spaced(term_kinds.join(', '))) },
    { heading: 'Vendor', cell: ({ vendor }) => vendor && nameIn(vendors, vendor) },
  ],
});
