import { ExternalHyperlink, ImageRun, PageNumber, Paragraph, TextRun, type IRunOptions } from 'docx';
import { ATTENTION_LABELS, type RowDetail, type ShownRow } from '#turns/presenters/audit-wording';
import { heading, headingStyle, line, run, table, wordFile, type Part } from '../printing/word.js';
import { COLOURS, GREY } from './colours.js';
import { contentsOf, type Audit, type Provisions } from './report.js';

/** In half-points. */
const SMALL = 19;
/** In pixels. */
const LOGO_HEIGHT = 32;

const lead = (text: string, options: IRunOptions) => new TextRun({ text: `${text} `, ...options });
const joined = (...children: (TextRun | ImageRun | ExternalHyperlink)[]) => new Paragraph({ children });

function detailLine({ label, text, url, quoted }: RowDetail): Paragraph {
  const shown = run(quoted ? `“${text}”` : text, {
    size: SMALL,
    italics: quoted,
    ...(url && { style: 'Hyperlink' }),
  });
  return joined(
    lead(`${label}:`, { size: SMALL, color: GREY }),
    url ? new ExternalHyperlink({ link: url, children: [shown] }) : shown,
  );
}

/** The logo keeps its proportions, which a PNG gives at bytes 16 and 20. */
function logoImage(data: Buffer): ImageRun {
  const width = Math.round((LOGO_HEIGHT * data.readUInt32BE(16)) / data.readUInt32BE(20));
  return new ImageRun({ type: 'png', data, transformation: { width, height: LOGO_HEIGHT } });
}

function cellsOf({ number, attention, cited, sentence, details }: ShownRow): Paragraph[][] {
  const label = lead(`${ATTENTION_LABELS[attention]}.`, { bold: true, color: COLOURS[attention] });
  return [[line(`${number}`)], [line(cited)], [joined(label, run(sentence)), ...details.map(detailLine)]];
}

function rowsTable(title: string, rows: ShownRow[]): Part[] {
  return rows.length > 0 ? [table({ 'No.': 640, [title]: 2860, Finding: 5526 }, rows.map(cellsOf))] : [];
}

function provisionsPart({ summary, numbered, folded, caution }: Provisions): Part[] {
  const spaced = (...children: TextRun[]) => new Paragraph({ children, spacing: { before: 120 } });
  return [
    heading(summary),
    ...rowsTable('Provision', numbered),
    ...folded.map(({ label, attention, text }) =>
      spaced(lead(`${label}:`, { bold: true, color: COLOURS[attention] }), run(text)),
    ),
    spaced(run(caution, { size: SMALL, color: GREY })),
  ];
}

export function wordReport(audit: Audit): Promise<Uint8Array> {
  const { title, particulars, warnings, summary, credit, rows, provisions, sections } = contentsOf(audit);
  const logo = credit && audit.logo ? [logoImage(audit.logo), new TextRun(' ')] : [];
  const children = [
    new Paragraph({ text: title, heading: 'Title' }),
    ...particulars.map(([label, value]) => joined(lead(`${label}:`, { color: GREY }), run(value))),
    ...warnings.map((warning) => line(warning, { bold: true, color: COLOURS.UNCONFIRMED })),
    line(summary, { bold: true }, { spacing: { before: 160, after: 160 } }),
    ...(credit ? [joined(...logo, run(credit))] : []),
    ...rowsTable('Authority as cited', rows),
    ...(provisions ? provisionsPart(provisions) : []),
    ...sections.flatMap((section) => [
      heading(section.heading),
      ...section.items.map((item) => line(item, {}, { bullet: { level: 0 } })),
    ]),
  ];
  return wordFile(children, {
    title,
    size: 22,
    after: 60,
    headings: {
      title: { run: { size: 36, bold: true }, paragraph: { spacing: { after: 160 } } },
      heading1: headingStyle(26, 280, 80),
    },
    footer: { children: ['Page ', PageNumber.CURRENT, ' of ', PageNumber.TOTAL_PAGES], size: SMALL },
  });
}
