import { partiesOf } from '../names/compare-names.js';
import { type Party, readParty } from '../names/party.js';
import { groupBy } from '../text/group-by.js';
import { lettersOf, outside, type Span } from '../text/patterns.js';
import { aliasesOf, aliasKey } from './aliases.js';
import {
  citedApart,
  couldBeOne,
  type Decision,
  markUnsure,
  nameOf,
  pointsBack,
  sharesCitation,
  spellingsOf,
} from './decision.js';
import type { Mention } from './find-mentions.js';
import { VERSUS } from './found-name.js';
import { listKeys, meantInList } from './listed-decisions.js';
import { readOrdinal, withOrdinal } from './ordinals.js';
import {
  closenessOf,
  differsInAnInitial,
  differsInAWord,
  isRespelt,
  mayRepeat,
  namesAgree,
  nameKeys,
  nearlyAgree,
  saysNoMore,
} from '../names/same-name.js';

/** Only the latest decisions under a key are compared, which keeps a text of near-namesakes linear. */
const MOST_COMPARED = 8;
const MOST_CITATIONS = 12;
const MOST_SPELLINGS = 3;
const A_PAGE = 2500;
const AND_OTHERS = / ?(?:and|&) ?(?:ors|anr|others|another)\b/gi;
const BETWEEN_SHORT_FORMS = /, | and (?!ors|anr|others|another)|(?<=^\p{L}+ing) (?=\S+ )/iu;
/** Words that a short form can take in by mistake, as in "Upholding Tarun Bose (supra)". */
const PROSE = / \p{Ll}+$|^(?:\p{L}+ing|Indeed|Instead|Yet|Next|.*Court)$/u;

const citationKeys = ({ citations }: Decision): string[] =>
  citations.flatMap(({ parts }) =>
    parts ? `${parts.reporter} ${parts.year ?? parts.volume} ${parts.page}` : [],
  );

const wordsOfName = (decision: Decision): string[] =>
  nameOf(decision).replace(VERSUS, ' ').replace(AND_OTHERS, '').split(' ').map(lettersOf);

/** Spacing is the first thing that a copy loses: "Stateof Maharashtra". */
const lettersOfName = (decision: Decision): string => wordsOfName(decision).join('');

/** One name is the other, or the end of it. */
function endsAlike(ours: Decision, theirs: Decision): boolean {
  const [short = [], long = []] = [ours, theirs]
    .map(wordsOfName)
    .sort((a, b) => a.join('').length - b.join('').length);
  return long.some((_, from) => long.slice(from).join('') === short.join(''));
}

/** One citation under two names, or two places in one reporter, may hide a false authority: each keeps its row. */
function isSame(known: Decision, next: Decision): boolean {
  const names = [known.parties ?? [], next.parties ?? []] as const;
  if (sharesCitation(known, next))
    return (
      names.some(({ length }) => length === 0) ||
      nearlyAgree(...names) ||
      namesAgree(...names) ||
      endsAlike(known, next)
    );
  return (
    couldBeOne(known, next) &&
    (spellingsOf(known).some((each) => namesAgree(each, names[1]) || isRespelt(each, names[1])) ||
      (names[1].length === 2 && lettersOfName(known) === lettersOfName(next)))
  );
}

/** "Shamrao V Patil (supra)" reads as two parties, and may be one. */
function asOneParty({ mentions: [first], citations }: Decision): Party[] {
  const name = first?.name?.text ?? '';
  return citations.length === 0 && /\sV\.?\s/.test(name) && !name.match(VERSUS) ? [readParty(name)] : [];
}

/** The one case that a careless name can mean. "A and B (supra)" goes with B, if A is known too. */
function meantBy(
  printed: string,
  next: Decision,
  candidates: Decision[],
  covering: Decision[],
): Decision | undefined {
  const [{ name } = {}, parties = []] = [next.mentions[0], next.parties];
  if (!name || next.citations.length > 0) return undefined;
  const possible = candidates.filter((each) => couldBeOne(each, next));
  const covered = possible.filter((each) => covering.includes(each));
  if (next.number)
    return covered.find((each) =>
      each.number
        ? each.number === next.number && nearlyAgree(parties, each.parties ?? [])
        : each.citations.length === 0 && mayRepeat(parties, each.parties ?? [], false),
    );
  const whole = possible.filter((each) => namesAgree(asOneParty(next), each.parties ?? []));
  if (whole.length > 0 || name.slight) return likeliest(whole, next);
  const fit = (loosely: boolean): Decision[] =>
    covered.filter((each) => spellingsOf(each).some((known) => mayRepeat(parties, known, loosely)));
  const closely = fit(false);
  const fitting = closely.length === 0 && pointsBack(printed, next) ? fit(true) : closely;
  const [first] = fitting;
  if (first)
    return fitting.every((each) => each === first || namesAgree(each.parties ?? [], first.parties ?? []))
      ? likeliest(fitting, next)
      : undefined;
  if (parties.length > 1) return undefined;
  const named = name.text
    .split(BETWEEN_SHORT_FORMS, MOST_COMPARED)
    .filter((part, at, all) => at === all.length - 1 || !PROSE.test(part))
    .map((part) => possible.find((each) => namesAgree(partiesOf(part), each.parties ?? [])));
  return named.every(Boolean) ? named.at(-1) : undefined;
}

function absorb(known: Decision, next: Decision): Decision {
  const { parties = [] } = next;
  // `readParty` remembers, so the same spelling is the same object.
  const isNew = spellingsOf(known).every((each) => parties.some((party, side) => party !== each[side]));
  if (isNew && parties.length === 2 && next.citations.length > 0)
    known.spellings = [...(known.spellings ?? []), parties].slice(0, MOST_SPELLINGS);
  known.mentions.push(...next.mentions);
  if ((next.parties?.length ?? 0) > (known.parties?.length ?? 0)) known.parties = next.parties;
  const fresh = next.citations.filter((each) => !sharesCitation(known, { ...next, citations: [each] }));
  known.citations = [...known.citations, ...fresh].slice(0, MOST_CITATIONS);
  known.place = Math.min(known.place, next.place);
  known.court ??= next.court;
  known.year ??= next.year;
  known.number ??= next.number;
  known.ordinal ??= next.ordinal;
  known.listed ??= next.listed;
  return known;
}

/** A name, with the citations that its footnote or the word "respectively" gives it. */
function statements(printed: string, mentions: Mention[]): Decision[] {
  const tied = groupBy(
    mentions,
    (mention) => mention.tie ?? (mention.name ? mention : (mention.annotates ?? mention)),
  );
  return [...tied.values()].map((group, place) =>
    group
      .map((mention): Decision => ({
        ...mention,
        place,
        number:
          mention.case_number &&
          printed.slice(mention.case_number.start, mention.case_number.end).replace(/\D/g, ''),
        mentions: [mention],
        ...(mention.name && readOrdinal(mention.name.text)),
      }))
      .reduce(absorb),
  );
}

/** A number supports two parties, but not the kind of proceeding in "Calendar Case in CC No. 4 of 2017". */
const isSlight = ({ mentions, citations, number, parties = [] }: Decision): boolean =>
  citations.length === 0 && !(number && parties.length > 1) && mentions.every(({ name }) => name?.slight);

/** Full names with citations are joined first, as a short form can come before the name that it stands for. */
const vagueness = ({ parties, citations }: Decision): number =>
  (parties?.length === 2 ? 0 : 2) + (citations.length > 0 ? 0 : 1);

/** Whether a decision was cited within about a page before a mention. */
function isInHand({ mentions }: Decision, { mentions: [next] }: Decision): boolean {
  const at = next?.start ?? 0;
  return mentions
    .slice(0, MOST_CITATIONS)
    .some(({ start, unsure }) => !unsure && start < at && at - start < A_PAGE);
}

/** After two decisions between the same parties, "A (supra)" goes with the later-named, and may mean the other. */
function markNamesake(next: Decision, known: Decision, candidates: Decision[]): void {
  if (next.citations.length > 0 || (next.number ?? next.ordinal)) return;
  const rival = candidates.find(
    (each) =>
      citedApart(each, known) &&
      couldBeOne(each, next) &&
      isInHand(each, next) &&
      namesAgree(each.parties ?? [], known.parties ?? []),
  );
  if (rival) for (const mention of next.mentions) mention.namesake = rival.mentions[0];
}

/** A short form means the case that it fits best, and of several the one that was introduced most recently. */
function likeliest(candidates: Decision[], next: Decision): Decision | undefined {
  if (candidates.length < 2) return candidates[0];
  const cited = candidates.find((each) => sharesCitation(each, next));
  if (cited) return cited;
  const fits = candidates.map((each) => closenessOf(next.parties ?? [], each.parties ?? []));
  const closest = Math.max(...fits);
  const best = candidates.filter((_, at) => fits[at] === closest).sort((a, b) => b.place - a.place);
  const chosen = best.find(({ place }) => place < next.place) ?? best.at(-1);
  if (best.every((each) => each === chosen || namesAgree(each.parties ?? [], chosen?.parties ?? [])))
    return chosen;
  const [inHand, rival] = best.filter((each) => isInHand(each, next));
  if (inHand && !rival) return inHand;
  // A report's editors list what the court itself relies on, and not what its extracts cite.
  const [listed, other] = best.filter((each) => each.listed);
  if (listed && !other) return listed;
  markUnsure(next);
  return chosen;
}

/** A bare name with a wrong word before "supra", or with a wrong initial where the paper has the right one twice. */
function misprintOf(printed: string, next: Decision, candidates: Decision[]): Decision | undefined {
  if (next.citations.length > 0 || next.number) return undefined;
  const isRepeated = ({ mentions }: Decision): boolean =>
    mentions.slice(0, MOST_CITATIONS).filter(({ name }) => name).length > 1;
  const [known, rival] = candidates.filter((each) => {
    const names = [next.parties ?? [], each.parties ?? []] as const;
    const isNear =
      (pointsBack(printed, next) && differsInAWord(...names)) ||
      (each.citations.length > 0 && differsInAnInitial(...names) && isRepeated(each));
    return isNear && couldBeOne(each, next);
  });
  if (!known || rival) return undefined;
  markUnsure(next);
  return known;
}

/** Whether a check of the known decision's name is also a check of the next one's. */
const covers = (known: Decision, next: Decision): boolean =>
  lettersOfName(known) === lettersOfName(next) || saysNoMore(next.parties ?? [], known.parties ?? []);

/**
 * The known decision that a statement is about, by the surest rule that gives one. Only one name of a row is
 * checked, so a word that differs passes for a misprint in a court's text alone.
 */
function decisionOf(
  printed: string,
  next: Decision,
  filed: Decision[],
  byCourt: boolean,
): Decision | undefined {
  const candidates = withOrdinal(next, filed);
  const covering = byCourt || isSlight(next) ? candidates : candidates.filter((each) => covers(each, next));
  const same = covering.filter((each) => isSame(each, next));
  const ofOneYear = same.filter((each) => !citedApart(each, next));
  return (
    likeliest(byCourt && ofOneYear.length === 0 ? same : ofOneYear, next) ??
    meantBy(printed, next, candidates, covering) ??
    (byCourt ? meantInList(printed, next, candidates) : undefined) ??
    misprintOf(printed, next, covering)
  );
}

/** Groups mentions that are in reading order by their decision, in order of first mention. */
export function joinMentions(printed: string, mentions: Mention[], byCourt: Span[]): Mention[][] {
  const others = new Set(outside(mentions, byCourt));
  const decisions = new Map<Mention, Decision>();
  const filed = new Map<string, Decision[]>();
  const aliases = new Map<string, Decision | undefined>();
  for (const next of statements(printed, mentions).sort((a, b) => vagueness(a) - vagueness(b))) {
    const keys = new Set([
      ...citationKeys(next),
      ...nameKeys(next.parties ?? []),
      ...nameKeys(asOneParty(next)),
      ...listKeys(next),
    ]);
    const candidates = [...new Set([...keys].flatMap((key) => filed.get(key) ?? []))];
    const called = aliases.get(aliasKey(nameOf(next)));
    const known =
      called && (sharesCitation(called, next) || couldBeOne(called, next))
        ? called
        : decisionOf(printed, next, candidates, !next.mentions.some((each) => others.has(each)));
    if (!known && isSlight(next)) continue;
    if (known && known !== called)
      markNamesake(
        next,
        known,
        candidates.filter((each) => each !== known),
      );
    const decision = known ? absorb(known, next) : next;
    for (const mention of next.mentions) decisions.set(mention, decision);
    // A name that is given to two decisions tells neither.
    for (const alias of next.mentions.flatMap((mention) => aliasesOf(printed, mention)))
      aliases.set(alias, aliases.has(alias) && aliases.get(alias) !== decision ? undefined : decision);
    for (const key of keys) {
      const rest = (filed.get(key) ?? []).filter((each) => each !== decision);
      filed.set(key, [decision, ...rest].slice(0, MOST_COMPARED));
    }
  }
  const kept = mentions.filter((mention) => decisions.has(mention));
  return [...groupBy(kept, (mention) => decisions.get(mention)).values()];
}
