import { anyOf, pattern } from '../text/patterns.js';
import { FILLER } from './particulars.js';

/**
 * What a noun phrase names.
 * - `judgment`: a case, or a court or judge that may be its own. `part`: a passage of something.
 * - `text`: a document, or an order below. `plea`: what a party says or asks.
 */
export type Named =
  'judgment' | 'part' | 'high_court' | 'forum' | 'enactment' | 'text' | 'party' | 'plea' | 'pronoun';

export interface NounPhrase {
  /** The word that governs it. A phrase with none can be a subject. */
  preposition?: string;
  names?: Named;
}

const PARTY =
  anyOf(`petitioner respondent appellant accused plaintiff defendant complainant applicant claimant
  assessee informant client counsel witness [PD]\\.?W\\.?-?\\d* officer manager state prosecution department
  bank company insurer legislature parliament wife husband employer landlord tenant`);
const FORUM = anyOf(
  `tribunal commission committee forum NCLA?T ITAT magistrate arbitrator collector commissioner`,
);
const LOWER =
  anyOf(`trial sessions appellate district family labour special executing reference commercial lower
  adjudicating disciplinary`);
const DOCUMENT = anyOf(`plaint petition application affidavit reply rejoinder complaint notice letter e-?mail
  agreement contract deed annexure exhibit FIR charge-?sheet award testimony deposition circular notification
  memo resolution dictionary treatise commentary`);
const ENACTMENT = anyOf('section article regulation clause proviso provision act code statute schedule');
const PLEA = anyOf('stand contention allegation averment plea argument grievance defence objection prayer');

const head = (noun: RegExp): RegExp => pattern('i')`(?:^|\W)${noun}s?$`;
/** The first that fits a phrase's last noun counts. */
const HEADS: readonly (readonly [Named, RegExp])[] = [
  [
    'text',
    head(
      pattern(
        '',
      )`impugned\s\w+|(?:written|witness)\sstatement|(?:rule|order|condition|ground)\s[\dIVXL]+\b\S*`,
    ),
  ],
  ['text', head(/(?:bail|detention|assessment|termination|interim) (?:order|condition)|order dated \S+/)],
  ['high_court', head(/High Court|Single Judge/)],
  ['forum', head(pattern('')`${FORUM}|${LOWER}\s(?:court|judge|authority)|courts?\sbelow`)],
  ['judgment', head(/\0|(?<!(?:learned|ld\.|division) )(?:court|bench|judge)|lordship|justice|C?JJ?\.?|CJI/)],
  ['judgment', head(/judge?ment|decision|ruling|majority|dictum|ratio/)],
  [
    'part',
    head(
      pattern(
        '',
      )`${FILLER.pinpoint}|para(?:graph)?|portion|part|passage|extract|excerpt|column|page|text|observation|finding|order`,
    ),
  ],
  ['enactment', head(pattern('')`${ENACTMENT}`)],
  ['text', head(pattern('')`${DOCUMENT}`)],
  [
    'plea',
    head(
      pattern(
        '',
      )`${PLEA}|(?:${PARTY}|${FORUM})s?['’]s?\s(?:own\s)?(?:case|submission|reasoning|finding|view)`,
    ),
  ],
  ['party', head(pattern('')`${PARTY}`)],
  ['pronoun', head(/it|s?he|they|the same/)],
];

const DETERMINER = anyOf('the this that an? its his her their our');
const GOVERNS =
  anyOf(`in on of at by to for from with under against before after upon about per vide through like
  unlike as between among into within without over towards despite`);
const PREPOSITION = pattern('')`
  ${GOVERNS}|
  (?<!\b${DETERMINER}\s)[a-z]{2,}ing`;
const BETWEEN_PHRASES = pattern('i')`
  ,|(?<=\0)\s|\s(?=${PREPOSITION}\s)|\s(?=(?:${DETERMINER}|it|s?he|they)\b)(?<!\b${PREPOSITION}\s)`;
const GOVERNED = pattern('i')`^${PREPOSITION}(?=\s)`;
/** What can follow a noun and leave it the last: "Section 5 CrPC", "the letter dated 1.2.2020". */
const LABEL = pattern('u')`
  \s(?:[\p{Lu}\d]\S*|dated|here(?:in)?|there(?:in|of)?|itself|\w+ly|[^\p{L}\p{Cc}]+)$`;
const MOST_LABELS = 6;

function namedBy(phrase: string): Named | undefined {
  for (let [rest, labels] = [phrase, 0]; labels <= MOST_LABELS; labels++) {
    const named = HEADS.find(([, noun]) => noun.test(rest))?.[0];
    if (named || !LABEL.test(rest)) return named;
    rest = rest.replace(LABEL, '');
  }
  return undefined;
}

const UNDER_APPEAL = /^(?:under (?:appeal|challenge)|in .*\bfavour)\b/i;

/**
 * The noun phrases of a clause in which each case and pinpoint is one filler. A passage or a judgment is named
 * for its source, so "the order of the Tribunal" is the Tribunal, and "para 4 of the plaint" is the plaint.
 */
export function nounPhrasesIn(clause: string): NounPhrase[] {
  const parts = clause
    .split(BETWEEN_PHRASES)
    .map((part) => part.trim())
    .filter(Boolean);
  const phrases: NounPhrase[] = parts.map((part) => ({
    preposition: GOVERNED.exec(part)?.[0].toLowerCase(),
    names: namedBy(part),
  }));
  for (const [at, phrase] of [...phrases.entries()].reverse()) {
    const next = phrases[at + 1];
    if (!next || (phrase.names !== 'part' && phrase.names !== 'judgment')) continue;
    const isItsSource = next.preposition === 'of' || (phrase.names === 'part' && next.preposition === 'from');
    if (UNDER_APPEAL.test(parts[at + 1] ?? '')) phrase.names = 'text';
    else if (isItsSource && next.names) phrase.names = next.names;
  }
  return phrases;
}
