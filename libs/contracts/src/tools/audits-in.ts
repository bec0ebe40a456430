import type { AuditResult, AuditRow } from './audit-row.js';
import type { ProvisionRow } from './provision-row.js';
import type { LeftOut } from './treatment.js';

type Results = readonly { tool: string; result: object }[];

export const auditsIn = (results: Results): AuditResult[] =>
  results.flatMap(({ tool, result }) =>
    ['citation_audit', 'verify_citation'].includes(tool) && 'rows' in result ? (result as AuditResult) : [],
  );

/** The rows of every audit among a turn's results. */
export const auditRowsIn = (results: Results): AuditRow[] => auditsIn(results).flatMap(({ rows }) => rows);

export const provisionRowsIn = (results: Results): ProvisionRow[] =>
  auditsIn(results).flatMap(({ provisions = [] }) => provisions);

export const leftOutIn = (results: Results): LeftOut[] =>
  auditsIn(results).flatMap(({ left_out = [] }) => left_out);
