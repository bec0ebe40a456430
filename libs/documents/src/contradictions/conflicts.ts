import { setImmediate as nextTick } from 'node:timers/promises';
import { firstOfEach } from '#case-law/text/group-by';
import { sortOf, type Fact } from '../facts/facts.js';
import { termsOf } from '../facts/terms.js';
import { closeWords, isClose } from '../facts/ties.js';
import { topicTest } from '../facts/topic.js';
import { shareOf } from './echo.js';
import { FactIndex } from './fact-index.js';
import { pairOf, type Pair } from './pair.js';
import { strengthOf } from './signs.js';

export interface Conflict {
  first: Fact;
  second: Fact;
  about: string;
  /** Higher when the two are likelier to be about one thing. */
  strength: number;
}

type Match = Omit<Conflict, 'about'>;

/** A rival within this much of the likeliest is shown too. */
const MARGIN = 1.7;
const MOST_VALUES = 2;
/** An affirmation of more words than this is reached only from its denial, which saves most of the work. */
const LONGEST_AFFIRMATION = 12;
const ALIKE = 0.9;
const CERTAIN = 100;
/** A large matter takes many seconds, so other requests get a turn after this many facts. */
const AT_A_TIME = 100;

const isLookedUp = ({ value, context }: Fact): boolean =>
  value !== 'affirmed' || context.roles.size < LONGEST_AFFIRMATION;

/** The same words with several other values are a series, such as a ledger's payments. */
function isSeries(pairs: readonly Pair[]): boolean {
  const alike = pairs.filter(({ echo, back }) => shareOf(echo) > ALIKE && shareOf(back) > ALIKE);
  return new Set(alike.map(({ other }) => other.value)).size > MOST_VALUES;
}

function aboutOf({ first, second }: Match): string {
  const terms = termsOf(first.sentence).filter(({ role }) => role === 'noun' || role === 'verb');
  return [...first.words.keys()]
    .filter((word) => isClose(second, word))
    .flatMap((word) => terms.find(({ meaning }) => meaning === word)?.key.slice(0, 40) ?? [])
    .slice(0, 3)
    .join(', ');
}

/** One conflict is shown once, however often the papers repeat its two sides. */
function keyOf({ first, second }: Match): string {
  // All statements have the same two values, so it is what was denied that tells their pairs apart.
  const denial = [first, second].find(({ value }) => value === 'denied');
  const shared =
    denial && closeWords(denial).filter((word) => isClose(denial === first ? second : first, word));
  return JSON.stringify([sortOf(first), (shared?.slice(0, 2) ?? [first.value, second.value]).sort()]);
}

const sentencesOf = ({ first, second }: Match) =>
  `${sortOf(first)} ${first.context.position} ${second.context.position}`;

function matchesOf(told: Fact, index: FactIndex): Match[] {
  const pairs = index.rivalsOf(told).flatMap((other) => pairOf(told, other, index) ?? []);
  if (isSeries(pairs)) return [];
  const likely = pairs
    .map((pair) => ({ other: pair.other, strength: strengthOf(pair) }))
    .sort((a, b) => b.strength - a.strength)
    .filter(({ strength }, _, [best]) => strength > Math.max(0, (best?.strength ?? 0) - MARGIN));
  const values = firstOfEach(likely, ({ other }) => other.value);
  return firstOfEach(values, ({ other }) => other.sentence)
    .slice(0, MOST_VALUES)
    .map(({ other, strength }) => {
      const [first, second] = other.context.position < told.context.position ? [other, told] : [told, other];
      return { first, second, strength };
    });
}

/**
 * Pairs each of a matter's facts with the one that it most nearly retells, where the two differ. The likeliest
 * conflict is first. `cut` says that some facts were not compared with all that they might conflict with.
 */
export async function findConflicts(all: AsyncIterable<Fact>, topic = '') {
  const [index, onTopic] = [new FactIndex(), topicTest(topic)];
  for await (const fact of all) index.add(fact);
  const { facts } = index;
  const misspelt = facts.flatMap((first) => {
    if (!first.restated || !onTopic(first)) return [];
    const second = { ...first, written: first.restated, value: first.restated };
    return { first, second, about: 'the figures and the words', strength: CERTAIN };
  });
  const found: Match[] = [];
  for (const [at, fact] of facts.filter(isLookedUp).entries()) {
    if (at % AT_A_TIME === 0) await nextTick();
    found.push(...matchesOf(fact, index));
  }
  const matches = found
    .filter(({ first, second }) => onTopic(first) || onTopic(second))
    .map((match) => ({ ...match, about: aboutOf(match) }))
    // Two passages that share no thing or act cannot be said to conflict about anything.
    .filter(({ about }) => about !== '')
    .sort((a, b) => b.strength - a.strength);
  const conflicts: Conflict[] = [...misspelt, ...firstOfEach(firstOfEach(matches, sentencesOf), keyOf)];
  return { conflicts, facts, cut: index.cut };
}
