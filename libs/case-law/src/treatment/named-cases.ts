import type { Paragraph, RunningText } from '#documents/layout/running-text';
import { findDecisions } from '../authorities/read-authorities.js';
import { sharesCitation, type CitationParts } from '../citations/citation.js';
import { parseCaseName } from '../names/case-name.js';
import { compareNames, partiesOf } from '../names/compare-names.js';
import type { Paper } from '../text/paper.js';
import { outside, type Span } from '../text/patterns.js';
import { paperOf } from './paper-of.js';
import { type CitedCase, soundCitations } from './treatment.js';

/** A case in the court's text, and each place in the paper that names it. */
export interface NamedCase extends CitedCase {
  mentions: Span[];
  /** The mention that says most of it. */
  main: Span;
}

export interface NamedCases {
  paper: Paper;
  /** The paper's text, with citations, numbers and pinpoints overwritten. */
  text: string;
  cases: NamedCase[];
}

/** Most paragraphs name no case, and reading them all would cost as much as reading the PDF. */
const MAY_NAME_A_CASE =
  /[\s.](?:v|[vV]s|V|VS|[vV]ersus|v\/s)\.?\s|[sS]upra|\b(?:SCC|SCR|S\.C\.[CR]|AIR|A\.I\.R|INSC|MANU|[Rr]e:|[Ii]n [Rr]e\b)|[([]\d{4}[)\]]|\d:[A-Z]{3}|['’]s case|over-? ?rul|incuriam|good law|correct (?:law|position)/;

function paragraphsNamingCases(
  running: RunningText,
  body: readonly Paragraph[],
  notes: readonly Paragraph[],
) {
  const mayName = ({ start, end }: Span) => MAY_NAME_A_CASE.test(running.text.slice(start, end));
  const citing = notes.filter(mayName);
  const marks = citing.flatMap(({ markedAt }) => (markedAt ? { start: markedAt - 1, end: markedAt } : []));
  const unmarked = new Set(
    outside(
      body,
      marks.toSorted((a, b) => a.start - b.start),
    ),
  );
  return [...body.filter((paragraph) => !unmarked.has(paragraph) || mayName(paragraph)), ...citing];
}

/** The other cases that a judgment's own text and footnotes name. */
export function findNamedCases(
  { running, body, footnotes }: { running: RunningText; body: Paragraph[]; footnotes: Paragraph[] },
  own: { title: string; citations: readonly CitationParts[] },
): NamedCases {
  const paper = paperOf(running, paragraphsNamingCases(running, body, footnotes));
  const { text, decisions } = findDecisions(paper, {
    parties: parseCaseName(own.title),
    end: 0,
    spans: [],
    courtsEnd: Infinity,
  });
  const cases = decisions.flatMap((mentions): NamedCase[] => {
    const citations = soundCitations(mentions.flatMap((mention) => mention.citations));
    const names = mentions.flatMap((mention) => mention.name?.text ?? []);
    const name = names.find((each) => partiesOf(each).length > 1) ?? names[0] ?? null;
    const main = mentions.find((mention) => mention.citations.length > 0) ?? mentions[0];
    if (!main || (!name && citations.length === 0) || sharesCitation(citations, own.citations)) return [];
    return [{ name, citations, mentions, main: main.annotates ?? main }];
  });
  return { paper, text, cases };
}

const MOST_COMPARED = 2000;

/** The one case among `known` that a name alone can mean. */
export function onlyCaseNamed<Each extends CitedCase>(
  name: string,
  known: readonly Each[],
): Each | undefined {
  const word = name.match(/\p{L}{3,}/gu)?.[0] ?? name;
  const [first, ...others] = known
    .slice(0, MOST_COMPARED)
    .filter((each) => each.name?.includes(word) && compareNames(name, each.name).result === 'match');
  return first && others.every(({ citations }) => sharesCitation(citations, first.citations))
    ? first
    : undefined;
}
