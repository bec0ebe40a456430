import type { Citation } from '../citations/citation.js';
import type { Excerpt } from '../text/clean-text.js';
import type { Described } from './described.js';

/** One paragraph or page, or one range of them. Paragraph 11.2 counts as paragraph 11. */
export interface Pinpoint extends Excerpt {
  unit: 'paragraph' | 'page';
  first: number;
  last: number;
  /** The text suggests that it is a place in this decision, and does not say so. */
  uncertain?: true;
  /** This decision is only the nearest to it. */
  guessed?: true;
}

export interface Mentioned extends Excerpt {
  /** The page on which it starts, counted from 1. */
  page: number;
}

/**
 * Why some words may be no quotation at all.
 * - `block`: they are announced and set off, with no quotation marks.
 * - `styled`: only their type or layout sets them apart.
 * - `summary`: they are stressed, or set out in points, in the paper's own account of what the court held.
 * - `brief`: they are a few words between marks.
 */
export type Likely = 'block' | 'styled' | 'summary' | 'brief';

export interface Quotation extends Excerpt {
  /** The text on one line, without page headers, page numbers or footnote marks. */
  words: string;
  /** The number with which an extract opens, as its paragraph's. */
  numbered?: number;
  /** The pinpoints that are given for these very words. */
  pinpoints?: Pinpoint[];
  /** The text suggests that it is a quotation from this decision, and does not say so. */
  uncertain?: true;
  likely?: Likely;
  /** For a word or two: what the text says around them. */
  clause?: string;
}

/**
 * A decision that a text relies on, with all that the text says of it. `text`, `start` and `end` are its
 * first mention, unless only a later one has the name or the citation.
 */
export interface Authority extends Mentioned {
  /** `text` without the page furniture or note marks that fall inside it, if any do. */
  words?: string;
  /** As typed, on one line. */
  name: string | null;
  /** Parallel citations, each once, in text order. */
  citations: Citation[];
  /** Text that is meant as a citation, but is cut short or garbled. */
  unreadable: Excerpt[];
  pinpoints: Pinpoint[];
  /** Passages in quotation marks, without the marks, and passages that are set off as a block. */
  quotations: Quotation[];
  /** The first words of an extract that has no marks or indent. */
  unmarked_extract?: string;
  /** The court's name, from a citation or from words beside the name. `readCourt` reads it. */
  court?: string;
  /** The year of decision when the text gives one, otherwise the earliest year of its citations. */
  year?: number;
  /** The dates, courts, benches and judges that the words around its mentions give it. */
  described?: Described[];
  case_number?: string;
  /** Cited only from foreign reports, or to a foreign court. */
  foreign: boolean;
  /** Its other mentions: repeats, short names and "supra". */
  mentions: Mentioned[];
}
