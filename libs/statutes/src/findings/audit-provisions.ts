import { groupBy } from '#case-law/text/group-by';
import type { Paper } from '#case-law/text/paper';
import type { ProvisionFacts, ProvisionRow } from '#contracts';
import type { Reading } from '#documents/layout/reading';
import { readProvisions, type Cited } from '../reading/read-provisions.js';
import type { Phrase } from '../reading/scan.js';
import { keyOfLaw } from '../reading/tie.js';
import { findProvision, namesakesOf, wholeOf, type Act, type ProvisionRef } from '../tables/index.js';
import { describesOther, inOtherCode } from './other-code.js';
import { withPart } from './part.js';
import { found, mixUpWith, notCovered, standingOf } from './standing.js';
import { wordsBeside, type Beside } from './subject.js';
import { allFall, datesIn } from './text-dates.js';

const NEARBY = 1500;
const SENTENCE = 200;
/** The number that opens a footnote which no mark was found for. A paragraph's has a stop after it. */
const NOTE_NUMBER = /^\d{1,2}(?= ?[\p{Lu}(])/gmu;
const AN_EVENT = /\b(?:FIR|F\.I\.R|incident|occurre|committed)/i;

const keyOfRef = ({ act, section }: ProvisionRef): string => `${act} ${wholeOf(section)}`;
const isNamed = ({ name }: Cited): boolean => name !== undefined && name.kind !== 'back-reference';

function whyUntied(cited: Cited): string {
  if (cited.name?.kind === 'known') return `“${cited.name.words}” is the name of more than one Act.`;
  return isNamed(cited)
    ? 'Vani has no table of that enactment.'
    : 'The text does not settle which Act is meant.';
}

type Mentions = [Cited, ...Cited[]];

/** The finding for all the mentions of one provision, and the mention that shows it. */
interface Judged {
  facts: ProvisionFacts & Pick<ProvisionRow, 'act_as_typed'>;
  shown: Cited;
}

/** Judges each provision by the tables, and by the words and dates around it. */
class Findings {
  private readonly dates: string[];
  private readonly citedHere: ReadonlySet<string>;
  private readonly noteNumbers: ReadonlySet<string>;
  private readonly neighbours: Map<Phrase, { from: number; to: number }>;

  constructor(
    private readonly text: string,
    all: Cited[],
  ) {
    this.dates = datesIn(text);
    this.noteNumbers = new Set(text.match(NOTE_NUMBER));
    this.citedHere = new Set(
      all.flatMap(({ act, section }) => (act ? keyOfRef({ act: act.name, section }) : [])),
    );
    const phrases = [...new Set(all.map(({ phrase }) => phrase))];
    this.neighbours = new Map(
      phrases.map((phrase, at) => [
        phrase,
        { from: phrases[at - 1]?.end ?? 0, to: phrases[at + 1]?.start ?? text.length },
      ]),
    );
  }

  of(mentions: Mentions): Judged {
    const [first] = mentions;
    const { act, section } = first;
    const named = mentions.filter(({ isInferred }) => !isInferred);
    const shown = named[0] ?? first;
    if (!act) {
      const typed = isNamed(shown) && { act_as_typed: shown.name?.words };
      return { shown, facts: { ...notCovered(undefined, section, whyUntied(first)), ...typed } };
    }
    if (!first.isTabled)
      return { shown, facts: notCovered(act, section, 'Vani has a table only of its sections.') };
    const facts = standingOf(act, section);
    if (facts.finding === 'NO_SUCH_PROVISION') {
      const marked = this.withoutNoteMark(act, section);
      if (marked) {
        const reason = `The ${act.name} has no such provision. It may be ${marked} with a footnote’s number stuck to it.`;
        return { shown, facts: { ...notCovered(act, section, reason), attention: 'UNCONFIRMED' } };
      }
      const sure = named.find((mention) => !this.mayBeOfAnotherAct(mention, act));
      const reason = `The ${act.name} has no such provision, but another Act may be meant.`;
      return sure ? { shown: sure, facts } : { shown, facts: notCovered(undefined, section, reason) };
    }
    return this.mixUp(act, facts, named) ?? { shown, facts: withPart(act, this.withDates(facts, mentions)) };
  }

  /**
   * Plain text loses a footnote's raised type. "Section 999" is doubted only if the text has a note 9 or
   * cites 99, but "Section 1381" always is, since no tabled Act comes near four digits.
   */
  private withoutNoteMark(act: Act, section: string): string | undefined {
    if (!/^\d+$/.test(section)) return undefined;
    return [section.slice(0, -1), section.slice(0, -2)].find((shorter) => {
      const mark = section.slice(shorter.length);
      const isCited = shorter.length > 1 && this.citedHere.has(`${act.name} ${shorter}`);
      const isLikely = isCited || shorter.length > 2 || this.noteNumbers.has(mark);
      return isLikely && !mark.startsWith('0') && findProvision(act.name, shorter);
    });
  }

  private around({ start, end }: Phrase, reach: number): string {
    return this.text.slice(Math.max(0, start - reach), end + reach);
  }

  /** "Section 561A CrPC" beside a case of 1960 is of the Code of 1898. "Sections 307 and 25 Arms Act" drops a name. */
  private mayBeOfAnotherAct({ phrase, name, number }: Cited, act: Act): boolean {
    const isPenal = findProvision('IPC', number) && phrase.unit === 'section';
    const isLast = number === phrase.numbers.at(-1) && (phrase.name?.end ?? 0) <= phrase.end;
    if (!isLast && isPenal && !inOtherCode(act, number)) return true;
    const namesakes = name?.kind === 'known' && !name.year ? [...name.acts, ...namesakesOf(act)] : [];
    const earlier = namesakes.find(({ year }) => year < act.year);
    const years = this.around(phrase, NEARBY).match(/\b1[89]\d\d\b/g) ?? [];
    if (!earlier) return false;
    return (
      /^\d+[A-Z]/.test(number) ||
      years.some((year) => earlier.year <= Number(year) && Number(year) < act.year)
    );
  }

  private beside(phrase: Phrase): Beside {
    const { from = 0, to = 0 } = this.neighbours.get(phrase) ?? {};
    const [, gloss] = /\(([\p{L}\s-]{4,})\)/u.exec(this.text.slice(phrase.start, phrase.name?.start)) ?? [];
    if (gloss && phrase.numbers.length === 1) return wordsBeside(gloss, 0, 0, 0, gloss.length);
    return wordsBeside(this.text, from, phrase.start, phrase.end, to);
  }

  private mixUp(act: Act, facts: ProvisionFacts, named: Cited[]) {
    const own = findProvision(act.name, facts.section);
    const other = inOtherCode(act, facts.section);
    if (!own || !other) return undefined;
    if (act.replacedBy && allFall('before', act.replacedBy.on, this.dates)) return undefined;
    const meant = other.counterparts.map(({ section }) => wholeOf(section));
    const shown = named.find(
      (mention) =>
        !mention.phrase.numbers.some((number) => meant.includes(wholeOf(number))) &&
        describesOther(mention, own, other, this.beside(mention.phrase)),
    );
    return shown && { shown, facts: { ...facts, ...found('SUBJECT_DIFFERS'), ...mixUpWith(other) } };
  }

  /** An old code still governs what was done before it was replaced, and counsel who gives both numbers knows. */
  private withDates(facts: ProvisionFacts, mentions: Cited[]): ProvisionFacts {
    const day = facts.finding === 'REPLACED' ? facts.replaced?.on : undefined;
    if (!day || facts.counterparts.some((ref) => this.citedHere.has(keyOfRef(ref)))) return facts;
    const isOfLaterEvent = ({ phrase }: Cited) => {
      const words = this.around(phrase, SENTENCE);
      return AN_EVENT.test(words) && allFall('after', day, datesIn(words));
    };
    const isLate = allFall('after', day, this.dates) || mentions.slice(0, 3).some(isOfLaterEvent);
    return isLate ? { ...facts, attention: 'UNCONFIRMED' } : facts;
  }
}

function toRow(paper: Paper, findings: Findings, mentions: Mentions): ProvisionRow {
  const { facts, shown } = findings.of(mentions);
  const placed = (phrase: Phrase) => {
    const { start, end } = paper.excerpt(phrase);
    return { start, end, page: paper.pageAt(phrase.start) };
  };
  const [{ text }, words] = [paper.excerpt(shown.phrase), paper.wordsAt(shown.phrase)];
  return {
    text,
    ...(words !== text && { words }),
    ...placed(shown.phrase),
    ...facts,
    ...(facts.act && shown.isInferred && { inferred: true }),
    mentions: [...new Set(mentions.map(({ phrase }) => phrase))].map(placed),
  };
}

const keyOf = (each: Cited): string => `${isNamed(each) || each.act ? keyOfLaw(each) : ''} ${each.section}`;
const byProvision = (cited: Cited[]): Mentions[] => [...groupBy(cited, keyOf).values()];

/** A row for each provision that a text cites, in order of first mention. `onPage` chooses among its pages. */
export function auditProvisions(input: string | Reading, onPage?: (page: number) => boolean): ProvisionRow[] {
  const { paper, cited } = readProvisions(input);
  if (cited.length === 0) return [];
  const findings = new Findings(paper.text, cited);
  const isChosen = ({ phrase }: Cited) =>
    !onPage || [phrase.start, phrase.end - 1].map(paper.pageAt).some(onPage);
  return byProvision(cited.filter(isChosen)).map((mentions) => toRow(paper, findings, mentions));
}

/** The findings for what is typed into a search box, such as "438 crpc". */
export function provisionsAskedFor(query: string): Judged['facts'][] {
  const { paper, cited } = readProvisions(query, true);
  const findings = new Findings(paper.text, cited);
  return byProvision(cited).map((mentions) => findings.of(mentions).facts);
}
