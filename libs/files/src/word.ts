import mammoth from 'mammoth';
import { Refusal } from './unreadable.js';

const MOST_XML_MB = 50;

/** The parts of mammoth's document tree that bear on text. */
interface Element {
  type: string;
  children?: Element[];
  value?: string;
  breakType?: string;
}

interface WordDocument extends Element {
  notes: { resolve(reference: Element): { body: Element[] } | null };
}

/** The document's pages, with each footnote and endnote near its mark, since notes hold authorities. */
export async function readWord(bytes: Buffer, inlineNote?: (text: string) => boolean): Promise<string[]> {
  const document = await parse(bytes);
  const waiting: string[] = [];
  let pictures = 0;
  const textOf = (element: Element, inNote = false): string => {
    const within = (children = element.children ?? [], note = inNote) =>
      children.map((child) => textOf(child, note)).join('');
    switch (element.type) {
      case 'text':
        return element.value ?? '';
      case 'tab':
        return '\t';
      case 'break':
        return element.breakType === 'page' ? '\f' : '\n';
      case 'image':
        pictures++;
        return '';
      case 'paragraph':
        return `${[within(), ...(inNote ? [] : waiting.splice(0))].join('\n\n')}\n\n`;
      case 'tableRow': {
        // A list of authorities often has the name in one cell and the citation in the next.
        const cells = (element.children ?? []).map((cell) => textOf(cell, inNote).trim());
        return `${cells.join('\t')}\n\n`;
      }
      case 'noteReference': {
        const note = inNote ? '' : within(document.notes.resolve(element)?.body, true).trim();
        if (inlineNote?.(note)) return ` ${note} `;
        if (note) waiting.push(note);
        return '';
      }
      default:
        return within();
    }
  };
  const text = textOf(document);
  if (pictures > 0 && !text.trim())
    throw new Refusal('scanned', 'holds only pictures, such as scanned pages. Run OCR on it first.');
  return text.split('\f').map((page) => page.trim());
}

/** A small archive can unpack to more than memory holds. Its directory says how much XML it has. */
function xmlBytes(zip: Buffer): number {
  const ENTRY = 'PK\x01\x02';
  let total = 0;
  for (let at = zip.indexOf(ENTRY); at >= 0 && at + 46 <= zip.length; at = zip.indexOf(ENTRY, at + 1)) {
    const name = zip.toString('latin1', at + 46, at + 46 + zip.readUInt16LE(at + 28));
    if (name.endsWith('.xml')) total += zip.readUInt32LE(at + 24);
  }
  return total;
}

async function parse(buffer: Buffer): Promise<WordDocument> {
  if (xmlBytes(buffer) > MOST_XML_MB * 2 ** 20)
    throw new Refusal(
      'too_large',
      `is too large: it unpacks to more than ${MOST_XML_MB} MB. Save it as a PDF.`,
    );
  let tree: WordDocument | undefined;
  // mammoth's own plain text leaves the notes out. This takes its tree, and leaves it nothing to convert.
  const transformDocument = (document: WordDocument) => ({ ...(tree = document), children: [] });
  await mammoth.convertToHtml({ buffer }, { transformDocument }).catch(() => undefined);
  if (!tree) throw new Refusal('corrupt', 'is corrupt, or is not a Word document.');
  return tree;
}
