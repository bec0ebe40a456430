import { anyOf, pattern } from '../text/patterns.js';
import { type Named, nounPhrasesIn } from './noun-phrases.js';
import { FILLER } from './particulars.js';

/** The verb that brings in a quotation, with the words on each side of it. */
export interface Verb {
  /** A judgment is never the subject of one that `pleads`. `equals` is "is" or "that", where no one is said to speak. */
  kind: 'decides' | 'says' | 'sets_out' | 'pleads' | 'equals';
  /** More than one where the clause has several that could be. In "held by the Tribunal", the Tribunal. */
  subjects: Named[];
  /** With `spoken_of`, as in "the notice was held to be", the subject does not speak. */
  voice: 'active' | 'passive' | 'spoken_of';
  before: string;
  rest: string;
}

const GOES_ON_TO = /(?:went on|goes on|pleased|proceeded|wrong) to/;
const DECIDES = pattern('')`
  held|holds|holding|observ(?:e[ds]|ing)|opine[ds]|ruled|la(?:id|ys)\sdown|reiterate[ds]|caution(?:ed|s)|
  (?:hold|observe|say|state|add|note|explain)(?<=${GOES_ON_TO}\s\w+)`;
const SETS_OUT = /reproduced|extracted|quoted|worded|set out/;
const SAYS = pattern('')`
  sa(?:id|ys)|stat(?:e[ds]|ing)|note[ds]|explain(?:ed|s)|wr(?:ote|ites)|declare[ds]|conclude[ds]|found|direct(?:ed|s)|
  add(?:ed|s)|record(?:ed|s)|read(?:s|ing)?|runs|puts?\sit|call(?:ed|s)|describe[ds]|termed|remarked|reasoned|
  (?:en)?titled|framed|certified|accepted|defines|requires|permits|empowers|mandates`;
const PLEADS = pattern('')`
  allege[ds]|aver(?:red|s)|plead(?:ed|s)|deposed|concede[ds]|admit(?:ted|s)|contend(?:ed|s)|argue[ds]|urge[ds]|
  claim(?:ed|s)|replied|told|provides|stipulates|prescribes|punishes`;
/** "The said notice" and "as held in" have no such verb. */
const VERB = pattern('gi')`
  \b(?:(?<decides>${DECIDES})|(?<sets_out>${SETS_OUT})|(?<pleads>${PLEADS})|(?<says>${SAYS}))\b
  (?<!\b(?:the|afore|as)[\s-]\w+)(?!\swith\b)`;
const KINDS = ['decides', 'sets_out', 'pleads', 'says'] as const;
const EQUALS = /\b(?:is|are|was|were)\b(?! (?:\w+ )?(?:\w+ed|not)\b)|\bthat\b/;
const BE = /is|are|was|were|been/;
const ADVERB = anyOf('also further then thus therefore itself however [a-z]+ly');
const HELPERS = pattern('i')`(?:[ ,]+(?:has|have|had|erred\sin|${BE}|${ADVERB}|${GOES_ON_TO}))*[ ,]*$`;
const PASSIVE = pattern('')`\b${BE}\b(?!.*\b(?:to|in)\b)`;
const AGENT = /^ (?:by|in) [^,]*?(?= (?:that|as|thus)\b|\W*$)/;
const CLAUSE_OPENS = pattern('i')`
  ;|:\s|,\sfor\s(?=[^,]*$)|,\sand\s(?=the\s)|
  \b(?:that(?!\s(?:case|judge?ment|decision))|but|where(?:in|as)?|because|since)\s`;
const RELATIVE = /,? (?:which|who|whereof)$/;
const ASIDE = /\([^()]*\)|, (?:which|who)\b[^,]*(?:,|$)/g;

/** Whether a party speaks in some words. */
export const hasPleading = (words: string): boolean =>
  [...words.matchAll(VERB)].some(({ groups }) => groups?.pleads);

function subjectsOf(before: string): Named[] {
  const clauses = before.replace(RELATIVE, '').replace(ASIDE, ',').split(CLAUSE_OPENS);
  const phrases = nounPhrasesIn(clauses.at(-1) ?? '');
  if (RELATIVE.test(before)) {
    // In "para 9, on Section 2, which reads", either may be read out.
    const part = phrases.find(({ names }) => names === 'part');
    return [part, phrases.at(-1)].flatMap((phrase) => phrase?.names ?? []);
  }
  const free = phrases.flatMap(({ preposition, names }) => (preposition ? [] : (names ?? [])));
  if (free.length !== 1 || free[0] !== 'pronoun') return free;
  // In "In the plaint it is averred", the pronoun stands for nothing.
  const place = phrases.findLast(
    ({ preposition = '', names }) => names && /^(?:in|by|vide)$/.test(preposition),
  );
  return place?.names ? [place.names] : free;
}

/** The last verb of speaking in a sentence on one line, in which each case and pinpoint is one filler. */
export function introducingVerb(sentence: string): Verb | undefined {
  const verb = [...sentence.matchAll(VERB)].at(-1) ?? EQUALS.exec(sentence);
  if (!verb) return undefined;
  const kind = KINDS.find((each) => verb.groups?.[each]) ?? 'equals';
  const lead = sentence.slice(0, verb.index).replace(`, ${FILLER.pinpoint},`, ',');
  const helpers = HELPERS.exec(lead)?.[0] ?? '';
  const [before, rest] = [
    lead.slice(0, lead.length - helpers.length),
    sentence.slice(verb.index + verb[0].length),
  ];
  if (!PASSIVE.test(helpers)) return { kind, subjects: subjectsOf(before), voice: 'active', before, rest };
  const isImpersonal = /\bit$/i.test(before);
  const agent = isImpersonal || rest.startsWith(' by') ? AGENT.exec(rest)?.[0] : undefined;
  const by = nounPhrasesIn(agent ?? '')[0]?.names;
  const voice = by !== undefined || isImpersonal || kind === 'sets_out' ? 'passive' : 'spoken_of';
  return { kind, subjects: by ? [by] : subjectsOf(before), voice, before, rest };
}
