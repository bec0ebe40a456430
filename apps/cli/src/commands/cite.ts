import type { Command } from 'commander';
import { formatCitation, readAuthorities, type Authority } from '#citations';
import { Failure } from '../failure.js';
import { nameOf } from '../input.js';
import { readPleading } from '../pleading.js';
import { note, print, printJson } from '../terminal/output.js';
import { printTable } from '../terminal/table.js';

function printAuthorities(file: string, authorities: readonly Authority[]): void {
  print(`${nameOf(file)}: ${authorities.length} read, and none looked up.\n`);
  printTable(
    ['No.', 'Name', 'Citations'],
    authorities.map(({ name, citations, unreadable, case_number }, index) => [
      `${index + 1}`,
      name ?? '',
      [...citations.map(formatCitation), ...unreadable.map(({ text }) => `${text} (unreadable)`)].join(
        '; ',
      ) ||
        (case_number ?? ''),
    ]),
  );
  print();
}

async function cite(file: string, json?: boolean): Promise<void> {
  const { text, warning, pagesWithoutText } = await readPleading(file);
  const authorities = readAuthorities(text);
  if (warning) note(warning);
  if (authorities.length === 0) note(`${nameOf(file)} has no authority in it: no case name and no citation.`);
  if (json) printJson({ file, authorities, ...(warning && { pages_without_text: pagesWithoutText }) });
  else if (authorities.length > 0) printAuthorities(file, authorities);
}

export function define(command: Command): void {
  command
    .description('read the authorities in files, and look none up')
    .argument('<file...>', 'text, PDF or Word; - is stdin')
    .option('--json', 'print a line for each file: {file, authorities}')
    .action(async (files: string[], { json }: { json?: boolean }) => {
      for (const file of files) {
        await cite(file, json).catch((error: unknown) => {
          if (!(error instanceof Failure)) throw error;
          note(`vani: ${error.message}`);
          process.exitCode = 1;
        });
      }
    });
}
