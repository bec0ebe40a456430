import { lastAtMost, type Paragraph } from '#documents/layout/running-text';
import { pattern, type Span } from '../text/patterns.js';
import { sentencesOf } from '../text/sentences.js';
import { OPENING_MARKS, sentenceBefore } from './attribution.js';
import { FILLER } from './particulars.js';
import { ONLY_A_PLACE } from './pin-owners.js';
import type { FoundPinpoint } from './pinpoints.js';
import type { Attributed } from './speakers.js';
import type { Whose } from './whose.js';

/** What may stand between a quotation and its pinpoint: a bracket that opens, or a citation on the same line. */
const BEFORE_ITS_PIN = pattern('iu')`
  ^["”’'.,\s]{0,6}(?:[([][^()[\]\0]{0,40}[)\]][.\s]{0,3})?[([][^()[\]\n\0]{0,40}$|
  ^[^\p{L}\n.]{0,6}(?:see\s)?$`;
const ANOTHER_POINT = /\b(?:also|further|went on|added|again|elsewhere|later|earlier)\b/i;
const [LONGEST_LEAD, LONGEST_TRAIL] = [400, 100];
/** A note's mark can follow a closing mark and a full stop. */
const CLOSING_MARKS = 3;

const between = <Item extends Span>(items: Item[], from: number, to: number): Item[] =>
  items.slice(
    lastAtMost(items, ({ start }) => start, from - 1) + 1,
    lastAtMost(items, ({ start }) => start, to - 1) + 1,
  );

/** The pinpoints that follow a quotation as its reference, one after another. */
function pinsAfter(text: string, pins: FoundPinpoint[], { end }: Span, limit: number): FoundPinpoint[] {
  return between(pins, end, Math.min(limit, end + LONGEST_TRAIL)).filter(({ start }) =>
    BEFORE_ITS_PIN.test(text.slice(end, start).replaceAll(FILLER.pinpoint, '')),
  );
}

/** The pinpoints of the citation that a quotation directly follows, or that is given after it as its source. */
function pinsOfItsCitation(
  text: string,
  pins: FoundPinpoint[],
  quotation: Attributed,
  from: number,
): FoundPinpoint[] {
  const { start, whose } = quotation;
  if (whose.kind !== 'authority') return [];
  const { mention } = whose;
  if (mention.start < start) {
    if (mention.start < from || start - mention.end > LONGEST_LEAD) return [];
    const lead = text.slice(mention.end, start);
    if (sentencesOf(lead.trimEnd().replace(OPENING_MARKS, '')).length > 2 || ANOTHER_POINT.test(lead))
      return [];
  }
  return [...between(pins, mention.start, mention.end), ...pinsAfter(text, pins, mention, Infinity)];
}

/**
 * For each quotation, the pinpoints that are given for those very words: in the sentence that brings them
 * in, in a bracket after them, or in their footnote, or else with the citation that is beside them or noted in their sentence.
 */
export function pinsOfQuotations(
  text: string,
  quotations: Attributed[],
  pins: FoundPinpoint[],
  paragraphs: Paragraph[],
  owners: ReadonlyMap<FoundPinpoint, Whose>,
): FoundPinpoint[][] {
  const notes = paragraphs
    .flatMap((note) =>
      note.markedAt === undefined ? [] : { start: note.markedAt, end: note.markedAt, note },
    )
    .sort((a, b) => a.start - b.start);
  let taken = 0;
  return quotations.map((quotation, index) => {
    const { start, end } = quotation;
    const opens = Math.max(taken, start - sentenceBefore(text, start).length);
    const before = between(pins, opens, start);
    const after = pinsAfter(text, pins, quotation, quotations[index + 1]?.start ?? Infinity);
    const noted = between(notes, end - 1, end + CLOSING_MARKS + 1).flatMap(({ note }) =>
      between(pins, note.start, note.end).filter(
        (pin) =>
          owners.get(pin)?.kind === 'authority' || ONLY_A_PLACE.test(text.slice(note.start, pin.start)),
      ),
    );
    const own = [...before, ...after, ...noted].filter((pin) => owners.get(pin)?.kind !== 'another');
    const inCitation =
      own.length > 0
        ? []
        : [
            ...pinsOfItsCitation(text, pins, quotation, taken),
            ...between(notes, opens + CLOSING_MARKS + 1, start).flatMap(({ note }) =>
              between(pins, note.start, note.end),
            ),
          ];
    taken = after.at(-1)?.end ?? end;
    return [...own, ...inCitation.filter((pin) => owners.get(pin)?.kind === 'authority')];
  });
}
