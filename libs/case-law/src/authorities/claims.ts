import { taker } from '#documents/text/span';
import { firstOfEach, groupBy } from '../text/group-by.js';
import type { Paper } from '../text/paper.js';
import { outside } from '../text/patterns.js';
import type { Authority, Pinpoint, Quotation } from './authority.js';
import type { Mention } from './find-mentions.js';
import { findPassages, openingNumber, type Passage } from './find-quotations.js';
import type { Note } from './footnotes.js';
import { ownWords } from './lead-ins.js';
import { attributePinpoints } from './pin-owners.js';
import type { FoundPinpoint } from './pinpoints.js';
import { pinsOfQuotations } from './quotation-pins.js';
import { type Attributed, attributeQuotations } from './speakers.js';
import type { Row } from './tables.js';
import { casesOf, perhaps } from './whose.js';

/** What a paper says that a case says, or where: a passage with its pinpoints, or a pinpoint alone. */
export interface Claim {
  mention: Mention;
  passage?: Attributed;
  pins: FoundPinpoint[];
}

/** In characters. Further than this from a case's name, words that are not surely its own are only a guess. */
const BESIDE = 400;

/** Whether the paper itself ties a claim to the mention, which is more than being the nearest. */
export const isTied = ({ mention, passage, pins }: Claim): boolean =>
  passage
    ? passage.whose.kind === 'authority' ||
      Math.max(passage.start - mention.end, mention.start - passage.end) <= BESIDE
    : pins.some(({ uncertain }) => !uncertain);

interface Found {
  text: string;
  decisions: Mention[][];
  notes: Note[];
  rows: Row[];
  allPinpoints: FoundPinpoint[];
}

/** A block that is no case's, such as an indented list of authorities, may itself name cases and quote them. */
function opened(passages: Attributed[], attribute: (passages: Passage[]) => Attributed[]): Attributed[] {
  const inner = passages.flatMap(({ whose, inner = [] }) => (whose.kind === 'authority' ? [] : inner));
  if (inner.length === 0) return passages;
  const take = taker(attribute(inner));
  return passages.flatMap((outer) => {
    const named = take(outer.end).filter(
      ({ whose }) => whose.kind === 'authority' && whose.mention.start >= outer.start,
    );
    const isOpened = named.length > 0 && (outer.likely !== undefined || casesOf(outer.whose).length === 0);
    return isOpened ? named.map((each) => ({ ...each, whose: perhaps(casesOf(each.whose)) })) : outer;
  });
}

/** The mentions are in text order. One of which nothing is claimed has no entry. */
export function claimsOn(paper: Paper, found: Found, mentions: Mention[]): Map<Mention, Claim[]> {
  const { text, decisions, notes, rows, allPinpoints } = found;
  const { paragraphs } = paper;
  const decisionOf = new Map(decisions.flatMap((each) => each.map((mention) => [mention, each] as const)));
  const attribute = (passages: Passage[]) =>
    attributeQuotations(text, passages, mentions, { notes, paragraphs });
  const passages = opened(attribute(findPassages(paper, text, mentions, rows)), attribute);
  // A block that is no case's is never compared, so the pinpoints in it must stand for themselves.
  const quotations = passages.filter(
    ({ form, likely, whose }) => form === 'quoted' && (!likely || casesOf(whose).length > 0),
  );
  const own = ownWords(text, quotations, outside(mentions, quotations));
  const owners = attributePinpoints({ text, own }, allPinpoints, mentions, paragraphs);
  const given = pinsOfQuotations(text, passages, allPinpoints, paragraphs, owners);
  const doubted = (pin: FoundPinpoint): FoundPinpoint => ({ ...pin, uncertain: true });
  const taken = new Set<FoundPinpoint>();
  const quoted = passages.flatMap((passage, index) =>
    casesOf(passage.whose).map((mention) => {
      const pins = (given[index] ?? []).flatMap((pin) => {
        const owner = owners.get(pin);
        const claimed = passage.whose.kind === 'authority' ? pin : doubted(pin);
        if (owner?.kind === 'authority')
          return decisionOf.get(owner.mention) === decisionOf.get(mention) ? claimed : [];
        // One that stands before the case's name, and does not lead to it, is about something else.
        if (pin.start < mention.start && (mention.start < passage.start || pin.start < passage.start))
          return [];
        taken.add(pin);
        return claimed;
      });
      return { mention, passage, pins };
    }),
  );
  const pinned = [...owners].flatMap(([pin, owner]) =>
    casesOf(owner).flatMap((mention) => {
      if (owner.kind === 'authority') return { mention, pins: [pin] };
      return taken.has(pin) ? [] : { mention, pins: [{ ...doubted(pin), guessed: true as const }] };
    }),
  );
  return groupBy<Claim, Mention>([...pinned, ...quoted], ({ mention }) => mention);
}

function placesOf(paper: Paper, pins: FoundPinpoint[]): Pinpoint[] {
  const places = pins.flatMap((pin) =>
    pin.places.map((place) => ({
      ...paper.excerpt(pin),
      ...place,
      ...(pin.uncertain && { uncertain: pin.uncertain }),
      ...(pin.guessed && { guessed: pin.guessed }),
    })),
  );
  return firstOfEach(places, ({ unit, first, last, uncertain, guessed }) =>
    [unit, first, last, uncertain, guessed].join(),
  );
}

function toQuotation(paper: Paper, passage: Attributed, pins: FoundPinpoint[]): Quotation {
  const numbered = openingNumber(paper, passage);
  return {
    ...paper.excerpt(passage),
    words: paper.wordsAt(passage),
    ...(numbered && { numbered }),
    ...(pins.length > 0 && { pinpoints: placesOf(paper, pins) }),
    ...(passage.whose.kind === 'unclear' && { uncertain: true }),
    ...(passage.likely && { likely: passage.likely }),
    ...(passage.clause !== undefined && { clause: passage.clause }),
  };
}

export function asClaimed(
  paper: Paper,
  claims: Claim[],
): Pick<Authority, 'pinpoints' | 'quotations' | 'unmarked_extract'> {
  const quoted = claims.flatMap(({ passage, pins }) => (passage ? { passage, pins } : []));
  const extract = quoted.find(({ passage }) => passage.form === 'unmarked');
  const whole = quoted.filter(({ passage }) => passage.form !== 'unmarked');
  const pins = claims.flatMap((claim) => claim.pins);
  return {
    pinpoints: placesOf(paper, pins),
    quotations: firstOfEach(whole, ({ passage }) => passage.start).map(({ passage, pins }) =>
      toQuotation(paper, passage, pins),
    ),
    ...(extract && { unmarked_extract: paper.wordsAt(extract.passage) }),
  };
}
