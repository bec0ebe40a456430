// The terminal, the reports and the browser all load this file, so it imports no validator and no table.
import type { Attention, ProvisionChange, ProvisionFacts, ProvisionName, ProvisionRow } from '#contracts';
import { counted, listed, sentences, spelledDay } from '../markdown.js';
import { ATTENTION_LABELS, byAttention, countsByAttention, type ShownRow } from './audit-wording.js';

type Named = Pick<ProvisionRow, 'act' | 'section' | 'act_as_typed'>;

const FOLDED: readonly Attention[] = ['UNCHECKED', 'NONE'];
const MOST_PAGES = 8;
const DONE = { STRUCK_DOWN: 'struck down', READ_DOWN: 'read down', OMITTED: 'omitted' };

const firstSubject = (subject: string): string => subject.replace(/;.*/, '');

function numbered({ act, section }: Named): string {
  if (!/^\d/.test(section)) return section;
  return `${act === 'Constitution' ? 'Article' : 'Section'} ${section}`;
}

/** `Section 438 BNSS`, `Article 21 of the Constitution`, `Order VII Rule 11 CPC`, `Rule 5`. */
export function provisionName(row: Named): string {
  const law = row.act ?? row.act_as_typed;
  return law ? `${numbered(row)} ${/\s|Constitution/.test(law) ? 'of the ' : ''}${law}` : numbered(row);
}

function namesOf(provisions: readonly ProvisionName[]): string {
  const [first, second] = provisions;
  if (!first || !second) return first ? provisionName(first) : '';
  return `Sections ${listed(provisions.map(({ section }) => section))} ${first.act}`;
}

function changeSentence(change: ProvisionChange, { act, section: cited }: ProvisionFacts): string {
  const { section, status, reach, by } = change;
  const what = section === cited ? 'It' : provisionName({ act, section });
  const source = [by.name, by.citation].filter(Boolean).join(', ');
  const when = by.date.length > 4 ? spelledDay(by.date) : by.date;
  return `${what} was ${DONE[status]} by ${source} (${when}).${reach ? ` ${reach}` : ''}`;
}

function mixUpSentence({ act, same_number, meant }: ProvisionFacts): string | undefined {
  if (!same_number) return undefined;
  const where = meant ? `for which see ${provisionName(meant)}` : `which has no counterpart in the ${act}`;
  return `${provisionName(same_number)} is on ${firstSubject(same_number.subject)}, ${where}.`;
}

function counterpartSentence({ act, replaced, counterparts }: ProvisionFacts): string | undefined {
  if (!replaced) return counterparts.length > 0 ? `It was ${namesOf(counterparts)}.` : undefined;
  const dropped = replaced.dropped ? ', which has no counterpart of it' : '';
  const now = counterparts.length > 0 ? `, where it is ${namesOf(counterparts)}` : dropped;
  return `On ${spelledDay(replaced.on)} the ${act} was replaced by the ${replaced.by}${now}.`;
}

function findingSentences(row: ProvisionFacts): string {
  const { act, finding, attention, subject, reason, last = '', changes = [] } = row;
  const changed = changes.map((change) => changeSentence(change, row));
  if (finding === 'NO_SUCH_PROVISION')
    return sentences(
      `The ${act} has no such provision, and ends at ${numbered({ act, section: last })}.`,
      mixUpSentence(row),
    );
  if (finding === 'SUBJECT_DIFFERS')
    return sentences(
      'The words beside it fit that number in the other code.',
      mixUpSentence(row),
      `In the ${act} it is on ${subject}.`,
    );
  if (attention === 'ADVERSE')
    return sentences(...changed, subject && `Its subject: ${subject}.`, counterpartSentence(row));
  return sentences(
    reason ?? (subject ? `It is on ${subject}.` : `The ${act} has it.`),
    counterpartSentence(row),
    ...changed,
  );
}

/** What the tables say of a provision, the finding first. Plain text. */
export function provisionSentence(row: ProvisionFacts & Pick<ProvisionRow, 'inferred'>): string {
  return sentences(
    findingSentences(row),
    row.attention === 'UNCONFIRMED' &&
      row.finding === 'REPLACED' &&
      'The dates in the text fall after that change, so check which law governs.',
    row.inferred && 'No Act is named beside it, so this one is inferred.',
  );
}

/** `In reply.pdf, on pages 2 and 7`. Pasted text has no pages. */
function citedOn({ mentions = [], document }: ProvisionRow): string | undefined {
  const pages = [...new Set(mentions.flatMap(({ page }) => page ?? []))].sort((a, b) => a - b).map(String);
  if (pages.length === 0) return document && `Cited in ${document}.`;
  const shown = pages.length > MOST_PAGES ? [...pages.slice(0, MOST_PAGES), 'others'] : pages;
  return `Cited on ${pages.length > 1 ? 'pages' : 'page'} ${listed(shown)}${document ? ` of ${document}` : ''}.`;
}

/** The sentence with what was typed and where, for a row that is shown in full. */
export function provisionFinding(row: ProvisionRow): string {
  const typed = row.words ?? row.text;
  const asTyped = typed !== provisionName(row) && `Typed as “${typed}”.`;
  return sentences(provisionSentence(row), asTyped, citedOn(row));
}

function inBrief(row: ProvisionRow): string {
  const { subject, counterparts, replaced, changes } = row;
  const notes = [
    subject && firstSubject(subject),
    counterparts.length > 0 && `${replaced ? 'now' : 'was'} ${namesOf(counterparts)}`,
    counterparts.length === 0 && replaced && `Act replaced by the ${replaced.by}`,
    changes && listed([...new Set(changes.map(({ section, status }) => `${section} ${DONE[status]}`))]),
  ].filter(Boolean);
  return notes.length > 0 ? `${provisionName(row)} (${notes.join(', ')})` : provisionName(row);
}

export function provisionCaution(rows: readonly ProvisionFacts[]): string {
  const days = [...new Set(rows.flatMap(({ known_to }) => known_to ?? []))].sort().map(spelledDay);
  const when = days.length > 1 ? `dates from ${days[0]} to ${days.at(-1)}` : days[0];
  const known = when ? `, which for these are known up to ${when}` : '';
  return `Provisions are compared with Vani’s own tables${known}. Their subjects are model-written. Clauses below a sub-section, and State amendments, are not checked, and a provision may have been amended or read down in ways that they lack.`;
}

/** What follows an audit's first line, so that clean authorities cannot hide a wrong section further down. */
export function provisionAlert(authorities: number, rows: readonly ProvisionRow[] = []): string {
  const count = rows.filter(({ attention }) => !FOLDED.includes(attention)).length;
  return authorities > 0 && count > 0
    ? ` ${counted(count, 'provision needs', 'provisions need')} attention too.`
    : '';
}

/**
 * An audit's provisions as every form of the result shows them. The `pressing` ones get a row each, numbered on from
 * the `before` authorities. The others are `folded` into a line for each attention.
 */
export function shownProvisions(rows: readonly ProvisionRow[], before = 0) {
  const pressing = byAttention(rows).filter(({ attention }) => !FOLDED.includes(attention));
  const folded = FOLDED.flatMap((attention) => {
    const same = rows.filter((row) => row.attention === attention);
    const why =
      attention === 'UNCHECKED'
        ? ' Vani’s tables lack these or their sub-sections, or the text does not settle their Act.'
        : '';
    const text = `${same.map(inBrief).join('; ')}.${why}`;
    return same.length > 0 ? [{ attention, label: ATTENTION_LABELS[attention], rows: same, text }] : [];
  });
  return {
    summary: `${counted(rows.length, 'provision')}: ${countsByAttention(rows)}.`,
    pressing,
    numbered: pressing.map((row, index): ShownRow => ({
      number: before + index + 1,
      attention: row.attention,
      cited: provisionName(row),
      sentence: provisionFinding(row),
      details: [],
    })),
    folded,
    caution: provisionCaution(rows),
  };
}
