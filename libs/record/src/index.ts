export { buildCard, type Card, CARD_VERSION, type CardEntry } from './card/card.js';
export { type Conflict, ConflictFinder, type PlacedStatement } from './contradictions/conflicts.js';
export type { Statement } from './contradictions/statements.js';
export { indexPage, type PageIndex } from './index-page.js';
export { quoteAround, quoteOnPage } from './pins.js';
export { type Described, resolveDocuments } from './resolve.js';
export { type QueryTerm, queryTerms } from './search-terms.js';
export { findPhrase, spellingsOf } from './text/phrases.js';
export { isGarbled } from './text/garbled.js';
