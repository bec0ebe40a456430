import { existsSync, readdirSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import type { MatterExport } from '#contracts';
import { Failure, WrongCall } from '#stack/failure';
import { beforeExit } from '../exit.js';
import { safeFileName } from '../log/file-names.js';
import { overwrite } from '../log/reading.js';
import { matterOption, type MatterOption } from '../options.js';
import { openMatter, type Session } from '../session.js';
import { note, print, printJson, progress } from '../terminal/output.js';

/** Gives how many files it wrote, and the names of the restricted documents, which it did not. */
async function writeMatter(session: Session, matter_id: string, folder: string) {
  const route = `/v1/matters/${matter_id}/export`;
  const whole = await session.get<MatterExport>(route);
  const documents = whole.documents.map((document, index) => ({
    ...document,
    file: document.restricted ? null : `documents/${safeFileName(index + 1, document.name)}`,
  }));
  for (const [name, value] of Object.entries({ ...whole, documents }))
    await writeFile(join(folder, `${name}.json`), `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
  for (const { id, file } of documents) {
    if (!file) continue;
    progress(`Writing ${file}…`);
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await overwrite(await session.download(`${route}/documents/${id}`), join(folder, file));
  }
  const log = await session.download('/v1/events/export', { matter_id, format: 'jsonl', content: true });
  await overwrite(log, join(folder, 'events.jsonl'));
  const restricted = documents.flatMap(({ file, name }) => (file ? [] : name));
  return { documents: documents.length - restricted.length, restricted };
}

export function define(command: Command): void {
  command
    .description('write all that a matter holds into a new folder, documents included')
    .argument('[ref]', "the matter's reference")
    .addOption(matterOption('the same, as an option'))
    .option('--out <folder>', 'by default, one named for the matter')
    .option('--json', 'print where it went')
    .action(async (named: string | undefined, options: MatterOption & { out?: string }) => {
      const reference = named ?? options.matter;
      if (reference === undefined) throw new WrongCall("Give the matter's reference.");
      const folder = resolve(
        options.out ?? `matter-${reference.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').slice(0, 60)}`,
      );
      if (existsSync(folder) && readdirSync(folder).length > 0)
        throw new Failure(`${folder} is not empty. Name another folder with --out.`);
      const { session, matter_id } = await openMatter(reference);

      // Half an export must never pass for a whole one, since an erasure may come next.
      await mkdir(dirname(folder), { recursive: true });
      const draft = await mkdtemp(`${folder}.partial-`);
      beforeExit(() => rm(draft, { recursive: true, force: true }));
      const { documents, restricted } = await writeMatter(session, matter_id, draft);
      await rename(draft, folder);
      if (options.json) printJson({ matter_id, folder, documents, restricted });
      else print(`Wrote the matter, its log and its documents (${documents}) to ${folder}`);
      if (restricted.length > 0)
        note(
          `Left out as restricted, with all that quotes them: ${restricted.join(', ')}. ` +
            'To export one, run `vani doc unrestrict` first.',
        );
    });
}
