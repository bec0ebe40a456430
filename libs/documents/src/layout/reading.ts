export interface Span {
  start: number;
  end: number;
}

/** What the author wrote. */
export const CONTENT_ROLES = ['body', 'quotation', 'heading', 'cell', 'footnote'] as const;
/** What a printer, a registry or a portal added to the page. It can fall in mid-sentence. */
export const FURNITURE_ROLES = ['running_head', 'page_number', 'margin', 'stamp'] as const;
export type Role = (typeof CONTENT_ROLES)[number] | (typeof FURNITURE_ROLES)[number];

/** A paragraph, or the part of one that no page break or furniture interrupts. Its lines wrap. */
export interface Block extends Span {
  /** Counted from 1, in the file. */
  page: number;
  role: Role;
  /** It carries on the last block of its role, from which a page break or furniture parted it. */
  continues?: true;
  /** Cells of one table row share this number. */
  row?: number;
  /** Its layout sets it apart as a quotation's would, though no words around it say that it is one. */
  apart?: true;
  /** Counted from the block's own start, so that they go wherever it goes. */
  italics?: Span[];
  /** What is bold or underlined, counted in the same way. */
  stressed?: Span[];
}

/** A raised number or sign in the text. It is no part of the word or number beside it. */
export interface NoteMark extends Span {
  /** The index in `blocks` of the footnote that it points to, if there is one. */
  note?: number;
}

/**
 * A file as a person sees it. Every offset is into `text`, whose pages are parted by form feeds. For a
 * text file that is the file's own text.
 */
export interface Reading {
  text: string;
  /** In the order of `text`, with no overlap. Only white space and footnotes' own numbers lie between them. */
  blocks: Block[];
  /** In the order of `text`. Each lies inside a block. */
  marks: NoteMark[];
}
