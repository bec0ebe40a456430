import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { CaseRecord } from '#contracts';
import { startStack } from '../test/stack/index.js';
import { inSentence, writeName } from './case-law/counsels-hand.js';
import { atLeast, needsNoAttention, runTrials, under } from './case-law/trials.js';
import type { Figure } from './figure.js';
import { Dice } from './dice.js';

type Judgment = Record<'title' | 'decision_date' | 'case_id' | 'citation', string>;

const SAMPLE = 400;

const lettersIn = (text: string) => text.toLowerCase().replace(/[^a-z\d]/g, '');
const dayOf = ({ decision_date }: Judgment) => decision_date.split('-').reverse().join('-');

/** The file repeats judgments under slightly different titles, so a record is known by its day and citation. */
function isRecordOf(judgment: Judgment, record: CaseRecord | undefined): boolean {
  const own = [judgment.case_id, judgment.citation].filter(Boolean).map(lettersIn);
  if (record?.date !== dayOf(judgment)) return false;
  return (
    lettersIn(record.title) === lettersIn(judgment.title) ||
    own.every((each) => record.citations.map(lettersIn).includes(each))
  );
}

function citationOf(dice: Dice, { case_id, citation }: Judgment): string {
  return dice.pick([case_id, case_id, citation, citation.replace('S.C.R.', 'SCR')].filter(Boolean));
}

/** With no vendor: the open Supreme Court index, imported as a user would, answers alone. */
export async function evaluateNoKey(dataDir: string): Promise<Figure[]> {
  const file = resolve(dataDir, 'supreme-court/judgments.csv');
  const all = parse<Judgment>(await readFile(file), { columns: true, bom: true });
  const judgments = all.filter(({ case_id, citation }) => case_id || citation);
  const dice = new Dice(`no key${process.env.EVAL_SEED ?? ''}`);
  const sample = Array.from({ length: SAMPLE }, () => dice.pick(judgments));
  const trials = (after: (judgment: Judgment) => string) =>
    sample.map((judgment) => ({
      judgment,
      text: inSentence(dice, writeName(dice, judgment.title) + after(judgment)),
    }));
  // From the same year, where a swap is hardest to see.
  const neighbour = (judgment: Judgment) =>
    dice.pick(
      judgments.filter(
        (other) =>
          other.decision_date.endsWith(judgment.decision_date.slice(-4)) &&
          other.case_id !== judgment.case_id &&
          other.citation !== judgment.citation &&
          other.title.slice(0, 12) !== judgment.title.slice(0, 12),
      ),
    );

  const stack = await startStack({ services: ['broker'] });
  try {
    const imported = await stack.cli(['index', 'import', file]);
    if (imported.code !== 0) throw new Error(`The index was not imported: ${imported.stderr}`);
    const cited = await runTrials(
      stack.counsel,
      trials((judgment) => `, ${citationOf(dice, judgment)}`),
    );
    const dated = await runTrials(
      stack.counsel,
      trials((judgment) => ` (${judgment.decision_date.slice(-4)})`),
    );
    const swapped = await runTrials(
      stack.counsel,
      trials((judgment) => `, ${citationOf(dice, neighbour(judgment))}`),
    );
    return [
      atLeast(98, 'right record, given name and citation', cited, ({ judgment, rows }) =>
        rows.some(({ record, finding }) => finding === 'CITATION_ON_RECORD' && isRecordOf(judgment, record)),
      ),
      atLeast(98, 'bound or a candidate, given name and year', dated, ({ judgment, rows }) =>
        rows
          .flatMap(({ record, candidates = [] }) => [record, ...candidates])
          .some((record) => isRecordOf(judgment, record)),
      ),
      under(0, 'swapped citations that need no attention', swapped, needsNoAttention),
    ];
  } finally {
    await stack.close();
  }
}
