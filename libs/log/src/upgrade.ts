import type { Attachment, EVENT_VERSIONS, EventType, LoggedEvent, NewEvent } from '#contracts';
import { pageWarnings } from '#documents/pages/page-account';
import { counted } from '#turns/markdown';

/** An event as it was written. Its content is null once erased, or when the reader may not see it. */
export type WrittenEvent = Pick<LoggedEvent, 'type' | 'version' | 'facts' | 'content'>;

type Body = Pick<WrittenEvent, 'facts' | 'content'>;
type Revised = { [Type in EventType]: (typeof EVENT_VERSIONS)[Type] extends 1 ? never : Type }[EventType];

/** A type's first function makes version 2 of version 1, its second makes 3 of 2, and so on. */
const UPGRADES: Record<string, ((body: Body) => Body)[]> = {
  'turn.started': [withWarnings],
} satisfies Record<Revised, unknown>;

/** The event in its type's current shape. Hashes cover what was written, so verification never calls this. */
export function upgrade({ type, version, facts, content }: WrittenEvent): NewEvent {
  const steps = UPGRADES[type]?.slice(version - 1) ?? [];
  return { type, ...steps.reduce((body, step) => step(body), { facts, content }) } as NewEvent;
}

/** Version 1 counted the pages that were unread or read by OCR, and had no warnings. */
type CountedAttachment = Omit<Attachment, 'warnings'> & { unread_pages?: number; ocr_pages?: number };

function withWarnings({ facts, content }: Body): Body {
  if (!content) return { facts, content };
  const { attachments } = content as { attachments: CountedAttachment[] };
  return { facts, content: { ...content, attachments: attachments.map(warnedOf) } };
}

function warnedOf({ unread_pages = 0, ocr_pages = 0, ...attachment }: CountedAttachment): Attachment {
  const { name, reading } = attachment;
  const warnings = reading ? pageWarnings(name, reading.account) : [];
  if (unread_pages > 0)
    warnings.push(
      `${counted(unread_pages, 'page')} of ${name} could not be read, so nothing there was checked.`,
    );
  if (ocr_pages > 0)
    warnings.push(`OCR read ${counted(ocr_pages, 'page')} of ${name}, and can misread a name or a number.`);
  return { ...attachment, warnings };
}
