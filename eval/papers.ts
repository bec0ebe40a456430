import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { atLeast } from './citations/tally.js';
import type { Figure } from './figure.js';
import { type Label, type Row, type Score, scorePaper } from './papers/score.js';
import { textsIn } from './provisions/judgments.js';

interface Paper {
  /** A PDF's path under `supreme-court`, or `texts/NAME.txt` for a report in `report-texts.tar.gz`. */
  file: string;
  part: number;
  authorities: Label[];
}

// This file runs from dist/eval.
const LABELS = new URL('../../eval/labels/authorities.jsonl', import.meta.url);
const VANI = fileURLToPath(new URL('../../bin/vani.js', import.meta.url));

/** Labelled without Vani, and scored once before any correction. The other parts only guard against regressions. */
const BLIND = 3;
const WHOLE_PERCENT = 97;
const JUNK_PERCENT = 1;

const parseLines = <Line>(text: string): Line[] =>
  text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as Line);

/** The rows of each file, in order. A file that `vani cite` refuses stops the suite. */
async function cite(files: string[]): Promise<Row[][]> {
  const { stdout } = await promisify(execFile)(process.execPath, [VANI, 'cite', '--json', ...files], {
    maxBuffer: Infinity,
  });
  return parseLines<{ authorities: Row[] }>(stdout).map(({ authorities }) => authorities);
}

async function citeAll(folder: string, files: string[]): Promise<Row[][]> {
  const isText = (file: string): boolean => file.startsWith('texts/');
  const unpacked = await mkdtemp(join(tmpdir(), 'vani-papers-'));
  try {
    if (files.some(isText))
      for await (const [name, bytes] of textsIn(join(folder, 'report-texts.tar.gz')))
        if (files.includes(`texts/${name}`)) await writeFile(join(unpacked, name), bytes);
    return await cite(
      files.map((file) => (isText(file) ? join(unpacked, basename(file)) : join(folder, file))),
    );
  } finally {
    await rm(unpacked, { recursive: true });
  }
}

function figuresOf(scores: (Paper & { score: Score })[], suffix: string): Figure[] {
  if (scores.length === 0) return [];
  const total = (key: 'authorities' | 'rows'): number =>
    scores.reduce((sum, { score }) => sum + score[key], 0);
  const list = (key: 'misses' | 'junk'): string[] =>
    scores.flatMap(({ file, score }) => score[key].map((line) => `${file}: ${line}`));
  const junk = list('junk');
  const junkShare = (100 * junk.length) / total('rows');
  return [
    atLeast(WHOLE_PERCENT, `authorities read whole${suffix}`, total('authorities'), list('misses')),
    {
      name: `junk rows${suffix}`,
      value: `${junk.length} of ${total('rows')}, ${junkShare.toFixed(1)}%`,
      target: `under ${JUNK_PERCENT}%`,
      met: junkShare < JUNK_PERCENT,
      misses: junk,
    },
  ];
}

export async function evaluatePapers(dataDir: string): Promise<Figure[]> {
  const papers = parseLines<Paper>(await readFile(LABELS, 'utf8'));
  const read = await citeAll(
    join(dataDir, 'supreme-court'),
    papers.map(({ file }) => file),
  );
  const scores = papers.map((paper, index) => ({
    ...paper,
    score: scorePaper(paper.authorities, read[index] ?? []),
  }));
  return [
    ...figuresOf(
      scores.filter(({ part }) => part !== BLIND),
      '',
    ),
    ...figuresOf(
      scores.filter(({ part }) => part === BLIND),
      ', labelled blind',
    ),
  ];
}
