import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { LOG_FORMATS, LOG_VIEWS, type EventPage } from '#contracts';
import { addFilters, choice, filtersOf, type FilterOptions } from '../log/filters.js';
import { overwrite, pagesOf } from '../log/reading.js';
import { defineReplay } from '../log/replaying.js';
import { defineCheckpoint, defineVerify } from '../log/verifying.js';
import { defineSpend, defineViews } from '../log/views.js';
import { subcommand } from '../options.js';
import { joinStack } from '../session.js';
import { eventLines } from '../terminal/event-lines.js';
import { columns, note, print, printJson, printRendered } from '../terminal/output.js';

type Options = FilterOptions & { content?: boolean; json?: boolean };

async function list({ content, json, ...options }: Options): Promise<void> {
  const session = await joinStack();
  const query = { ...(await filtersOf(session, options)), content };
  let previous: string | undefined;
  for await (const { events } of pagesOf<EventPage>(session, '/v1/events', query)) {
    for (const event of events) {
      if (json) printJson(event);
      else printRendered(eventLines(event, previous, columns()));
      previous = event.stream;
    }
  }
  if (previous === undefined) note('No event matches.');
}

function defineExport(log: Command): void {
  const command = subcommand(
    log,
    'export',
    'write the log, or one of its views, as CSV or JSON Lines; the export is logged',
  )
    .option('--view <name>', LOG_VIEWS.join(', '), choice(LOG_VIEWS))
    .option(
      '--format <format>',
      "csv or jsonl; by default the file's, or else csv",
      choice(Object.keys(LOG_FORMATS)),
    )
    .option('--out <file>', 'where to write it; by default, stdout');
  command.action(async () => {
    const options = command.optsWithGlobals<Options & { view?: string; format?: string; out?: string }>();
    const { view, content, json, out = '-' } = options;
    const format = options.format ?? (json || /\.(?:jsonl?|ndjson)$/i.test(out) ? 'jsonl' : 'csv');
    const session = await joinStack();
    const query = { ...(await filtersOf(session, options)), view, format, content };
    const body = await session.download('/v1/events/export', query);
    if (out !== '-') await overwrite(body, out);
    else if (!process.stdout.isTTY) await pipeline(body, process.stdout, { end: false });
    else for await (const line of createInterface({ input: body, crlfDelay: Infinity })) print(line);
  });
}

export function define(command: Command): void {
  addFilters(command.description('query, export and check the event log'))
    .option('--content', 'include privileged text; the reading is itself logged')
    .option('--json', 'print a line for each event or row')
    .configureHelp({ showGlobalOptions: true })
    .action(list);
  defineVerify(command);
  defineCheckpoint(command);
  defineReplay(command);
  defineExport(command);
  defineSpend(command);
  defineViews(command);
}
