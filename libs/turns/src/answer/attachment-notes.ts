import { blocks, counted, plain } from '../markdown.js';
import type { TurnState } from '../state.js';

/** An audit of part of a file must not pass for an audit of all of it. */
export function attachmentNotes({ start }: TurnState): string {
  return blocks(
    ...(start?.content.attachments ?? []).flatMap(({ name, unread_pages = 0, ocr_pages = 0 }) => [
      unread_pages > 0 &&
        `**${counted(unread_pages, 'page')} of ${plain(name)} could not be read, so nothing there was checked.**`,
      ocr_pages > 0 &&
        `OCR read ${counted(ocr_pages, 'page')} of ${plain(name)}, and can misread a name or a number.`,
    ]),
  );
}
