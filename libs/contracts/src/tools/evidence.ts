import { Text } from '../fields.js';
import { Unavailable, type Tool } from './tool.js';

export class SearchEvidenceParameters {
  @Text({ max: 500 }) query!: string;
}

export class FindExactParameters {
  @Text({ max: 500 }) phrase!: string;
}

export class FindContradictionsParameters {
  @Text({ optional: true, blank: true, max: 500 }) topic?: string;
}

export const evidenceTools = {
  search_evidence: {
    purpose: "Ranked passages from this matter's documents.",
    family: 'evidence',
    parameters: SearchEvidenceParameters,
    result: Unavailable,
  },
  find_exact: {
    purpose: "Every occurrence of a phrase in this matter's documents.",
    family: 'evidence',
    parameters: FindExactParameters,
    result: Unavailable,
  },
  find_contradictions: {
    purpose: 'Possible conflicts of dates, amounts or numbers between passages. Never say there are none.',
    family: 'evidence',
    parameters: FindContradictionsParameters,
    result: Unavailable,
  },
} as const satisfies Record<string, Tool>;
