import type { Voice } from '#contracts';
import { moved, type Span } from '../text/patterns.js';
import type { FlatText, Placed } from './flat-text.js';
import { COUNSEL_OPENS, type Cue, cuesIn, HEARD, voiceAt } from './voice.js';

/** In characters: how far an account of the submissions is followed, each way. */
const REACH = 30_000;
const [OPENS, CLOSES] = [new RegExp(`^(?:${COUNSEL_OPENS})`, 'i'), new RegExp(`^(?:${HEARD})`, 'i')];
/** "We have perused the deed" can stand anywhere. */
const OF_THE_HEARING = /^(?!we|I\b|having)|\b(?:submissions|contentions|arguments|counsel|parties)\b/i;
const OPENING_LENGTH = 200;
/** In characters. With nobody said to be speaking for longer, the court may have begun unannounced. */
const LONGEST_SILENCE = 5000;

type Turn = Cue & { passage: Placed };
const known = new WeakMap<Placed, Turn[]>();

/** Where counsel or the court takes the floor. The "we" of an extract is another court's. */
function turnsIn(passage: Placed): Turn[] {
  const turns =
    known.get(passage) ??
    cuesIn(passage.quoted ? '' : passage.text)
      .filter(({ voice }) => voice !== 'COURT_BELOW')
      .map((cue) => ({ ...moved(cue, passage.start), passage }));
  known.set(passage, turns);
  return turns;
}

/**
 * A submission runs on with no "submitted that" in each sentence. It does so between two turns of counsel's in
 * one paragraph, and from counsel's first turn until the court says that it has heard them.
 */
function isAmongSubmissions(flat: FlatText, start: number): boolean {
  const [own] = flat.within({ start, end: start + 1 });
  const turns = flat
    .within({ start: start - REACH, end: start + REACH })
    .filter(({ opinion }) => opinion === own?.opinion)
    .flatMap(turnsIn);
  const [earlier, later] = [turns.filter(({ end }) => end <= start), turns.filter(({ end }) => end > start)];
  const isCourts = ({ voice }: Turn): boolean => voice === 'COURT';
  const says = (words: RegExp, turn: Turn): boolean =>
    words.test(turn.passage.text.slice(turn.start - turn.passage.start).slice(0, OPENING_LENGTH));
  const argued = earlier.slice(earlier.findLastIndex(isCourts) + 1);
  const [last, next, closing] = [argued.at(-1), later[0], later.find(isCourts)];
  if (!own || !last || !next || next.start - last.end > LONGEST_SILENCE) return false;
  const inThisParagraph = ({ passage }: Turn): boolean =>
    passage === own || (own.paragraph !== null && passage.paragraph === own.paragraph);
  if (inThisParagraph(last) && inThisParagraph(next) && !(closing && inThisParagraph(closing))) return true;
  return (
    closing !== undefined &&
    closing.passage !== own &&
    says(CLOSES, closing) &&
    says(OF_THE_HEARING, closing) &&
    argued.some((turn) => says(OPENS, turn))
  );
}

/** Whose words these are, by what is said near them and by the part of the judgment that they stand in. */
export function speakerAt(flat: FlatText, span: Span): Voice {
  const voice = voiceAt(flat, span);
  return (voice === 'COURT' || voice === 'UNCLEAR') && isAmongSubmissions(flat, span.start)
    ? 'ARGUMENT'
    : voice;
}
