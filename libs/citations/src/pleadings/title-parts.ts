import { overwrite, pattern } from '../text/patterns.js';
import { findCaseNumbers } from './case-numbers.js';

const ROLE = pattern('i')`
  (?:(?:petitioner|appellant|applicant|plaintiff|complainant|claimant|revisionist|respondent|defendant|non-applicant|
  (?:financial|operational) creditor|corporate debtor|(?:decree|judgment)[ -](?:holder|debtor)|caveator|objector|assessee)s?|
  accused(?: persons?)?|opp(?:osite|\.)? ?part(?:y|ies)|याचिकाकर्ता|याची|अपीलार्थी|आवेदक|अनावेदक|प्रार्थी|वादी|प्रतिवादी|प्रत्यर्थी|विपक्षी)
  (?:गण)?(?: ?[(/]s\)?)?(?: ?nos?\.? ?\d{1,2}(?: ?(?:to|-|&|and) ?\d{1,2})?)?`;

/** "...Petitioner": a role set off by a leader, a column or brackets, or in capitals at the end of its line. */
export const ROLE_LABEL = pattern('gi')`
  (?:(?:[.…_-]{2,200}|…)\s?\(?|(?<=^|[\n\t])\(?|\(|(?<!\b(?:the|of|for|by|to|and|that|said|learned)) (?:- )?(?=${ROLE}\.?(?:$|\n|\s(?:versus|vs?)\b)))
  ${ROLE}(?: ?/ ?(?:original )?${ROLE}){0,2}\)?(?![a-z])
  (?:(?<=[.…_-]{2}\s?\(?${ROLE}\)?|…\s?${ROLE})|(?=[.,]?(?:$|[\n\t]|\s(?:versus|vs?|v/s)\b)))`;

export const COURT_HEADING =
  /(?:(?<=^|\n|\/\w{1,20} |: )[\W\d]{0,3}(?:in the|before)\b[^\n]{0,60}?\b(?:court|tribunal|commission|forum|authority|arbitrator|judge|magistrate|board|officer)\b|(?<=^|\n|\/\w{1,20} )(?:the )?(?:high|supreme) court (?:of|at|for)\b|(?<=^|\n)[^\n]{0,30}न्यायालय)[^\n]{0,120}/gi;

export const PARTIES_FOLLOW =
  /\bIN THE MATTER OF\b ?[:-]{0,2}|(?<=^|\n)(?:and )?(?:in the matter (?:of|between)|b ?e ?t ?w ?e ?e ?n|memo of parties)\b ?[:-]{0,2}(?![^\n]{0,40}\b(?:Article|Section|Act)\b)/gi;

export const DOCUMENT_HEADING =
  /(?:\n|\/\w{1,20} )\W{0,3}(?:(?:brief|short|final|additional|counter) )?(?:written (?:submissions?|statement|arguments?)|submissions|synopsis|affidavit|rejoinder|reply (?:on|to|by)|note (?:on behalf|of (?:arguments|submissions))|(?:petition|application|appeal) under|memorandum of|list of (?:dates|authorities|judgments)|compilation of|most respectfully|j ?u ?d ?g ?m ?e ?n ?t(?=\n)|o ?r ?d ?e ?r(?=\n))/i;

const HEADING_LINE =
  /\b(?:jurisdiction|coram|hon['’]?ble|reserved on|pronounced on|date of|dated|decided on|arising|under (?:article|section)|reportable|bench|please|pls|kindly|check|these|audit)\b|^\W*(?:in|with|and|at [\p{L} ]+)?\W*$|:$/iu;
const DESCRIPTION =
  /(?:^|[\s,(])(?:[sdwrc] ?\/ ?o\b|(?:son|daughter|wife|widow) of|aged?\b|resid(?:ent|ing)|having|through|thr\.|rep(?:\.|resented)|a (?:company|partnership|society)|(?:registered|regd\.?) office|occ(?:upation)?\b|पुत्र|पत्नी|निवासी)/i;
const RELATIVE = /\b(?:[sdw] ?\/ ?o\b\.?|(?:son|daughter|wife|widow) of) ?(?:late )?([^,\n\d]{3,60})/gi;
const OTHERS = /,?\s?(?:(?:&|\band)\s?(?:\d+ )?(?:ors|anr|others?|another)\b|\betc\b)[^]*/i;
const ITEM = /(?:^|[\n\t]| (?=\d{1,2}[.)] ))\(?\d{1,3}(?:[.)]|(?=\t))\s?(?=\p{L})/u;
const UNFINISHED = /(?:\b(?:of|and|for|the|pvt\.?|private)|&)$/i;
const NAME_TAIL = /^(?:(?:pvt|private|ltd|limited|llp|company|co|corporation|and|of)\b|&)/i;

function nameOf(entry: string): string[] {
  const lines = entry
    .split(/[\n\t]+/)
    .map((line) => line.trim())
    .filter((line) => /\p{L}/u.test(line) && !HEADING_LINE.test(line.split(DESCRIPTION)[0] || line));
  const [first = '', ...rest] = lines.join('\n').split(DESCRIPTION)[0]?.split('\n') ?? [];
  const names = [first];
  for (const line of rest) {
    const last = names.at(-1) ?? '';
    if (UNFINISHED.test(last) || NAME_TAIL.test(line)) names.splice(-1, 1, `${last} ${line}`);
    // With no number before it, a line is another party unless it looks like an address.
    else if (/\d|,/.test(line) || last.endsWith(',')) break;
    else names.push(line);
  }
  const relatives = [...entry.matchAll(RELATIVE)].map(([, name = '']) => name.split(DESCRIPTION)[0] ?? '');
  return [...names, ...relatives]
    .flatMap((name) => name.replace(OTHERS, '').split(/,(?! ?(?:ltd|inc|llp))/i, 1))
    .flatMap((name) => name.split(/\s?@\s?|\salias\s/i));
}

/** The names on one side of a cause title, without addresses, descriptions or "and others". */
export function partiesIn(side: string): string[] {
  return overwrite(side, findCaseNumbers(side), '\n')
    .replace(/^\/\w+\s|\0+|\([^()]{25,300}\)/g, '\n')
    .replace(/^[^\n]{0,80}: /, '')
    .split(ROLE_LABEL)
    .flatMap((entry) => entry.split(ITEM))
    .flatMap(nameOf)
    .map((name) => name.replace(/^[^\p{L}\d]+/u, '').replace(/(?:[\s,:;…_(-]|\.{2,}|(?<=\s)\.)+$/, ''))
    .filter((name) => /\p{L}/u.test(name) && name.length <= 150);
}
