import { counted, cut } from '#contracts/wording';
import type { Binding } from '../binding/bind.js';
import {
  compareNames,
  formatCitation,
  isSupplied,
  type Authority,
  type TextChecks,
  type TextDoubt,
} from '#case-law';
import { isVendors } from '../binding/copy.js';
import type { Lookup } from './lookup.js';
import type { Obstacle } from './screen-and-plan.js';

/**
 * A name that the paper gives with no citation, and that a nameless citation may belong with. The name of
 * the citation's own record is no such name.
 */
export function strayNameFor(
  { authority, inCounselsText }: Lookup,
  { judgment }: Binding,
  paper: readonly Authority[],
): string | undefined {
  if (authority.name || !inCounselsText || !judgment) return undefined;
  const isAnother = (name: string) =>
    judgment.every(({ record }) => compareNames(name, record.title).result === 'differs');
  const distance = ({ start }: Authority) => Math.abs(start - authority.start);
  const stray = paper
    .filter(({ citations }) => citations.length === 0)
    .sort((a, b) => distance(a) - distance(b))
    .find(({ name }) => name && isAnother(name));
  return stray?.name ?? undefined;
}

/**
 * What counsel's text claims, beyond its citations, paragraphs and quotations, that no source bore out.
 * An unavailable row has no binding.
 */
export function caveatsOn({ authority, question }: Lookup, binding?: Binding, strayName?: string): string[] {
  const judgment = binding?.judgment;
  const doubtful = authority.citations.filter((citation) => citation.doubtful);
  return [
    doubtful.map(
      (each) => `The citation “${each.text}” is doubtful as printed. I read it as ${formatCitation(each)}.`,
    ),
    strayName &&
      `No name was read with this citation, and “${cut(strayName, 120)}” has no citation. The two may belong together, and the record has another name: audit them together.`,
    binding && authority.unreadable.map(({ text }) => `I could not read “${text}” as a citation.`),
    question.name &&
      judgment?.every((copy) => question.nameFit(copy) === 'differs') &&
      "The record's name is like this one, but is not the same. Compare the two.",
    judgment?.some((copy) => question.nameFit(copy) === 'reversed') &&
      !judgment.some((copy) => question.isNamed(copy)) &&
      'The record has the parties the other way round.',
    judgment && authority.case_number && `The case number, ${authority.case_number}, was not compared.`,
    judgment &&
      authority.unmarked_extract &&
      `The extract that opens “${authority.unmarked_extract}” was not checked: nothing shows where it ends. Put it in quotation marks and audit it again.`,
    judgment &&
      authority.pinpoints.some(({ unit }) => unit === 'page') &&
      "The page pinpoint was not checked: these sources do not have the reporter's pages.",
  ].flatMap((caveat) => caveat || []);
}

function doubtSentence(doubt: TextDoubt, paper: string): string | false {
  if (doubt.kind !== 'cut')
    return {
      other_part: `The quotation is in paragraph ${doubt.label}, and not in the sub-paragraph cited.`,
      other_number: `The extract is numbered ${doubt.label}, and this copy has it under another number.`,
      unnumbered_part: `This copy numbers no paragraph ${doubt.label}, so only paragraph ${parseInt(doubt.label)} was checked.`,
    }[doubt.kind];
  const { where, words, quotation } = doubt;
  if (where === 'brackets') return `The quotation has words in brackets where the judgment has “${words}”.`;
  if (where === 'added') return `The quotation adds “${words}”, which may change its sense.`;
  if (where === 'ellipsis') return `The quotation leaves out “${words}”, which may reverse its sense.`;
  if (isSupplied(doubt, paper, quotation)) return false;
  const effect = `which may ${doubt.by === 'condition' ? 'limit' : 'reverse'} their sense`;
  return `In the judgment the quoted words ${where === 'start' ? 'follow' : 'are followed by'} “${words}”, ${effect}.`;
}

/** What counsel should read for themselves, though the words and the paragraph are in the copy. */
export function caveatsOnText({ doubts = [] }: TextChecks, { paper = '' }: Lookup): string[] {
  return [...new Set(doubts.flatMap((doubt) => doubtSentence(doubt, paper) || []))];
}

/** A missing token is not worth a note on a row whose citation the local index already has on record. */
const isAnswerEnough = ({ finding, standing }: Obstacle, binding: Binding, { needsText }: Lookup): boolean =>
  finding === 'NOT_COVERED' || (standing === true && binding.finding === 'CITATION_ON_RECORD' && !needsText);

/**
 * What counsel should know beyond the finding. An unavailable row has no binding. `unlisted` counts the
 * judgments of this name beyond those that the row lists.
 */
export function notesOn(lookup: Lookup, binding: Binding | undefined, unlisted: number): string[] {
  const { question, evidence, plan, obstacle, needsText, fetchFailure } = lookup;
  return [
    binding?.judgment?.[0].court?.orders &&
      'This record is filed under daily orders, and may not be a judgment.',
    binding?.finding === 'NO_MATCH' &&
      !question.name &&
      "Indian Kanoon's lists of citations are incomplete. With the parties' names I can search by title.",
    (binding?.finding === 'NAME_ONLY' || binding?.finding === 'SEVERAL_RECORDS') &&
      [...evidence.searches.values()].some(({ search, ended }) => search.decisive && !ended) &&
      'The search matched more records than were read, so there may be others of this name.',
    unlisted > 0 && `Not listed: ${counted(unlisted, 'more judgment')} of this name.`,
    needsText && fetchFailure && `The judgment's text could not be fetched. ${fetchFailure}`,
    obstacle &&
      binding &&
      !(binding.judgment ?? binding.holder ?? binding.others[0])?.some(isVendors) &&
      !isAnswerEnough(obstacle, binding, lookup) &&
      `Only the local index answered. ${obstacle.reason}`,
    plan.length > 0 &&
      !obstacle &&
      binding?.judgment?.some(isVendors) === false &&
      'My searches did not find it in Indian Kanoon.',
  ].flatMap((note) => note || []);
}
