import { cleanRunningText } from '#case-law/text/clean-text';
import { overlay, type Span } from '#case-law/text/patterns';
import { readPaper, type Paper } from '#case-law/text/paper';
import type { Reading } from '#documents/layout/reading';
import { findProvision, lookUp, partsOf, tableNumber } from '../tables/index.js';
import { isEnactment } from './act-names.js';
import { scan } from './scan.js';
import { Ties, type Tied } from './tie.js';

/** One mention of one provision. Its offsets are into the paper's text. */
export interface Cited extends Tied {
  /** As the tables spell it. A unit other than the Act's own is spelt out: `Rule 5`, `Article 137`. */
  section: string;
  /** Its Act's table is a table of this unit. */
  isTabled: boolean;
}

/** Most messages have no number, and the tables are not loaded for them. */
const SIGN_OF_PROVISION = /\p{Nd}|\bO(?:rder|\.)/iu;

/** "498(A)" and "120(b)" are how 498A and 120B are often typed, as is "243(k)". Section 294 of the IPC does have clauses. */
function lettered({ act, number }: Tied): string {
  const [, digits, letter = '', rest] = /^(\d+)\(([A-Za-z])\)(.*)/.exec(number) ?? [];
  if (!act || !digits || !findProvision(act.name, digits + letter)) return number;
  const isNoClause = /[^il]/.test(letter) && partsOf(act.name, digits)?.includes(letter) === false;
  const mayBe = /[A-Z]/.test(letter) || (act.name === 'IPC' && digits !== '294') || isNoClause;
  return mayBe ? `${digits}${letter}${rest}` : number;
}

/** The E of "Section 197 E CrPC" is a report's margin letter, unless the old or the new code has a 197E. */
function withoutStrayLetter({ act, number }: Tied): string {
  if (!act || !/^\d+ [A-H]\b/.test(number)) return number;
  const codes = [act.name, (act.replaces ?? act.replacedBy)?.act ?? act.name];
  const isStray = codes.every((code) => lookUp(code, number).kind === 'NO_SUCH_PROVISION');
  return isStray ? number.replace(/ [A-H]/, '') : number;
}

function toCited(tied: Tied): Cited {
  const { act, phrase } = tied;
  const number = tableNumber(lettered({ ...tied, number: withoutStrayLetter(tied) }));
  if (phrase.unit === 'order') return { ...tied, section: number, isTabled: act?.name === 'CPC' };
  if (phrase.unit === 'section' || phrase.unit === act?.unit)
    return { ...tied, section: number, isTabled: true };
  const unit = phrase.unit.charAt(0).toUpperCase() + phrase.unit.slice(1);
  return { ...tied, section: `${unit} ${number}`, isTabled: false };
}

function citedIn(paper: Pick<Paper, 'text' | 'paragraphs'>, isQuery: boolean): Cited[] {
  const scanned = scan(paper.text, isQuery);
  return scanned.phrases.length > 0 ? new Ties(paper, scanned).all().map(toCited) : [];
}

/** Every mention of a provision in a text, in order. */
export function readProvisions(input: string | Reading, isQuery = false): { paper: Paper; cited: Cited[] } {
  const hasAny = SIGN_OF_PROVISION.test(typeof input === 'string' ? input : input.text);
  const paper = readPaper(hasAny ? input : '');
  return { paper, cited: citedIn(paper, isQuery) };
}

const placeOf = ({ start, end }: Span): Span => ({ start, end });

/** The same for text that has no pages or footnotes to set apart, with each mention's place in that text. */
export function provisionsInPlainText(text: string, isQuery = false): { cited: Cited; place: Span }[] {
  const clean = cleanRunningText(text);
  const all = citedIn({ text: clean.text, paragraphs: [] }, isQuery);
  return all.map((cited) => ({ cited, place: placeOf(clean.excerpt(cited.phrase)) }));
}

/** Where a text names an enactment, each with the provision that stands beside the name. */
export function statutesIn(text: string): Span[] {
  const clean = cleanRunningText(text);
  const { phrases, names } = scan(clean.text);
  const named = phrases.filter(({ name }) => isEnactment(name));
  return overlay<Span>(named, names).map((span) => placeOf(clean.excerpt(span)));
}
