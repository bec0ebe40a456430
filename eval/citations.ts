import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { nameFigures } from './citations/names.js';
import { quotationFigures } from './citations/quotations.js';
import { listFigure, type Snippet, snippetFigures } from './citations/reading.js';
import type { Figure } from './figure.js';

interface CorpusRecord {
  title: string;
  equivalent_citations?: string;
  paragraphs?: { text: string }[];
}

async function readLines<Line>(path: string): Promise<Line[]> {
  const lines = (await readFile(path, 'utf8')).split('\n').filter((line) => line.trim());
  return lines.map((line) => JSON.parse(line) as Line);
}

export async function evaluateCitations(dataDir: string): Promise<Figure[]> {
  const snippets = await readLines<Snippet>(join(dataDir, 'citations/cases.jsonl'));
  const corpus = await readLines<CorpusRecord>(join(dataDir, 'kanoon/corpus.jsonl'));
  const index = parse<{ title: string; decision_date: string }>(
    await readFile(join(dataDir, 'supreme-court/judgments.csv')),
    { columns: true, bom: true },
  );
  return [
    ...snippetFigures(snippets),
    listFigure(corpus.flatMap((record) => record.equivalent_citations ?? [])),
    ...nameFigures(
      corpus.map(({ title }) => title),
      index.map(({ title }) => title),
    ),
    ...quotationFigures(
      corpus.flatMap(({ paragraphs }) => (paragraphs ? [paragraphs.map(({ text }) => text)] : [])),
    ),
  ];
}
