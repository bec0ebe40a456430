import { useState } from 'preact/hooks';
import type { FrameProposal, ProposalStatus } from '#contracts';
import { counted } from '#turns/markdown';
import { send } from '../api/http.js';
import { ActionButton, Form } from '../layout/actions.js';
import { Field } from '../layout/fields.js';
import { Working } from '../layout/loading.js';
import { Caution, Status, type Look } from '../layout/notices.js';
import { spelledMoment } from '../text/figures.js';
import { Diff } from './item.js';

const LOOKS: Record<ProposalStatus, Look & { label: string }> = {
  asked: { label: 'With Vega', tone: 'unknown', glyph: 'clock' },
  pending: { label: 'Awaits your decision', tone: 'caution', glyph: 'clock' },
  stale: { label: 'Out of date', tone: 'unknown', glyph: 'dash' },
  failed: { label: 'Failed', tone: 'alarm', glyph: 'triangle' },
  approved: { label: 'Approved', tone: 'plain', glyph: 'page' },
  partly_approved: { label: 'Partly approved', tone: 'plain', glyph: 'page' },
  rejected: { label: 'Rejected', tone: 'unknown', glyph: 'dash' },
};

interface ProposalProps {
  proposal: FrameProposal;
  /** The Brief's, in the API. */
  route: string;
  onChange: () => void;
}

export function Proposal({ proposal, route, onChange }: ProposalProps) {
  const { id, status, instruction, asked_by, asked_at, changes, reason, pins_dropped, approved_changes } =
    proposal;
  const [left, setLeft] = useState<number[]>([]);
  const [rejecting, setRejecting] = useState(false);
  const open = status === 'pending';
  const chosen = changes.map(({ number }) => number).filter((number) => !left.includes(number));
  const toggle = (number: number) =>
    setLeft(left.includes(number) ? left.filter((each) => each !== number) : [...left, number]);
  const decide = (decision: string, body: object) =>
    send('POST', `${route}/proposals/${id}/${decision}`, body).then(onChange);

  const list = changes.map((change) => (
    <div class="change">
      {open ? (
        <label class="box">
          <input
            type="checkbox"
            checked={chosen.includes(change.number)}
            onChange={() => toggle(change.number)}
          />
          <strong>{change.summary}</strong>
        </label>
      ) : (
        <strong>
          {change.summary} ({approved_changes?.includes(change.number) ? 'made' : 'not made'})
        </strong>
      )}
      <Diff change={change} />
    </div>
  ));
  return (
    <article class="card stack" aria-label={`Proposal: ${instruction}`}>
      <div class="stack close-set">
        <div class="page-head">
          <Status {...LOOKS[status]}>{LOOKS[status].label}</Status>
          <small>
            {asked_by}, {spelledMoment(asked_at)}
          </small>
        </div>
        <q class="entry-title">{instruction}</q>
      </div>
      {status === 'asked' && <Working>Vega is drafting. Nothing changes until you approve.</Working>}
      {status === 'stale' && <p>The Brief has changed since this was asked for. Ask Vega again.</p>}
      {reason && <p>{reason}</p>}
      {open && pins_dropped > 0 && (
        <Caution>
          {counted(pins_dropped, 'pin was', 'pins were')} dropped: the quote was not on its page.
        </Caution>
      )}
      {open
        ? list
        : changes.length > 0 && (
            <details>
              <summary>{counted(changes.length, 'change')}</summary>
              {list}
            </details>
          )}
      {open && !rejecting && (
        <div class="buttons">
          <ActionButton
            class="primary"
            disabled={chosen.length === 0}
            does={() => decide('approve', { changes: chosen })}
          >
            {left.length > 0
              ? `Approve ${chosen.length} of ${changes.length}`
              : changes.length > 1
                ? 'Approve all'
                : 'Approve'}
          </ActionButton>
          <button type="button" onClick={() => setRejecting(true)}>
            Reject
          </button>
        </div>
      )}
      {open && rejecting && (
        <Form
          submit="Reject the proposal"
          does={(value) => decide('reject', { reason: value('reason') || undefined })}
          cancel={() => setRejecting(false)}
        >
          <Field label="Why, if you care to say" name="reason" focused />
        </Form>
      )}
    </article>
  );
}
