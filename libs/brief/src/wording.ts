import type { ChangeOp, Frame, FrameChange, FrameItem, FrameVersion } from '#contracts';
import { capitalised, oneLine } from '#contracts/wording';
import { itemsById } from './frame.js';

export type Step = Omit<FrameChange, 'number' | 'summary'>;

/** How a text opens, on one line. */
export function opening(text: string, most = 60): string {
  const line = oneLine(text);
  if (line.length <= most) return line;
  const wholeWords = line.slice(0, most).replace(/\s\S*$/, '');
  return `${wholeWords.toWellFormed()}…`;
}

const SUMMARIES: Record<ChangeOp, (where: { from: string; to: string; place: string }) => string> = {
  add: ({ to, place }) => `Add to ${to}, ${place}`,
  replace: ({ to }) => `Replace in ${to}`,
  remove: ({ to }) => `Remove from ${to}`,
  move: ({ from, to, place }) => `Move ${from === to ? 'within' : `from ${from} to`} ${to}, ${place}`,
};

/** Numbers the steps, and says what each does to the base. */
export function described(base: Frame, steps: readonly Step[]): FrameChange[] {
  const items = itemsById(base);
  return steps.map((step, index) => {
    const anchor = items.get(step.ahead_of ?? '');
    const summary = SUMMARIES[step.op]({
      from: capitalised(items.get(step.item_id)?.section ?? step.section),
      to: capitalised(step.section),
      place: anchor ? `ahead of “${opening(anchor.item.text)}”` : 'at the end',
    });
    return { number: index + 1, summary, ...step };
  });
}

/** What stands under an item wherever it is shown, as lines of plain text. */
export function itemNotes({ pins, authorities }: FrameItem): string[] {
  return [
    ...pins.map(({ document_name, page, quote }) => `${document_name}, page ${page}: “${quote}”`),
    ...authorities.map(({ text, note }) => `${text}: ${note}`),
  ].map((line) => line.replace(/\s+/g, ' '));
}

export function versionHeading({ frame_version, kind, by, restored_version }: FrameVersion): string {
  const actions = {
    approved: "approved Vega's proposal",
    edited: 'edited the Brief',
    restored: `restored version ${restored_version}`,
  };
  return `Version ${frame_version}: ${by} ${actions[kind]}`;
}

const MOST_LINES = 10;

/** What a refusal says has changed, a line for each change. */
export function changedSince(versions: readonly FrameVersion[]): string {
  const lines = versions.flatMap((version) =>
    version.changes.map(
      ({ summary, before, after }) =>
        `- ${versionHeading(version)}. ${summary}: “${opening((after ?? before)?.text ?? '', 120)}”`,
    ),
  );
  const more = lines.length > MOST_LINES ? [`- And ${lines.length - MOST_LINES} more.`] : [];
  return [...lines.slice(0, MOST_LINES), ...more].join('\n');
}
