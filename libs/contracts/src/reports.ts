import { OneOf } from './fields.js';

const FORMATS = ['docx', 'csv', 'html', 'md'] as const;
export type ReportFormat = (typeof FORMATS)[number];

export class ReportQuery {
  @OneOf(FORMATS, { optional: true, about: 'Default: docx.' }) format?: ReportFormat;
}
