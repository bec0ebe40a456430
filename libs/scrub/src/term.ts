export const TERM_KINDS = [
  'reference',
  'title',
  'case_reference',
  'cnr',
  'client_name',
  'identifier',
  'phone',
  'email',
  'address',
  'party',
  'alias',
  'custom',
] as const;

export type TermKind = (typeof TERM_KINDS)[number];

/** Something that names a matter, and so must not reach a research vendor. */
export interface Term {
  /** Where the term came from, such as `party.0`. Auditors read it, so it reveals nothing of the text. */
  id: string;
  kind: TermKind;
  text: string;
  /** A public term is never sent either, but the rest of an authority that holds it may be. */
  public: boolean;
}
