export { capitalised, counted, cut, listed, sentences, spelledDay } from '#contracts/wording';

/**
 * Text from a user, vendor or document, made safe for one line or table cell of a Markdown body: it can
 * open no link, image, tag or emphasis, and holds no control or direction character. An underscore
 * inside a word, as in a setting's name, opens nothing and is left as it is.
 */
export function plain(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '')
    .trim()
    .replace(/[\\`*[\]<>|~]|(?<![a-z\d])_|_(?![a-z\d])|&(?=#?\w+;)|^[#+-]|:(?=\/\/)|(?<=\bwww)\./gi, '\\$&');
}

/** A passage, marked as somebody else's words. */
export function quotation(text: string): string {
  return `> “${plain(text)}”`;
}

/** Cells must be Markdown already. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** A bullet for each of these that has a value. */
export function labelled(values: Record<string, string | undefined>): string {
  return bullets(Object.entries(values).flatMap(([label, text]) => (text ? `${label}: ${plain(text)}` : [])));
}

/** Joins the blocks that are not empty. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** A model leg can cost less than a paisa, which must not read as nothing. */
export function rupees(paise: number): string {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: paise < 1 ? 6 : 2 };
  return `₹${(paise / 100).toLocaleString('en-IN', digits)}`;
}
