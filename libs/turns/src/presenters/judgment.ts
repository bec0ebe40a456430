import type {
  BearingPassage,
  CaseLawSource,
  CaseRecord,
  HistoryResult,
  JudgmentOpinion,
  LaterTreatment,
  PropositionResult,
  ReadingResult,
  TreatmentStep,
} from '#contracts';
import { blocks, bullets, counted, plain, quotation, sentences } from '../markdown.js';
import { creditAbove, creditBelow, sourceOfRecord } from './audit-wording.js';
import {
  idsTreating,
  passageForModel,
  passageFrom,
  recordForModel,
  shortText,
  treatmentForModel,
} from './case-law-for-model.js';
import { detailLine, recordLink } from './case-law-markdown.js';
import type { Presenter } from './presenter.js';
import { adverseSentence, laterHistoryNote, opinionHeading, stepDetails } from './treatment-wording.js';

const MOST_FOR_MODEL = 12;

const footnote = (treatment: LaterTreatment | undefined, sources: CaseLawSource[]): string =>
  [laterHistoryNote(treatment?.searched), ...creditBelow(sources)].join(' ');

/** A record of the local index has no link, so its citation is what counsel can give to another command. */
export function citedRecord(record: CaseRecord): string {
  const cited = record.url ? '' : `, ${plain(record.citations.slice(0, 2).join(' : ') || record.id)}`;
  return recordLink(record) + cited;
}

export function adverseMarkdown(treatment: LaterTreatment | undefined): string | undefined {
  const sentence = adverseSentence(treatment);
  return sentence ? `**Adverse.** ${plain(sentence)}` : undefined;
}

export function placeOf({ paragraph, voice }: BearingPassage): string | undefined {
  if (voice === 'HEADNOTE') return "In the editors' headnote:";
  if (paragraph === null) return voice && 'In a dissent:';
  return `Paragraph ${paragraph} of this copy${voice ? ', in a dissent' : ''}:`;
}

export const propositionMatch: Presenter<PropositionResult> = {
  render: ({ record, proposition, passages, not_shown, cut, treatment }) =>
    blocks(
      creditAbove([sourceOfRecord(record)]),
      adverseMarkdown(treatment),
      passages.length > 0
        ? `Passages of ${recordLink(record)} that bear on “${plain(proposition)}”:`
        : `No passage of ${recordLink(record)} shares enough words with “${plain(proposition)}”. It may make the point in other words.`,
      ...passages.map((passage) => blocks(placeOf(passage), quotation(passage.text))),
      not_shown > 0 && `${counted(not_shown, 'weaker passage is', 'weaker passages are')} not shown.`,
      cut && 'The end of this judgment was not read.',
      `A passage may be argument, quotation or dissent, and may go against the point. ${footnote(treatment, [sourceOfRecord(record)])}`,
    ),
  forModel: ({ record, passages, not_shown, cut, treatment }) => ({
    record: recordForModel(record, treatment),
    passages: passages.map(({ paragraph, text, voice }) => ({
      paragraph,
      voice,
      text: passageForModel(text),
    })),
    not_shown,
    ...(cut && { end_of_judgment: 'not read' }),
    caution: 'Chosen by shared words. They may go against the point, and none does not mean it is absent.',
  }),
  recordIds: ({ record, treatment }) => [record.id, ...idsTreating(treatment)],
  passages: ({ record, passages }) => passages.map(({ text }) => passageFrom(record, text)),
  gaps: ({ passages }) => ({ unavailable: false, missed: passages.length === 0 }),
};

const stepLine = (step: TreatmentStep): string =>
  [step.of && `Of ${plain(step.of.title)}`, ...stepDetails(step).map(detailLine)].filter(Boolean).join('. ');

export const citationHistory: Presenter<HistoryResult> = {
  render({ record_id, title, citing, not_shown, treatment, unavailable }) {
    const steps = (treatment?.entries ?? [])
      .filter(({ kind }) => kind !== 'CITED')
      .flatMap((entry) => [entry, ...(entry.chain ?? [])]);
    const sources = citing.map(sourceOfRecord);
    sources.push(record_id.startsWith('local-') ? 'local_index' : 'indian_kanoon');
    if (steps.length > 0) sources.push('local_index');
    return blocks(
      creditAbove(sources),
      adverseMarkdown(treatment),
      steps.length > 0 && `What later judgments did with ${plain(title)}:`,
      bullets(steps.map(stepLine)),
      citing.length > 0
        ? `Later judgments that cite ${plain(title)}, by court and date:`
        : steps.length === 0 &&
            `The search returned no later judgment that cites ${plain(title)}. There may be some.`,
      bullets(citing.map(recordLink)),
      not_shown > 0 && `${counted(not_shown, 'citing record is', 'citing records are')} not shown.`,
      unavailable && `**Not checked.** ${plain(unavailable)}`,
      citing.some(({ url }) => url) &&
        "How Indian Kanoon's records treat it was not checked: a judgment that overrules a case cites it too.",
      footnote(treatment, sources),
    );
  },
  forModel: ({ record_id, title, citing, not_shown, treatment, unavailable }) => ({
    record_id,
    title: shortText(title, 200),
    ...treatmentForModel(treatment),
    treatment: treatment?.entries
      .slice(0, MOST_FOR_MODEL)
      .map(({ kind, by }) => ({ kind, by: { ...by, title: shortText(by.title, 200) } })),
    citing: citing.map((record) => recordForModel(record)),
    not_shown,
    ...(unavailable && { UNAVAILABLE: unavailable }),
    later_history: laterHistoryNote(treatment?.searched),
  }),
  recordIds: ({ record_id, citing, treatment }) => [
    record_id,
    ...citing.map(({ id }) => id),
    ...idsTreating(treatment),
  ],
  gaps: ({ citing, unavailable }) => ({
    unavailable: unavailable !== undefined,
    missed: citing.length === 0,
  }),
};

function opinionMarkdown(opinion: JudgmentOpinion): string {
  const heading = opinionHeading(opinion);
  // A paragraph's own number must not start a Markdown list, which would renumber it.
  const lines = opinion.passages.map(({ text }) => `> ${plain(text).replace(/^(\d+)([.)])/, '$1\\$2')}`);
  return blocks(heading && `**${plain(heading)}**`, ...lines);
}

const firstPassages = ({ opinions }: ReadingResult) =>
  opinions
    .flatMap(({ kind, passages }) => passages.map((each) => ({ ...each, kind })))
    .slice(0, MOST_FOR_MODEL);

export const reading: Presenter<ReadingResult> = {
  render: ({ record, bench, treatment, opinions, last_paragraph, next, shortened, cut }) =>
    blocks(
      creditAbove([sourceOfRecord(record)]),
      `${citedRecord(record)}.${bench.length > 0 ? ` Bench: ${plain(bench.join(', '))}.` : ''}`,
      adverseMarkdown(treatment),
      ...opinions.map(opinionMarkdown),
      sentences(
        shortened && 'That was too long to show whole.',
        cut && 'Part of the judgment is missing from this copy.',
        last_paragraph > 0 && `This copy's paragraphs run to ${last_paragraph}.`,
        next && `To read on: \`/read ${record.id} ${next}\`.`,
      ),
      footnote(treatment, [sourceOfRecord(record)]),
    ),
  forModel: (result) => ({
    record: recordForModel(result.record, result.treatment),
    passages: firstPassages(result).map(({ paragraph, text, kind }) => ({
      paragraph,
      opinion: kind,
      text: passageForModel(text),
    })),
    not_shown: result.opinions.flatMap(({ passages }) => passages).length - firstPassages(result).length,
    last_paragraph: result.last_paragraph,
  }),
  recordIds: ({ record, treatment }) => [record.id, ...idsTreating(treatment)],
  passages: (result) => firstPassages(result).map(({ text }) => passageFrom(result.record, text)),
};
