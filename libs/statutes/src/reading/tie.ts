import type { Paper } from '#case-law/text/paper';
import { groupBy } from '#case-law/text/group-by';
import { lettersOf, pattern } from '#case-law/text/patterns';
import { lastAtMost } from '#documents/layout/running-text';
import { findAct, findProvision, wholeOf, tableNumber, type Act } from '../tables/index.js';
import type { ActName } from './act-names.js';
import { readDefinitions } from './definitions.js';
import { READ_WITH } from './number-list.js';
import { areJoined, type Phrase, type Scanned } from './scan.js';
import { chooseAct } from './shared-names.js';

/** One number of a phrase, with the law that it belongs to. */
export interface Tied {
  phrase: Phrase;
  number: string;
  /** Absent when the text does not settle it, or the table of Acts lacks it. */
  act?: Act;
  /** The name by which it was tied. */
  name?: ActName;
  /** No name stood beside it, so its Act comes from elsewhere in the text. */
  isInferred: boolean;
}

type Law = Pick<Tied, 'act' | 'name'>;

const NEARBY = 400;
const CODE = /code|sanhita|संहिता|p\.?\s?c\b|bns/i;
const RULES = /rules|regulations/i;
const ONLY_READ_WITH = pattern('i')`^,?\s${READ_WITH}\s?$`;

/** The criminal codes are cited together, so a text that names one may leave the other unsaid. */
const PENAL_CODES = ['IPC', 'BNS'];
const PROCEDURAL_CODES = ['CrPC', 'BNSS', 'IEA', 'BSA', 'CPC', 'Limitation Act', 'General Clauses Act'];
const OF_AN_OFFENCE =
  /\b(?:offen[cs]e|punish|convict|charge[ds]?\b|FIR\b|registered|guilt|sentence|acquit|case\b|crime)/i;
const OF_PROCEDURE =
  /\b(?:application|petition|statement|notice|bail|examin|power|report|presum|proceeding|record)/i;

/** What else has articles, and what else has orders. */
const RIVALS = {
  article:
    /limitation|time-barred|schedule|convention|treaty|covenant|declaration|DTAA|agreement|contract|association|deed|model law|charter/i,
  order: /Court Rules|Side Rules|standing order/i,
};

/** The same for every name of one law. */
export const keyOfLaw = ({ act, name }: Law): string => act?.name ?? lettersOf(name?.words ?? '');

const keyOfNumber = ({ phrase, number }: Tied): string => `${phrase.unit} ${wholeOf(tableNumber(number))}`;
const has = (act: Act | undefined, number: string): act is Act =>
  act !== undefined && findProvision(act.name, number) !== undefined;
const nounOf = ({ words }: ActName): string =>
  RULES.test(words) ? 'rules' : CODE.test(words) ? 'code' : 'act';
const isConstitution = (name: ActName): boolean => /constitution|संविधान/i.test(name.words);
const yearsOf = (name: ActName): number[] =>
  name.year ? [name.year] : name.kind === 'known' ? name.acts.map((act) => act.year) : [];

function soleOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item | undefined {
  return new Set(items.map(keyOf)).size === 1 ? items[0] : undefined;
}

/** In "Order 39 Rule 1 read with Section 151 CPC" the last name serves both, and not so after "Article 226". */
function canShare(phrase: Phrase, next: Phrase, name: ActName): boolean {
  const isCpc = name.kind === 'known' && name.acts.some((act) => act.name === 'CPC');
  return phrase.unit === next.unit || (isCpc && ['section', 'order'].includes(phrase.unit));
}

function withSharedNames(text: string, phrases: Phrase[]): Phrase[] {
  const shared = [...phrases];
  for (let index = shared.length - 2; index >= 0; index--) {
    const [phrase, next] = [shared[index], shared[index + 1]];
    const name = next?.name;
    if (!phrase || phrase.name || !name || name.start < next.start + 1) continue;
    if (areJoined(text, phrase, next) && canShare(phrase, next, name)) shared[index] = { ...phrase, name };
  }
  return shared;
}

/** Ties each number to its Act. A wrong Act is worse than none, so each rule asks for a single answer. */
export class Ties {
  private readonly text: string;
  private readonly phrases: Phrase[];
  private readonly names: ActName[];
  private readonly defined;
  private readonly named: ReadonlySet<Act>;
  /** The first name of each law that has sections. */
  private readonly laws: ActName[];
  /** Those of them that each short name can mean. */
  private readonly fitting = new Map<string, ActName[]>();

  constructor(paper: Pick<Paper, 'text' | 'paragraphs'>, { phrases, names }: Scanned) {
    this.text = paper.text;
    this.phrases = withSharedNames(paper.text, phrases);
    this.defined = readDefinitions(paper, names);
    this.names = names.filter((name) => !isConstitution(name));
    this.named = new Set(
      names.flatMap((name) => (name.kind === 'known' && name.acts.length === 1 ? name.acts : [])),
    );
    const byLaw = groupBy(this.names, (name) => keyOfLaw(this.lawOf(this.defined(name) ?? name, '', name)));
    this.laws = [...byLaw.values()].flatMap((same) => same.find((name) => name.year) ?? same.slice(0, 1));
  }

  /** In text order. A clause of a contract or another paper is left out. */
  all(): Tied[] {
    const direct = this.phrases.flatMap((phrase) =>
      phrase.numbers.map((number) => this.byName(phrase, number)),
    );
    const isSettled = ({ name }: Tied) => name !== undefined && name.kind !== 'back-reference';
    const settled = new Map(
      [...groupBy(direct.filter(isSettled), keyOfNumber)].map(([key, same]) => [key, soleOf(same, keyOfLaw)]),
    );
    const all: Tied[] = [];
    let lastArticle: Tied | undefined;
    for (const tied of direct) {
      if (isSettled(tied) && tied.phrase.unit === 'article') lastArticle = tied;
      const key = keyOfNumber(tied);
      const law = isSettled(tied)
        ? undefined
        : settled.has(key)
          ? settled.get(key)
          : this.infer(tied, all.at(-1), lastArticle);
      const fits = law?.name === undefined || !tied.name || this.canMean(tied.name, law.name);
      all.push(law && fits ? { ...tied, act: law.act, name: law.name, isInferred: true } : tied);
    }
    return all.filter(({ name }) => name?.kind !== 'paper');
  }

  private nearby({ start, end }: { start: number; end: number }): string {
    return this.text.slice(Math.max(0, start - NEARBY), end + NEARBY);
  }

  private lawOf(name: ActName, number: string, place: { start: number; end: number }): Law {
    if (name.kind !== 'known') return { name };
    return { name, act: chooseAct(name.acts, number, { named: this.named, nearby: this.nearby(place) }) };
  }

  private byName(phrase: Phrase, number: string): Tied {
    const { name } = phrase;
    if (!name) return { phrase, number, isInferred: false };
    const defined = this.defined(name);
    const isPlain = name.kind === 'known' && name.acts.length === 1;
    const earlier = defined || name.kind !== 'back-reference' ? undefined : this.earlierName(name);
    const law = this.lawOf(isPlain ? name : (defined ?? earlier ?? name), number, phrase);
    return { phrase, number, ...law, isInferred: earlier !== undefined && !name.year };
  }

  private canMean(short: ActName, full: ActName): boolean {
    if (/\b(?:old|new|repealed|amending)\b/i.test(short.words)) return false;
    if (short.year) return yearsOf(full).includes(short.year);
    return /thereof|ibid/i.test(short.words) || nounOf(short) === nounOf(full);
  }

  /** What "the said Act", "the 1996 Act" or "the Code" means in a text that has not defined it. */
  private earlierName(short: ActName): ActName | undefined {
    if (/said|same|thereof|ibid|उक्त/i.test(short.words)) {
      const last = this.names[lastAtMost(this.names, ({ start }) => start, short.start)];
      if (last && short.start - last.end < NEARBY && this.canMean(short, last)) return last;
    }
    const fitting = this.fitting.get(short.words) ?? this.laws.filter((name) => this.canMean(short, name));
    this.fitting.set(short.words, fitting);
    const [first, second] = fitting;
    if (!first || second || !(short.year || first.start < short.start)) return undefined;
    if (first.kind !== 'known' || !short.year) return first;
    return { ...first, acts: first.acts.filter((act) => act.year === short.year) };
  }

  /** The Act of a number that the text nowhere puts beside a name. It must be in that Act's table. */
  private infer({ phrase, number, name }: Tied, last?: Tied, lastArticle?: Tied): Law | undefined {
    if (name && !(phrase.unit === 'order' && name.words === 'Code')) return undefined;
    if (phrase.unit === 'article' || phrase.unit === 'order') {
      const act = findAct(phrase.unit === 'article' ? 'Constitution' : 'CPC');
      const hasRival =
        RIVALS[phrase.unit].test(this.nearby(phrase)) ||
        (phrase.unit === 'article' && lastArticle !== undefined && lastArticle.act !== act);
      return !hasRival && (number.includes('Rule') || has(act, number)) ? { act } : undefined;
    }
    if (phrase.unit !== 'section') return undefined;
    const isReadWith =
      last?.phrase.unit === 'section' &&
      phrase.start - last.phrase.end < 25 &&
      ONLY_READ_WITH.test(this.text.slice(last.phrase.end, phrase.start));
    if (isReadWith && has(last.act, number)) return last;
    const [sole, another] = this.laws;
    const law = sole && !another ? this.lawOf(sole, number, phrase) : undefined;
    return has(law?.act, number) && this.suits(law.act, phrase) ? law : undefined;
  }

  private suits(act: Act, { start }: Phrase): boolean {
    const before = this.text.slice(Math.max(0, start - 60), start);
    if (PROCEDURAL_CODES.includes(act.name)) return !OF_AN_OFFENCE.test(before);
    return !PENAL_CODES.includes(act.name) || !OF_PROCEDURE.test(before);
  }
}
