import { Flag, Int, Nested, OneOf, Text } from '../fields.js';
import {
  AuditResult,
  AuditRow,
  CASE_LAW_SOURCES,
  CaseRecord,
  ForumWeight,
  type CaseLawSource,
} from './audit-row.js';
import type { Tool } from './tool.js';

export class CitationAuditParameters {
  @Text({
    list: { min: 1 },
    about: 'Each authority as written, name and citations together; ["*"] for all in counsel\'s text',
  })
  citations!: string[];
}

export class VerifyCitationParameters {
  @Text({ max: 2000 }) citation!: string;
}

export class AuthorityCandidate {
  @Text({ max: 300 }) name!: string;
  @Text({ optional: true, max: 200 }) court?: string;
  @Int({ optional: true }) year?: number;
}

export class FindAuthorityParameters {
  @Text({ max: 500, about: 'The point of law, with no name from this matter' }) query!: string;
  @Nested(() => AuthorityCandidate, { optional: true, list: { max: 8 }, about: 'Cases you recall' })
  candidates?: AuthorityCandidate[];
}

export class CourtWeightParameters {
  @Text({ max: 200 }) court!: string;
  @Text({ optional: true, max: 200, about: "Defaults to the matter's" }) forum?: string;
  @Int({ optional: true, min: 1 }) bench_size?: number;
  @Int({ optional: true }) year?: number;
}

export class RecordParameters {
  @Text({ max: 100, about: 'From an earlier result' }) record_id!: string;
}

export class PropositionParameters extends RecordParameters {
  @Text({ max: 500 }) proposition!: string;
}

export class FoundAuthority {
  @Nested(() => CaseRecord) record!: CaseRecord;
  @OneOf(CASE_LAW_SOURCES) source!: CaseLawSource;
  @Text({
    optional: true,
    blank: true,
    about: 'Where the search matched. Absent if only the model recalled the case.',
  })
  passage?: string;
  @Nested(() => ForumWeight) weight!: ForumWeight;
}

export class FindAuthorityResult {
  @Text() query!: string;
  @Nested(() => FoundAuthority, { list: {}, about: 'The most cited first.' }) authorities!: FoundAuthority[];
  @Int({ about: 'Matches of the search that are not listed.' }) not_shown!: number;
  @Nested(() => AuditRow, { list: {}, about: "The model's candidates that bound to no one record." })
  unbound!: AuditRow[];
  @Text({ list: {}, about: 'The parts of the lookup that could not run, and why.' }) unavailable!: string[];
}

export class CourtWeightResult extends ForumWeight {
  @Text() court!: string;
}

export class BearingPassage {
  @Int({ nullable: true }) paragraph!: number | null;
  @Text() text!: string;
}

export class PropositionResult {
  @Nested(() => CaseRecord) record!: CaseRecord;
  @Text() proposition!: string;
  @Nested(() => BearingPassage, { list: {} }) passages!: BearingPassage[];
  @Int() not_shown!: number;
  @Flag({ about: 'The end of the judgment could not be read.' }) cut!: boolean;
}

export class HistoryResult {
  @Text() record_id!: string;
  @Text() title!: string;
  @Nested(() => CaseRecord, { list: {}, about: 'Highest court first, then newest first.' })
  citing!: CaseRecord[];
  @Int() not_shown!: number;
}

const NO_VERDICT = 'Never say verified or fabricated.';

export const caseLawTools = {
  citation_audit: {
    purpose: `Look up a list of authorities; one row each. ${NO_VERDICT}`,
    family: 'case_law',
    parameters: CitationAuditParameters,
    result: AuditResult,
  },
  verify_citation: {
    purpose: `Look up one authority. It looks up and does not verify. ${NO_VERDICT}`,
    family: 'case_law',
    parameters: VerifyCitationParameters,
    result: AuditResult,
  },
  find_authority: {
    purpose: `Find judgments on a point of law. ${NO_VERDICT}`,
    family: 'case_law',
    parameters: FindAuthorityParameters,
    result: FindAuthorityResult,
  },
  court_weight: {
    purpose: `Whether a court's rulings bind a forum. ${NO_VERDICT}`,
    family: 'case_law',
    parameters: CourtWeightParameters,
    result: CourtWeightResult,
  },
  proposition_match: {
    purpose: `Passages of a judgment that bear on a point; not that it supports the point. ${NO_VERDICT}`,
    family: 'case_law',
    parameters: PropositionParameters,
    result: PropositionResult,
  },
  citation_history: {
    purpose: `Later judgments that cite a record; not whether it is good law. ${NO_VERDICT}`,
    family: 'case_law',
    parameters: RecordParameters,
    result: HistoryResult,
  },
} as const satisfies Record<string, Tool>;
