import { basename } from 'node:path';
import type { Command } from 'commander';
import { readAuthorities } from '#citations';
import { dayInIndia } from '#contracts/days';
import { Settings } from '#service/settings';
import { audit } from '../auditing.js';
import { Failure } from '../failure.js';
import { nameOf, type FileText } from '../input.js';
import { matterOption } from '../options.js';
import { readPleading } from '../pleading.js';
import { reportFile } from '../report-file.js';
import { joinStack, surroundings } from '../session.js';
import { auditTable } from '../terminal/audit-table.js';
import { columns, note, printJson, printRendered } from '../terminal/output.js';
import { spendLine } from '../terminal/spend.js';

/** What the broker would refuse is refused here, before a stack is started for it. */
function refuseHopeless(file: string, { text }: FileText): void {
  const most = new Settings(surroundings().given).get('VANI_MAX_MESSAGE_CHARS');
  if (text.length > most) {
    throw new Failure(
      `${nameOf(file)} is too large: it has ${text.length} characters, and the limit is ${most} ` +
        '(VANI_MAX_MESSAGE_CHARS). Audit it in parts.',
    );
  }
  if (readAuthorities(text).length === 0)
    throw new Failure(
      `${nameOf(file)} has no authority in it: no case name and no citation. Nothing was checked.`,
    );
}

export function define(command: Command): void {
  command
    .description('look up every authority in a file, and give a row for each')
    .argument('<file>', 'text, PDF or Word; - is stdin')
    .addOption(matterOption())
    .option('--json', 'print {rows, paise}')
    .option('--out <file>', 'also write a report: .docx, .csv, .html or .md')
    .action(
      async (file: string, { matter, json, out }: { matter?: string; json?: boolean; out?: string }) => {
        const report = out === undefined ? undefined : await reportFile(out, file);
        const pleading = await readPleading(file);
        const { text, warning, pagesWithoutText } = pleading;
        if (warning) note(warning);
        refuseHopeless(file, pleading);

        const session = await joinStack();
        const turn = await audit(session, text, await session.matterId(matter));
        const { rows, paise, unpriced_calls, turn_id } = turn;
        if (json)
          printJson({
            rows,
            paise,
            unpriced_calls,
            turn_id,
            ...(warning && { pages_without_text: pagesWithoutText }),
          });
        else printRendered(auditTable(rows, [...(warning ? [warning] : []), spendLine(turn)], columns()));
        const [day, warnings] = [dayInIndia(new Date()), warning ? [warning] : []];
        await report?.({
          rows,
          day,
          document: file === '-' ? undefined : basename(file),
          matter,
          turn_id,
          warnings,
        });
        if (report) note(`Wrote ${out}.`);
      },
    );
}
