export { REPORT_FORMATS, reportFormatOf, writeReport } from './formats.js';
export type { Audit } from './report.js';
