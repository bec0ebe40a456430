import type { RecordLink, ToolName, TurnCompleted } from '#contracts';
import { auditsIn } from '#contracts/tools/audits-in';
import { plain } from '#turns/markdown';
import { describeRecord } from '#turns/presenters/audit-wording';
import { auditMarkdown } from '#turns/presenters/case-law-markdown';
import { download, send } from '../api/http.js';
import { Provisions } from '../audit/provisions.js';
import { AuditRows, CheckAgain } from '../audit/rows.js';
import { OpenAt, PinButton } from '../documents/reader.js';
import { JudgmentLink } from '../judgments/details.js';
import { ActionButton, Fault, ProgressBar, Status } from '../layout/index.js';
import { hrefTo } from '../shell/address.js';
import { spelledSize, spendOf } from '../text/figures.js';
import { Markdown } from '../text/markdown.js';
import { judgmentsIn, pinsIn, recordUrlsIn, type Turn } from './turn.js';
import type { Ask } from './use-turns.js';

const DOING: Partial<Record<ToolName, string>> = {
  citation_audit: 'Looking up authorities',
  verify_citation: 'Looking up the authority',
  find_authority: 'Searching for judgments',
  record_insights: 'Reading the document',
};

interface ExchangeProps {
  turn: Turn;
  matterId: string;
  ask: Ask;
  /** The page has a Stop button of its own. */
  withoutStop?: true;
}

export function Stop({ turnId }: { turnId: string }) {
  return <ActionButton does={() => send('POST', `/v1/turns/${turnId}/cancel`)}>Stop</ActionButton>;
}

/** Vani's side of a turn, at whatever stage it is. */
export function Exchange({ turn, matterId, ask, withoutStop }: ExchangeProps) {
  const { turn_id, text, attachments, outcome, fault, answer, thinking, progress } = turn;
  const again = () => ask(text, { attachments });
  if (fault) return <Fault retry={() => void ask(text, { turn_id, attachments })}>{fault}</Fault>;
  if (outcome?.type === 'turn.completed')
    return <Answer outcome={outcome} matterId={matterId} again={again} />;
  if (outcome?.code === 'CANCELLED')
    return (
      <p role="status">
        <Status tone="unknown" glyph="dash" label="Stopped" /> You stopped this before it had an answer.
      </p>
    );
  if (outcome)
    return (
      <div class="buttons">
        <Fault>{outcome.message}</Fault>
        {outcome.retryable && <ActionButton does={again}>Try again</ActionButton>}
      </div>
    );

  const doing = progress ? (DOING[progress.tool] ?? 'Looking') : answer ? 'Writing' : 'Working';
  return (
    <div class="stack">
      {thinking && (
        <details>
          <summary>The model’s thinking, which is not checked</summary>
          <p class="thinking">{thinking}</p>
        </details>
      )}
      {answer && <Markdown text={answer} />}
      <div class="page-head">
        <ProgressBar doing={doing} {...(progress && progress.total > 1 && progress)} />
        {!withoutStop && <Stop turnId={turn_id} />}
      </div>
    </div>
  );
}

interface AnswerProps {
  outcome: TurnCompleted;
  matterId: string;
  again: () => Promise<void>;
}

function Answer({ outcome, matterId, again }: AnswerProps) {
  const { turn_id, body, findings, intent, delivery } = outcome;
  // A stored answer has no delivery.
  const sent = findings.find(({ tool, result }) => tool === 'send_record_link' && 'document_id' in result)
    ?.result as RecordLink | undefined;
  const links = recordUrlsIn(findings);
  const pins = pinsIn(findings).map((each) => ({ ...each, quoted: `“${plain(each.pin.quote)}”` }));
  // A pin stands after its quotation, unless the body gives those words twice or not at all.
  const inline = pins.filter(({ quoted }) => body.split(quoted).length === 2);
  const listed = pins.filter((each) => !inline.includes(each));
  const judgments = judgmentsIn(findings);
  const after = (source: string) => [
    ...inline
      .filter(({ quoted }) => source.includes(quoted))
      .map(({ pin }) => (
        <OpenAt place={pin} class="quiet">
          Open page {pin.page}
        </OpenAt>
      )),
    ...judgments
      .filter(({ record }) => source.includes(plain(describeRecord(record))))
      .map(({ record, paragraph }) => [
        ' ',
        <JudgmentLink to={{ id: record.id, paragraph }}>Read</JudgmentLink>,
      ]),
  ];
  // The body is what was logged, so its table is replaced by cards only if it has exactly these rows.
  const [audit] = auditsIn(findings);
  const table = audit ? auditMarkdown(audit) : '';
  const at = audit ? body.indexOf(table) : -1;
  return (
    <div class="stack">
      {at > 0 && <Markdown text={body.slice(0, at)} links={links} after={after} />}
      {audit && at >= 0 && <AuditRows rows={audit.rows} />}
      {audit?.provisions && at >= 0 && <Provisions rows={audit.provisions} before={audit.rows.length} />}
      <Markdown text={at < 0 ? body : body.slice(at + table.length)} links={links} after={after} />
      {listed.length > 0 && (
        <div class="pins" role="group" aria-label="Open at the page">
          <small>Open at the page</small>
          {listed.map((each) => (
            <PinButton {...each} />
          ))}
        </div>
      )}
      <div class="buttons">
        {delivery && (
          <ActionButton does={() => download(new URL(delivery.url).pathname)}>
            Download {delivery.name} ({spelledSize(delivery.bytes)})
          </ActionButton>
        )}
        {sent && !delivery && (
          <ActionButton does={() => download(`/v1/documents/${sent.document_id}/file`)}>
            Download the document
          </ActionButton>
        )}
        {audit && <CheckAgain rows={audit.rows} does={again} />}
        {audit && (
          <a class="button" href={hrefTo(['matters', matterId, 'audit', turn_id])}>
            Open beside the text
          </a>
        )}
        {intent && (
          <a class="button" href={hrefTo(['matters', matterId, 'brief'])}>
            Go to the Brief
          </a>
        )}
        {outcome.paise + outcome.unpriced_calls > 0 && <small>{spendOf(outcome)}</small>}
      </div>
    </div>
  );
}
