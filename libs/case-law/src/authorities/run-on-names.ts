import { lastAtMost } from '#documents/layout/running-text';
import { isGovernment } from '../names/party.js';
import { lettersOf, moved, spansOf, type Span } from '../text/patterns.js';
import { AND_A_NAME } from './name-words.js';
import { partyEnd } from './party-bounds.js';

/** A name, with its versus mark. */
interface Title extends Span {
  mark: Span;
}

const LONGEST_PAIR = 200;
const LONGEST_OPENER = 30;
const WORD_GAP = /,?\s+(?:and\s)?/g;
const ONLY_A_GAP = /^,?\s*(?:and\s)?$/;

/** In "Following A, C v. D held", the comma ends the opening phrase. */
const OPENS_A_PHRASE = /\b(?:\p{L}+ing(?: on| upon)?|[Aa]fter|[Ss]ince|[Uu]nlike|[Ll]ike) $/u;
const COMMA_AND_TWO_WORDS = /, (?=\p{Lu}\S* \p{Lu})/gu;

const keyOf = (text: string, { start, end, mark }: Title): string =>
  `${lettersOf(text.slice(start, mark.start))} ${lettersOf(text.slice(mark.end, end))}`;

const gapsIn = (form: RegExp, text: string, start: number, end: number): Span[] =>
  spansOf(form, text.slice(start, end)).map((gap) => moved(gap, start));

const followsAnOpener = (text: string, { start }: Title): boolean =>
  OPENS_A_PHRASE.test(text.slice(Math.max(0, start - LONGEST_OPENER), start));

/** Each title that runs into the next versus mark or the next title, with that one. */
function runOns(text: string, titles: Title[], marks: Span[]): [Title, Title][] {
  return titles.flatMap((title, index): [Title, Title][] => {
    const mark = marks[lastAtMost(marks, ({ start }) => start, title.mark.start) + 1];
    if (!mark || mark.start - title.mark.end > LONGEST_PAIR) return [];
    const next = titles[index + 1]?.mark === mark ? titles[index + 1] : undefined;
    if (!ONLY_A_GAP.test(text.slice(title.end, (next ?? mark).start))) return [];
    return [[title, next ?? { mark, start: mark.start, end: partyEnd(text, mark.end, text.length) }]];
  });
}

/**
 * Where one name ends inside words that run on into another: "A v. B C v. D" without its semicolon, or "A and
 * C v. D" where A is a case too. No word shows the place, so the paper must print both cases apart elsewhere.
 * Where a comma ends an opening phrase, the first case is enough.
 */
export function findPartings(text: string, names: Span[], marks: Span[]): number[] {
  if (names.length < 2) return [];
  const titles = names.flatMap(({ start, end }): Title[] => {
    const mark = marks[lastAtMost(marks, (each) => each.start, start) + 1];
    return mark && mark.end <= end ? [{ start, end, mark }] : [];
  });
  const pairs = runOns(text, titles, marks);
  const joint = titles.flatMap((title) =>
    [AND_A_NAME, ...(followsAnOpener(text, title) ? [COMMA_AND_TWO_WORDS] : [])].flatMap((form) =>
      gapsIn(form, text, title.start, title.mark.start).map((gap) => ({ title, gap, form })),
    ),
  );
  if (pairs.length + joint.length === 0) return [];
  const doubtful = new Set(pairs.flat());
  const known = new Set(titles.flatMap((title) => (doubtful.has(title) ? [] : keyOf(text, title))));
  const isKnown = (title: Title): boolean => known.has(keyOf(text, title));
  const parties = new Set([...known].flatMap((key) => key.split(' ')));

  const betweenTitles = pairs.flatMap(([first, second]) => {
    const [gap, rival] = gapsIn(WORD_GAP, text, first.mark.end, second.mark.start).filter(
      ({ start, end }) => isKnown({ ...first, end: start }) && isKnown({ ...second, start: end }),
    );
    return gap && !rival && gap.start !== first.end ? gap.start : [];
  });
  const afterShortNames = joint.flatMap(({ title, gap, form }) => {
    const short = text.slice(title.start, gap.start);
    // Two people who sue one party together can each be named alone for that same case.
    const isAnotherCase =
      parties.has(lettersOf(short)) &&
      !known.has(`${lettersOf(short)} ${lettersOf(text.slice(title.mark.end, title.end))}`);
    const restIsACase = form === COMMA_AND_TWO_WORDS || isKnown({ ...title, start: gap.end });
    return isAnotherCase && restIsACase && !isGovernment(short) ? gap.start : [];
  });
  return [...betweenTitles, ...afterShortNames];
}
