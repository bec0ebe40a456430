import type { TreatmentKind } from '#contracts/treatment-kinds';
import { distinctCitations, printedParts, type CitationParts } from '../citations/citation.js';
import type { FoundCitation } from '../citations/read-around.js';

export { gravityOf, isAdverse, type TreatmentKind } from '#contracts/treatment-kinds';

export type TreatmentBasis = 'EDITORS_LIST' | 'JUDGMENT_TEXT' | 'BUILT_IN';

/** A case as a judgment names it. It has a name, a citation, or both. */
export interface CitedCase {
  name: string | null;
  /** Parallel citations, as printed together. */
  citations: CitationParts[];
}

/** Each once, as plain JSON. A misprinted citation is evidence of nothing. */
export function soundCitations(found: readonly FoundCitation[]): CitationParts[] {
  const sound = found.flatMap(({ parts, doubtful }) => (parts && !doubtful ? parts : []));
  return distinctCitations(sound).map(printedParts);
}

/** Where a judgment says something, and in what words. */
export interface Evidence {
  basis: Exclude<TreatmentBasis, 'BUILT_IN'>;
  /** Counted from 1, in the file. */
  page: number;
  /** The court's paragraph, when the text or the editors give one. */
  paragraph: number | null;
  quote: string;
}

/** A judgment's naming of another case. Each of its citations is a sighting. */
export interface Reference extends CitedCase, Evidence {}

export interface Treatment extends Evidence {
  /** The case that is treated. */
  of: CitedCase;
  kind: TreatmentKind;
  /** The case that so treated it, when the passage reports that. Otherwise this judgment does. */
  by?: CitedCase;
}

/** A judgment as a store knows it. What the store does not know is held against nobody. */
export interface Decided {
  id?: string;
  title: string;
  /** `YYYY-MM-DD`, or only the year. */
  date?: string | null;
  /** How many judges sat. */
  judges?: number | null;
  /** The court's name or id. */
  court?: string | null;
}
