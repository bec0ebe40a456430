import type { ParagraphCheck, QuotationCheck, Unsettled, Voice } from '#contracts';
import { oneLine } from '#contracts/wording';
import type { Authority, Pinpoint, Quotation } from '../authorities/authority.js';
import type { Alignment } from '../quotations/align.js';
import { type Cut, tellingCuts } from '../quotations/cuts.js';
import { contextOf } from '../quotations/match-quotation.js';
import { ascending } from '../text/group-by.js';
import type { Span } from '../text/patterns.js';
import { FlatText } from './flat-text.js';
import type { JudgmentText } from './judgment.js';
import { locate } from './locate.js';
import { borrowsFrom, locatePhrase } from './locate-phrase.js';
import { withoutNoteMarks } from './note-marks.js';
import { Numbering } from './numbering.js';
import { otherPart, unnumberedParts } from './sub-paragraphs.js';
import { speakerAt } from './submissions.js';
import { isNotTheCourts } from './voice.js';

type Verdict = Omit<ParagraphCheck, 'number'>;
type QuotationVerdict = Omit<QuotationCheck, 'text'> & { doubts?: TextDoubt[] };

/** What keeps a paragraph or quotation that is in the copy from being all that counsel claims. */
export type TextDoubt =
  | ({ kind: 'cut'; quotation: Span } & Cut)
  | { kind: 'unnumbered_part' | 'other_part' | 'other_number'; label: string };

export interface TextChecks {
  paragraphs: ParagraphCheck[];
  quotations: QuotationCheck[];
  doubts?: TextDoubt[];
}

/** What counsel's text says that a judgment says, and where. */
export type TextClaims = Pick<Authority, 'pinpoints' | 'quotations' | 'mentions'>;

interface Copy {
  flat: FlatText;
  numbering: Numbering;
  footnotes: FlatText;
  notes: JudgmentText['footnotes'];
  cut: boolean;
}

/** The paragraphs that counsel cites for one quotation, and those cited elsewhere that may be meant for it. */
interface Pins {
  beside: Pinpoint[];
  elsewhere: Pinpoint[];
}

const MOST_QUOTATIONS = 60;
const MOST_CHANGES = 8;
const LINES_BEFORE = 500;
/** In characters: enough of a judgment to tell its script. */
const SAMPLE = 5000;
/** In characters of counsel's text: a pinpoint further than this from a quotation may be for another point. */
const BESIDE = 400;
/** In "18. … The role", the number is a pinpoint. As a word it would be sought wherever the copy prints an 18. */
const NUMBER_BEFORE_ELLIPSIS = /^\d{1,3}(?:\.\d{1,2})*(?:\.\s?)?(?=…|\. ?\.|\* ?\*|xxx)/i;

/** A slice of a string keeps the whole of it alive, and a judgment can be megabytes long, so this copies. */
function excerpt(text: string, most: number): string {
  const letters = Array.from(oneLine(text.slice(0, 4 * most)));
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}

const paragraphPins = ({ pinpoints }: Pick<TextClaims, 'pinpoints'>): Pinpoint[] =>
  pinpoints.filter(({ unit }) => unit === 'paragraph');

/** The ends of a range stand for all of it. */
const paragraphNumbers = (claims: Pick<TextClaims, 'pinpoints'>): number[] =>
  ascending(paragraphPins(claims).flatMap(({ first, last }) => [first, last]));

function citedParagraphs(claims: TextClaims): Pick<ParagraphCheck, 'number' | 'guessed'>[] {
  const given = new Set(paragraphNumbers({ pinpoints: claims.pinpoints.filter(({ guessed }) => !guessed) }));
  return paragraphNumbers(claims).map((number) =>
    given.has(number) ? { number } : { number, guessed: true },
  );
}

export const needsText = (claims: TextClaims): boolean =>
  claims.quotations.length > 0 || paragraphPins(claims).length > 0;

export function uncheckedText(claims: TextClaims): TextChecks {
  const verdict = { check: 'NOT_CHECKED', reason: 'NO_TEXT' } as const;
  return {
    paragraphs: citedParagraphs(claims).map((cited) => ({ ...cited, ...verdict })),
    quotations: claims.quotations.map(({ words }) => ({ text: excerpt(words, 600), ...verdict })),
  };
}

/** Compares each paragraph number and quotation with one copy of the judgment. */
export function checkText(claims: TextClaims, judgment: JudgmentText): TextChecks {
  const flat = new FlatText(judgment);
  if (flat.passages.length === 0) return uncheckedText(claims);
  const notes = (judgment.footnotes ?? []).map(({ text }) => ({ text, paragraph: null }));
  const footnotes = new FlatText({ headnote: [], opinions: [{ passages: notes }], cut: false });
  const copy = {
    flat,
    numbering: new Numbering(flat),
    footnotes,
    notes: judgment.footnotes,
    cut: judgment.cut,
  };
  const verdicts = claims.quotations.flatMap((quotation, index): (QuotationCheck & QuotationVerdict)[] => {
    const verdict =
      index < MOST_QUOTATIONS
        ? checkQuotation(copy, quotation, pinsOf(claims, quotation))
        : ({ check: 'NOT_CHECKED', reason: 'TOO_MANY' } as const);
    return verdict ? [{ text: excerpt(quotation.words, 600), ...verdict }] : [];
  });
  const quotations = verdicts.map(({ doubts, ...check }) => check);
  const surelyCited = new Set(
    paragraphNumbers({ pinpoints: claims.pinpoints.filter((pin) => !pin.uncertain) }),
  );
  const paragraphs = citedParagraphs(claims).map((cited) => {
    const { number } = cited;
    const quoted = quotations.some(
      ({ pinpoint, paragraph }) => pinpoint === 'MATCHES' && paragraph === number,
    );
    const verdict: Verdict = quoted ? { check: 'MATCHES' } : checkParagraph(copy, number);
    return verdict.check === 'DIFFERS' && !surelyCited.has(number)
      ? { ...cited, check: 'NOT_ON_RECORD' as const, reason: 'SOURCE_UNCLEAR' as const }
      : { ...cited, ...verdict };
  });
  const parts = unnumberedParts(copy.numbering, paragraphPins(claims));
  const doubts = [
    ...parts.map((label) => ({ kind: 'unnumbered_part' as const, label })),
    ...verdicts.flatMap((verdict) => verdict.doubts ?? []),
  ];
  return { paragraphs, quotations, doubts };
}

function checkParagraph({ numbering, cut }: Copy, number: number): Verdict {
  const unsettled = (reason: Unsettled): Verdict => ({ check: 'NOT_ON_RECORD', reason });
  const [found] = numbering.passagesOf(number);
  if (!numbering.exists) return unsettled('NO_NUMBERING');
  if (numbering.restarts && number <= numbering.runningTotal) {
    const opinions = new Set(numbering.passagesOf(number).map(({ opinion }) => opinion));
    if (opinions.size !== 1) return unsettled('NUMBERING_RESTARTS');
  }
  if (found) {
    const dissents = found.opinion?.kind === 'dissenting';
    return { check: 'MATCHES', passage: excerpt(found.text, 240), ...(dissents && { voice: 'DISSENT' }) };
  }
  // A gap in the numbering is more often the copy's fault than counsel's.
  if (number < numbering.highest) return unsettled('NUMBERING_GAP');
  return cut ? { check: 'NOT_CHECKED', reason: 'COPY_CUT' } : { check: 'DIFFERS' };
}

function placesOf({ flat, notes }: Copy, { words, clause }: Quotation, cited: Span[]): Alignment[] {
  if (clause !== undefined) return locatePhrase(flat, words, clause, cited);
  const extract = words.replace(NUMBER_BEFORE_ELLIPSIS, '');
  const bare = withoutNoteMarks(extract, notes);
  const unmarked =
    bare === extract ? [] : locate(flat, bare, cited).filter(({ changes }) => changes.length === 0);
  return unmarked.length > 0 ? unmarked : locate(flat, extract, cited);
}

/** Gives nothing for words that prove to be counsel's own emphasis. */
function checkQuotation(copy: Copy, quotation: Quotation, pins: Pins): QuotationVerdict | undefined {
  const { flat, numbering } = copy;
  const { words, clause, likely, uncertain } = quotation;
  const cited = (clause === undefined ? pins.beside : pins.elsewhere).flatMap(({ first, last }) => {
    const [start, end] = [numbering.passagesOf(first)[0]?.start, numbering.passagesOf(last).at(-1)?.end];
    return start !== undefined && end !== undefined && start < end ? { start, end } : [];
  });
  const rank = ({ pinpoint, voice, doubts }: QuotationVerdict) =>
    8 * Number(pinpoint === 'MATCHES') +
    4 * Number(!isNotTheCourts(voice)) +
    2 * Number(!doubts?.length) +
    Number(voice === 'COURT') -
    Number(voice === 'HEADNOTE');
  const [best] = placesOf(copy, quotation, cited)
    .map((found) => verdictOn(copy, quotation, pins, found))
    .sort((a, b) => rank(b) - rank(a));
  if (best?.check === 'MATCHES') return best;
  if (clause !== undefined) return { check: 'NOT_CHECKED', reason: 'TOO_SHORT' };
  const noted = inFootnotes(copy, words, pins.beside);
  if (noted) return noted;
  const unread = copy.cut ? 'COPY_CUT' : isTranslation(words, flat.text) && 'TRANSLATED';
  if (unread && !best) return { check: 'NOT_CHECKED', reason: unread };
  if (likely === 'summary' && !best && !borrowsFrom(flat, words)) return undefined;
  const unfound = (reason: Unsettled): QuotationVerdict => ({ ...best, check: 'NOT_CHECKED', reason });
  if (uncertain) return unfound('SOURCE_UNCLEAR');
  // A block with no marks that is like no passage is a paraphrase. One that nearly matches was altered.
  if (!likely || (likely === 'block' && best)) return best ?? { check: 'DIFFERS' };
  return unfound(likely === 'brief' ? 'TOO_SHORT' : 'UNMARKED');
}

const isMostlyLatin = (text: string): boolean =>
  2 * text.replace(/[^a-z]/gi, '').length > text.replace(/\P{L}/gu, '').length;
const isTranslation = (quotation: string, judgment: string): boolean =>
  !isMostlyLatin(quotation) && isMostlyLatin(judgment.slice(0, SAMPLE));

function linesBefore({ text }: FlatText, start: number): { before?: string } {
  const lines = text.slice(Math.max(0, start - LINES_BEFORE), start);
  const before = excerpt(start > LINES_BEFORE ? lines.replace(/^\S*/, '…') : lines, LINES_BEFORE + 1);
  return before ? { before } : {};
}

/** A footnote has no paragraph, and does not show which opinion it belongs to. */
function inFootnotes({ footnotes }: Copy, words: string, pins: Pinpoint[]): QuotationVerdict | undefined {
  const found = locate(footnotes, words, []).find(({ changes }) => changes.length === 0);
  if (!found) return undefined;
  const passage = excerpt(contextOf(footnotes.text, found.start, found.end), 1200);
  const unplaced = pins.length > 0 && ({ pinpoint: 'NOT_ON_RECORD', reason: 'IN_FOOTNOTE' } as const);
  return { check: 'MATCHES', passage, voice: 'UNCLEAR', ...linesBefore(footnotes, found.start), ...unplaced };
}

/** An ellipsis can join the court's words to counsel's, so each part has its own speaker. */
function leastVoice(flat: FlatText, { start, end, omissions }: Alignment): { voice: Voice; start: number } {
  const gaps = omissions.filter(({ where }) => where === 'ellipsis').slice(0, MOST_CHANGES);
  const first = { start, voice: speakerAt(flat, { start, end }) };
  const later = gaps.map((gap) => ({ start: gap.end, voice: speakerAt(flat, { start: gap.end, end }) }));
  return [first, ...later].find(({ voice }) => isNotTheCourts(voice)) ?? first;
}

function verdictOn(copy: Copy, quotation: Quotation, pins: Pins, found: Alignment): QuotationVerdict {
  const { flat } = copy;
  const isLeftOut = (text: string) => found.omissions.some(({ words }) => words.includes(text));
  const numbers = flat
    .within(found)
    .flatMap(({ paragraph, text }) => (isLeftOut(text) ? [] : (paragraph ?? [])));
  const place = {
    passage: excerpt(contextOf(flat.text, found.start, found.end), 1200),
    ...(numbers.length > 0 && { paragraph: numbers[0] }),
  };
  if (found.changes.length > 0) {
    const changes = found.changes
      .slice(0, MOST_CHANGES)
      .map(({ quoted, source }) => ({ quoted: excerpt(quoted, 120), judgment: excerpt(source, 120) }));
    return { check: 'DIFFERS', ...place, changes };
  }
  const { voice, start } = leastVoice(flat, found);
  const pinned =
    pins.beside.length + pins.elsewhere.length > 0 && checkPinpoint(copy.numbering, pins, numbers);
  const label = pinned && pinned.pinpoint === 'MATCHES' && otherPart(copy.numbering, pins.beside, found);
  const { numbered } = quotation;
  // A court that quotes another judgment prints that one's number.
  const isMisnumbered =
    numbered &&
    copy.numbering.exists &&
    !numbers.includes(numbered) &&
    !flat.text.slice(Math.max(0, found.start - 12), found.start + 12).includes(`${numbered}.`);
  const cuts = tellingCuts(quotation.words, flat.text, found);
  return {
    check: 'MATCHES',
    ...place,
    ...pinned,
    doubts: [
      ...cuts.map((cut) => ({ kind: 'cut' as const, quotation, ...cut })),
      ...(label ? [{ kind: 'other_part' as const, label }] : []),
      ...(isMisnumbered ? [{ kind: 'other_number' as const, label: `${numbered}` }] : []),
    ],
    voice,
    ...(!['COURT', 'HEADNOTE', 'DISSENT'].includes(voice) && linesBefore(flat, start)),
  };
}

/**
 * A pinpoint that is not given for the quotation's very words may be for another point, and so can leave it in doubt
 * but never accuse it.
 */
function pinsOf(claims: TextClaims, quotation: Quotation): Pins {
  const own = paragraphPins({ pinpoints: quotation.pinpoints ?? [] });
  // A word or two may stand in many paragraphs, so they never show that the cited one is wrong.
  if (quotation.clause !== undefined) return { beside: [], elsewhere: own };
  if (own.length > 0) return { beside: own, elsewhere: [] };
  // The number that opens an extract is its pinpoint.
  if (quotation.numbered) return { beside: [], elsewhere: [] };
  const theirs = new Set(
    claims.quotations.flatMap(({ pinpoints = [] }) => pinpoints.map(({ start }) => start)),
  );
  const all = paragraphPins(claims);
  const isNear = (pin: Span) => Math.max(pin.start - quotation.end, quotation.start - pin.end) <= BESIDE;
  const mayBeMeant = all.some((pin) => !theirs.has(pin.start) && (!pin.uncertain || isNear(pin)));
  return { beside: [], elsewhere: mayBeMeant ? all : [] };
}

/** `numbers` are the paragraphs of the copy that the quotation runs through. */
function checkPinpoint(
  numbering: Numbering,
  { beside, elsewhere }: Pins,
  numbers: readonly number[],
): Pick<QuotationVerdict, 'pinpoint' | 'reason'> {
  const unsettled = (reason: Unsettled) => ({ pinpoint: 'NOT_ON_RECORD', reason }) as const;
  const covers = ({ first, last }: Pinpoint) => numbers.some((number) => first <= number && number <= last);
  const citedAnywhere = elsewhere.some(covers);
  if (beside.some(covers) || (beside.length === 0 && citedAnywhere)) return { pinpoint: 'MATCHES' };
  const last = numbers.at(-1);
  if (!numbering.exists || last === undefined) return unsettled('NO_NUMBERING');
  if (beside.every(({ uncertain }) => uncertain) || citedAnywhere) return unsettled('PINPOINT_APART');
  if (numbering.restarts) return unsettled('NUMBERING_RESTARTS');
  if (beside.some(({ text }) => /\b(?:SCC|AIR)\b/.test(text))) return unsettled('REPORTERS_NUMBERING');
  if (beside.some(({ first }) => numbering.runsTogether(last, first))) return unsettled('NUMBERING_GAP');
  return { pinpoint: 'DIFFERS' };
}
