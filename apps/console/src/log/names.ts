import type { ToolName, Vendor } from '#contracts';

export const VENDOR_NAMES: Record<Vendor, string> = {
  indian_kanoon: 'Indian Kanoon',
  ecourts: 'eCourtsIndia',
  model: 'The model',
};

/** A record, so that the compiler asks for a new tool. */
export const TOOL_LABELS: Record<ToolName, string> = {
  citation_audit: 'Audit of authorities',
  verify_citation: 'Lookup of one authority',
  find_authority: 'Search for judgments',
  court_weight: 'Weight of a court',
  proposition_match: 'Passages on a point',
  citation_history: 'Later citing judgments',
  resolve_matter_document: 'Search for a document',
  send_record_link: 'Delivery of a document',
  record_card: 'Card of a document',
  record_insights: 'Insights on a document',
  search_evidence: 'Search of the documents',
  find_exact: 'Search for a phrase',
  find_contradictions: 'Possible contradictions',
  next_hearing: 'Next hearing',
  case_status: 'Case status',
  cause_list: 'Cause list',
  request_frame_update: 'Request to Vega',
};

export const shortId = (id: string): string => id.slice(0, 8);

/** What the log's ids stand for. A matter's reference is privileged, so an auditor sees its id. */
export interface Names {
  matters: Record<string, string>;
  clients: Record<string, string>;
  people: Record<string, string>;
}

export function nameIn(names: Record<string, string>, key: string | null): string {
  return key === null ? 'None' : (names[key] ?? key);
}
