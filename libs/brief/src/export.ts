import { SECTIONS, type Brief, type BriefExportQuery, type Matter } from '#contracts';
import { capitalised } from '#contracts/wording';
import { REPORT_FORMATS } from '#documents/reports/formats';
import { blocks, plain } from '#turns';
import { itemNotes } from './wording.js';

export type ExportFormat = BriefExportQuery['format'];

/** What both formats lay out. All of it is plain text. */
interface Outline {
  title: string;
  standing: string;
  sections: { title: string; items: { lines: string[]; notes: string[] }[] }[];
}

/** XML can hold no control character, and a direction mark would reorder what follows it. */
const printable = (text: string) =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[\p{Bidi_Control}\uFFFE\uFFFF]/gu, '');

function outlineOf(matter: Pick<Matter, 'reference' | 'title'>, { frame_version, sections }: Brief): Outline {
  const filled = SECTIONS.filter((section) => sections[section].length > 0);
  const state = filled.length > 0 ? 'Privileged and confidential.' : 'This version is empty.';
  return {
    title: printable(`Brief: ${matter.title}`),
    standing: printable(`${matter.reference}, version ${frame_version}. ${state}`),
    sections: filled.map((section) => ({
      title: capitalised(section),
      items: sections[section].map((item) => ({
        lines: item.text
          .split('\n')
          .map(printable)
          .filter((line) => line.trim()),
        notes: itemNotes(item).map(printable),
      })),
    })),
  };
}

function markdown({ title, standing, sections }: Outline): Buffer {
  // At the start of a line, `1.` would open a list and `===` would make a heading.
  const text = (line: string) =>
    plain(line)
      .replace(/^(\d+)([.)])/, '$1\\$2')
      .replace(/^=/, '\\=');
  const parts = sections.flatMap(({ title, items }) => [
    `## ${title}`,
    ...items.map(({ lines, notes }, index) => {
      const marker = `${index + 1}. `;
      const indent = `\n${' '.repeat(marker.length)}`;
      return [marker + lines.map(text).join(`\\${indent}`), ...notes.map((note) => `- ${text(note)}`)].join(
        indent,
      );
    }),
  ]);
  return Buffer.from(`${blocks(`# ${plain(title)}`, text(standing), ...parts)}\n`);
}

async function word({ title, standing, sections }: Outline): Promise<Buffer> {
  // Few requests need these, and they are slow to load.
  const { Paragraph, TextRun } = await import('docx');
  const { heading, headingStyle, wordFile } = await import('#documents/printing/word');
  const indent = { left: 567, hanging: 567 };
  const body = sections.flatMap((section, instance) => [
    heading(section.title),
    ...section.items.flatMap(({ lines, notes }) => [
      new Paragraph({
        numbering: { reference: 'items', level: 0, instance },
        children: lines.map((text, index) => new TextRun({ text, break: index > 0 ? 1 : undefined })),
      }),
      ...notes.map(
        (text) => new Paragraph({ indent: { left: 850 }, children: [new TextRun({ text, size: 20 })] }),
      ),
    ]),
  ]);
  const level = { level: 0, format: 'decimal', text: '%1.', style: { paragraph: { indent } } } as const;
  return wordFile([new Paragraph({ text: title, heading: 'Title' }), new Paragraph(standing), ...body], {
    size: 24,
    after: 120,
    headings: { title: headingStyle(32, 240, 120), heading1: headingStyle(26, 240, 120) },
    numbering: { config: [{ reference: 'items', levels: [level] }] },
  });
}

const WRITERS = { docx: word, md: markdown };

export const EXPORT_MEDIA_TYPES = [REPORT_FORMATS.docx.mediaType, REPORT_FORMATS.md.mediaType];

export async function exportBrief(
  matter: Pick<Matter, 'reference' | 'title'>,
  brief: Brief,
  format: ExportFormat,
) {
  return {
    name: `brief-v${brief.frame_version}.${format}`,
    media_type: REPORT_FORMATS[format].mediaType,
    bytes: await WRITERS[format](outlineOf(matter, brief)),
  };
}
