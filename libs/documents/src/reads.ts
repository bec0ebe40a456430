import { ascending } from '#case-law/text/group-by';
import type { MatterDocument, NewEvent, Pin } from '#contracts';

export function everyPage({ pages }: MatterDocument): number[] {
  return Array.from({ length: pages }, (_, index) => index + 1);
}

/** `route` is a tool's name, or how else the text was shown. */
export function documentRead(route: string, document_id: string, pages: readonly number[]): NewEvent {
  return { type: 'document.read', facts: { document_id, route, pages: ascending(pages) } };
}

/** One read for each document that the pins are in. */
export function readsOf(route: string, pins: readonly Omit<Pin, 'quote'>[]): NewEvent[] {
  const pagesOf = (id: string) => pins.flatMap(({ document_id, page }) => (document_id === id ? page : []));
  return [...new Set(pins.map((pin) => pin.document_id))].map((id) => documentRead(route, id, pagesOf(id)));
}
