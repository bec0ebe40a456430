import type { Command } from 'commander';
import { removeText, type Removed } from '#local-index';
import { joinAsOwner } from '../directory/owner.js';
import type { JsonOption } from '../options.js';
import { note, oneLine, print, printJson } from '../terminal/output.js';

const RECORDS: Record<Removed['record'], string> = {
  removed: 'Its title is removed.',
  synced: 'Its title stays, since the open index lists it. A sync or an audit may fetch that report.',
  listed: 'Its title stays, since a list of titles may have given it. --title removes that too.',
};

export function define(command: Command): void {
  command
    .description('take texts out of the local index, with all that was read from them')
    .argument(
      '<id...>',
      'such as local-702, which `vani index add` prints, even for a file that is already held',
    )
    .option('--title', 'remove the title too, though an import gave it')
    .option('--json', 'print a line for each id: {id, title, text, record} or {id, error}')
    .action(async (ids: string[], { json, title }: JsonOption & { title?: boolean }) => {
      const { owner } = await joinAsOwner();
      for (const id of new Set(ids)) {
        const removed = await owner.system((sql) => removeText(sql, id, { title }));
        if (!removed) process.exitCode = 1;
        show(id, removed, json);
      }
    });
}

function show(id: string, removed: Removed | undefined, json = false): void {
  const error = `The local index has no record ${id}.`;
  if (json) return printJson(removed ?? { id, error });
  if (!removed) return note(oneLine(error));
  const text = removed.text ? 'Its text is removed.' : 'It had no text.';
  print(oneLine(`${id} (${removed.title}): ${text} ${RECORDS[removed.record]}`));
}
