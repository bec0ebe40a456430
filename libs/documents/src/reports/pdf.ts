import { ATTENTION_LABELS, type RowDetail, type ShownRow } from '#turns/presenters/audit-wording';
import { link } from '../printing/annotations.js';
import { Fonts } from '../printing/fonts.js';
import { newPdf, savePdf } from '../printing/open-pdf.js';
import { Typesetter, type Words } from '../printing/typesetter.js';
import { COLOURS, GREY, LINK } from './colours.js';
import { contentsOf, type Audit, type Provisions } from './report.js';

/** In points. */
const [INDENT, SMALL, LOGO_HEIGHT] = [26, 9.5, 24];

const bold = (text: string, colour?: string): Words => ({ text, face: 'bold', colour });

function heading(type: Typesetter, text: string): void {
  type.paragraph([bold(text)], { size: 13, before: 16, room: 70 });
}

function finding(type: Typesetter, { number, attention, cited, sentence: text, details }: ShownRow): void {
  type.rule();
  type.paragraph([bold(cited)], { label: `${number}.`, left: INDENT, room: 50 });
  type.paragraph([bold(`${ATTENTION_LABELS[attention]}.`, COLOURS[attention]), { text }], { left: INDENT });
  for (const each of details) detail(type, each);
}

function detail(type: Typesetter, { label, text, url, quoted }: RowDetail): void {
  const shown: Words = quoted ? { text: `“${text}”`, face: 'italic' } : { text, colour: url && LINK };
  const printed = type.paragraph([{ text: `${label}:`, colour: GREY }, shown], { size: SMALL, left: INDENT });
  if (url && URL.canParse(url)) for (const { page, box } of printed) link(page, box, new URL(url));
}

function provisionsPart(type: Typesetter, { summary, numbered, folded, caution }: Provisions): void {
  heading(type, summary);
  for (const row of numbered) finding(type, row);
  for (const { label, attention, text } of folded)
    type.paragraph([bold(`${label}:`, COLOURS[attention]), { text }], { before: 8 });
  type.paragraph([{ text: caution, colour: GREY }], { size: SMALL, before: 8 });
}

export async function pdfReport(audit: Audit): Promise<Uint8Array> {
  const { title, particulars, warnings, summary, credit, rows, provisions, sections } = contentsOf(audit);
  const pdf = await newPdf(title);
  const type = new Typesetter(pdf, await Fonts.in(pdf));
  type.paragraph([bold(title)], { size: 18 });
  for (const [label, text] of particulars) type.paragraph([{ text: `${label}:`, colour: GREY }, { text }]);
  for (const warning of warnings) type.paragraph([bold(warning, COLOURS.UNCONFIRMED)]);
  type.paragraph([bold(summary)], { before: 10 });
  if (credit) {
    const logo = audit.logo && (await pdf.embedPng(audit.logo));
    const size = logo?.scaleToFit(LOGO_HEIGHT * 8, LOGO_HEIGHT) ?? { width: 0, height: 0 };
    const left = size.width && size.width + 6;
    const [line] = type.paragraph(credit, { left, before: 3 + size.height / 2 });
    if (logo) line?.page.drawImage(logo, { x: line.box.left - left, y: line.box.bottom, ...size });
  }
  for (const row of rows) finding(type, row);
  if (provisions) provisionsPart(type, provisions);
  for (const section of sections) {
    heading(type, section.heading);
    for (const item of section.items) type.paragraph(item, { label: '•', left: INDENT / 2 });
  }
  type.noteMissingLetters('The Word and HTML reports have them.');
  for (const [at, page] of type.pages.entries())
    type.corner(page, { text: `Page ${at + 1} of ${type.pages.length}`, colour: GREY }, SMALL);
  type.finish();
  return savePdf(pdf);
}
