import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Matter } from '#contracts';
import { dayInIndia } from '#contracts/days';
import { markupEnding } from '#documents/files';
import { WrongCall } from '#stack/failure';
import { auditFile, type AuditOptions } from '../audit-file.js';
import { nameOf, readBytes } from '../input.js';
import { matterOption, type JsonOption } from '../options.js';
import { paperFile } from '../paper-file.js';
import { pagesAsJson, pagesOption } from '../pleading.js';
import { columns, note, printJson, printRendered } from '../terminal/output.js';

interface Options extends AuditOptions, JsonOption {
  out?: string;
  markup?: string;
}

const loadTable = () => Promise.all([import('../terminal/audit-table.js'), import('../terminal/spend.js')]);

/** A marked-up copy is of the same kind as its file. */
function markupFile(path: string, file: string, bytes: Buffer, out?: string) {
  const ending = markupEnding(bytes);
  if (!ending) throw new WrongCall(`--markup needs a Word file or a PDF, and ${nameOf(file)} is neither.`);
  if (out !== undefined && resolve(out) === resolve(path) && path.toLowerCase().endsWith(`.${ending}`))
    throw new WrongCall('--out and --markup name the same file.');
  return paperFile('--markup', path, ending, file);
}

async function printAudit(file: string, { json, out, markup, ...options }: Options): Promise<void> {
  const report =
    out === undefined ? undefined : await (await import('../report-file.js')).reportFile(out, file);
  const bytes = await readBytes(file);
  const copy = markup === undefined ? undefined : await markupFile(markup, file, bytes, out);
  const audit = await auditFile(file, bytes, options, json ? undefined : loadTable);
  const { session, matter_id, turn, name, sent, audited, rows, provisions, left_out = [], warnings } = audit;
  const stored = options.matter && (await session.get<Matter>(`/v1/matters/${matter_id}`));
  const matter = !stored || stored.scratch ? undefined : { reference: stored.reference, title: stored.title };
  const { paise, unpriced_calls, turn_id } = turn;
  const found = { rows, provisions, left_out };

  if (json || !process.stdout.isTTY) warnings.forEach((warning) => note(warning));
  if (json) {
    const about = { document: name, document_id: sent.id, matter: matter?.reference ?? null };
    printJson({ ...found, paise, unpriced_calls, turn_id, ...about, ...pagesAsJson(audited, warnings) });
  } else {
    const title = `Document: ${name}.${matter ? ` Matter: ${matter.title} (${matter.reference}).` : ''}`;
    const [{ auditTable }, { spendLine }] = await loadTable();
    printRendered(auditTable(rows, [spendLine(turn)], columns(), { title, warnings, provisions, left_out }));
  }
  const day = dayInIndia(new Date());
  const written = await report?.({ ...found, day, document: name, matter, turn_id, warnings });
  if (written) note(`Wrote ${written}.`);
  if (copy) note(`Wrote ${await copy(await session.request(`/v1/turns/${turn_id}/markup`))}.`);
}

export function define(command: Command): void {
  command
    .description('look up every authority and provision in a file, and give a row for each')
    .argument('<file>', 'text, PDF, Word or a scan; - is stdin')
    .addOption(matterOption())
    .addOption(pagesOption())
    .option(
      '--json',
      'print {rows, provisions, left_out, paise, unpriced_calls, turn_id, document, document_id, matter}, ' +
        'with any pages_without_text, ocr_pages, unselected_pages and warnings',
    )
    .option(
      '--out <file>',
      'also write a report: .docx, .pdf, .csv, .html or .md; a folder gets a named .docx',
    )
    .option(
      '--markup <file>',
      'also write the Word file or PDF itself, with a comment at whatever needs attention',
    )
    .action(printAudit);
}
