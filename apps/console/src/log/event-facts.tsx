import { useState } from 'preact/hooks';
import type { LoggedEvent } from '#contracts';
import { Status } from '../layout/notices.js';
import { phraseOf } from './phrases.js';

/** An event in words, which opens on all that the log holds of it for an auditor. */
export function EventFacts({ event }: { event: LoggedEvent }) {
  const [open, setOpen] = useState(false);
  const { text, flag } = phraseOf(event);
  const { seq, stream, position, actor, cause, facts, content_digest, hash } = event;
  return (
    <details class="event" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {flag && <Status {...flag}>{flag.label}</Status>} {text || 'Facts'}
      </summary>
      {open && (
        <pre>
          {JSON.stringify({ seq, stream, position, actor, cause, facts, content_digest, hash }, null, 2)}
        </pre>
      )}
    </details>
  );
}
