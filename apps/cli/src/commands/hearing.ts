import type { Command } from 'commander';
import type { Hearing } from '#contracts';
import { Failure } from '#stack/failure';
import { day, spelt, today } from '../days.js';
import { subcommand, type JsonOption } from '../options.js';
import { openMatter } from '../session.js';
import { note, print, printJson } from '../terminal/output.js';
import { printList } from '../terminal/table.js';

interface Options extends JsonOption {
  matter: string;
  purpose?: string;
}

async function add(date: string, { matter, purpose, json }: Options): Promise<void> {
  const { session, path } = await openMatter(matter);
  const hearing = await session.send<Hearing>('POST', `${path}/hearings`, { date, purpose });
  if (date < today()) note('That date has passed.');
  if (json) printJson(hearing);
  else print(`Recorded a hearing on ${spelt(date)}.`);
}

async function list({ matter, json }: Options): Promise<void> {
  const { session, path } = await openMatter(matter);
  const { hearings } = await session.get<{ hearings: Hearing[] }>(`${path}/hearings`);
  if (!json && hearings.length === 0) return print('No hearing date has been recorded on this matter.');
  const rowOf = (each: Hearing) => [spelt(each.date), each.purpose ?? '', each.recorded_by, each.recorded_on];
  printList(hearings, json, ['Date', 'For', 'Recorded by', 'On'], rowOf);
}

async function remove(date: string, { matter, purpose }: Options): Promise<void> {
  const { session, path } = await openMatter(matter);
  const { hearings } = await session.get<{ hearings: Hearing[] }>(`${path}/hearings`);
  const listedFor = (text: string | null) => (text ?? '').trim().toLowerCase();
  const named = hearings.filter(
    (each) => each.date === date && (purpose === undefined || listedFor(each.purpose) === listedFor(purpose)),
  );
  const [hearing, another] = named;
  if (!hearing) throw new Failure(`No ${purpose ? 'such ' : ''}hearing is recorded for ${spelt(date)}.`);
  if (another && purpose === undefined) {
    const choices = named.map((each) => `"${each.purpose ?? ''}"`).join(' or ');
    throw new Failure(`That day has several hearings. Add --purpose ${choices}.`);
  }
  await session.send('DELETE', `${path}/hearings/${hearing.id}`);
  print(`Removed the hearing on ${spelt(date)}.`);
}

export function define(command: Command): void {
  command.description("keep a matter's hearing dates");
  const onMatter = (name: string, description: string) =>
    subcommand(command, name, description).requiredOption('--matter <reference>', 'the matter');
  const date = ['<date>', 'day first, or today or tomorrow (in India)', day] as const;

  onMatter('add', 'record a hearing date')
    .argument(...date)
    .option('--purpose <text>', 'what it is listed for')
    .option('--json', 'print the hearing')
    .action(add);
  onMatter('list', 'list the recorded dates').option('--json', 'print a line for each').action(list);
  onMatter('remove', 'remove a recorded date')
    .argument(...date)
    .option('--purpose <text>', 'which one, if the day has several')
    .action(remove);
}
