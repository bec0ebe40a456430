import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { extractPages, MAX_FILE_BYTES, pageRanges, tooLarge, type ExtractOptions } from '#files';
import { Failure, reasonOf } from './failure.js';
import { note } from './terminal/output.js';

const TROUBLES: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EISDIR: 'is a folder, not a file',
  EACCES: 'cannot be read: permission is denied',
};

export function nameOf(file: string): string {
  return file === '-' ? 'The input' : file;
}

/** The bytes of a file, or of stdin for `-`. It stops reading at the limit. */
export async function readBytes(file: string, maxBytes = MAX_FILE_BYTES): Promise<Buffer> {
  const oversized = new Failure(tooLarge(nameOf(file), maxBytes).message);
  if (file === '-' && process.stdin.isTTY) note('Paste the text, then press Ctrl-D on a new line.');
  try {
    if (file !== '-' && (await stat(file)).size > maxBytes) throw oversized;
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > maxBytes) throw oversized;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error === oversized) throw error;
    const trouble = TROUBLES[(error as NodeJS.ErrnoException).code ?? ''];
    throw new Failure(`${nameOf(file)} ${trouble ?? `cannot be read: ${reasonOf(error)}`}.`);
  }
}

export interface FileText {
  text: string;
  pagesWithoutText: number[];
  /** Says which pages could not be read, if any. */
  warning?: string;
}

/** The text of a text, PDF or Word file. */
export async function readText(file: string, options?: ExtractOptions): Promise<FileText> {
  const bytes = await readBytes(file);
  const read = await extractPages(bytes, nameOf(file), options);
  if (!read.ok) throw new Failure(read.message);
  // Plain text keeps its line ends, so that an offset into it is an offset into the file.
  const text = read.format === 'text' ? new TextDecoder().decode(bytes) : read.pages.join('\n');
  const { pagesWithoutText } = read;
  if (pagesWithoutText.length === 0) return { text, pagesWithoutText };
  const which = `${pagesWithoutText.length > 1 ? 'pages' : 'page'} ${pageRanges(pagesWithoutText)}`;
  const warning = `${nameOf(file)} has no text on ${which} (scanned or blank), so nothing there was read.`;
  return { text, pagesWithoutText, warning };
}
