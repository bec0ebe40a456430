import { anyOf, matchAt, overwrite, pattern, type Span } from '../text/patterns.js';
import { sentencesOf } from '../text/sentences.js';
import { DEPARTS } from './attribution.js';
import { type Describing, type Description, findDescribing } from './description.js';
import type { Mention } from './find-mentions.js';

/**
 * `uncertain` means that the words may describe another decision: the one appealed from, or a later one. A court
 * is `below` when the paper tells what it did as part of the case's story.
 */
export type Described = Description & { words: string; uncertain?: true; below?: true };

/** In characters, on each side of a mention. */
const REACH = 220;
/** The same, for the later sentences that go on about a case. */
const DISCUSSION = 1200;
/** Stands for describing words, so that the patterns below need only know what joins them. */
const MASK = '\u0004';
const SIGN_OF_DESCRIPTION =
  /bench|judges?\b|justice|coram|(?:high|supreme|apex) court|\d{4}|\d[./-]\d\d|J\b|CJI|\b(?:[DFC]\.?B|HC)\b/i;

const A_DECISION = /judge?ment|decision|ruling|verdict|pronouncement|authority|order|opinion|precedent/;
const DATE_LABEL = pattern('i')`date\sof\s${A_DECISION}|d\.?o\.?[jd]\b\.?`;
const DECIDED = /decided|delivered|rendered|pronounced|passed|given|handed\sdown|authored|written|penned/;
/** The words that can join one description to the next without turning to another subject. */
const JOINING = pattern('i')`
  ${DATE_LABEL}|${A_DECISION}|${DECIDED}|;(?=\s${MASK})|in(?=\sits\s)|on(?=[\s:]+${MASK})|hon['’]?ble|as\s(?:he|she|(?:his|her)\slordship)\sthen\swas|india|
  ${anyOf(`a an the this that its their his her of by vide per and for through with dated date dt view expressed taken honourable learned
    bench court coram comprising consisting composed headed presided led over speaking writing delivering sitting
    majority unanimous unanimously leading concurring dissenting landmark recent celebrated said lordship strong being then`)}`;
const STEP = pattern('i')`[\s,:()[\]-]|${MASK}|${JOINING}(?![a-z])`;
const RUN = pattern('i')`${STEP}*`;
const RUN_AHEAD = pattern('iy')`${RUN}`;
const RUN_BEHIND = pattern('iy')`(?<=(?<![a-z])(?<run>${RUN}))`;
const HOLDS = pattern('i')`
  (?:(?:has|have|was\spleased\sto)\s)?(?:\w+ly\s)?
  (?:held|holds?|observed?|ruled|opined|settled|settles|laid\sdown|explained|reiterated|declared|clarified|decided|said|stated)\b`;
const IN = pattern(
  'i',
)`(?:\b(?:${HOLDS}|has|have|ha[sd]\s(?:the\s|an\s)?occasion\sto\s[^,;]{1,80}),?\s)?\bin\s(?:the\s(?:\w+\s)?(?:case|matter)\sof\s|re:?\s)?$`;
/** The describing words are the subject of this verb, and not a thing that the case spoke of. */
const ACTS = pattern(
  '',
)`^(?:${HOLDS}|(?:(?:has|have|\w+ly)\s)?(?:[a-z]+ed|took|taken|found|made|dealt|struck|wrote)\b)`;
const A_DECISION_NAMELY =
  /(?<=judge?ment|decision|ruling)(?:,|\sof|,?\s(?:namely|viz\.?|titled),?)\s$|(?<=\bdecided)\s$/i;
/** "In A, …" at the head of a clause. In "Doubting the view in A, …" what follows is another decision's. */
const OPENS_A_CLAUSE = /(?:^|[,;:.)]|\b(?:that|and|but|as|because|since|thus|again|further))\s*$/i;
/** What is said of the case itself, straight after its name. */
const APPOSITION = pattern('i')`
  ^[\s,-]*(?:[([]|(?:which\s)?(?:is|was|being)\s(?=an?\s|${DECIDED})|where(?:in)?\b|in\swhich\b|(?=${DECIDED}|${DATE_LABEL}|per\b|dated\b|an?\s(?:\w+\s)?${MASK}+[\s-](?:bench\s)?${A_DECISION}|an?\s${A_DECISION}))`;
const POINTS_BACK = pattern('i')`
  ^(?:(?:In\s)?(?:That|This|The\s(?:afore)?said)\s(?!order)(?:${A_DECISION}|case)\b(?:\s(?:is|was)\s(?=an?\s|${DECIDED}))?|
  (?:The\s(?:${A_DECISION}|case)|It|That|This)\s(?:is|was)\s(?=an?\s|${DECIDED})|The\s${A_DECISION}(?=,\s${DECIDED})|(?=Being\san?\s))`;
/** After these, "the said judgment" and "the Bench" may be another's. */
const TURNS_AWAY = /\b(?:impugned|this (?:Hon\S+ )?Court|present case|instant case)\b/i;
/** "The learned Single Judge in A" may be the one who heard that case first. */
const THE_FIRST_BENCH = /\bthe\s(?:learned\s|ld\.\s|hon\S+\s)?(?:single|division|full|two|2)\b/i;
/** The case only led to that bench or court, or came from it. */
const ELSEWHERE_BEFORE =
  /\b(?:to|before|from|against|than|impugned|challenged?|aside|(?:up)?held|revers\w+|affirm\w+|overrul\w+|follow\w+|until|unlike)\s*$/i;
/** A reference is cited by the decision that answered it as often as by its own. */
const REFERS = /\b(?:referred|reference(?:\smade)?)\s*$/i;
/** What a court below does, in the story of the case. */
const NARRATES = pattern('i')`
  ^(?:had(?!\s${HOLDS})|was(?!\s(?:pleased|of\sthe))|were|whose|['’]s|dismissed|allowed|rejected|refused|declined|granted|quashed|convicted|acquitted|set\saside|upheld|affirmed|reversed)\b`;
const ON_APPEAL =
  /\b(?:appeal\w*|revers\w+|affirm\w+|uph[eo]ld\w*|set\saside|impugned|challeng\w+|review\w*|recall\w*|SLP|special\sleave|referred|reference\sto|to\sthe\s(?:Supreme|Apex)\sCourt)\b/i;
const DATED = /[\s,(]*(?:(?:on|dated|dt|of)[\s:]*)+$/;
const DATES_A_DECISION = pattern(
  'i',
)`(?:${A_DECISION}|${DECIDED})(?:\s(?:of|by)\s[^,;]*|\s${MASK}+)?${DATED}|^[\s,(]*dated\s$|${DATE_LABEL}[\s:-]*$`;
const DATES_A_COURT = pattern('i')`(?:${MASK}|bench|court|^)${DATED}`;
const NAMES_A_DECIDER = pattern('i')`${A_DECISION}|${DECIDED}|court|bench`;
const ANOTHER_DECISION = pattern(
  'i',
)`^[\s,]*(?:the|an?)\s(?:(?!by\b|vide\b|its\b|court\b)[^,])*?\b${A_DECISION}`;
/** Whatever else the sentence names is what the court spoke of. */
const HAS_A_SUBJECT = /^\W*(?:the|this)\s(?:\S+\s){0,2}Court\s(?:[a-z]+ed|held|took|said)\b/i;
const OF_ANOTHER = /^\W*(?:\w+\s){0,2}in\s(?:the\s\w+\sof\s)?$/i;

const sentencesIn = (text: string): string[] => sentencesOf(text.replace(/\bdt\./gi, 'dt '));
const isUndated = ({ kind }: Described): boolean => kind !== 'date';
/** A High Court, its benches and its dates are also those of the court below. */
const mayBeBelow = (words: string): boolean =>
  /High Court|H\.?C\b|Single|Division|Full/i.test(words) && !/(?:Supreme|Apex) Court/.test(words);
const doubted = (each: Described): Described => ({ ...each, uncertain: true });
/** Of a court below, only the name can be compared: the judgment should speak of it. */
const courtsBelow = (said: Described[]): Described[] =>
  said.flatMap((each) => (each.kind === 'court' ? { ...each, below: true } : []));

/** The words on one side of a mention, up to the next mention or the end of the sentence. */
class Side {
  readonly found: Describing[];
  readonly masked: string;

  constructor(readonly text: string) {
    this.found = SIGN_OF_DESCRIPTION.test(text) ? findDescribing(text) : [];
    this.masked = overwrite(text, this.found, MASK);
  }

  runFrom(start: number): Span {
    return { start, end: start + (matchAt(RUN_AHEAD, this.masked, start)?.[0].length ?? 0) };
  }

  runUpTo(end: number): Span {
    return { start: end - (matchAt(RUN_BEHIND, this.masked, end)?.groups?.run?.length ?? 0), end };
  }

  /** A date counts only as a decision's, and an order may be any one of the case's many. */
  within({ start, end }: Span, isSure: (description: Description) => boolean): Described[] {
    return this.found
      .filter((each) => each.start >= start && each.end <= end)
      .flatMap((each) =>
        each.says.flatMap((description) => {
          const lead = this.masked.slice(start, each.start);
          const isDate = description.kind === 'date';
          const isDecisions = isDate && DATES_A_DECISION.test(lead);
          if (isDate && !isDecisions && description.day.length > 7 && !DATES_A_COURT.test(lead)) return [];
          const sure = isSure(description) && (!isDate || (isDecisions && !/\border\b/i.test(lead)));
          const words = this.text.slice(each.start, each.end);
          return { ...description, words, ...(!sure && { uncertain: true as const }) };
        }),
      );
  }
}

/** "The judgment dated … of a Constitution Bench in A". */
function leadingTo(before: Side, after: Side, isOnAppeal: boolean): Described[] {
  const link = IN.exec(before.masked) ?? A_DECISION_NAMELY.exec(before.masked);
  if (!link) return [];
  const run = before.runUpTo(link.index);
  const lead = before.masked.slice(0, run.start);
  const words = before.masked.slice(run.start, run.end);
  const isElsewhere = REFERS.test(lead) || (ELSEWHERE_BEFORE.test(lead) && !/^\s*by\b/i.test(words));
  // In "It was heard by a Full Bench, in A the Court said" the bench is another clause's.
  const isLoose = isElsewhere || (/\w/.test(lead) && /^[^,]*,\s*$/.test(words));
  if (
    /\b(?:to|(?<!\b(?:came|come|arose)\s(?:\w+\s){0,3})before|impugned)\s*$/i.test(lead) &&
    !/^\s*the\s(?:judge?ment|decision)/i.test(words)
  )
    return [];
  const own = before.text.slice(run.start, run.end);
  const isFirstBench =
    THE_FIRST_BENCH.test(own) || (mayBeBelow(own) && NARRATES.test(after.text.replace(/^\W+/, '')));
  const said = before.within(
    run,
    ({ kind }) =>
      !isLoose &&
      !(isFirstBench && kind !== 'court') &&
      !(isOnAppeal && (kind === 'court' || kind === 'date')),
  );
  // In "He was released on 2 May 2019 in A" the date is the verb's.
  return /\w/.test(lead) && !NAMES_A_DECIDER.test(before.text.slice(run.start))
    ? said.filter(isUndated)
    : said;
}

/** "A, a decision of three Judges", and "In A, the Court, speaking through X, J., held". */
function following(before: Side, after: Side, isOnAppeal: boolean, endsAtMention: boolean): Described[] {
  const apposition = APPOSITION.exec(after.masked);
  const link = IN.exec(before.masked);
  const isTopic = link && OPENS_A_CLAUSE.test(before.masked.slice(0, link.index));
  if (!apposition && !isTopic) return [];
  const run = after.runFrom(apposition?.[0].length ?? 0);
  const rest = after.masked.slice(run.end);
  const isClosed = apposition && !/wh(?:ere|ich$)/i.test(apposition[0]);
  const bracket = isClosed && /[([]$/.test(apposition[0]) && !isTopic ? after.masked.search(/[)\]]/) : -1;
  if (bracket >= 0) return after.within({ ...run, end: Math.min(run.end, bracket) }, () => true);
  if (endsAtMention && OF_ANOTHER.test(rest)) return [];
  const words = after.text.slice(run.start, run.end);
  // In "In A, a Full Bench ruling was explained" no comma closes the words, so they are the next verb's subject.
  const isSubject = isTopic && /^an?\s[^,]*$/i.test(words);
  if (isClosed) return after.within(run, () => !isOnAppeal && !isSubject);
  const isBelow = mayBeBelow(words);
  if (isBelow && NARRATES.test(rest)) return courtsBelow(after.within(run, () => false));
  // In "In A, the Constitution Bench decision was explained" the decision is an earlier one.
  if (ANOTHER_DECISION.test(after.masked.slice(run.start, run.end))) return [];
  const isDecider = /Court|Bench/i.test(words);
  const acts = isDecider ? ACTS.test(rest) : rest.search(HOLDS) === 0 || /speaking|writing/.test(words);
  const said = after.within(run, () => acts && !isBelow && !isOnAppeal);
  return isDecider || acts ? said : said.filter(isUndated);
}

/** A bench or judge anywhere else in a sentence that names no other case. */
function strays(side: Side): Described[] {
  return side.found.flatMap((each) => {
    const run = { start: side.runUpTo(each.start).start, end: side.runFrom(each.end).end };
    const words = side.text.slice(run.start, run.end);
    const isElsewhere =
      ELSEWHERE_BEFORE.test(side.masked.slice(0, run.start)) ||
      mayBeBelow(words) ||
      /larger/i.test(words) ||
      /^(?:had|['’]s|in\b)/.test(side.masked.slice(run.end));
    return isElsewhere
      ? []
      : side.within(each, () => false).filter(({ kind }) => kind === 'bench' || kind === 'judge');
  });
}

/** "That judgment was delivered by …", and "The Bench, per X, J., held", in a sentence that names no case. */
function goingOn(sentence: string): Described[] {
  const side = new Side(sentence);
  const opening = POINTS_BACK.exec(sentence);
  const run = side.runFrom(opening?.[0].length ?? 0);
  const [words, rest] = [sentence.slice(0, run.end), sentence.slice(run.end)];
  if (/^in\b/.test(rest)) return [];
  const said = side.within(run, () => false);
  if (opening) return mayBeBelow(words) && NARRATES.test(rest) ? courtsBelow(said) : said;
  // "A Full Bench" is a new one, and a High Court's judges are not those who heard its appeal.
  const isNew = /^An?\s/.test(words) && !/\btherein\b/.test(rest);
  if (!isNew && mayBeBelow(words)) return rest.search(HOLDS) === 0 ? courtsBelow(said) : [];
  if (isNew || HAS_A_SUBJECT.test(sentence)) return [];
  return [...(/\b(?:its|vide) judge?ment\b/.test(words) ? said : []), ...strays(side)];
}

/** What the sentences after a mention's own say, until the paper turns to another case or to its own. */
function inDiscussion(text: string, from: number, ceiling: number): Described[] {
  const to = Math.min(ceiling, from + DISCUSSION);
  const own = text.slice(from, to).replace(/[“"][^”"]*?(\.?)(?:[”"]|$)/g, '_$1');
  if (!SIGN_OF_DESCRIPTION.test(own)) return [];
  // The last sentence is the next mention's, or is cut short.
  const later = sentencesIn(`case${own}A`).slice(1, to < text.length ? -1 : undefined);
  const turn = later.findIndex((sentence) => TURNS_AWAY.test(sentence) && !POINTS_BACK.test(sentence));
  return later.slice(0, turn < 0 ? undefined : turn).flatMap(goingOn);
}

function describedAt(text: string, mention: Mention, floor: number, ceiling: number): Described[] {
  const [from, to] = [Math.max(floor, mention.start - REACH), Math.min(ceiling, mention.end + REACH)];
  if (!SIGN_OF_DESCRIPTION.test(text.slice(from, to))) return [];
  // A word stands in for the mention, so that a full stop next to it is read as one.
  const earlier = sentencesIn(`${text.slice(from, mention.start)}A`);
  const later = sentencesIn(`case${text.slice(mention.end, to)}`);
  const before = new Side(earlier.at(-1)?.slice(0, -1) ?? '');
  const after = new Side(later[0]?.slice(4).split(/[“"]/, 1)[0] ?? '');
  const inside = new Side(
    text.slice(mention.name?.start === mention.start ? mention.name.end : mention.start, mention.end),
  );
  const isOnAppeal = ON_APPEAL.test(`${before.text} ${after.text.split(/\bthat\b/, 1)[0]}`);
  const endsAtMention = later.length === 1 && to === ceiling && to < text.length;
  const startsAtMention = earlier.length === 1 && from === floor && from > 0;
  const isNameLast = mention.name && mention.name.start > mention.start;
  const tied = [
    ...(isNameLast ? [] : inside.within({ start: 0, end: Infinity }, () => true)),
    ...leadingTo(before, after, isOnAppeal),
    ...following(before, after, isOnAppeal, endsAtMention),
  ];
  const isAlone = !startsAtMention && !endsAtMention && !DEPARTS.test(before.text);
  const loose = isAlone && !HAS_A_SUBJECT.test(after.text) ? [before, after].flatMap(strays) : [];
  return [...tied, ...loose];
}

/**
 * What the words around each mention say of its date, court, bench and judges. The mentions are in text order.
 * The same parties come before several benches, so only words beside a citation surely describe that decision.
 */
export function describedIn(text: string, mentions: readonly Mention[]): Map<Mention, Described[]> {
  const annotated = new Set(
    mentions.flatMap(({ annotates, citations }) => (citations.length > 0 && annotates) || []),
  );
  return new Map(
    mentions.map((mention, at) => {
      const ceiling = mentions[at + 1]?.start ?? text.length;
      const said = [
        ...describedAt(text, mention, mentions[at - 1]?.end ?? 0, ceiling),
        ...inDiscussion(text, mention.end, ceiling),
      ];
      const isCited = (mention.citations.length > 0 || annotated.has(mention)) && !mention.unsure;
      return [mention, isCited ? said : said.map(doubted)];
    }),
  );
}
