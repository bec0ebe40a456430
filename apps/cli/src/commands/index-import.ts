import { Option, type Command } from 'commander';
import { DAY_ORDERS, dayInIndia, type DayOrder } from '#contracts';
import {
  addTitles,
  countJudgments,
  importIndex,
  readRows,
  UnreadableIndexFile,
  type PlacedRow,
} from '#local-index';
import type { Database } from '#platform/database';
import { joinAsOwner } from '../directory/owner.js';
import { countCitations, refuseLowDisk } from '../local-index/intake.js';
import { readIndexFile } from '../local-index/read-file.js';
import { count, describeImport, describeTexts } from '../local-index/report.js';
import type { Session } from '../session.js';
import { note, print, printJson, progress } from '../terminal/output.js';

interface Options {
  court?: string;
  dates?: DayOrder;
  json?: boolean;
}

export function define(command: Command): void {
  command.parent?.description('fill the local index of judgments');
  command
    .description('add judgments to the local index from CSV, Parquet or an export; safe to repeat')
    .argument('<file...>', 'a table has a title column, and a date or citations; - is stdin')
    .option('--court <name>', 'the court of rows that do not show one')
    .addOption(new Option('--dates <order>', 'how to read 01/02/2024').choices(DAY_ORDERS))
    .option('--json', 'print a line for each file: {file, added, enriched, repeated, skipped, partial}')
    .action(async (files: string[], options: Options) => {
      const { session, owner } = await joinAsOwner();
      for (const file of files) {
        await importFile(session, owner, file, options).catch((error: unknown) => {
          if (!(error instanceof UnreadableIndexFile)) throw error;
          process.exitCode = 1;
          note(`${file} was not imported. ${error.message}`);
          if (options.json) printJson({ file, error: error.message });
        });
      }
      await countCitations(owner);
      if (!options.json) print(`The index holds ${count(await countJudgments(owner.direct))} judgments.`);
    });
}

async function importFile(session: Session, owner: Database, file: string, options: Options): Promise<void> {
  progress(`Reading ${file}…`);
  const content = await readIndexFile(file);
  if (Array.isArray(content)) return importTable(owner, file, content, options);

  const imported = await importIndex(owner, content, dayInIndia(new Date()), ({ texts }) => {
    refuseLowDisk(session);
    progress(`${file}: ${count(texts.added + texts.replaced + texts.repeated)} texts`);
  });
  const remarks = { skipped: [], partial: [] };
  if (options.json) return printJson({ file, ...imported, ...remarks });
  print(describeImport(file, imported, remarks));
  print(`  Texts: ${describeTexts(imported.texts)}.`);
}

async function importTable(
  owner: Database,
  file: string,
  rows: PlacedRow[],
  { json, ...options }: Options,
): Promise<void> {
  const read = readRows(rows, { ...options, today: dayInIndia(new Date()) });
  const { judgments, skipped, partial } = read;
  const tally = await owner.system((sql) =>
    addTitles(sql, judgments, (done) => progress(`${file}: ${count(done)} of ${count(judgments.length)}`)),
  );
  if (read.assumedDayFirst) note(`The dates in ${file} were read day first, so 01/02 is 1 February.`);
  if (judgments.length === 0) process.exitCode = 1;
  if (json) printJson({ file, ...tally, skipped, partial });
  else print(describeImport(file, tally, read));
}
