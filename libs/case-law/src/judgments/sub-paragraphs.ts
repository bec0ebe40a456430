import type { Pinpoint } from '../authorities/authority.js';
import type { Span } from '../text/patterns.js';
import type { Placed } from './flat-text.js';
import type { Numbering } from './numbering.js';

const labelOf = ({ text }: Placed): string | undefined => /^\d+\.\d+/.exec(text)?.[0];
const partOf = (label: string): number => Number(label.split('.')[1]);
const labelsIn = ({ text }: Pinpoint): string[] => text.match(/(?<![\d.])\d+\.\d+/g) ?? [];

/** The sub-paragraphs, such as 11.2, that counsel cites and that the copy's paragraph does not number. */
export function unnumberedParts(numbering: Numbering, pins: readonly Pinpoint[]): string[] {
  return [...new Set(pins.flatMap(labelsIn))].filter((label) => {
    const passages = numbering.passagesOf(parseInt(label));
    return passages.length > 0 && !passages.some((passage) => labelOf(passage) === label);
  });
}

/** The sub-paragraph in which a quotation stands, when counsel cites only others of that paragraph for it. */
export function otherPart(numbering: Numbering, pins: readonly Pinpoint[], found: Span): string | undefined {
  const cited = pins.flatMap(labelsIn);
  const [first] = cited;
  if (!first || pins.some((pin) => pin.first !== parseInt(first) || labelsIn(pin).length === 0)) return;
  const passages = numbering.passagesOf(parseInt(first));
  const [from, to] = [found.start, found.end - 1].map((at) =>
    passages.flatMap((passage) => (passage.start <= at && labelOf(passage)) || []).at(-1),
  );
  const parts = cited.map(partOf);
  const isApart = from && to && (partOf(to) < Math.min(...parts) || partOf(from) > Math.max(...parts));
  return isApart ? from : undefined;
}
