import { escapeUTF8 } from 'entities';
import { ATTENTION_LABELS, type RowDetail, type ShownRow } from '#turns/presenters/audit-wording';
import { contentsOf, printable, type Audit, type Provisions } from './report.js';

const STYLE = `
  body { font: 11pt/1.45 Georgia, 'Times New Roman', serif; color: #1a1a1a; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
  h1 { font-size: 1.6rem; margin-bottom: .6rem } h2 { font-size: 1.1rem; margin-top: 1.6rem }
  dl { display: grid; grid-template-columns: max-content 1fr; gap: .1rem 1rem } dt { color: #555 } dd { margin: 0 }
  table { width: 100%; border-collapse: collapse } tr { break-inside: avoid }
  th, td { text-align: left; vertical-align: top; padding: .55rem .6rem; border-bottom: 1px solid #ccc }
  th { border-bottom: 2px solid #1a1a1a } td:nth-child(2) { width: 32% } td + td { overflow-wrap: anywhere }
  td p { margin: 0 } td p + p { margin-top: .3rem; font-size: .9em } td span { color: #555 } q { font-style: italic }
  img { height: 2rem; vertical-align: middle } a { color: #174a7c } .DISCREPANCY, .ADVERSE { color: #a11212 } .UNCHECKED { color: #4b4b8f }
  .UNCONFIRMED { color: #805500 } .NONE { color: #1d6334 }
  .warning { border-left: 4px solid #805500; padding-left: .7rem; font-weight: bold }
  @page { size: A4; margin: 18mm } @media print { body { margin: 0; padding: 0 } }`;

const text = (value: string): string => escapeUTF8(printable(value));

function detailLine({ label, text: value, url, quoted }: RowDetail): string {
  const shown = url ? `<a href="${text(url)}" rel="noreferrer">${text(value)}</a>` : text(value);
  return `<p><span>${text(label)}:</span> ${quoted ? `<q>${shown}</q>` : shown}</p>`;
}

function tableRow({ number, attention, cited, sentence, details }: ShownRow): string {
  const label = `<strong class="${attention}">${ATTENTION_LABELS[attention]}.</strong>`;
  const finding = `<p>${label} ${text(sentence)}</p>${details.map(detailLine).join('')}`;
  return `<tr><td>${number}</td><td>${text(cited)}</td><td>${finding}</td></tr>\n`;
}

function table(title: string, rows: ShownRow[]): string {
  const header = `<thead><tr><th>No.</th><th>${title}</th><th>Finding</th></tr></thead>`;
  return rows.length > 0
    ? `<table>\n${header}\n<tbody>\n${rows.map(tableRow).join('')}</tbody>\n</table>\n`
    : '';
}

function provisionsPart({ summary, numbered, folded, caution }: Provisions): string {
  const lines = folded.map(
    (each) => `<p><strong class="${each.attention}">${each.label}:</strong> ${text(each.text)}</p>\n`,
  );
  return `<h2>${summary}</h2>\n${table('Provision', numbered)}${lines.join('')}<p>${caution}</p>\n`;
}

/** One file that loads nothing and runs nothing. */
export function htmlReport(audit: Audit): string {
  const { title, particulars, warnings, summary, credit, rows, provisions, sections } = contentsOf(audit);
  const logo = audit.logo ? `<img alt="" src="data:image/png;base64,${audit.logo.toString('base64')}"> ` : '';
  return `<!doctype html>
<html lang="en-IN">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text([title, audit.document, audit.matter?.reference].filter(Boolean).join(' · '))}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
<dl>${particulars.map(([label, value]) => `<dt>${label}</dt><dd>${text(value)}</dd>`).join('')}</dl>
${warnings.map((warning) => `<p class="warning">${text(warning)}</p>\n`).join('')}<p><strong>${summary}</strong></p>
${credit ? `<p>${logo}${credit}</p>\n` : ''}${table('Authority as cited', rows)}${provisions ? provisionsPart(provisions) : ''}${sections.map(({ heading, items }) => `<h2>${heading}</h2>\n<ul>${items.map((item) => `<li>${text(item)}</li>`).join('')}</ul>`).join('\n')}
</body>
</html>
`;
}
