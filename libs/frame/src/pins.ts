import type { Frame, FrameChange, FrameItem } from '#contracts';
import { frameOf, itemsById } from './frame.js';

export function pinnedDocuments(frame: Frame): string[] {
  const pins = [...itemsById(frame).values()].flatMap(({ item }) => item.pins);
  return [...new Set(pins.map((pin) => pin.document_id))];
}

function itemShowing(open: ReadonlySet<string>, item: FrameItem): FrameItem {
  return { ...item, pins: item.pins.filter((pin) => open.has(pin.document_id)) };
}

/** The frame with only its pins to the `open` documents: a pin quotes its document. */
export function frameShowing(open: ReadonlySet<string>, frame: Frame): Frame {
  return frameOf((section) => frame[section].map((item) => itemShowing(open, item)));
}

export function changesShowing(open: ReadonlySet<string>, changes: readonly FrameChange[]): FrameChange[] {
  return changes.map(({ before, after, ...change }) => ({
    ...change,
    before: before && itemShowing(open, before),
    after: after && itemShowing(open, after),
  }));
}
