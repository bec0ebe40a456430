import { MARGIN_LETTER } from '#documents/layout/report-marks';
import type { PageText } from '#contracts';
import type { Authority } from '../authorities/authority.js';
import { verdictsOn } from '../citations/citation.js';
import { readCitations } from '../citations/find-citations.js';
import { readCourt } from '../courts/read-court.js';
import { compareNames } from '../names/compare-names.js';
import type { JudgmentText } from './judgment.js';
import { numberPassages } from './number-paragraphs.js';
import { judgmentTextOf } from './opinions.js';
import { VERSUS_LINE } from './title-lines.js';

/** One judgment in a file that may hold several. */
export interface CompiledJudgment {
  /** A party's name can run over several lines, so each way to read the title is kept. */
  titles: string[];
  /** The lines about the title, which give the court and any citation. */
  head: string[];
  lines: PageText[];
  first_page: number;
  last_page: number;
}

const HEADING = /^(?:J ?U ?D ?G ?E? ?M ?E ?N ?T|O ?R ?D ?E ?R|Headnotes?|Issue for Consideration)\W{0,2}$/i;
/** Older reports have no heading. */
const REPORTED = /^HELD ?:|of the Court (?:was|were) delivered/;
const WHOLE_TITLE = /^(?!In |See )\p{Lu}.{1,120} (?:v|vs|versus|V|Vs|VS|Versus|VERSUS)\.? \p{Lu}.{1,120}$/u;
const ROLE =
  /[\s.…-]*\b(?:appellant|petitioner|respondent|applicant|plaintiff|defendant)(?:s|\s?\(s\))?\W*$/i;
/** In lines: how far above its heading a judgment's title can stand. */
const REACH = { parties: 200, oneLine: 12, head: 10 };
const PARTY_LINES = [1, 2, 3];

function titlesAt(lines: readonly PageText[], at: number): string[] {
  const own = lines[at]?.text ?? '';
  if (!VERSUS_LINE.test(own)) return [own.replace(/,? [([]?\d{4}\b.*|, AIR .*| on \d.*/, '')];
  const words = lines.slice(Math.max(0, at - 5), at + 6).map(({ text }) => text.replace(ROLE, ''));
  const middle = Math.min(at, 5);
  const [above, below] = [words.slice(0, middle).filter(Boolean), words.slice(middle + 1).filter(Boolean)];
  return PARTY_LINES.flatMap((up) =>
    PARTY_LINES.map((down) => `${above.slice(-up).join(' ')} v. ${below.slice(0, down).join(' ')}`),
  );
}

/** Older reports letter each page from A to H in the margin. The first is near the top, where "A" is no article. */
function linesOf(page: string): string[] {
  const lines = page.split('\n').flatMap((line) => line.trim() || []);
  const letters = lines.map((line) => MARGIN_LETTER.exec(line)?.[0].trim());
  if (new Set(letters).size < 7) return lines;
  const inMargin = (at: number) => letters[at] !== 'A' || letters.indexOf('A') === at;
  return lines.flatMap((line, at) => (inMargin(at) ? line.replace(MARGIN_LETTER, '') : line) || []);
}

const shareTitle = (ours: readonly string[], theirs: readonly string[]): boolean =>
  ours.some((a) => theirs.some((b) => compareNames(a, b).result === 'match'));

/**
 * The judgments in a file's pages. One starts at a title that a heading such as "JUDGMENT" follows, so
 * a pleading that only names and quotes a case is never taken for a copy of it.
 */
export function findJudgments(pages: readonly string[]): CompiledJudgment[] {
  const lines = pages.flatMap((page, index) => linesOf(page).map((text) => ({ text, page: index + 1 })));
  const starts: (Pick<CompiledJudgment, 'titles' | 'head'> & { from: number })[] = [];
  let floor = 0;
  for (const [at, { text }] of lines.entries()) {
    if (!HEADING.test(text) && !REPORTED.test(text)) continue;
    const above = (reach: number) => Math.max(floor, at - reach);
    const parties = lines.slice(above(REACH.parties), at).findIndex((line) => VERSUS_LINE.test(line.text));
    const oneLine = lines
      .slice(above(REACH.oneLine), at)
      .findLastIndex((line) => WHOLE_TITLE.test(line.text));
    const title = parties >= 0 ? above(REACH.parties) + parties : above(REACH.oneLine) + oneLine;
    const titles = parties >= 0 || (oneLine >= 0 && HEADING.test(text)) ? titlesAt(lines, title) : [];
    // A report repeats its title on one line at the head of every page.
    if (titles.length > 0 && (parties >= 0 || !shareTitle(titles, starts.at(-1)?.titles ?? []))) {
      const top = Math.max(floor, title - REACH.head);
      const head = lines.slice(top, title + 1).filter(({ page }) => page === lines[title]?.page);
      // A judgment that starts a page takes the lines above its title from the one before it.
      const from = head.length < Math.min(REACH.head, title - floor) + 1 ? title + 1 - head.length : title;
      starts.push({ titles, head: head.map((line) => line.text), from });
    }
    floor = at + 1;
  }
  return starts.map(({ from, ...start }, at) => {
    const own = lines.slice(from, starts[at + 1]?.from);
    return { ...start, lines: own, first_page: own[0]?.page ?? 1, last_page: own.at(-1)?.page ?? 1 };
  });
}

/** The same parties can have another judgment, so a court or a citation at its head must not disagree. */
export function isCopyOf(
  { titles, head }: CompiledJudgment,
  { name, citations, court }: Pick<Authority, 'citations' | 'court'> & { name: string },
): boolean {
  if (!shareTitle([name], titles)) return false;
  const printed = head.filter((line) => line.length < 60).flatMap((line) => readCitations(line));
  const verdicts = verdictsOn(citations, printed);
  if (verdicts.includes('differs') && !verdicts.includes('same')) return false;
  const heading = head.findLast((line) => /^(?:IN THE )?(?:SUPREME|HIGH) COURT/i.test(line));
  const [ours, theirs] = [court, heading].map((each) => (each ? readCourt(each)?.id : undefined));
  return !ours || !theirs || ours === theirs;
}

/** What a page prints at its head or foot stands there on other pages too, but for its number. */
function withoutFurniture(lines: readonly PageText[]): PageText[] {
  const shape = ({ text }: PageText) => text.replace(/\d+/g, '0');
  const atEdge = lines.filter(({ page }, at) => lines[at - 4]?.page !== page || lines[at + 4]?.page !== page);
  const pagesOf = new Map<string, Set<number>>();
  for (const line of atEdge)
    pagesOf.set(shape(line), (pagesOf.get(shape(line)) ?? new Set<number>()).add(line.page));
  const furniture = new Set(atEdge.filter((line) => (pagesOf.get(shape(line))?.size ?? 0) > 1));
  return lines.filter((line) => !furniture.has(line));
}

export function textOfCompiled({ lines }: CompiledJudgment, cut: boolean): JudgmentText {
  const text = withoutFurniture(lines)
    .map((line) => line.text)
    .join('\n');
  return judgmentTextOf(numberPassages([{ text, quoted: false }]), cut);
}
