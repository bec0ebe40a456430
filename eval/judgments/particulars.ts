import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { compareNames, formatCitation, type Judgment } from '#case-law';
import { atLeast } from '../citations/tally.js';
import type { Figure } from '../figure.js';
import { type Read, readLabels } from './files.js';

interface Label {
  title: string;
  dates: string[];
  /** Absent where the file does not print it. */
  neutral?: string;
}

type Row = Record<'title' | 'decision_date' | 'case_id' | 'citation', string>;

/** From this day the open index's dates are a day earlier than the reports print. */
const A_DAY_EARLY = '2024-11-20';
/** The reports print a neutral citation from this volume on. */
const PRINTS_NEUTRAL = /^(?:2023_1\d|202[4-9])_/;

function labelOf(name: string, { title, decision_date, case_id }: Row): Label {
  const date = decision_date.split('-').reverse().join('-');
  const next = new Date(Date.parse(date) + 86_400_000).toISOString().slice(0, 10);
  return {
    title,
    dates: date < A_DAY_EARLY ? [date] : [date, next],
    ...(PRINTS_NEUTRAL.test(name) && { neutral: case_id }),
  };
}

/** Reports are labelled by the open index, and court copies by a model that read them. */
export async function labeller(csv: string): Promise<(name: string) => Label | undefined> {
  const rows = new Map(
    parse<Row>(await readFile(csv), { columns: true, bom: true }).map((row) => [row.citation, row]),
  );
  const copies = (await readLabels('authorities.jsonl')).map(
    (line) => JSON.parse(line) as Record<'file' | 'title' | 'date' | 'neutral', string>,
  );
  return (name) => {
    const [year, volume, page] = name.split(/[_.]/);
    const row = rows.get(`[${year}] ${volume} S.C.R. ${page}`);
    const copy = copies.find(({ file, title }) => title && file === `court-copies/${name}`);
    return row ? labelOf(name, row) : copy && { ...copy, dates: [copy.date] };
  };
}

const lettersOf = (title: string): string => title.toLowerCase().replace(/ versus | v\. |[^a-z]/g, '');

const CHECKS: Record<string, (read: Judgment, label: Label) => boolean> = {
  title: ({ title }, label) =>
    lettersOf(title) === lettersOf(label.title) || compareNames(title, label.title).result === 'match',
  date: ({ date }, { dates }) => dates.includes(date ?? ''),
  'neutral citation': ({ citations }, { neutral }) => citations.map(formatCitation).includes(neutral ?? ''),
};

export function scoreParticulars(
  what: string,
  read: Read,
  labelFor: (name: string) => Label | undefined,
): Figure[] {
  return Object.entries(CHECKS).map(([part, isRight]) => {
    const labelled = [...read].flatMap(([name, judgment]) => {
      const label = labelFor(name);
      return label && (label.neutral ?? part !== 'neutral citation') ? { name, judgment, label } : [];
    });
    const misses = labelled
      .filter(({ judgment, label }) => !judgment || !isRight(judgment, label))
      .map(
        ({ name, judgment, label }) =>
          `${name}: ${judgment?.title} ${judgment?.date}, not ${JSON.stringify(label)}`,
      );
    return atLeast(98, `${part} of ${what}`, labelled.length, misses);
  });
}
