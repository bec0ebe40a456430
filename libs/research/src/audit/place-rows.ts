import type { AuditedFile, AuditRow } from '#contracts';
import type { Authority } from '#case-law';

/** A footnote may hold only the citation, of a name that stands in the body. The row is about both. */
function wordsOf({ text, words = text, name }: Authority): string {
  const [first] = name?.match(/\p{L}{3,}/u) ?? [];
  return first && !words.includes(first) ? `${name}, ${words}` : words;
}

/** Gives each row every mention of its authority and, if its file has several, their pages. */
export function placeRows(
  rows: readonly AuditRow[],
  authorities: readonly Authority[],
  files: readonly AuditedFile[],
): AuditRow[] {
  const byStart = new Map(authorities.map((authority) => [authority.start, authority]));
  return rows.map((row) => {
    const authority = byStart.get(row.start ?? -1);
    if (!authority) return row;
    const file = files.findLast(({ start }) => start <= authority.start);
    const hasPages = file && file.pages > 1;
    const mentions = [authority, ...authority.mentions]
      .map(({ start, end, page }) => ({ start, end, ...(hasPages && { page }) }))
      .sort((a, b) => a.start - b.start);
    const words = wordsOf(authority);
    return {
      ...row,
      ...(words !== authority.text && { words }),
      mentions,
      ...(file && { page: authority.page }),
      ...(file && files.length > 1 && { document: file.name }),
    };
  });
}
