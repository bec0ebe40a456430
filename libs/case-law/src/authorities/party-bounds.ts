import { matchAt, pattern } from '../text/patterns.js';
import { isGovernment } from '../names/party.js';
import { COMMON_NAMES } from '../names/vocabulary.js';
import {
  continues,
  endsSentence,
  fitsName,
  isCapitalised,
  isCarelessCase,
  isInitials,
  joins,
  opensWithNumber,
  type Word,
  wordsIn,
} from './name-tokens.js';
import { AND_A_NAME, CLOSING_WORDS, FINAL_ABBREVIATIONS } from './name-words.js';
import { FILLER } from './particulars.js';

const LONGEST_PARTY = 220;
const WRAPPED_LINE = 45;
const LIST_MARK =
  /^(?:\(?(?:\d{1,3}|[a-z]|[ivx]{1,5})[.)]|\(\p{Lu}\)(?= (?!Ltd))|[-•▪●*>])(?:\s|$|(?=\p{Lu}))/u;
const HEADING =
  /\b(?:authorities|cases|judgments|citations|list|submissions?|index|relied|issue|ground)\b|:$|^\w+ ?:|^(?:application|petition|appeal) (?:for|under)\b/i;
/** An extract can keep a footnote's mark and leave the note behind. */
const MARK_WITHOUT_NOTE = /(?<=\p{Ll}{2}\.?|\p{Lu}{2}\.?|\.\p{Lu}\.)\d{1,3}[.,]?$/u;

/** Whether the line that ends with this word was broken for width, not because it was complete. */
function runsOn(text: string, last: Word): boolean {
  if (joins(last) || isInitials(last) || last.text.endsWith('-')) return true;
  const line =
    text
      .slice(Math.max(0, last.end - 2 * WRAPPED_LINE), last.end)
      .split('\n')
      .at(-1) ?? '';
  if (/(?:^|\s)(?:in|In|see|See|on|v\.?|[Vv]s\.?)\s|[\0;]/.test(line)) return true;
  if (HEADING.test(line) || line === line.toUpperCase()) return false;
  return line.length >= WRAPPED_LINE || line.endsWith(',');
}

const opensListItem = (text: string, word: Word): boolean =>
  (word.start === 0 || /[\n\t]/.test(text.charAt(word.start - 1))) &&
  LIST_MARK.test(text.slice(word.start, word.start + 8));

/** A dash separates a heading from a name, except in "Kerala - II", "Bank - Through" and "Income - Tax". */
const isPartingDash = (word: Word, next: Word | undefined): boolean =>
  word.text === '-' && !/^(?:[IVX]+\b|Thr|[Tt]ax\b|[Cc]um\b|[Oo]perative|[Ii]n-)/.test(next?.text ?? '');

/** What tells one of several cases between the same parties: "(104)" or "(Privacy-9 J.)". */
const isAside = ({ text }: Word): boolean => /^\((?!supra)[\p{Lu}\d][^\p{Cc}]*\)$/iu.test(text);

/** Justified and double-spaced text puts tabs and blank lines even here. */
const isUnfinished = (word: Word, next: Word): boolean => joins(word) || continues(next);

/** "Notably," and "First,", but not "Ganguly,". */
const ADVERB =
  /^(?:\p{Lu}\p{Ll}+(?:nt|ct|ab|al|ar|ing|ous|te|ve|ed|th)ly|First|Second|Third|Fourth|Fifth|Next|Last|Rather),$/u;
/** The "J." after a judge's name is no initial of the next. */
const JUDGE = /[\p{L}.] \p{Lu}\p{L}+(?<!Ors|Anr|Others|Another|ORS|ANR), (?:(?:JJ?|CJI?)\.|CJI)$/u;
const JUDGE_AND_NAME = pattern('uy')`(?:[LC]\.?)?JJ?\.${AND_A_NAME}`;
/** A careless "this Court Tarun Bose v." has no word before the name. "Supreme Court Bar Association" is a party. */
const THE_COURT_ITSELF = /(?:\b(?:[Tt]his|Apex|Hon\S{2,8}(?: Supreme| High)?) Court|Privy Council)$/;
const AS_A_CASE = /['’]s(?=\s(?:[Cc]ase|judge?ment)\b|\s?\([Ss]upra)/y;

/** Whether a name that includes `next` must start after `word`. */
function opensAfter(text: string, word: Word, next: Word): boolean {
  if (
    endsSentence(word, next) ||
    isPartingDash(word, next) ||
    (next.gap.startsWith('\t') && !isUnfinished(word, next))
  )
    return true;
  if (/^(?:petitioner|respondent|appellant|plaintiff|defendant|counsel)s?,?$/i.test(word.text)) return true;
  if (ADVERB.test(word.text)) return true;
  if (
    /^Co/.test(word.text) &&
    isCapitalised(next) &&
    THE_COURT_ITSELF.test(text.slice(Math.max(0, word.start - 30), word.end))
  )
    return true;
  if (/J/.test(word.text) && JUDGE.test(text.slice(Math.max(0, word.start - 30), word.end))) return true;
  if (next.text === 'and' && matchAt(JUDGE_AND_NAME, text, word.start)) return true;
  if (/^(?:court|bench|j|jj),$/i.test(word.text.replaceAll('.', ''))) return true;
  if (
    /^(?:Act|Code|Constitution|Sanhita|Edition|Edn\.),?$/.test(word.text) &&
    /^and \p{Lu}(?!rs|nr|ther|nother)/u.test(text.slice(next.start, next.end + 9))
  )
    return true;
  if (/^(?:ors|anr)\.$/i.test(word.text) && !joins(next) && !continues(next)) return !isAside(next);
  return next.gap.startsWith('\n') && !isUnfinished(word, next) && !runsOn(text, word);
}

/** Where the party that ends at `end` begins. It is `end` itself when no party stands there. */
export function partyStart(text: string, end: number, floor: number, anyCase = false): number {
  const words = wordsIn(text, Math.max(floor, end - LONGEST_PARTY), end);
  const beforeVersus = /^v(?:s|ersus)?\b/i.test(text.slice(end, end + 7));
  let start = end;
  for (let index = words.length - 1; index >= 0; index--) {
    const [word, next] = [words[index], words[index + 1]];
    if (!word || opensListItem(text, word) || (next && opensAfter(text, word, next))) break;
    // Next to the versus mark, even "So" is a name, and a number or a stray stop is passed over.
    if (!next && /^(?:\d{1,2}|[.,:'"”])$/.test(word.text)) continue;
    const excused = next
      ? isCarelessCase(words, index)
      : isCapitalised(word) || (beforeVersus && isAside(word));
    if (opensWithNumber(words, index, false)) return word.start;
    if (!excused && !fitsName(words, index, anyCase)) break;
    if (
      (!joins(word) || /^(?:T(?:he|HE)|His|Her)$/.test(word.text)) &&
      !/^[(.,…]|^(?:to|at|in|on|since)$/.test(word.text)
    )
      start = word.start;
  }
  return start;
}

const SUBJECT_LINK = /^(?:between|under|during|regarding|against|to|from|with|\d{1,4},?)$/;

/** Where the subject before "In re" begins. It can hold a preposition or a year. */
export function subjectStart(text: string, end: number, floor: number): number {
  const words = wordsIn(text, Math.max(floor, end - LONGEST_PARTY), end);
  let start = end;
  for (let index = words.length - 1; index >= 0; index--) {
    const [word, next] = [words[index], words[index + 1]];
    if (!word || opensListItem(text, word) || (next && opensAfter(text, word, next))) break;
    const last = words[index - 1];
    // A subject in title case can hold any word, as "Trial of Cases Under the Act" does.
    const isTitled = isCapitalised(word) && last && (last.text === 'of' || isCapitalised(last));
    if (!isTitled && !SUBJECT_LINK.test(word.text) && !fitsName(words, index, false)) break;
    if (/^\p{Lu}/u.test(word.text)) start = word.start;
  }
  return start;
}

const BY_A_COURT =
  /(?:by\s(?:the|this|a)|of\s(?:this|(?:the\s)?(?:Hon\S{2,8}|Apex)))\s(?:\p{Lu}\S{0,20}\s){0,3}(?:Court|Bench)\b/uy;

const A_JUDGE =
  /(?:\p{Lu}[\p{L}.]{0,15}\s){0,3}\p{Lu}\p{Ll}+,?\s(?:JJ?|C\.?J\.?I?)\.?(?=,|\s\p{Ll})|Lord\s\p{Lu}\p{Ll}+\s\p{Ll}+ed\b/uy;
/** A case's number that has no year, is foreign, or is still to be given. */
const A_NUMBER = pattern('y')`
  (?:(?:Civil|Criminal|Crl\.|Misc\.|Writ|Special|Leave|First|Second|Review|Curative|Contempt|Transfer)\s){0,3}
  (?:Leave\sto(?:\sAppeal)?|Communication|Application|App\.|Appeals?|Petition|SLP|Writ(?:-\w|\sTax)?)(?:\s?\(\w+\.?\))?
  \s(?:(?:D\.\s?)?[Nn]os?\b|©|\(?(?:[Aa]rising|@)|${FILLER.case_number})|
  (?:[A-Z]\.?){2,5}\s?Nos?\.\s?\d`;
/** What tells an unreported decision: "Order dated", or a number and a year under any title. */
const AN_ORDER =
  /(?:(?:Supreme|High)\sCourt\s|(?:Final|Interim|Common)\s)?(?:Order|Judge?ment|Decision)(?:\s(?:and|&)\s[Oo]rder)?\s(?:[Dd]ated|[Dd]td?\b|passed|in\s|of\s\d)/y;
const NUMBER_AND_YEAR = /(?:[\p{Lu}(][\p{L}.()]{0,15}\s){1,5}Nos?\.?\s?\d[\d-]{0,12}(?:\sof\s|\/)\d{4}/uy;
/** The court of the next case in a sentence that lists several. */
const A_COURT_IN =
  /(?:(?:and|the)\s){0,2}(?:\p{Lu}[\p{L}.]{1,14}\s(?:&\s)?){1,3}High\sCourt\sin\s(?=\p{Lu}|the\s(?:case|matter))/uy;

/** A court is a party only through one of these. */
const isOfficer = ({ bare }: Word): boolean => /^(?:registrar|officer|general|justice)$/.test(bare);

/** Whether a name that includes `last` must end before `word`. */
function closesBefore(text: string, start: number, last: Word, word: Word, next: Word | undefined): boolean {
  if (endsSentence(last, word) || isPartingDash(word, next) || opensListItem(text, word)) return true;
  if (/\t|\n\n/.test(word.gap) && !isUnfinished(last, word)) return true;
  if (last.text.endsWith(',') && /^(?:petitioner|appellant|respondent)s?$/.test(word.bare)) return true;
  if (
    /^(?:\.{3}|…)$|\.[’']$/.test(last.text) ||
    (word.text === 'AIR' && !/^\p{L}{3}/u.test(next?.text ?? ''))
  )
    return true;
  if (
    last.text.endsWith('.') &&
    FINAL_ABBREVIATIONS.has(last.bare) &&
    !joins(word) &&
    !continues(word) &&
    !/^[(.]/.test(word.text)
  )
    return true;
  if (matchAt(BY_A_COURT, text, word.start) ?? matchAt(A_NUMBER, text, word.start)) return true;
  if (
    (last.text.endsWith(',') || word.text === 'and') &&
    !isOfficer(last) &&
    matchAt(A_COURT_IN, text, word.start)
  )
    return true;
  if (matchAt(AN_ORDER, text, word.start)) return true;
  if (last.text.endsWith(',') && [A_JUDGE, NUMBER_AND_YEAR].some((form) => matchAt(form, text, word.start)))
    return true;
  if (word.bare === 'the' && !/^(?:of|by|for|through|thr|to|m\/s)$/.test(last.bare)) return true;
  if (
    last.text.endsWith(',') &&
    /^(?:and|supreme|honble)$/.test(word.bare) &&
    !CLOSING_WORDS.has(next?.bare ?? '') &&
    !(word.bare === 'supreme' && isOfficer(last))
  )
    return true;
  if (word.gap !== '\n' || isUnfinished(last, word)) return false;
  const line = text.slice(word.start, word.start + WRAPPED_LINE).split(/[\n\0]/, 1)[0] ?? '';
  const opensSentence = /^\p{L}+ (?:is|are|was|has|may|counsel|senior)\b/u.test(line);
  return (
    opensSentence ||
    HEADING.test(line) ||
    (/\bof\s/i.test(text.slice(start, last.end)) && isGovernment(text.slice(start, last.end)))
  );
}

/** Where the party that begins at `start` ends. It is `start` itself when no party stands there. */
export function partyEnd(text: string, start: number, ceiling: number, anyCase = false): number {
  const words = wordsIn(text, start, Math.min(ceiling, start + LONGEST_PARTY));
  let end = start;
  for (const [index, word] of words.entries()) {
    const [last, next] = [words[index - 1], words[index + 1]];
    if (!last && opensWithNumber(words, index, true)) continue;
    const opensParty = !last && (isCapitalised(word) || (word.text === 'In' && next && isCapitalised(next)));
    const isSurname = last && word.gap === ' ' && COMMON_NAMES.has(word.text);
    if (!opensParty && !isSurname && !fitsName(words, index, anyCase)) break;
    if (last && closesBefore(text, start, last, word, next)) break;
    if (joins(word) || /^(?:to|at|nos?|ex|parte)$/.test(word.bare)) continue;
    const mark = MARK_WITHOUT_NOTE.exec(word.text);
    if (mark) return word.start + mark.index;
    if (matchAt(AS_A_CASE, text, word.end - 2)) return word.end - 2;
    const kept = endsSentence(word, undefined) ? word.text.slice(0, -1) : word.text;
    end = word.start + kept.replace(/(?:(?<!^['‘].*)['’]\.?|[,-])+$/, '').length;
  }
  return end;
}
