import type {
  PropositionParameters,
  PropositionResult,
  ReadingResult,
  ReadParameters,
  Unavailable,
  WholeJudgment,
} from '#contracts';
import { unavailable } from '#contracts/tools/unavailable';
import { indexCopy } from '../binding/copy.js';
import { subjectOf } from '../binding/judgments.js';
import { citationKey, formatCitation, type Opinion, type Passage } from '#case-law';
import type { Library } from '#case-law/library';
import { bearingPassages, passagesOf } from './bearing-passages.js';
import { open, treatmentOf, type ResearchContext } from './identify.js';

/** In characters: how much is shown when no place is asked for, and the most that is ever shown. */
const OPENING = 5000;
const MOST_SHOWN = 30_000;
const MOST_OTHER_TREATMENTS = 50;

function opinionsWith(opinions: readonly Opinion[], isShown: (passage: Passage) => boolean): Opinion[] {
  return opinions
    .map((opinion) => ({ ...opinion, passages: opinion.passages.filter(isShown) }))
    .filter(({ passages }) => passages.length > 0);
}

/** The first passages that fill `room`. The one that overflows it is kept, so that there is always one. */
function fitting(passages: readonly Passage[], room: number): Passage[] {
  let length = 0;
  return passages.filter(({ text }) => (length += text.length) - text.length < room);
}

function whyNotThere({ paragraph, page }: ReadParameters, last: number): string {
  if (paragraph === undefined) return page === undefined ? 'has no text' : `has no opinion on page ${page}`;
  if (last === 0) return 'has no paragraph numbers. Ask for a page, or leave the place out';
  return `has no paragraph ${paragraph}. Its numbers run to ${last}`;
}

/** The paragraphs or the page that counsel asks for, or else the judgment's opening. */
export async function readPassages(
  context: ResearchContext,
  asked: ReadParameters,
): Promise<ReadingResult | Unavailable> {
  const opened = await open(context, asked.record_id);
  if (!('record' in opened)) return opened;
  const { record, bench, treatment, text } = opened;
  const { paragraph: first, to_paragraph: last = first ?? 0, page } = asked;
  const all = text.opinions.flatMap(({ passages }) => passages);
  const last_paragraph = all.reduce((most, { paragraph }) => Math.max(most, paragraph ?? 0), 0);
  const wanted =
    first !== undefined
      ? all.filter(({ paragraph }) => paragraph !== null && first <= paragraph && paragraph <= last)
      : page !== undefined
        ? all.filter((passage) => passage.page === page)
        : fitting(all, OPENING);
  const shown = fitting(wanted, MOST_SHOWN);
  const end = shown.at(-1);
  if (!end) return unavailable(`This copy of ${record.title} ${whyNotThere(asked, last_paragraph)}.`);
  const after = all[all.indexOf(end) + 1];
  const next =
    after?.paragraph && page === undefined ? `para ${after.paragraph}` : after?.page && `page ${after.page}`;
  const isShown = new Set(shown);
  return {
    record,
    bench,
    treatment,
    opinions: opinionsWith(text.opinions, (passage) => isShown.has(passage)),
    cut: text.cut,
    last_paragraph,
    ...(next && { next }),
    shortened: shown.length < wanted.length,
  };
}

/** All that the index holds of a record, with the records of the cases that it cites. It fetches nothing. */
export async function wholeJudgment(index: Library, id: string): Promise<WholeJudgment | undefined> {
  const record = await index.record(id);
  if (!record) return undefined;
  const [texts, treatment] = await Promise.all([
    index.texts([id]),
    treatmentOf(index, subjectOf([indexCopy(record)]), MOST_OTHER_TREATMENTS),
  ]);
  const { bench = [], headnote = [], opinions = [], references = [], cut = false } = texts.get(id) ?? {};
  const distinct = new Map(
    references.map((each) => [JSON.stringify([each.name, each.citations.map(citationKey)]), each]),
  );
  const records = await index.resolve([...distinct.values()]);
  const cases = [...distinct.values()].map(({ name, citations }, at) => ({
    name,
    citations: citations.map(formatCitation),
    id: records[at]?.id,
  }));
  return { record, bench, treatment, headnote, opinions: opinionsWith(opinions, () => true), cases, cut };
}

/** The judgment is searched here, so the proposition never leaves. */
export async function matchProposition(
  context: ResearchContext,
  { record_id, proposition }: PropositionParameters,
): Promise<PropositionResult | Unavailable> {
  const opened = await open(context, record_id);
  if (!('record' in opened)) return opened;
  const { record, text, treatment } = opened;
  return { record, proposition, ...bearingPassages(proposition, passagesOf(text)), cut: text.cut, treatment };
}
