import {
  around,
  clauseAfter,
  clauseBefore,
  helpersBefore,
  is,
  isPassive,
  isUnasserted,
  isUndone,
  until,
  type Surroundings,
} from '../clauses.js';
import { cuesOf, type Term } from '../lexicon.js';
import { qualifies, standsAlone } from '../nouns.js';
import { CHANGES } from '../phrases/changes.js';
import type { Word } from '../words.js';
import type { BriefFacts } from './brief-facts.js';
import { changeTerms, topicsIn, type ChangeTag } from './change-terms.js';

type Place = Surroundings<ChangeTag>;
type Part = Term<ChangeTag>;

/** Neither Vani nor Vega can write. A change with no named author may be one that counsel approved. */
type Claim = 'none' | 'by_us' | 'by_nobody';

export const CHANGE_CUES = cuesOf(...Object.values(CHANGES), 'brief');

const isNoun = (term?: Part) => is(term, 'brief', 'record', 'section', 'thing', 'draft', 'actor', 'name');
const isNow = (term: Part) => /^(?:now|ab|अब)$/.test(term.text);

/** The phrase by which a sentence claims a change that the log does not bear out. */
export function claimedChangeIn(sentence: Word[], earlier: Word[][], facts: BriefFacts): string | undefined {
  const terms = changeTerms(sentence);
  let antecedents: Part[] | undefined;
  const past = () => (antecedents ??= earlier.flatMap(changeTerms).reverse());
  const isFalse = (term: Part, place: Place): boolean => {
    if (isUnasserted(place)) return false;
    if (is(term, 'brief')) return describes(place) && !isTrueOfTheBrief(statementAt(place), facts);
    if (isUndone(place)) return false;
    if (is(term, 'done')) return facts.changeAsked && facts.briefNamed && clauseBefore(place).length <= 3;
    if (is(term, 'askedVega')) return !facts.askedEarlier;
    const claim = claimAt(term, place, past, facts);
    return claim === 'by_us' || (claim === 'by_nobody' && !facts.bearsOut(topicsIn(statementAt(place))));
  };
  return terms.find((term, at) => Object.hasOwn(CHANGES, term.tag) && isFalse(term, around(terms, at)))?.text;
}

function claimAt(term: Part, place: Place, past: () => Part[], facts: BriefFacts): Claim {
  const clause = [...clauseBefore(place), ...clauseAfter(place)];
  const names = (...tags: ChangeTag[]) => clause.some((each) => is(each, ...tags));
  const [next] = place.after;
  const ofTheAnswer = [...place.before, ...place.after].some((each) => is(each, 'draft'));
  if (ofTheAnswer && !names('brief', 'record')) return 'none';
  if (is(term, 'inPlace')) return names('thing') ? 'none' : 'by_nobody';
  // "It is changed when you approve" tells how, and not that.
  if (is(place.before[0], 'be') && clauseAfter(place).some((each) => is(each, 'unsure'))) return 'none';
  // "The updated rules" describes a noun.
  if (is(place.before[0], 'article', 'preposition', 'of')) return is(next, 'brief') ? 'by_nobody' : 'none';

  const author = is(term, 'changing') ? term : authorOf(term, place);
  if (is(author, 'self', 'vega', 'changing')) {
    if (names('brief', 'record')) return 'by_us';
    const asAsked = is(author, 'vega')
      ? is(next, 'pronoun')
      : facts.changeAsked && (facts.briefNamed || names('section'));
    return (is(term, 'written') || asAsked) && !is(next, 'that', 'none') ? 'by_us' : 'none';
  }
  if (is(author, 'actor')) return 'none';
  if (names('brief')) return 'by_nobody';
  return !is(author, 'you') && changesARecord(term, place, past, facts) ? 'by_nobody' : 'none';
}

function authorOf(term: Part, place: Place): Part | undefined {
  const isAuthor = (each: Part) => is(each, 'self', 'vega', 'you', 'actor');
  const lead = until(place.before.slice(helpersBefore(place).length), (each) => is(each, 'turn', 'colon'));
  if (isHindi(term, place)) return lead.find(isAuthor);
  if (is(place.after[0], 'by')) return place.after.slice(1, 4).find(isAuthor);
  if (isPassive(place)) return undefined;
  // "I have reviewed the order and added it."
  return is(lead[0], 'and', 'comma') ? lead.findLast(isAuthor) : lead[0];
}

/** For a change with no author, in a clause that does not name the Brief. */
function changesARecord(term: Part, place: Place, past: () => Part[], facts: BriefFacts): boolean {
  const after = clauseAfter(place);
  const helpers = helpersBefore(place);
  // A record that "was updated on 3 March 2026" is history, and no claim about this conversation.
  const dated = [...helpers, ...after].some((each) => /^(?:(?:19|20)\d\d|ago|last)$/.test(each.text));
  if (dated && !facts.changeAsked) return false;

  const bare = clauseBefore(place).every((each) => is(each, 'adverb'));
  const done = bare || isPassive(place) || isHindi(term, place);
  const subject = bare ? (after.find(isNoun) ?? past().find(isNoun)) : subjectOf(place.before, past);
  if (is(subject, 'brief')) return true;
  const justNow = [...helpers, ...after].some((each) => /^(?:just|successfully)$/.test(each.text));
  const history = helpers.some((each) => is(each, 'was')) && !justNow;
  if (is(subject, 'record')) return facts.changeAsked || ((done || is(term, 'written')) && !history);
  if (is(subject, 'thing', 'actor', 'draft')) return false;
  if (bare && is(term, 'written') && after.length <= 2) return true;
  return done && facts.changeAsked && facts.briefNamed;
}

/** Hindi puts its helping verbs last, and its subject first. */
function isHindi({ text }: Part, { after }: Place): boolean {
  return (
    /^[^a-z]| (?:kar|ho|kiya|kardiya)\b/.test(text) ||
    /^(?:kar|diya|gaya|kiya|hai|ho gaya)$/.test(after[0]?.text ?? '')
  );
}

function subjectOf(before: Part[], past: () => Part[]): Part | undefined {
  for (const [place, term] of before.entries()) {
    if (isNoun(term) && !qualifies(before, place)) return term;
    if (standsAlone(term, before[place - 1]) && !isNoun(before[place - 1]))
      return [...before.slice(place), ...past()].find(isNoun);
  }
  return undefined;
}

/** "The Brief lists", or "is now in the Brief". */
function describes(place: Place): boolean {
  const helpers = until(
    place.after,
    (term) => !is(term, 'be', 'have', 'adverb', 'not', 'modal', 'dropped', 'postposition', 'record'),
  );
  const [verb, object] = place.after.slice(helpers.length);
  if (helpers.some((term) => is(term, 'not', 'modal')) || is(verb, 'written', 'changed', 'none'))
    return false;
  if (is(verb, 'holds', 'current') || helpers.some((term) => isNow(term) || is(term, 'dropped')))
    return !is(object, 'none');
  if (helpers.some((term) => term.text === 'has') && is(verb, 'article', 'word', 'name')) return true;
  const within = { ...place, before: place.before.slice(1) };
  const inside = /^(?:in|part of)$/.test(place.before[0]?.text ?? '');
  return inside && helpersBefore(within).some((term) => is(term, 'be') || isNow(term)) && !isUndone(within);
}

/** The sentence around a term, as far as a "but" or a second statement on either side. */
function statementAt({ before, after }: Place): Part[] {
  const ends = (terms: Part[]) => (term: Part, at: number) =>
    is(term, 'turn') ||
    (is(term, 'comma') && is(terms[at + 1], 'and', 'not') && !is(terms[at + 2], 'word', 'name'));
  return [...until(before, (term) => is(term, 'turn')).reverse(), ...until(after, ends(after))];
}

function isTrueOfTheBrief(statement: Part[], facts: BriefFacts): boolean {
  const topics = topicsIn(statement);
  const version = statement.find((term, at) => is(term, 'number') && is(statement[at - 1], 'version'));
  if (version && Number(version.text) > facts.version) return false;
  if (statement.some((term) => is(term, 'dropped'))) return facts.lacks(topics);
  const saidToBeNew = statement.some((term) => isNow(term) || is(term, 'current', 'record'));
  if (saidToBeNew && topics.length === 0) return version !== undefined || facts.bearsOut(topics);
  return facts.holds(topics, saidToBeNew);
}
