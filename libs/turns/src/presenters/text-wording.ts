// The terminal, the reports and the browser all load this file, so it imports no validator.
import type {
  Attention,
  AuditRow,
  Check,
  MatterCopy,
  ParagraphCheck,
  QuotationCheck,
  Unsettled,
  Voice,
} from '#contracts';
import { listed } from '../markdown.js';
import type { RowDetail } from './audit-wording.js';

export interface Sentence {
  text: string | undefined;
  attention: Attention;
}

const ATTENTION_OF: Readonly<Record<Check, Attention>> = {
  DIFFERS: 'DISCREPANCY',
  NOT_CHECKED: 'UNCONFIRMED',
  NOT_ON_RECORD: 'UNCONFIRMED',
  MATCHES: 'NONE',
};

const REASONS: Readonly<Record<Unsettled, string>> = {
  NO_TEXT: "I had no copy of the judgment's text",
  COPY_CUT: 'part of this copy is missing',
  TOO_MANY: 'this authority has too many quotations',
  NO_NUMBERING: 'this copy has no paragraph numbers to go by',
  NUMBERING_GAP: "this copy's numbering has a gap there",
  NUMBERING_RESTARTS: "this copy's numbering starts again with each opinion, and so is not the reporter's",
  REPORTERS_NUMBERING: "the reporter's numbering is cited, and this copy has the court's",
  IN_FOOTNOTE: 'this copy has it in a footnote',
  TRANSLATED: 'it is not in English, and may be a translation',
  SOURCE_UNCLEAR: 'I cannot tell whether the paper means them as a quotation from this case',
  TOO_SHORT: 'They are too few to show a misquotation',
  UNMARKED: "They have no quotation marks, and may be the paper's own summary",
  PINPOINT_APART: 'the paragraph may be cited for another point',
};

/** For these reasons, words that were looked for and not found are no discrepancy. */
const UNFOUND: readonly Unsettled[] = ['SOURCE_UNCLEAR', 'TOO_SHORT', 'UNMARKED'];
const MOST_WORDS_SHOWN = 14;

/** Each ends the sentence "The quotation is in this copy". */
const VOICES: Readonly<Record<Voice, readonly [Attention, string]>> = {
  COURT: ['NONE', ", in the court's own words"],
  EARLIER_JUDGMENT: ['NONE', ', where the court is quoting an earlier judgment'],
  UNCLEAR: ['NONE', '. I cannot tell whose words they are: read the lines before them'],
  COURT_BELOW: ['UNCONFIRMED', " as what another court held, and not as this court's holding"],
  ARGUMENT: ['UNCONFIRMED', " as counsel's argument or a party's case, and not as the court's holding"],
  DISSENT: ['UNCONFIRMED', " in a dissent, and not in the court's holding"],
  HEADNOTE: ['UNCONFIRMED', " only in the headnote, which is the editors' and not the court's"],
};

const because = (reason: Unsettled | undefined): string => (reason ? `: ${REASONS[reason]}` : '');

function paragraphSentence({ check, reason, voice }: ParagraphCheck, numbers: readonly number[]): Sentence {
  const list = listed(numbers.map(String));
  const which = `${numbers.length > 1 ? 'paragraphs' : 'paragraph'} ${list}`;
  if (voice === 'DISSENT') return { text: `This copy has ${which} in a dissent.`, attention: 'UNCONFIRMED' };
  if (reason === 'SOURCE_UNCLEAR') {
    const text = `This copy has no ${which}, and the paper does not clearly say that this case is meant.`;
    return { text, attention: 'UNCONFIRMED' };
  }
  const text = {
    MATCHES: `This copy has ${which}.`,
    DIFFERS: `This copy has no ${which}.`,
    NOT_ON_RECORD: reason
      ? `I could not check ${which}${because(reason)}.`
      : `This copy's numbering is missing or broken, so ${which} could not be checked.`,
    NOT_CHECKED: `I did not check ${which}${because(reason)}.`,
  }[check];
  return { text, attention: ATTENTION_OF[check] };
}

/** A change can be anywhere in a quotation, so both its ends are shown. */
function shortened(text: string): string {
  const words = text.replace(/[.,;]$/, '').split(' ');
  const half = MOST_WORDS_SHOWN / 2;
  return (
    words.length > MOST_WORDS_SHOWN + 1 ? [...words.slice(0, half), '…', ...words.slice(-half)] : words
  ).join(' ');
}

function unfoundSentence({ text, passage }: QuotationCheck, reason: Unsettled): Sentence {
  const like = reason === 'TOO_SHORT' ? " in a sentence like the paper's" : '';
  const result = passage ? 'the nearest passage has other words' : `did not find those words${like}`;
  return {
    text: `I looked for “${shortened(text)}” in this copy, and ${result}. ${REASONS[reason]}.`,
    attention: 'UNCONFIRMED',
  };
}

function quotationSentences(quotation: QuotationCheck, subject: string): Sentence[] {
  const { check, passage, reason, voice, pinpoint, paragraph } = quotation;
  if (reason && UNFOUND.includes(reason)) return [unfoundSentence(quotation, reason)];
  if (check !== 'MATCHES') {
    const fault = passage ? 'differs from this copy' : 'is not in this copy';
    const text = `${subject} ${check === 'DIFFERS' ? fault : `was not checked${because(reason)}`}.`;
    return [{ text, attention: ATTENTION_OF[check] }];
  }
  const [attention, whose] = voice ? VOICES[voice] : (['NONE', ''] as const);
  const found = { text: `${subject} is in this copy${whose}.`, attention };
  if (!pinpoint || pinpoint === 'MATCHES') return [found];
  const text =
    paragraph === undefined
      ? `${subject} could not be placed in the cited paragraph${because(reason)}.`
      : `${subject} is in paragraph ${paragraph}, and not in the paragraph cited${because(reason)}.`;
  return [{ text, attention: ATTENTION_OF[pinpoint] }, found];
}

/** What the judgment's text showed of each paragraph and quotation, with nothing said twice. */
export function textSentences(row: AuditRow): Sentence[] {
  const { paragraphs = [], quotations = [], matter_copy, status } = row;
  const kindOf = ({ check, reason, voice }: ParagraphCheck) => `${check} ${reason} ${voice}`;
  const numbersLike = (each: ParagraphCheck) =>
    paragraphs.filter((other) => kindOf(other) === kindOf(each)).map(({ number }) => number);
  const subject = quotations.length > 1 ? 'A quotation' : 'The quotation';
  const sentences = [
    ...paragraphs.map((each) => paragraphSentence(each, numbersLike(each))),
    ...quotations.flatMap((each) => quotationSentences(each, subject)),
  ];
  if (matter_copy) {
    const proves = status === 'FOUND_IN_SOURCE' ? '' : ', which does not show that the case exists';
    sentences.push({ text: `The copy is from this matter's own documents${proves}.`, attention: 'NONE' });
  }
  return [...new Map(sentences.map((sentence) => [sentence.text, sentence])).values()];
}

export const quoted = (label: string, text: string | undefined): RowDetail[] =>
  text ? [{ label, text, quoted: true }] : [];

function quotationDetails(quotation: QuotationCheck, several: boolean): RowDetail[] {
  const { text, check, reason, passage, paragraph, before, changes = [] } = quotation;
  const isUnfound = check === 'DIFFERS' || (reason !== undefined && UNFOUND.includes(reason));
  if (check !== 'MATCHES' && !isUnfound) return [];
  const place = paragraph === undefined ? '' : `, paragraph ${paragraph}`;
  const changed = changes.map(({ quoted, judgment }) => {
    if (!judgment) return `adds “${quoted}”`;
    return quoted ? `has “${quoted}” for “${judgment}”` : `leaves out “${judgment}”`;
  });
  // With several quotations, the row's sentence cannot say which result belongs to which.
  const verdict = several && quotation.voice ? quotationSentences(quotation, 'It') : [];
  return [
    ...quoted('Quoted', isUnfound ? text : undefined),
    ...quoted('Lines before', before),
    ...quoted(check === 'MATCHES' ? `In context${place}` : `Nearest passage${place}`, passage),
    ...(changed.length > 0 ? [{ label: 'Changed', text: `The quotation ${changed.join('; ')}.` }] : []),
    ...(verdict.length > 0
      ? [{ label: 'That quotation', text: verdict.map(({ text }) => text).join(' ') }]
      : []),
  ];
}

function copyDetail({ name, first_page: first, last_page: last }: MatterCopy): RowDetail {
  const pages = last > first ? `pages ${first} to ${last}` : `page ${first}`;
  return { label: "Matter's copy", text: `${name}, ${pages}` };
}

export function textDetails({ paragraphs = [], quotations = [], matter_copy: copy }: AuditRow): RowDetail[] {
  return [
    ...(copy ? [copyDetail(copy)] : []),
    ...paragraphs
      .filter(({ number }) => !quotations.some(({ paragraph }) => paragraph === number))
      .flatMap(({ number, passage }) => quoted(`Paragraph ${number}`, passage)),
    ...quotations.flatMap((each) => quotationDetails(each, quotations.length > 1)),
  ];
}
