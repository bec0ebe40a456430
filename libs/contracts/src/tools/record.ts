import { Int, Nested, Text, Uuid } from '../fields.js';
import { Unavailable, type Tool } from './tool.js';

/** A place in a document. The broker keeps one only if the quote is on that page. */
export class Pin {
  @Uuid() document_id!: string;
  @Int({ min: 1 }) page!: number;
  @Text({ max: 2000 }) quote!: string;
}

export class ResolveParameters {
  @Text({ max: 500, about: 'How counsel describes it' }) query!: string;
}

export class DocumentParameters {
  @Uuid() document_id!: string;
}

export class DocumentCandidate {
  @Uuid() document_id!: string;
  @Text() name!: string;
}

export class ResolvedDocuments {
  @Nested(() => DocumentCandidate, { list: {} }) candidates!: DocumentCandidate[];
}

export const recordTools = {
  resolve_matter_document: {
    purpose: "Find which of this matter's documents counsel means, before sending or describing it.",
    family: 'resolver',
    parameters: ResolveParameters,
    result: ResolvedDocuments,
  },
  send_record_link: {
    purpose: 'Have the resolved document delivered to counsel.',
    family: 'record',
    parameters: DocumentParameters,
    result: Unavailable,
  },
  record_card: {
    purpose: "The resolved document's kind, date, parties, amounts, statutes and authorities.",
    family: 'record',
    parameters: DocumentParameters,
    result: Unavailable,
  },
  record_insights: {
    purpose: "The resolved document's summary, key points, admissions and gaps.",
    family: 'record',
    parameters: DocumentParameters,
    result: Unavailable,
  },
} as const satisfies Record<string, Tool>;
