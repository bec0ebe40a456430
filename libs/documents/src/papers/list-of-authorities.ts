import {
  CommentRangeEnd,
  CommentRangeStart,
  CommentReference,
  Paragraph,
  TextRun,
  type ICommentOptions,
  type IParagraphOptions,
} from 'docx';
import { creditAbove, creditBelow, sourcesOf } from '#turns/presenters/audit-wording';
import { provisionName } from '#turns/presenters/provision-wording';
import { inRanges } from '../pages/page-ranges.js';
import { heading, headingStyle, line, run, table, wordFile, type Part } from '../printing/word.js';
import type { Audit } from '../reports/report.js';
import { caseLines, provisionLines } from './comments.js';
import { listCases, listProvisions, pagesOf } from './listed.js';

const TITLE = 'List of authorities';
const CASE_COLUMNS = { 'No.': 640, Case: 3600, Citations: 2686, Paras: 1000, 'Cited at page': 1100 };
const PROVISION_COLUMNS = { 'No.': 640, Provision: 5986, 'Cited at page': 2400 };

function part(title: string, columns: Record<string, number>, rows: Paragraph[][][]): Part[] {
  const numbered = rows.map((cells, at) => [[line(`${at + 1}.`)], ...cells]);
  return rows.length > 0 ? [heading(title), table(columns, numbered)] : [];
}

/** The cases and provisions of an audited paper, as a Word file that counsel can finish and file. */
export function listOfAuthorities(audit: Audit): Promise<Uint8Array> {
  const { rows, provisions = [], matter, document, warnings = [] } = audit;
  const comments: ICommentOptions[] = [];
  // The list is to be filed, so what needs attention is said in comments, which do not become part of it.
  const noted = (text: TextRun, lines: readonly string[], layout?: IParagraphOptions) => {
    if (lines.length === 0) return [new Paragraph({ children: [text], ...layout })];
    const id = comments.length;
    comments.push({ id, author: 'Vani', initials: 'V', children: lines.map((each) => line(each)) });
    const reference = new TextRun({ children: [new CommentReference(id)] });
    const children = [new CommentRangeStart(id), text, new CommentRangeEnd(id), reference];
    return [new Paragraph({ children, ...layout })];
  };
  const centred = (text: string) => line(text, {}, { alignment: 'center' });
  const title = noted(run(TITLE), warnings, { heading: 'Title' });

  const cases = listCases(rows).map((each) => [
    noted(
      run(each.name, { italics: true }),
      each.rows.flatMap((row) => (row.attention === 'NONE' ? [] : caseLines(row))),
    ),
    (each.citations.length > 0 ? each.citations : ['']).map((citation) => line(citation)),
    [line(inRanges(each.paragraphs))],
    [line(inRanges(each.pages))],
  ]);
  const sections = listProvisions(provisions).map((row) => [
    noted(run(provisionName(row)), row.attention === 'NONE' ? [] : provisionLines(row)),
    [line(inRanges(pagesOf(row)))],
  ]);
  const sources = sourcesOf(rows);
  const closing = [
    document && 'Pages count from the first page of the file.',
    creditAbove(sources),
    ...creditBelow(sources),
  ];
  const children = [
    ...title,
    ...(matter ? [centred(matter.title)] : []),
    ...(document ? [centred(`Cited in ${document}`)] : []),
    ...part('Cases', CASE_COLUMNS, cases),
    ...part('Provisions', PROVISION_COLUMNS, sections),
    line(closing.filter(Boolean).join(' '), { size: 18 }, { spacing: { before: 200 } }),
  ];
  return wordFile(children, {
    title: TITLE,
    comments: { children: comments },
    size: 22,
    after: 60,
    headings: {
      title: {
        run: { size: 28, bold: true, allCaps: true },
        paragraph: { alignment: 'center', spacing: { after: 160 } },
      },
      heading1: headingStyle(24, 280, 100),
    },
  });
}
