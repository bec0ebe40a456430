import { Injectable } from '@nestjs/common';
import type { Attachment, StoredTurn } from '#contracts';
import { attachmentOf, rangesAsked } from '#documents/attachment';
import { LONG_TEXT } from '#documents/long-texts';
import { Database, type Sql } from '#platform/database';
import { Settings } from '#platform/service';
import { BETWEEN_TEXTS, counselsText, type StartedTurn } from '#turns';
import { notFound, Problem, type Actor } from '../../platform/index.js';
import { findDocument, type StoredDocument } from './documents.repository.js';
import { readText, storedPages } from './pages.repository.js';
import pLimit, { type LimitFunction } from 'p-limit';

type Message = Pick<StoredTurn, 'matter_id' | 'text' | 'attachments'>;

/** Reads a turn's attachments. */
@Injectable()
export class Attachments {
  private readonly limit: LimitFunction;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {
    this.limit = pLimit(settings.get('VANI_DOCUMENT_READERS'));
  }

  async read(sql: Sql, turn: Message): Promise<{ attachment: Attachment; document: StoredDocument }[]> {
    const ids = [...new Set(turn.attachments)];
    const ranges = rangesAsked(turn.text, ids.length);
    const characters = Math.floor(this.settings.get('VANI_MAX_MESSAGE_CHARS') / ids.length);
    const most = { characters, authorities: this.settings.get('VANI_MAX_AUTHORITIES') };
    const read = [];
    let end = turn.text.length;
    for (const id of ids) {
      const document = await openAttachment(sql, turn, id);
      const start = end + BETWEEN_TEXTS.length;
      const readIt = async () =>
        attachmentOf(document, await storedPages(sql, document), { ranges, start }, most);
      const attachment = await (document.characters > LONG_TEXT ? this.limit(readIt) : readIt());
      end = start + attachment.reading.characters;
      read.push({ attachment, document });
    }
    return read;
  }

  /** The text that a turn's offsets count in: counsel's message, then each attachment whole. */
  async wholeText(counsel: Actor, matter_id: string, state: StartedTurn): Promise<string> {
    const { attachments } = state.start.content;
    if (!attachments.some(isCut)) return counselsText(state);
    const sql = this.database.reader(counsel);
    const texts = [state.text];
    for (const each of attachments)
      texts.push(isCut(each) ? (await readText(sql, { id: each.document_id, matter_id })).text : each.text);
    return texts.join(BETWEEN_TEXTS);
  }
}

const isCut = ({ text, reading }: Attachment): boolean => text.length < (reading?.characters ?? 0);

/** A failure's message is a fact that auditors read, so it names no file. */
async function openAttachment(sql: Sql, turn: Message, id: string): Promise<StoredDocument> {
  const document = await findDocument(sql, id);
  if (document?.matter_id !== turn.matter_id) throw notFound('attachment in this matter');
  if (document.restricted)
    throw new Problem('INVALID', 'An attachment is restricted, so no turn can read it.');
  if (document.unread_pages.length === document.pages && document.characters === 0)
    throw new Problem(
      'INVALID',
      'No page of an attachment could be read, so nothing was checked. It may be a scan that needs OCR.',
    );
  return document;
}
