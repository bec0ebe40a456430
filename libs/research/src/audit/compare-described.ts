import { type Authority, type Described, firstOfEach, isSameJudge, readCourt, sharesAName } from '#case-law';
import { daysBetween } from '#contracts/typed-day';
import { counted, listed, spelledDay } from '#contracts/wording';
import { findDates } from '#documents/values/dates';
import type { Coram } from '../binding/coram.js';
import type { Judgment } from '../binding/judgments.js';
import { Question } from '../binding/question.js';

/** A description that the record does not bear out. It is `sure` if the record cannot be the one at fault. */
export interface Difference {
  sentence: string;
  sure: boolean;
}

interface Known {
  authority: Authority;
  judgment: Judgment;
  coram: Coram | undefined;
}

type Of<Kind> = Extract<Described, { kind: Kind }>;
type Verdict = Difference | undefined;

const unsure = (sentence: string): Difference => ({ sentence, sure: false });

/** Lists of titles misdate judgments, so only the judgment's own date can show that counsel's is wrong. */
function compareDate({ day, words }: Of<'date'>, { authority, judgment, coram }: Known): Verdict {
  const days = [coram?.date, ...judgment.map(({ record }) => record.date)].flatMap((each) => each ?? []);
  // A case is also known by the year of its report.
  if (days.some((each) => each.startsWith(day)) || authority.citations.some(({ year }) => `${year}` === day))
    return undefined;
  if (!days[0]) return unsure(`The date, “${words}”, was not compared: the record has none.`);
  return {
    sentence: `The paper dates it “${words}”, and the record is dated ${spelledDay(days[0])}.`,
    sure:
      Boolean(coram?.date) &&
      day.length === days[0].length &&
      days.every((each) => Math.abs(daysBetween(each, day)) > 1),
  };
}

/** A court that the judgment speaks of may be the one appealed from, whose decision goes by the same name. */
function compareCourt({ court, below }: Of<'court'>, { authority, judgment, coram }: Known): Verdict {
  const stated = readCourt(court);
  const question = new Question({ ...authority, court });
  if (judgment.some((copy) => question.courtFits(copy))) return undefined;
  const isStranger = coram?.strangers?.includes(court);
  if (below && isStranger === false) return undefined;
  const [{ record, court: deciding }] = judgment;
  return {
    sentence: `The paper gives it as a decision of the ${court}, and the record is from the ${record.court}.`,
    sure: stated?.level === 'supreme' ? deciding?.level === 'high' : Boolean(isStranger),
  };
}

function compareBench({ words, least, most = Infinity }: Of<'bench'>, { coram }: Known): Verdict {
  const size = coram?.judges.length ?? 0;
  if (!coram || size === 0)
    return unsure(`The bench, “${words}”, was not compared: I had no list of the judges.`);
  if (least <= size && size <= most) return undefined;
  const sure = coram.whole || size > most;
  const names = `${counted(size, 'judge')}: ${listed(coram.judges)}`;
  return {
    sentence: `The paper says “${words}”, and the record names ${names}.${sure ? '' : ' Its list may be incomplete.'}`,
    sure,
  };
}

function compareJudge({ judge, wrote }: Of<'judge'>, { coram }: Known): Verdict {
  if (!coram?.judges.length)
    return unsure(`The judge, ${judge}, was not compared: I had no list of the judges.`);
  const { judges, authors, whole } = coram;
  const initialOf = (name: string) => name.charAt(0).toUpperCase();
  // A father and a son can share a surname, so the first letter of a given name must be one of the record's.
  const isMeant = (other: string) =>
    isSameJudge(judge, other) &&
    (![judge, other].every((name) => /[ .]\p{L}/u.test(name)) ||
      other.split(/[ .]+/).map(initialOf).includes(initialOf(judge)));
  if (!judges.some(isMeant))
    return {
      sentence: `The paper names ${judge} as a judge, and the record names ${listed(judges)}.${whole ? '' : ' Its list may be incomplete.'}`,
      sure: whole && !judges.some((other) => sharesAName(judge, other)),
    };
  if (!wrote || authors.some((author) => isSameJudge(judge, author)) || (whole && judges.length === 1))
    return undefined;
  return unsure(
    `The paper gives ${judge} as its author, and the copy ${authors.length > 0 ? `gives ${listed(authors)}` : 'names none'}.`,
  );
}

function verdictOn(described: Described, known: Known): Verdict {
  switch (described.kind) {
    case 'date':
      return compareDate(described, known);
    case 'court':
      return compareCourt(described, known);
    case 'bench':
      return compareBench(described, known);
    case 'judge':
      return compareJudge(described, known);
  }
}

/** The court and date that the citation itself carries, unless the paper's words already give them. */
function citedAs({ text, year, court, citations, described = [] }: Authority): Described[] {
  const [date] = findDates(text);
  const day = date ? String(date.value) : citations.length > 0 && year && String(year);
  const words = date ? text.slice(date.start, date.end) : `${year}`;
  const cited: Described[] = [];
  if (court) cited.push({ kind: 'court', court, words: court });
  if (day && described.every(({ kind }) => kind !== 'date')) cited.push({ kind: 'date', day, words });
  return cited;
}

/** Each date, court, bench or judge that the paper gives for a judgment, and that its record does not bear out. */
export function compareDescribed(known: Known): Difference[] {
  const said = (known.authority.described ?? []).flatMap((described) => {
    const verdict = verdictOn(described, known);
    if (!verdict) return [];
    const doubted = `${verdict.sentence} The paper may mean another decision in the same case.`;
    return { kind: described.kind, ...(verdict.sure && described.uncertain ? unsure(doubted) : verdict) };
  });
  const cited = citedAs(known.authority).flatMap((each) => {
    const verdict = said.every(({ kind }) => kind !== each.kind) && verdictOn(each, known);
    return verdict ? { kind: each.kind, ...unsure(verdict.sentence) } : [];
  });
  const differences = [...said, ...cited];
  // "A Constitution Bench of five Judges" is one fault.
  return firstOfEach(differences, ({ kind, sure, sentence }) => (kind === 'bench' ? `${sure}` : sentence));
}
