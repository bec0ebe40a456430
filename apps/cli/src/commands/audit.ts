import type { Command } from 'commander';
import { readAuthorities } from '#citations';
import { Settings } from '#service/settings';
import { audit } from '../auditing.js';
import { Failure } from '../failure.js';
import { nameOf, type FileText } from '../input.js';
import { matterOption } from '../options.js';
import { readPleading } from '../pleading.js';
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
    .action(async (file: string, { matter, json }: { matter?: string; json?: boolean }) => {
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
    });
}
