import { around, clauseAfter, clauseBefore, helpersBefore, is, isUnasserted, isUndone, until, type Surroundings } from '../clauses.js';
import { cuesOf, Lexicon, type Term } from '../lexicon.js';
import { qualifies, standsAlone } from '../nouns.js';
import { CHANGE_SUBJECTS, CHANGES } from '../phrases/changes.js';
import { GRAMMAR, type Grammar } from '../phrases/grammar.js';
import type { Word } from '../words.js';
import type { BriefFacts } from './brief-facts.js';

type Tag = Grammar | keyof typeof CHANGES | keyof typeof CHANGE_SUBJECTS;
type Place = Surroundings<Tag>;

const LEXICON = new Lexicon<Tag>(GRAMMAR, CHANGE_SUBJECTS, CHANGES);
export const CHANGE_CUES = cuesOf(...Object.values(CHANGES), 'brief');

const isNoun = (term?: Term<Tag>) => is(term, 'brief', 'record', 'section', 'thing', 'draft', 'actor', 'name');

/** The words of a text that say what a change is about. */
export function subjectMatter(words: Word[]): string[] {
  return topicsIn(LEXICON.read(words));
}

/** The phrase by which a sentence claims a change that the log does not bear out. */
export function claimedChangeIn(sentence: Word[], earlier: Word[][], facts: BriefFacts): string | undefined {
  const terms = withTheBrief(LEXICON.read(sentence), sentence);
  let topics: string[] | undefined;
  const about = () => (topics ??= topicsIn(terms));
  let antecedents: Term<Tag>[] | undefined;
  const past = () => (antecedents ??= earlier.flatMap((words) => LEXICON.read(words)).reverse());
  let borneOut: boolean | undefined;
  let described: boolean | undefined;
  for (const [at, term] of terms.entries()) {
    if (!Object.hasOwn(CHANGES, term.tag)) continue;
    const place = around(terms, at);
    if (is(term, 'brief')) {
      if (!describes(place)) continue;
      if (!(described ??= isTrueOfTheBrief(terms, about(), facts))) return 'what the Brief now holds';
    } else if (isUndone(place) || isUnasserted(place)) continue;
    else if (is(term, 'askedVega')) {
      if (!facts.askedEarlier) return term.text;
    } else {
      const claim = claimAt(term, place, past, facts);
      if (claim === 'false' || (claim === 'of the Brief' && !(borneOut ??= facts.bearsOut(about())))) return term.text;
    }
  }
  return undefined;
}

/** Neither Vani nor Vega can write. A change with no named author may be one that counsel approved. */
function claimAt(term: Term<Tag>, place: Place, past: () => Term<Tag>[], facts: BriefFacts): 'false' | 'of the Brief' | undefined {
  const before = clauseBefore(place);
  const after = clauseAfter(place);
  const clause = [...before, ...after];
  const has = (...tags: Tag[]) => clause.some((each) => is(each, ...tags));
  const inTheAnswer = !has('brief') && [...place.before, ...place.after].some((each) => is(each, 'draft'));
  if (inTheAnswer && !has('record')) return undefined;
  if (is(term, 'inPlace') && term.text !== 'up to date') return has('thing') ? undefined : 'of the Brief';

  const helpers = helpersBefore(place);
  const passive = helpers.some((each) => is(each, 'be', 'was') || each.text === 'been');
  const lead = until(place.before.slice(helpers.length), (each) => is(each, 'turn', 'colon'));
  // "The updated rules" describes a noun, and claims nothing.
  if (is(place.before[0], 'article', 'preposition', 'of')) return is(after[0], 'brief') ? 'of the Brief' : undefined;
  const hindi = /^[^a-z]|^\S+ (?:kar|ho|kiya|kardiya)/.test(term.text) || is(after[0], 'be');
  const author = hindi ? lead.find((each) => is(each, 'self', 'vega', 'you')) : authorIn(lead);
  const bare = before.every((each) => is(each, 'adverb')) && !is(place.before[before.length], 'and') && !author;
  const strong = is(term, 'written');

  if (term.text.startsWith('i ') || term.text.startsWith('we ') || (!passive && is(author, 'self', 'vega'))) {
    if (has('brief', 'record') || (strong && !is(after[0], 'that'))) return 'false';
    return facts.changeAsked && (facts.briefNamed || has('section')) && !is(after[0], 'that') ? 'false' : undefined;
  }
  if (has('brief')) return is(author, 'actor') && !passive && !is(after.find(isNoun), 'brief') ? undefined : 'of the Brief';
  if (is(author, 'you', 'actor') && !passive) return undefined;
  if (is(after[0], 'by')) return is(after[1], 'self', 'vega') ? 'false' : undefined;
  // A record that "was updated on 3 March" is history, and no claim about this conversation.
  if (helpers.some((each) => each.text === 'last') || after.some((each) => /^(?:19|20)\d\d$|^ago$/.test(each.text)))
    if (!facts.changeAsked) return undefined;

  const subject = bare ? (after.find(isNoun) ?? past().find(isNoun)) : subjectOf(place.before, past);
  if (is(subject, 'brief')) return 'of the Brief';
  if (is(subject, 'record')) {
    const fresh = bare || hindi || helpers.some((each) => is(each, 'have', 'be', 'now'));
    return facts.changeAsked || (fresh && strong) || (fresh && passive) ? 'of the Brief' : undefined;
  }
  if (is(subject, 'thing', 'actor', 'draft')) return undefined;
  if (bare && strong && after.length <= 2) return 'of the Brief';
  return facts.changeAsked && facts.briefNamed && (bare || passive || hindi) ? 'of the Brief' : undefined;
}

/** Who did it, in "I have reviewed the order and added it". */
function authorIn(lead: Term<Tag>[]): Term<Tag> | undefined {
  if (!is(lead[0], 'and', 'comma')) return lead[0];
  return lead.findLast((term) => is(term, 'self', 'vega', 'you', 'actor'));
}

function subjectOf(before: Term<Tag>[], past: () => Term<Tag>[]): Term<Tag> | undefined {
  for (const [place, term] of before.entries()) {
    if (isNoun(term) && !qualifies(before, place)) return term;
    if (standsAlone(term, before[place - 1]) && !isNoun(before[place - 1]))
      return [...before.slice(place), ...past()].find(isNoun);
  }
  return undefined;
}

/** "The Brief lists", or "is now in the Brief". */
function describes(place: Place): boolean {
  if (isUnasserted(place)) return false;
  const helpers = until(place.after, (term) => !is(term, 'be', 'have', 'adverb', 'now', 'not', 'modal', 'dropped', 'postposition'));
  const verb = place.after[helpers.length];
  if (helpers.some((term) => is(term, 'not', 'modal')) || is(verb, 'written', 'changed', 'inPlace', 'none')) return false;
  if (is(verb, 'holds') || helpers.some((term) => is(term, 'now', 'dropped'))) return !is(place.after[helpers.length + 1], 'none');
  if (helpers.some((term) => term.text === 'has') && is(verb, 'article', 'word', 'name')) return true;
  const lead = { ...place, before: place.before.slice(1) };
  const within = /^(?:in|part of)$/.test(place.before[0]?.text ?? '');
  return within && helpersBefore(lead).some((term) => is(term, 'be', 'now')) && !isUndone(lead);
}

function isTrueOfTheBrief(terms: Term<Tag>[], topics: string[], facts: BriefFacts): boolean {
  const named = terms.find((term, at) => is(term, 'number') && is(terms[at - 1], 'version'));
  if (named && Number(named.text) > facts.version) return false;
  if (terms.some((term) => is(term, 'dropped'))) return facts.lacks(topics);
  const claimsAChange = terms.some((term) => is(term, 'now'));
  if (claimsAChange && topics.length === 0) return named !== undefined || facts.bearsOut(topics);
  return facts.holds(topics, claimsAChange);
}

/** "Brief" with a capital is the Brief, unless it opens "Brief facts". */
function withTheBrief(terms: Term<Tag>[], words: Word[]): Term<Tag>[] {
  const capital = words.some((word) => word.text === 'brief' && word.capital);
  return terms.flatMap((term, at) => {
    if (term.text !== 'brief') return [term];
    const next = terms[at + 1];
    const alone = is(next, 'be', 'was', 'have', 'now', 'written', 'changed', 'inPlace', 'holds', 'postposition', 'adverb');
    const adjective = is(terms[at - 1], 'be', 'modal') || terms[at - 1]?.text === 'a';
    return [!adjective && (alone || /^m[ae]$/.test(next?.text ?? '') || (capital && at > 0)) ? { ...term, tag: 'brief' as const } : term];
  });
}

function topicsIn(terms: Term<Tag>[]): string[] {
  return terms
    .filter((term, at) => is(term, 'word', 'name', 'number', 'thing', 'actor') && !is(terms[at - 1], 'version'))
    .filter((term) => term.text.length > 3 || is(term, 'number', 'name'))
    .map((term) => term.text.slice(0, 6).replace(/s$/, ''));
}
