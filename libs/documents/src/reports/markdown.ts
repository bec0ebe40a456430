import { blocks, bullets, plain } from '#turns/markdown';
import { provisionsMarkdown, rowsTable } from '#turns/presenters/case-law-markdown';
import { contentsOf, type Audit } from './report.js';

export function markdownReport(audit: Audit): string {
  const { title, particulars, warnings, summary, credit, sections } = contentsOf(audit);
  return `${blocks(
    `# ${title}`,
    bullets(particulars.map(([label, value]) => `**${label}:** ${plain(value)}`)),
    ...warnings.map((warning) => `**${plain(warning)}**`),
    summary,
    credit,
    rowsTable(audit.rows),
    provisionsMarkdown(audit.provisions ?? [], audit.rows.length),
    ...sections.map(({ heading, items }) => blocks(`## ${heading}`, bullets(items.map(plain)))),
  )}\n`;
}
