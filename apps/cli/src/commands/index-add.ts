import type { Command } from 'commander';
import type { Kept } from '#local-index';
import { joinAsOwner } from '../directory/owner.js';
import { Intake, type Taken } from '../local-index/intake.js';
import { judgmentFiles } from '../local-index/judgment-files.js';
import { count, describeTexts } from '../local-index/report.js';
import { note, oneLine, print, printJson } from '../terminal/output.js';

const OUTCOMES: Record<Kept['outcome'], string> = {
  added: 'added',
  replaced: 'replaced a poorer copy',
  repeated: 'already held',
};

export function define(command: Command): void {
  command
    .description('read judgments into the local index, which every firm in this database shares')
    .argument('<path...>', 'court copies and SCR reports as PDF, Word or text, or a folder or tar of them')
    .option(
      '--json',
      'print a line for each file: {file, title, court, date, citations, paragraphs} or {file, error}',
    )
    .action(async (paths: string[], { json }: { json?: boolean }) => {
      const { session, owner } = await joinAsOwner();
      const intake = new Intake(session, owner);
      const tally = { added: 0, replaced: 0, repeated: 0, failed: 0 };
      for await (const taken of intake.take(judgmentFiles(paths, intake.mostBytes))) {
        tally['error' in taken ? 'failed' : taken.kept.outcome]++;
        show(taken, json);
      }
      if (tally.failed > 0) process.exitCode = 1;
      if (!json) print(`${describeTexts(tally)}, ${count(tally.failed)} not read.`);
    });
}

function show(taken: Taken, json = false): void {
  const file = taken.name;
  if ('error' in taken) return json ? printJson({ file, error: taken.error }) : note(oneLine(taken.error));
  const { text, notes } = taken.read;
  const { title, court, decided: date, citations } = text.record;
  for (const each of notes) note(oneLine(`${file}: ${each}`));
  if (json) return printJson({ file, title, court, date, citations, paragraphs: text.paragraphs });
  const details = [court, date ?? 'no date', ...citations].join(', ');
  print(oneLine(`${file}: ${title} (${details}), ${OUTCOMES[taken.kept.outcome]} as ${taken.kept.id}.`));
}
