import type { ParagraphCheck, QuotationCheck, Unsettled } from '#contracts';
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
import { withoutNoteMarks } from './note-marks.js';
import { Numbering } from './numbering.js';
import { otherPart, unnumberedParts } from './sub-paragraphs.js';
import { isNotTheCourts, voiceAt } from './voice.js';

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

/** A slice of a string keeps the whole of it alive, and a judgment can be megabytes long, so this copies. */
function excerpt(text: string, most: number): string {
  const letters = Array.from(oneLine(text.slice(0, 4 * most)));
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}

const paragraphPins = ({ pinpoints }: Pick<TextClaims, 'pinpoints'>): Pinpoint[] =>
  pinpoints.filter(({ unit }) => unit === 'paragraph');

/** The ends of a range stand for all of it. */
const paragraphNumbers = (claims: TextClaims): number[] =>
  ascending(paragraphPins(claims).flatMap(({ first, last }) => [first, last]));

export const needsText = (claims: TextClaims): boolean =>
  claims.quotations.length > 0 || paragraphPins(claims).length > 0;

export function uncheckedText(claims: TextClaims): TextChecks {
  const verdict = { check: 'NOT_CHECKED', reason: 'NO_TEXT' } as const;
  return {
    paragraphs: paragraphNumbers(claims).map((number) => ({ number, ...verdict })),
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
  const verdicts = claims.quotations.map((quotation, index): QuotationCheck & QuotationVerdict => ({
    text: excerpt(quotation.words, 600),
    ...(index < MOST_QUOTATIONS
      ? checkQuotation(copy, quotation, pinsOf(claims, quotation))
      : { check: 'NOT_CHECKED', reason: 'TOO_MANY' }),
  }));
  const quotations = verdicts.map(({ doubts, ...check }) => check);
  const paragraphs = paragraphNumbers(claims).map((number) => {
    const quoted = quotations.some(
      ({ pinpoint, paragraph }) => pinpoint === 'MATCHES' && paragraph === number,
    );
    return { number, ...(quoted ? { check: 'MATCHES' as const } : checkParagraph(copy, number)) };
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

function checkQuotation(copy: Copy, quotation: Quotation, pins: Pins): QuotationVerdict {
  const { flat, numbering } = copy;
  const cited = pins.beside.flatMap(({ first, last }) => {
    const [start, end] = [numbering.passagesOf(first)[0]?.start, numbering.passagesOf(last).at(-1)?.end];
    return start !== undefined && end !== undefined && start < end ? { start, end } : [];
  });
  const rank = ({ pinpoint, voice, doubts }: QuotationVerdict) =>
    8 * Number(pinpoint === 'MATCHES') +
    4 * Number(!isNotTheCourts(voice)) +
    2 * Number(!doubts?.length) +
    Number(voice === 'COURT') -
    Number(voice === 'HEADNOTE');
  const bare = withoutNoteMarks(quotation.words, copy.notes);
  const unmarked =
    bare === quotation.words ? [] : locate(flat, bare, cited).filter(({ changes }) => changes.length === 0);
  const [best] = (unmarked.length > 0 ? unmarked : locate(flat, quotation.words, cited))
    .map((found) => verdictOn(copy, quotation, pins, found))
    .sort((a, b) => rank(b) - rank(a));
  if (best?.check === 'MATCHES') return best;
  const reason = copy.cut ? 'COPY_CUT' : isTranslation(quotation.words, flat.text) && 'TRANSLATED';
  const unfound: Verdict = reason ? { check: 'NOT_CHECKED', reason } : { check: 'DIFFERS' };
  const untied = quotation.uncertain && ({ check: 'NOT_CHECKED', reason: 'SOURCE_UNCLEAR' } as const);
  return inFootnotes(copy, quotation.words, pins.beside) ?? untied ?? best ?? unfound;
}

const isMostlyLatin = (text: string): boolean =>
  2 * text.replace(/[^a-z]/gi, '').length > text.replace(/\P{L}/gu, '').length;
const isTranslation = (quotation: string, judgment: string): boolean =>
  !isMostlyLatin(quotation) && isMostlyLatin(judgment.slice(0, SAMPLE));

/** A footnote has no paragraph, and does not show which opinion it belongs to. */
function inFootnotes({ footnotes }: Copy, words: string, pins: Pinpoint[]): QuotationVerdict | undefined {
  const found = locate(footnotes, words, []).find(({ changes }) => changes.length === 0);
  const passage = found && excerpt(contextOf(footnotes.text, found.start, found.end), 1200);
  const unplaced = pins.length > 0 && ({ pinpoint: 'NOT_ON_RECORD', reason: 'IN_FOOTNOTE' } as const);
  return passage ? { check: 'MATCHES', passage, voice: 'UNCLEAR', ...unplaced } : undefined;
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
  const voice = voiceAt(flat, found);
  const lines = flat.text.slice(Math.max(0, found.start - LINES_BEFORE), found.start);
  const before = excerpt(found.start > LINES_BEFORE ? lines.replace(/^\S*/, '…') : lines, LINES_BEFORE + 1);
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
    ...(before && !['COURT', 'HEADNOTE', 'DISSENT'].includes(voice) && { before }),
  };
}

/** With no pinpoint of its own, a quotation takes those beside it, with no other quotation between. */
function pinsOf(claims: TextClaims, quotation: Quotation): Pins {
  const { quotations, mentions } = claims;
  const all = paragraphPins(claims);
  const own = paragraphPins({ pinpoints: quotation.pinpoints ?? [] });
  if (own.length > 0) return { beside: own, elsewhere: [] };
  if (quotations.length === 1 && mentions.length === 0) return { beside: all, elsewhere: [] };
  const beside = all.filter((pin) => {
    const [from, to] = pin.start < quotation.start ? [pin.end, quotation.start] : [quotation.end, pin.start];
    return to - from <= BESIDE && !quotations.some(({ start, end }) => from <= start && end <= to);
  });
  return { beside, elsewhere: all };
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
  if (beside.length === 0 || citedAnywhere) return unsettled('PINPOINT_APART');
  if (numbering.restarts) return unsettled('NUMBERING_RESTARTS');
  if (beside.some(({ text }) => /\b(?:SCC|AIR)\b/.test(text))) return unsettled('REPORTERS_NUMBERING');
  if (beside.some(({ first }) => numbering.runsTogether(last, first))) return unsettled('NUMBERING_GAP');
  return { pinpoint: 'DIFFERS' };
}
