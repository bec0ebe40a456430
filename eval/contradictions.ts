import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { datedEvents, findConflicts, readFacts, type Conflict, type PlacedPage } from '#documents';
import { extractPages } from '#documents/files';
import { cutIntoPages } from '#documents/pages/stored-pages';
import { atLeast } from './citations/tally.js';
import type { Figure } from './figure.js';

interface Labels {
  file: string;
  /** The rules were corrected against the `tuning` part. */
  part: 'tuning' | 'set-aside';
  /** A date, and words that its entry must hold. */
  events: [date: string, words: string][];
  /** A sentence that contradicts the judgment, and the judgment's own value. */
  planted: { text: string; against: string }[];
}

type Judgment = Labels & { pages: PlacedPage[] };

// This file runs from dist/eval.
const LABELS = new URL('../../eval/labels/dates.jsonl', import.meta.url);

async function open(dataDir: string, labels: Labels): Promise<Judgment> {
  const { file } = labels;
  const read = await extractPages(await readFile(join(dataDir, 'supreme-court', file)), file);
  if (!read.ok) throw new Error(read.message);
  const stored = cutIntoPages(
    read.reading,
    read.pages.map(() => 'text'),
  );
  const pages = stored.map((page, at) => ({
    ...page,
    document_id: file,
    page: at + 1,
    name: file,
    ocr: false,
  }));
  return { ...labels, pages };
}

async function missedEvents({ file, pages, events }: Judgment): Promise<string[]> {
  const listed = await datedEvents(readFacts(pages));
  return events
    .filter(([date, words]) => !listed.some((entry) => entry.date === date && entry.event.includes(words)))
    .map((event) => `${file}: ${event.join(' ')}`);
}

async function conflictsIn(pages: PlacedPage[]): Promise<Conflict[]> {
  return (await findConflicts(readFacts(pages))).conflicts;
}

async function missedConflicts({ pages, planted }: Judgment, document_id: string): Promise<string[]> {
  const text = planted.map((each) => each.text).join('\n\n');
  const found = await conflictsIn([
    ...pages,
    { text, document_id, page: pages.length + 1, name: '', ocr: false },
  ]);
  return planted
    .filter(
      (each) =>
        !found.some(({ first, second }) => second.sentence === each.text && first.value === each.against),
    )
    .map((each) => each.text);
}

async function figuresOf(judgments: Judgment[]): Promise<Figure[]> {
  const each = async <T>(work: (judgment: Judgment) => Promise<T[]>) =>
    (await Promise.all(judgments.map(work))).flat();
  const events = judgments.flatMap((judgment) => judgment.events).length;
  const planted = judgments.flatMap((judgment) => judgment.planted).length;
  const flagged = await each(({ pages }) => conflictsIn(pages));
  return [
    atLeast(90, 'dated events listed', events, await each(missedEvents)),
    {
      name: 'pairs flagged in the judgments as they stand, all counted as false',
      value: `${flagged.length} in ${judgments.length} judgments`,
      target: 'under one a judgment',
      met: flagged.length < judgments.length,
      misses: flagged.map(({ first, second }) => `${first.sentence} | ${second.sentence}`),
    },
    atLeast(
      80,
      'conflicts found, planted in another document',
      planted,
      await each((one) => missedConflicts(one, 'reply')),
    ),
    atLeast(
      80,
      'conflicts found, planted in the judgment',
      planted,
      await each((one) => missedConflicts(one, one.file)),
    ),
  ];
}

/** Each part that has labels gets figures of its own. */
export async function evaluateContradictions(dataDir: string): Promise<Figure[]> {
  const lines = (await readFile(LABELS, 'utf8')).trim().split('\n');
  const labels = lines.map((line) => JSON.parse(line) as Labels);
  const figures: Figure[] = [];
  for (const part of new Set(labels.map((each) => each.part))) {
    const judgments = await Promise.all(
      labels.filter((each) => each.part === part).map((each) => open(dataDir, each)),
    );
    for (const figure of await figuresOf(judgments))
      figures.push({ ...figure, name: `${part}: ${figure.name}` });
  }
  return figures;
}
