/** The licence asks for this wherever the open index's records are shown. */
export const OPEN_INDEX_CREDIT = 'Indian Supreme Court Judgments (Dattam Labs, AWS Open Data, CC BY 4.0)';
