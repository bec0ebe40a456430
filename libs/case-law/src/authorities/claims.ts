import { taker } from '#documents/text/span';
import { firstOfEach, groupBy } from '../text/group-by.js';
import type { Paper } from '../text/paper.js';
import type { Authority, Pinpoint, Quotation } from './authority.js';
import type { Mention } from './find-mentions.js';
import { findPassages, openingNumber, type Passage } from './find-quotations.js';
import type { Note } from './footnotes.js';
import { attributePinpoints } from './pin-owners.js';
import type { FoundPinpoint } from './pinpoints.js';
import { pinsOfQuotations } from './quotation-pins.js';
import { type Attributed, attributeQuotations } from './speakers.js';
import type { Row } from './tables.js';

/** What a paper says that a case says, or where: a passage with its pinpoints, or a pinpoint alone. */
export interface Claim {
  mention: Mention;
  passage?: Attributed;
  pins: FoundPinpoint[];
}

interface Found {
  text: string;
  decisions: Mention[][];
  notes: Note[];
  rows: Row[];
  allPinpoints: FoundPinpoint[];
}

/** A block that is no case's, such as an indented list of authorities, may itself name cases and quote them. */
function opened(passages: Attributed[], attribute: (passages: Passage[]) => Attributed[]): Attributed[] {
  const inner = passages.flatMap(({ sources, inner = [] }) => (sources.length === 0 ? inner : []));
  if (inner.length === 0) return passages;
  const take = taker(attribute(inner));
  return passages.flatMap((outer) => {
    const named = take(outer.end).filter(
      ({ sources: [source], uncertain }) => !uncertain && source && source.start >= outer.start,
    );
    return named.length > 0 ? named.map((each) => ({ ...each, uncertain: true as const })) : outer;
  });
}

/** The mentions are in text order. One of which nothing is claimed has no entry. */
export function claimsOn(paper: Paper, found: Found, mentions: Mention[]): Map<Mention, Claim[]> {
  const { text, decisions, notes, rows, allPinpoints } = found;
  const { paragraphs } = paper;
  const owners = attributePinpoints(text, allPinpoints, mentions, paragraphs);
  const decisionOf = new Map(decisions.flatMap((each) => each.map((mention) => [mention, each] as const)));
  const attribute = (passages: Passage[]) =>
    attributeQuotations(text, passages, mentions, { notes, paragraphs });
  const passages = opened(attribute(findPassages(paper, text, mentions, rows)), attribute);
  const given = pinsOfQuotations(text, passages, allPinpoints, paragraphs, owners);
  const quoted = passages.flatMap((passage, index) =>
    passage.sources.map((mention) => {
      // One that stands before the case's name, and does not lead to it, is about something else.
      const isItsOwn = (pin: FoundPinpoint): boolean => {
        const owner = owners.get(pin);
        if (owner) return decisionOf.get(owner) === decisionOf.get(mention);
        return pin.start > mention.start || (mention.start > passage.start && pin.start > passage.start);
      };
      return { mention, passage, pins: given[index]?.filter(isItsOwn) ?? [] };
    }),
  );
  const pinned = [...owners].map(([pin, mention]) => ({ mention, pins: [pin] }));
  return groupBy<Claim, Mention>([...pinned, ...quoted], ({ mention }) => mention);
}

function placesOf(paper: Paper, pins: FoundPinpoint[]): Pinpoint[] {
  const places = pins.flatMap((pin) =>
    pin.places.map((place) => ({
      ...paper.excerpt(pin),
      ...place,
      ...(pin.uncertain && { uncertain: pin.uncertain }),
    })),
  );
  return firstOfEach(places, ({ unit, first, last, uncertain }) => `${unit} ${first} ${last} ${uncertain}`);
}

function toQuotation(paper: Paper, passage: Attributed, pins: FoundPinpoint[]): Quotation {
  const numbered = openingNumber(paper, passage);
  return {
    ...paper.excerpt(passage),
    words: paper.wordsAt(passage),
    ...(numbered && { numbered }),
    ...(pins.length > 0 && { pinpoints: placesOf(paper, pins) }),
    ...(passage.uncertain && { uncertain: true }),
    ...(passage.bare && { bare: true }),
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
  // A paragraph that may be another judgment's must not be called missing from this one.
  const pins = claims.flatMap(({ passage, pins }) =>
    pins.filter(({ places }) => !passage?.uncertain || places[0]?.unit === 'page'),
  );
  return {
    pinpoints: placesOf(paper, pins),
    quotations: firstOfEach(whole, ({ passage }) => passage.start).map(({ passage, pins }) =>
      toQuotation(paper, passage, pins),
    ),
    ...(extract && { unmarked_extract: paper.wordsAt(extract.passage) }),
  };
}
