import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PageSource, ReportFormat, TurnCompleted } from '#contracts';
import { auditsIn } from '#contracts/tools/audits-in';
import { accountFor, pageWarnings } from '#documents/pages/page-account';
import { ATTENTION_LABELS, auditSummary, byAttention } from '#turns/presenters/audit-wording';
import { shownProvisions } from '#turns/presenters/provision-wording';
import { download } from '../api/http.js';
import { ActionButton, Button, Caution, Glyph, Loaded, type Load } from '../layout/index.js';
import { spendOf } from '../text/figures.js';
import { paragraphed } from '../text/reflow.js';
import { LeftOutList } from './left-out.js';
import { piecesOf, type Piece, type Source } from './marks.js';
import { isPdf, Papers } from './papers.js';
import { PrintedPages } from './printed-pages.js';
import { Provisions } from './provisions.js';
import { Authorities, Credit, Footnotes, LOOKS } from './rows.js';

const OTHER_FORMATS: [ReportFormat, string][] = [
  ['pdf', 'PDF'],
  ['html', 'HTML'],
  ['csv', 'CSV'],
];
const PAGE_NOTES: Record<PageSource, string> = {
  text: '',
  ocr: ', read by OCR',
  unread: ', could not be read',
};

/** `side` is the pane that was asked for, and the only one that a phone shows. */
type Choice = { side: 'rows' | 'text'; number?: number };

/** An audit by version 0.1.0 did not keep its warnings. */
const warningsOf = ({ name = '', pages }: Source): string[] =>
  pageWarnings(name, accountFor(pages.map(({ source }) => source)));

interface AuditWithTextProps {
  matterId: string;
  outcome: TurnCompleted;
  sources: Load<Source[]>;
}

/** The text with each authority marked, beside the rows. */
export function AuditWithText({ matterId, outcome, sources }: AuditWithTextProps) {
  const audits = auditsIn(outcome.findings);
  const rows = audits.flatMap((audit) => audit.rows);
  const provisions = audits.flatMap((audit) => audit.provisions ?? []);
  const ordered = useMemo(() => byAttention(rows), [outcome]);
  const shown = useMemo(() => shownProvisions(provisions), [outcome]);
  const cut = useMemo(
    () =>
      sources.value?.map((source) => ({
        ...source,
        pieces: piecesOf(source, [...ordered, ...shown.pressing]),
      })),
    [sources.value, ordered],
  );
  const marked = new Set(
    cut?.flatMap(({ pieces }) => pieces.map((piece) => piece.kind === 'mark' && piece.number)),
  );
  const [choice, choose] = useState<Choice>({ side: 'rows' });
  const [asPrinted, setAsPrinted] = useState(false);
  const panes = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const target = panes.current?.querySelector<HTMLElement>(
      `.${choice.side}-pane [data-row="${choice.number}"]`,
    );
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: choice.side === 'rows' ? 'nearest' : 'center' });
  }, [choice]);

  const showInText = (number: number) =>
    marked.has(number) && (
      <Button class="quiet" onClick={() => choose({ side: 'text', number })}>
        Show in the text
      </Button>
    );
  const report = (format: ReportFormat) => () => download(`/v1/turns/${outcome.turn_id}/report`, { format });
  const [{ documents, warnings, left_out = [] } = {}] = audits;
  const names = (documents ?? sources.value ?? []).flatMap(({ name }) => name ?? []);
  const files = sources.value?.flatMap(({ document }) => document ?? []) ?? [];
  const pdfs = documents?.filter(({ document_id }) =>
    files.some((file) => file.id === document_id && isPdf(file)),
  );
  const numbered = [
    ...[...ordered, ...shown.pressing].map((row, index) => ({ ...row, number: index + 1 })),
    ...shown.folded.flatMap((folded) => folded.rows),
  ];
  const printed = ({ document, offset, text }: Source) => {
    const file = asPrinted && pdfs?.find(({ document_id }) => document_id === document?.id);
    const choosing = { current: choice.number, choose: (number: number) => choose({ side: 'rows', number }) };
    if (!file) return undefined;
    const end = offset + text.length;
    return <PrintedPages turnId={outcome.turn_id} file={file} end={end} rows={numbered} {...choosing} />;
  };
  return (
    <div class="stack">
      <div class="page-head">
        <div class="verdict">
          <h2>{auditSummary(rows)}</h2>
          {provisions.length > 0 && <p class="entry-title">{shown.summary}</p>}
          {names.length > 0 && <p>In {names.join(', ')}</p>}
          <Footnotes rows={rows} />
          <Credit rows={rows} />
        </div>
        <div class="buttons">
          <ActionButton class="primary" does={report('docx')}>
            Download the report
          </ActionButton>
          {OTHER_FORMATS.map(([format, label]) => (
            <ActionButton label={`Download as ${label}`} does={report(format)}>
              {label}
            </ActionButton>
          ))}
        </div>
      </div>
      <Papers matterId={matterId} turnId={outcome.turn_id} documents={files} citesCases={rows.length > 0} />
      {(warnings ?? sources.value?.flatMap(warningsOf))?.map((warning) => (
        <Caution>{warning}</Caution>
      ))}
      <div class="switch" role="group" aria-label="Show">
        {(['rows', 'text'] as const).map((side) => (
          <Button aria-pressed={choice.side === side} onClick={() => choose({ side })}>
            {side === 'rows' ? 'Authorities' : 'Text'}
          </Button>
        ))}
      </div>
      <div class="beside" data-side={choice.side} ref={panes}>
        <section class="text-pane" aria-label="The text" tabIndex={0}>
          {pdfs && pdfs.length > 0 && (
            <div class="buttons">
              <Button onClick={() => setAsPrinted(!asPrinted)}>
                {asPrinted ? 'Show as text' : 'Show the PDF’s pages'}
              </Button>
            </div>
          )}
          <Loaded from={{ ...sources, value: cut }}>
            {(texts) =>
              texts.map(
                ({ pieces, ...source }) =>
                  printed(source) || (
                    <div class="paper">
                      {pieces.map((piece) => (
                        <TextPiece piece={piece} name={source.name} current={choice.number} choose={choose} />
                      ))}
                    </div>
                  ),
              )
            }
          </Loaded>
        </section>
        <section class="rows-pane stack" aria-label="Authorities, those that need attention first">
          <Authorities rows={rows} current={choice.number} action={showInText} />
          <Provisions rows={provisions} before={rows.length} current={choice.number} action={showInText} />
          <LeftOutList judgments={left_out} />
        </section>
      </div>
      <small>Spend: {spendOf(outcome)}.</small>
    </div>
  );
}

interface TextPieceProps {
  piece: Piece;
  name?: string;
  current?: number;
  choose: (choice: Choice) => void;
}

function TextPiece({ piece, name, current, choose }: TextPieceProps) {
  if (piece.kind === 'text') return <>{paragraphed(piece.text)}</>;
  if (piece.kind === 'page')
    return (
      <span class="page-break">
        {name}, page {piece.page.page}
        {PAGE_NOTES[piece.page.source]}
      </span>
    );
  const { text, row, number } = piece;
  const { tone, glyph } = LOOKS[row.attention];
  const lastWord = text.search(/\S*$/);
  // A link, because a button cannot break across lines.
  return (
    <a
      class={`mark ${tone}`}
      href={location.hash}
      data-row={number}
      aria-current={current === number}
      onClick={(event) => {
        event.preventDefault();
        choose({ side: 'rows', number });
      }}
    >
      {text.slice(0, lastWord)}
      <span class="unbroken">
        {text.slice(lastWord)}
        <span class="mark-number">
          <Glyph name={glyph} />
          <span class="unseen">{ATTENTION_LABELS[row.attention]}, row </span>
          {number}
        </span>
      </span>
    </a>
  );
}
