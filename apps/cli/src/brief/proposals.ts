import { setTimeout as sleep } from 'node:timers/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { FRAME_LIMITS, UUID, type FrameProposal, type FrameProposals, type FrameVersion } from '#contracts';
import { Failure } from '#stack/failure';
import { matterFlag, type MatterOption } from '../options.js';
import { openMatter, type Session } from '../session.js';
import { note, print, printJson, printRendered, progress } from '../terminal/output.js';
import { onBrief, wholeNumber } from './options.js';
import { renderProposal, renderVersion } from './render.js';

const ID = "the proposal's id, or how it starts";

export function defineProposals(brief: Command): void {
  onBrief(brief, 'proposals', "show Vega's proposals, each change with its before and after", 'a line each')
    .option('--pending', 'only those that await your decision')
    .option('--wait <seconds>', 'how long to wait for requests that Vega has yet to answer', wholeNumber, 5)
    .action(list);
  onBrief(brief, 'approve', "make a proposal's changes, as a new version", 'the new version')
    .argument('<id>', ID)
    .option('--only <numbers>', 'only these changes, such as 1,3-5', changeNumbers)
    .action(approve);
  onBrief(brief, 'reject', 'turn a proposal down', 'the proposal')
    .argument('<id>', ID)
    .option('--reason <text>', 'why, for the record')
    .action(reject);
}

function changeNumbers(text: string, earlier: number[] = []): number[] {
  const parts = text
    .replace(/\s*[-–]\s*/g, '-')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const numbers = (parts.length > 0 ? parts : ['']).flatMap((part) => {
    const [, first = '', last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (+first < 1 || +last < +first || +last > FRAME_LIMITS.changes)
      throw new InvalidArgumentError('Give the numbers of changes, such as 1,3-5.');
    return Array.from({ length: +last - +first + 1 }, (_, index) => +first + index);
  });
  return [...new Set([...earlier, ...numbers])];
}

/** Oldest first. It reads on from `page`, which is the first. */
async function allProposals(session: Session, route: string, page: FrameProposals): Promise<FrameProposal[]> {
  const all = [...page.proposals];
  while (page.next) {
    page = await session.get<FrameProposals>(route, { before: page.next });
    all.push(...page.proposals);
  }
  return all.reverse();
}

async function list(options: MatterOption & { pending?: boolean; wait: number }): Promise<void> {
  const { session, path } = await openMatter(options.matter);
  const until = Date.now() + options.wait * 1000;
  const route = `${path}/brief/proposals`;
  let page = await session.get<FrameProposals>(route);
  for (; page.waiting.length > 0 && Date.now() < until; page = await session.get(route)) {
    progress('Waiting for Vega…');
    await sleep(250);
  }
  const shown = (await allProposals(session, route, page)).filter(
    ({ status }) => !options.pending || status === 'pending',
  );

  if (options.json) shown.forEach((proposal) => printJson(proposal));
  else if (shown.length === 0) print(`There are no ${options.pending ? 'pending ' : ''}proposals.`);
  else printRendered(shown.map(renderProposal).join('\n\n'));
  if (page.waiting.length > 0) note(`\nRequests that Vega has yet to answer: ${page.waiting.length}.`);
  const newest = shown.findLast(({ status }) => status === 'pending');
  if (!newest || options.json) return;
  const call = `${newest.id.slice(0, 8)}${matterFlag(options.matter)}`;
  const some = newest.changes.length > 1 ? ' [--only 1,2]' : '';
  note(`\nTo decide: vani brief approve ${call}${some}\n           vani brief reject ${call}`);
}

/** The proposal that counsel means. `path` is its own in the API. */
async function openProposal(typed: string, matter: string | undefined) {
  const { session, path } = await openMatter(matter);
  const route = `${path}/brief/proposals`;
  const start = typed.trim().toLowerCase();
  if (UUID.test(start)) return { session, path: `${route}/${start}` };
  const all = await allProposals(session, route, await session.get(route));
  const [only, other] = all.filter(({ id }) => id.startsWith(start));
  if (!only) throw new Failure(`This matter has no proposal "${typed}". See \`vani brief proposals\`.`);
  // `approve 1` is more likely a change's number than the start of an id.
  if (other || start.length < 6) throw new Failure(`"${typed}" is too little of an id. Give more of it.`);
  return { session, path: `${route}/${only.id}` };
}

async function approve(id: string, options: MatterOption & { only?: number[] }): Promise<void> {
  const { session, path } = await openProposal(id, options.matter);
  const version = await session.send<FrameVersion>('POST', `${path}/approve`, { changes: options.only });
  if (options.json) printJson(version);
  else printRendered(renderVersion(version));
}

async function reject(id: string, options: MatterOption & { reason?: string }): Promise<void> {
  const { session, path } = await openProposal(id, options.matter);
  const reason = options.reason?.trim() || undefined;
  const rejected = await session.send<FrameProposal>('POST', `${path}/reject`, { reason });
  if (options.json) printJson(rejected);
  else print('The proposal is rejected, and the Brief is as it was.');
}
