import type { FindAuthorityResult, FoundAuthority, MatchedPassage } from '#contracts';
import { blocks, bullets, counted, plain, quotation, sentences } from '../markdown.js';
import { creditAbove, creditBelow, describeWeight, sourcesOf } from './audit-wording.js';
import {
  gapsIn,
  idsIn,
  idsTreating,
  passageForModel,
  passageFrom,
  recordForModel,
  rowsForModel,
} from './case-law-for-model.js';
import { rowsTable } from './case-law-markdown.js';
import { adverseMarkdown, citedRecord, placeOf } from './judgment.js';
import type { Presenter } from './presenter.js';
import { laterHistoryNote } from './treatment-wording.js';

/** `plain` trims what it is given, so the spaces around a marked word are put back. */
const spaced = (text: string): string => text.replace(/\S(?:.*\S)?/s, plain).replace(/\s+/g, ' ');

function markedQuotation({ text, marks }: MatchedPassage): string {
  const pieces = marks.map(
    ({ start, end }, at) =>
      `${spaced(text.slice(marks[at - 1]?.end ?? 0, start))}**${plain(text.slice(start, end))}**`,
  );
  return `> “${pieces.join('')}${spaced(text.slice(marks.at(-1)?.end ?? 0))}”`;
}

function entry(found: FoundAuthority, at: number): string {
  const { record, passage, passages, lacks, bench, weight, treatment } = found;
  const about = sentences(
    `**${at + 1}.** ${citedRecord(record)}.`,
    adverseMarkdown(treatment),
    bench && bench.length > 0 && `${counted(bench.length, 'judge')}.`,
    record.cited_by && `Cited by ${counted(record.cited_by, 'later judgment')}.`,
    weight.forum && plain(describeWeight(weight)),
    lacks && `Lacks: ${plain(lacks.join(', '))}.`,
    passage === undefined && 'Suggested from memory: the record was located, but not read for this point.',
  );
  const marked = passages?.map((each) => blocks(placeOf(each), markedQuotation(each)));
  return blocks(about, ...(marked ?? [passage && quotation(passage)]));
}

export const findAuthority: Presenter<FindAuthorityResult> = {
  render(result) {
    const { query, filters, authorities, not_shown, next_page, unbound, unavailable } = result;
    const { searched, texts_searched = 0 } = result;
    const sources = [...authorities.map(({ source }) => source), ...sourcesOf(unbound)];
    const point = `“${plain(query)}”${filters ? ` (${plain(filters)})` : ''}`;
    const order = authorities.some(({ passages }) => passages) ? 'the likeliest' : 'the most cited';
    const nothing = unavailable.length === 0 && `I located no judgment on ${point}. Try other words.`;
    const more = next_page ? ` Add \`page:${next_page}\` for more.` : '';
    return blocks(
      creditAbove(sources),
      authorities.length > 0 ? `Judgments to read on ${point}, ${order} first:` : nothing,
      ...authorities.map(entry),
      not_shown > 0 && `${counted(not_shown, 'other match is', 'other matches are')} not shown.${more}`,
      unbound.length > 0 && blocks('Suggested from memory, and tied to no one record:', rowsTable(unbound)),
      bullets(unavailable.map((reason) => `**Not checked.** ${plain(reason)}`)),
      sentences(
        texts_searched > 0 && `The local index has the text of ${counted(texts_searched, 'judgment')}.`,
        laterHistoryNote(searched),
        ...creditBelow(sources),
      ),
    );
  },
  forModel: ({ authorities, not_shown, next_page, unbound, unavailable, searched }) => ({
    authorities: authorities.map(({ record, passage, weight, treatment }) => ({
      ...recordForModel(record, treatment),
      weight: weight.weight,
      ...(passage !== undefined ? { passage: passageForModel(passage) } : { matched: 'by name only' }),
    })),
    not_shown,
    next_page,
    ...(unbound.length > 0 && { candidates_not_bound: rowsForModel(unbound) }),
    ...(unavailable.length > 0 && { UNAVAILABLE: unavailable }),
    later_history: laterHistoryNote(searched),
  }),
  recordIds: ({ authorities, unbound }) => [
    ...authorities.flatMap(({ record, treatment }) => [record.id, ...idsTreating(treatment)]),
    ...idsIn(unbound),
  ],
  passages: ({ authorities }) => authorities.map(({ record, passage }) => passageFrom(record, passage)),
  gaps: ({ authorities, unbound, unavailable }) => ({
    unavailable: unavailable.length > 0 || gapsIn(unbound).unavailable,
    missed: authorities.length === 0 || gapsIn(unbound).missed,
  }),
};
