import type { ProvisionFacts, ProvisionRow, StatuteEntry, StatuteResult } from '#contracts';
import { blocks, bullets, counted, plain, quotation, sentences } from '../markdown.js';
import { ATTENTION_LABELS, byAttention, creditBelow } from './audit-wording.js';
import { passageForModel, passageFrom, recordForModel, shortText } from './case-law-for-model.js';
import { recordLink } from './case-law-markdown.js';
import { adverseMarkdown } from './judgment.js';
import type { Presenter, Presenters } from './presenter.js';
import { provisionCaution, provisionName, provisionSentence } from './provision-wording.js';
import { laterHistoryNote } from './treatment-wording.js';

const MOST_FOR_MODEL = 20;
const NO_TEXTS =
  'The local index holds no judgment’s text, so none was searched. `vani index sync --text` fills it.';

const factsForModel = (row: ProvisionFacts): object => ({
  provision: shortText(provisionName(row), 200),
  finding: row.finding,
  attention: row.attention,
  says: shortText(provisionSentence(row), 600),
});

export const provisionsForModel = (rows: readonly ProvisionRow[]): object => ({
  provisions: byAttention(rows).slice(0, MOST_FOR_MODEL).map(factsForModel),
  ...(rows.length > MOST_FOR_MODEL && { provisions_left_out: rows.length - MOST_FOR_MODEL }),
});

function judgmentsOn({ judgments, counterparts }: StatuteEntry, searched: number): string | undefined {
  if (!judgments || searched === 0) return undefined;
  const under = counterparts.length > 0 ? ', under either number' : '';
  const among = `${counted(searched, 'judgment')} in the local index`;
  if (judgments.length === 0) return `I found it in none of the ${among}${under}.`;
  return blocks(
    `Leading judgments on it${under}, of ${among}:`,
    ...judgments.map(({ record, passage, treatment }, index) => {
      const cited = record.cited_by ? ` Cited by ${counted(record.cited_by, 'later judgment')}.` : '';
      const heading = `**${index + 1}.** ${recordLink(record)}.${cited}`;
      return blocks(heading, adverseMarkdown(treatment), passage && quotation(passage));
    }),
  );
}

function entryMarkdown(entry: StatuteEntry, searched: number): string {
  const label = entry.attention === 'NONE' ? '' : ` **${ATTENTION_LABELS[entry.attention]}.**`;
  return blocks(
    `**${plain(provisionName(entry))}.**${label} ${plain(provisionSentence(entry))}`,
    bullets(entry.related.map((each) => plain(`${provisionName(each)}: ${each.subject}.`))),
    judgmentsOn(entry, searched),
  );
}

const judgmentsIn = ({ provisions }: StatuteResult) => provisions.flatMap(({ judgments = [] }) => judgments);

function cautions(result: StatuteResult): string {
  const [first] = judgmentsIn(result);
  const history = first ? [laterHistoryNote(first.treatment?.searched), ...creditBelow(['local_index'])] : [];
  return sentences(provisionCaution(result.provisions), ...history);
}

const statuteLookup: Presenter<StatuteResult> = {
  render: (result) =>
    blocks(
      ...result.provisions.map((entry) => entryMarkdown(entry, result.searched)),
      result.searched === 0 && result.provisions.some(({ judgments }) => judgments) && NO_TEXTS,
      cautions(result),
    ),
  forModel: ({ provisions }) => ({
    provisions: provisions.map((entry) => ({
      ...factsForModel(entry),
      judgments: entry.judgments?.map(({ record, passage, treatment }) => ({
        ...recordForModel(record, treatment),
        ...(passage && { passage: passageForModel(passage) }),
      })),
    })),
  }),
  recordIds: (result) => judgmentsIn(result).map(({ record }) => record.id),
  passages: (result) => judgmentsIn(result).map(({ record, passage }) => passageFrom(record, passage)),
  gaps: ({ provisions }) => ({
    unavailable: provisions.some(({ attention }) => attention === 'UNCHECKED'),
    missed: provisions.some(({ attention }) => attention === 'DISCREPANCY'),
  }),
};

export const statutePresenters = { statute_lookup: statuteLookup } satisfies Presenters<'statutes'>;
