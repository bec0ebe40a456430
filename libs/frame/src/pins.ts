import type { Frame, FrameChange, FrameItem, ItemPin } from '#contracts';
import { frameOf, itemsById } from './frame.js';

export function pinsOf(frame: Frame): ItemPin[] {
  return [...itemsById(frame).values()].flatMap(({ item }) => item.pins);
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
