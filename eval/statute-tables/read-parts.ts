import { roman } from '#documents/values/roman';
import { tableNumber } from '#statutes/tables/index';

/** A footnote's number and the bracket of an amendment can stand before anything. */
const MARKS = String.raw`^[\s*]*(?:\d{0,2}\s?\[\s?)*`;
const SECTION = new RegExp(String.raw`${MARKS}(\d{1,3} ?-?[A-Z]{0,3}(?:-[A-Z])?)\]? ?\.(?!\d)`);
const FIRST_SECTION = /^\W*1\. ?(?:Short title|Title|Name)/;
const ORDER = new RegExp(String.raw`${MARKS}ORDER ([IVXL]+[ -]?[AB]?)\W*\d?$`);
const FOOTNOTE =
  /^\d\. *(?:Subs|Ins|Rep|Added|Omitted|See|Cf|Vide|Cls?|Ss?|Arts?|Clauses? \(\w+|Sub-\w+ \(\w+|Sections? \d\w*|(?:The|This) (?:Act has|words?|proviso|brackets?|figures?|Explanation))\b|^\d\. [^—–―]*(?:w\.e\.f|ibid)/;
/** What ends a heading. The first sub-section follows it on the same line. */
const DASH = /[.\]”,:]\s*[—–―−-]+|[—―]|––|(?<=[a-z])\.(?=\(1\))/;
const LABEL = /^[\s*—–―-]*(?:\d{0,2}\s?\[\s?)*\(\s?(\d{1,3}[ -]?[A-Z]{0,2}|[a-z]{1,5}(?:-[a-z])?)\s?\)\]?/;
/** A line that ends so runs on into a reference, such as "(3) of section 5". */
const REFERS = /\b(?:sub-?\s?)?(?:sections?|clauses?|rules?|articles?)(?: \(\w+\),?(?: and| or| to)?)*$/i;
const OMITTED = /^\W*\*|^\W*(?:Omitted|Rep\.)/;
const ORDINALS = 'First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth'.split(
  ' ',
);
const ORDINAL = new RegExp(
  String.raw`${MARKS}\(?(?:(${ORDINALS.join('|')})|(\d)(?:nd|rd|th)(?=ly))(?:ly)?\)? ?[.,—–-]`,
);
const STATE_AMENDMENT = /^\W*STATE AMENDMENTS?\b/i;
const SCHEDULE = /^\W*(?:THE )?(?:FIRST )?SCHEDULE(?: I)?\b|^APPENDIX\b|^STATEMENT OF OBJECTS/;
/** A whole chapter may have been repealed. */
const LONGEST_LEAP = 40;

const follows = (next: string, last: string): boolean => {
  const leap = parseInt(next) - parseInt(last);
  return leap === 0 ? next !== last && /[A-Z]/.test(next) : leap > 0 && leap <= LONGEST_LEAP;
};

function headingAt(lines: string[], at: number): string | undefined {
  const line = lines[at] ?? '';
  const [opening = '', number] = SECTION.exec(line) ?? [];
  if (!number) return undefined;
  const after = lines.slice(at + 1, at + 4);
  const next = after.findIndex((each) => SECTION.test(each));
  const heading = [line.slice(opening.length), ...after.slice(0, next < 0 ? undefined : next)].join(' ');
  return DASH.test(heading) || /^\s*\[/.test(heading) ? tableNumber(number) : undefined;
}

/** Each section's lines, without what the States have added. */
function sectionsIn(lines: string[]): Map<string, string[]> {
  const sections = new Map<string, string[]>();
  let [last, own]: [string, string[]] = ['0', []];
  for (const [at, line] of lines.entries()) {
    if (sections.size > 0 && SCHEDULE.test(line)) break;
    const printed = headingAt(lines, at);
    // A footnote's mark may be stuck to the front: "860." after section 59.
    const number = printed?.slice(1) === String(parseInt(last) + 1) ? printed.slice(1) : printed;
    if (number && !sections.has(number) && (sections.size > 0 ? follows(number, last) : number === '1'))
      sections.set((last = number), (own = []));
    if (STATE_AMENDMENT.test(line)) own = [];
    own.push(line);
  }
  return sections;
}

function labelsOpening(text: string): string[] {
  const [opening = '', label] = LABEL.exec(text) ?? [];
  const rest = text.slice(opening.length);
  if (label) return OMITTED.test(rest) ? [] : [label.replace(/[ -]/g, ''), ...labelsOpening(rest)];
  const [, ordinal, digit] = ORDINAL.exec(text) ?? [];
  return ordinal ? [String(ORDINALS.indexOf(ordinal) + 1)] : digit ? [digit] : [];
}

function labelsIn(lines: string[]): string[] {
  const labels = lines.flatMap((line, at) => {
    const [whole = '', ...afterDashes] = [line, ...line.split(DASH).slice(1)];
    return [...(REFERS.test(lines[at - 1] ?? '') ? [] : [whole]), ...afterDashes].flatMap(labelsOpening);
  });
  return [...new Set(labels)];
}

/** The rules of the CPC's orders, which are in its first schedule. */
function rulesIn(lines: string[]): [string, string[]][] {
  const starts = lines.flatMap((line, at) => (ORDER.test(line) ? at : []));
  const first = starts.findLast((at) => ORDER.exec(lines[at] ?? '')?.[1] === roman(1)) ?? lines.length;
  return starts.flatMap((at, index) => {
    const order = ORDER.exec(lines[at] ?? '')?.[1];
    const rules = at < first ? [] : [...sectionsIn(lines.slice(at, starts[index + 1]))];
    return rules.map(([rule, own]): [string, string[]] => [tableNumber(`Order ${order} Rule ${rule}`), own]);
  });
}

/** A page's lines, without its footnotes and those that hold only a number or a mark. */
function bodyOf(page: string): string[] {
  const lines = page.split('\n').map((line) => line.trim());
  const notes = lines.findIndex((line) => FOOTNOTE.test(line));
  return lines.slice(0, notes < 0 ? undefined : notes).filter((line) => !/^\W*\d{0,3}$/.test(line));
}

/** For each section, article and rule in India Code's text of an Act, the labels that open its parts, at any depth. */
export function readParts(text: string): Map<string, string[]> {
  const lines = text.split('\f').flatMap(bodyOf);
  const start = lines.findIndex((line, at) => FIRST_SECTION.test(line) && headingAt(lines, at));
  return new Map(
    [...sectionsIn(lines.slice(start)), ...rulesIn(lines)].map(([number, own]) => [number, labelsIn(own)]),
  );
}
