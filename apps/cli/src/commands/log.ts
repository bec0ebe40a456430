import type { Command } from 'commander';
import type { EventPage } from '#contracts';
import { matterOption, uuid } from '../options.js';
import { joinStack } from '../session.js';
import { eventLines } from '../terminal/event-lines.js';
import { columns, note, printJson, printRendered } from '../terminal/output.js';

interface Options {
  matter?: string;
  turn?: string;
  type?: string;
  content?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('show the event log, oldest first')
    .addOption(matterOption("only this matter's events"))
    .option('--turn <id>', "only this turn's events", uuid)
    .option('--type <type>', 'only events of this type, such as scrub.decided')
    .option('--content', 'include privileged text; the reading is itself logged')
    .option('--json', 'print a line for each event')
    .action(async ({ matter, turn, type, content, json }: Options) => {
      const session = await joinStack();
      const matter_id = matter === undefined ? undefined : await session.matterId(matter);
      const filters = { matter_id, turn_id: turn, type, content };
      let previous: string | undefined;
      for (let after = 0, more = true; more;) {
        const page = await session.get<EventPage>('/v1/events', { ...filters, after });
        for (const event of page.events) {
          if (json) printJson(event);
          else printRendered(eventLines(event, previous, columns()));
          previous = event.stream;
        }
        ({ next: after, more } = page);
      }
      if (previous === undefined) note('No event matches.');
    });
}
