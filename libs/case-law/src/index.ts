export {
  type Citation,
  type CitationComparison,
  citationKey,
  type CitationParts,
  compareCitations,
  courtOfCitation,
  distinctCitations,
  formatCitation,
  mayBeLate,
  sharesCitation,
  verdictsOn,
  whyNotCovered,
} from './citations/citation.js';
export { readCitationList, readCitations } from './citations/find-citations.js';
export { type CourtWeight, courtWeight, type WeightQuestion } from './courts/court-weight.js';
export type { Court, CourtLevel } from './courts/courts.js';
export { courtById, readCourt } from './courts/read-court.js';
export { parseCaseName, readRecordTitle, type RecordTitle } from './names/case-name.js';
export { type Closeness, compareNames, indexWords, type NameComparison } from './names/compare-names.js';
export { distinctiveWords, isGovernment, isTelling, readParty } from './names/party.js';
export { namesResemble } from './names/resemblance.js';
export { STATES } from './names/vocabulary.js';
export type { Excerpt } from './text/clean-text.js';
export type { Span } from './text/patterns.js';
export type { Authority, Mentioned, Pinpoint, Quotation } from './authorities/authority.js';
export type { Described } from './authorities/described.js';
export { readAuthorities } from './authorities/read-authorities.js';
export {
  type CauseTitle,
  type PaperTitle,
  readCauseTitle,
  readCauseTitles,
} from './pleadings/cause-title.js';
export type { WordChange } from './quotations/align.js';
export { matchQuotation, type QuotationMatch } from './quotations/match-quotation.js';
export { isSupplied } from './quotations/supplied.js';
export { firstOfEach, groupBy } from './text/group-by.js';
export { hasImpossibleYear, whyImpossible } from './citations/impossible.js';
export {
  checkText,
  needsText,
  type TextChecks,
  type TextDoubt,
  uncheckedText,
} from './judgments/check-text.js';
export { isSameJudge, sharesAName } from './judgments/bench.js';
export { findJudgments, isCopyOf, textOfCompiled } from './judgments/compilation.js';
export { numberPassages, type TextBlock } from './judgments/number-paragraphs.js';
export { judgmentTextOf } from './judgments/opinions.js';
export { isNotTheCourts } from './judgments/voice.js';
export type { Judgment, JudgmentText, Opinion, Passage } from './judgments/judgment.js';
export { partJudgment, readJudgment } from './judgments/read-judgment.js';
export { admitsAdverseTreatment } from './treatment/acknowledged.js';
export { type Settled, settleTreatments, type StoredTreatment } from './treatment/settle.js';
export { confirms, type Sighting, type WeighedSightings, weighSightings } from './treatment/sightings.js';
export {
  type CitedCase,
  type Decided,
  type Evidence,
  isAdverse,
  type Treatment,
  type TreatmentKind,
} from './treatment/treatment.js';
