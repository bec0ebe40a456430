import {
  SECTIONS,
  type Brief,
  type FrameChange,
  type FrameItem,
  type FrameProposal,
  type FrameVersion,
  type ProposalStatus,
} from '#contracts';
import { itemNotes, versionHeading } from '#brief/wording';
import { capitalised } from '#contracts/wording';
import { columns, oneLine, paint, plain, type Style } from '../terminal/output.js';
import { wrap } from '../terminal/wrap.js';

const STATUS_WORDS: Record<ProposalStatus, string> = {
  asked: 'waiting for Vega',
  failed: 'failed',
  pending: 'pending: nothing changes until you approve it',
  stale: 'stale: the Brief has changed since, so ask Vega again',
  approved: 'approved',
  partly_approved: 'partly approved',
  rejected: 'rejected',
};

const inIndia = new Intl.DateTimeFormat('en-IN', {
  dateStyle: 'medium',
  timeStyle: 'short',
  timeZone: 'Asia/Kolkata',
});
const when = (iso: string) => `${inIndia.format(new Date(iso))} IST`;
const line = (text: string, first = '', rest?: string) => wrap(plain(text), columns(), first, rest);

/** Every line of an item carries its mark, so its text cannot pass for anything else on the screen. */
function itemLines(item: FrameItem, first: string, rest = first): string {
  const notes = itemNotes(item).map((note) => line(note, `${rest}  ↳ `, `${rest}    `));
  return [line(item.text, first, rest), ...notes].join('\n');
}

export function renderBrief({ frame_version, sections }: Brief): string {
  const filled = SECTIONS.filter((section) => sections[section].length > 0);
  if (filled.length === 0) return `The Brief is empty (version ${frame_version}).`;
  const width = Math.max(...filled.flatMap((section) => sections[section].map(({ id }) => id.length))) + 4;
  const parts = filled.map((section) =>
    [
      paint('bold', capitalised(section)),
      ...sections[section].map((item) => itemLines(item, `  ${item.id}`.padEnd(width), ' '.repeat(width))),
    ].join('\n'),
  );
  return [`The Brief, version ${frame_version}`, ...parts].join('\n\n');
}

function renderChange({ number, op, summary, before, after, reason }: FrameChange, remark = ''): string {
  const side = (item: FrameItem | null, mark: string, style: Style) =>
    item && paint(style, itemLines(item, `     ${mark} `));
  return [
    line(summary + remark, `${number}. `.padStart(5)),
    ...(op === 'move' ? [side(after, '=', 'dim')] : [side(before, '-', 'red'), side(after, '+', 'green')]),
    reason && line(oneLine(reason), '     Why: '),
  ]
    .filter(Boolean)
    .join('\n');
}

export function renderProposal(proposal: FrameProposal): string {
  const { id, status, scope, instruction, changes, approved_changes, pins_dropped, reason } = proposal;
  const made = (change: FrameChange) => approved_changes?.includes(change.number) ?? true;
  return [
    `${paint('bold', id)}\n${line(STATUS_WORDS[status], 'Status: ')}`,
    line(
      `${oneLine(proposal.asked_by)}, ${when(proposal.asked_at)}, on version ${proposal.base_frame_version}`,
      'Asked:  ',
    ),
    line(`${scope}: ${oneLine(instruction)}`, '        '),
    reason && line(oneLine(reason), 'Reason: '),
    ...changes.map((change) => `\n${renderChange(change, made(change) ? '' : ' (not approved)')}`),
    pins_dropped > 0 &&
      `\n${line(`Pins dropped, because the quote was not found on that page: ${pins_dropped}.`, '  ')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function renderVersion(version: FrameVersion): string {
  const heading = paint('bold', line(`${oneLine(versionHeading(version))}, ${when(version.at)}`));
  return [heading, ...version.changes.map((change) => renderChange(change))].join('\n');
}
