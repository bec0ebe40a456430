import { readAuthorities } from '#citations';
import { readText, type FileText } from './input.js';

/** Such a footnote finishes a case name in the body, so the two must be read together. */
function opensWithBareCitation(note: string): boolean {
  const [first] = readAuthorities(note);
  return first?.start === 0 && first.name === null;
}

/** A file's text, laid out for reading authorities from. */
export function readPleading(file: string): Promise<FileText> {
  return readText(file, { inlineNote: opensWithBareCitation });
}
