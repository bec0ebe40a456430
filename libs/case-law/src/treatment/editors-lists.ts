import { lastAtMost } from '#documents/layout/running-text';
import { couldBeParallel } from '../authorities/find-mentions.js';
import { VERSUS } from '../authorities/found-name.js';
import { citationKey } from '../citations/citation.js';
import { findCitations } from '../citations/find-citations.js';
import type { FoundCitation } from '../citations/read-around.js';
import { judgesIn } from '../judgments/bench.js';
import { JUDGES_PART } from '../judgments/opinion-kinds.js';
import { findCaseNumbers } from '../pleadings/case-numbers.js';
import { overwrite, pattern, spanOf, spansOf, type Span } from '../text/patterns.js';
import { kindOfLabel, LABEL } from './labels.js';
import { type CitedCase, isAdverse, soundCitations, type TreatmentKind } from './treatment.js';

/** One case in a report's list, with the label of its group. */
export interface ListEntry extends CitedCase, Span {
  label: string;
  kind: TreatmentKind;
  /** The paragraph that the "Case Law Reference" table gives. */
  paragraph: number | null;
  /** The judge whose opinion the list is of, when there are several. */
  judge?: string;
}

const LISTS_OPEN =
  /Case [Ll]aws? (?:[Cc]ited|[Rr]eferences?):?|(?:LISTS? OF CITATIONS?|List of Citations)(?: AND OTHER REFERENCES| and Other References)?/g;
const LISTS_CLOSE = pattern('g')`
  Books? and Periodicals?|List of (?:Acts?|Key[Ww]ords|Websites)|Case Arising From|OTHER CASE DETAILS|[A-Z]{5,} JURISDICTION`;
/** In text whose citations are NUL. A list ends each group with a dash and a label, or in older reports a comma. */
const KNOWN_LABEL = pattern('gi')`
  (?:(?<=\0[).\]]{0,2}(?:\s?\([^()]{1,40}\))?|\d\)?)[\s,;.:-]{1,5}|\s?-\s?)(?<label>${LABEL})
  (?<qualifier>\s\([^()]{3,200}\)|\s(?:to\sthe\sextent|in\s?so\s?far|on\s(?:a\s|this\s|that\s)?limited|excluding)[^.\0]{0,200})?
  (?:\s+paras?\.?\s?(?<paragraph>\d{1,4})(?:[\d.,&\s-]|\(\w{1,6}\)|and\s)*?(?=\0|\s*$|\s+(?!and\s\d)[^\d\s,&(])|\s?[.;,:]|(?![a-z]))`;
/** Under a list's own heading, any few small words after a citation and a dash are a label. */
const ANY_LABEL = /(?<=\0[).\]]{0,2})\s?-\s?(?<label>[A-Za-z][a-z]+(?:,? [a-z]+){0,12})(?=\s?\.|\n)/g;
/** Editors sometimes forget the last group's label. */
const NO_LABEL = pattern('g')`(?<=\0[.;]?)(?=\s+${LISTS_CLOSE}|\s*$)`;
/** What no group of cases reaches back over: a headnote's pointer to the judgment, or a heading. */
const BOUNDARY = pattern('g')`
  \[\s?(?:[Pp]aras?\b|\d{1,4}\s?-?\s?[A-H]\b)[^[\]\0]{0,150}\]\.?|${LISTS_OPEN}|${JUDGES_PART}:?`;
/** A headnote's sentence, or its dash, before the first name of a group. */
const END_OF_PROSE =
  /^[^]*(?:(?:\s\p{Ll}{3,}|\d{3}|\.\s?\d[\w()]*|\bAct|[”"]|\s-\s[\p{L} ]{0,40}\p{Ll}{4}|\s(?:to|on))[.:]\s|\s-\s(?=[^]*\s-\s)|\p{Ll}{2}\s-\s|[.\]]\n)(?![Vv]s?\.?\s)/u;
const OPENS_A_SENTENCE = /^[^]{0,80}\b(?:[Bb]ench|Court|decision|judgment) in\s[^]*\svs?\.\s/;
const IS_PROSE = /(?:\s\p{Ll}+,?){6}/u;
/** A citation too garbled to read, or a case's number, which is no part of its name. */
const UNREAD_CITATION = pattern('')`
  ,?\s[([]?\d?(?:1[6-9]|20)\d\d[)\]]?\s(?:\(?\d|Supp|Cri|[A-Z]{2})|\sAIR\s|,\s\d|\sdecided\son|
  [\s,([]+(?:SLP|W\.?P|Writ|Application|Civil|Criminal|Crl|Decision\sof)\b[^]{0,90}\bNos?\b`;
const NAME_ENDS = pattern(
  '',
)`${UNREAD_CITATION}|[\s,(-]+(?:reported|decided|decision|judgment|order|dated)\b|,?\s[([]?(?:1[6-9]|20)\d\d[)\]]`;
const [LONGEST_NAME, LONGEST_TAIL] = [300, 45];

const hasParties = (text: string): boolean => text.search(VERSUS) >= 0 || /\bre\b|\sV\.?\s/i.test(text);

interface Item extends Span {
  /** What stands before the citations. */
  lead: string;
  citations: FoundCitation[];
  /** A citation and a semicolon stand before it, so no sentence does. */
  continues: boolean;
}

/** Semicolons part the entries, and so does the end of a run of citations. */
function itemsIn(text: string, { start, end }: Span, citations: readonly FoundCitation[]): Item[] {
  const items: Item[] = [];
  let at = start;
  for (const citation of [...citations, undefined]) {
    const gap = text.slice(at, citation?.start ?? end);
    const last = items.at(-1);
    const isBare = !/\p{L}{3}/u.test(gap.replace(/\([^()]*\)|\band\b/g, ''));
    const joins =
      /^[\s.)\]]*[:=]/.test(gap) ||
      last?.citations.every((own) => citation && couldBeParallel(own, citation));
    if (citation && last && isBare && joins) {
      last.citations.push(citation);
      last.end = citation.end;
    } else {
      const leads = gap.replace(/;(?=\W*$)/, ' ').split(';');
      for (const [index, lead] of leads.entries()) {
        const own = citation && index === leads.length - 1 ? [citation] : [];
        if (own.length > 0 || hasParties(lead) || IS_PROSE.test(lead))
          items.push({
            lead,
            citations: own,
            start: at,
            end: own[0]?.end ?? at + lead.length,
            continues: Boolean(last) && index > 0 && lead.length < LONGEST_NAME,
          });
        at += lead.length + 1;
      }
    }
    at = citation?.end ?? end;
  }
  return items;
}

function nameIn(lead: string, isCited: boolean): string | null {
  const versus = Math.max(0, lead.search(VERSUS));
  const number = findCaseNumbers(lead).find(({ start }) => start > versus)?.start;
  const tail = lead.slice(versus).search(isCited ? UNREAD_CITATION : NAME_ENDS);
  const name = lead
    .slice(0, Math.min(number ?? Infinity, tail < 0 ? Infinity : versus + tail))
    .replace(/\s+/g, ' ')
    .replace(
      /^(?:\W*\([^()]*\)[,.])?[^\p{L}\d]*(?:and |Judge?ment in )?(?:\d{1,4} (?=\p{Lu}\p{Ll}+ \p{L}))?/u,
      '',
    )
    .replace(/(?:[\s,:;([-]|reported (?:in|as))+$/, '');
  return /\p{L}{2}|\sv/u.test(name) && name.length <= LONGEST_NAME ? name : null;
}

/** The cases that one label covers: back from it for as long as the text is a list. */
function groupBefore(text: string, span: Span, citations: readonly FoundCitation[], isListed: boolean) {
  const group: (CitedCase & Span)[] = [];
  for (const { lead, citations: own, start, end, continues } of itemsIn(text, span, citations).reverse()) {
    const versus = spansOf(VERSUS, lead).at(-1)?.start ?? -1;
    const isEntry = isListed || continues;
    const prose = isEntry
      ? ''
      : (END_OF_PROSE.exec(lead.slice(0, versus < 0 ? undefined : versus + 1))?.[0] ?? '');
    const rest = lead.slice(prose.length);
    if (!isEntry && IS_PROSE.test(rest.split(VERSUS, 1)[0] ?? '')) break;
    if (!isEntry && OPENS_A_SENTENCE.test(rest)) break;
    const [name, sound] = [nameIn(rest, own.length > 0), soundCitations(own)];
    if (sound.length > 0 || (name && (hasParties(name) || own.length > 0)))
      group.push({ name, citations: sound, start: start + prose.length + rest.search(/[^\s;,.]|$/), end });
    if (prose) break;
  }
  return group.reverse();
}

/** A table's row repeats a case of the lists by one citation, and adds its paragraph. */
function withRowsMerged(entries: readonly ListEntry[]): ListEntry[] {
  const named = new Map<string, ListEntry[]>();
  for (const entry of entries.filter(({ name }) => name))
    for (const key of entry.citations.map(citationKey))
      named.set(key, [...(named.get(key) ?? []).slice(-8), entry]);
  return entries.filter((row) => {
    const listed = row.name
      ? []
      : row.citations.flatMap((citation) => named.get(citationKey(citation)) ?? []);
    const same = listed.find(({ kind }) => kind === row.kind);
    if (same)
      Object.assign(same, { paragraph: same.paragraph ?? row.paragraph, judge: same.judge ?? row.judge });
    else if (listed[0]) Object.assign(row, { name: listed[0].name, citations: listed[0].citations });
    return !same;
  });
}

/** The last of some spans, in order, that starts before a place. */
function lastBefore<Each extends Span>(spans: readonly Each[]): (at: number) => Each | undefined {
  return (at) => spans[lastAtMost(spans, ({ start }) => start, at - 1)];
}

/** The lists of cases in a report's headnote, which is clean text with a paragraph on each line. */
export function readEditorsLists(headnote: string): ListEntry[] {
  const citations = findCitations(headnote);
  const text = overwrite(headnote, citations, '\0');
  const unknown = new Set([...text.matchAll(ANY_LABEL), ...text.matchAll(NO_LABEL)]);
  // A known label can be only the start of a longer one, such as "overruled on this point".
  const lengthOf = ([words]: RegExpExecArray) => words.replace(/\W+$/, '').length;
  const labels = [...text.matchAll(KNOWN_LABEL), ...unknown].sort(
    (a, b) => a.index - b.index || lengthOf(b) - lengthOf(a),
  );
  const judges = [...text.matchAll(JUDGES_PART)].map((part) => ({
    ...spanOf(part),
    name: part.groups?.judge ?? '',
  }));
  const [opening, closing, boundary] = [LISTS_OPEN, LISTS_CLOSE, BOUNDARY].map((each) =>
    lastBefore(spansOf(each, text)),
  );
  const judgeAt = lastBefore(judges);

  const entries: ListEntry[] = [];
  let [floor, next] = [0, 0];
  for (const found of labels) {
    const { label = '', qualifier = '', paragraph } = found.groups ?? {};
    const { start: end, end: after } = spanOf(found);
    const opened = opening?.(end)?.start ?? -1;
    const isListed = opened > (closing?.(end)?.start ?? -1);
    const closesAGroup = /^\W*-[^]*\.$/.test(found[0]);
    const lead =
      text
        .slice(Math.max(0, end - (closesAGroup ? LONGEST_NAME : LONGEST_TAIL)), end)
        .split(' - ')
        .at(-1) ?? '';
    const followsACase = lead.includes('\0') || (closesAGroup && hasParties(lead));
    // In a headnote's "B – overruled A", the word is a verb. So an adverse label must end its sentence.
    const rest = text.slice(after, after + 2);
    const isClosed = paragraph !== undefined || /[.;]$/.test(found[0]) || /^(?:\n|$)/.test(rest);
    const goesOn = !isClosed && (/^ \p{Ll}/u.test(rest) || isAdverse(kindOfLabel(label)));
    if (end < floor) continue;
    if (!isListed && (!followsACase || goesOn || unknown.has(found))) {
      // A label that is not taken still ends its group, so that no later label covers it.
      if (closesAGroup) floor = after;
      continue;
    }
    const start = Math.max(floor, boundary?.(end)?.end ?? 0);
    const first = next;
    while ((citations[next]?.start ?? Infinity) < end) next++;
    const own = citations.slice(first, next).filter((each) => each.start >= start);
    const part = judgeAt(end);
    const judge = part && part.start > opened ? judgesIn(part.name)[0] : undefined;
    const words = (label + qualifier).replace(/\s+/g, ' ');
    const isAnothers = !isClosed && /^ (?:in|by) \p{Lu}/u.test(text.slice(after, after + 5));
    const labelled = {
      label: words,
      kind: isAnothers ? ('CITED' as const) : kindOfLabel(words),
      paragraph: Number(paragraph) || null,
      judge,
    };
    const group = start < end ? groupBefore(headnote, { start, end }, own, isListed) : [];
    for (const entry of paragraph ? group.slice(-1) : group) entries.push({ ...entry, ...labelled });
    floor = after;
  }
  return withRowsMerged(entries);
}
