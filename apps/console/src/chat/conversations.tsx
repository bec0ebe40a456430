import { useState } from 'preact/hooks';
import type { ConversationList, ConversationSummary } from '#contracts';
import { get } from '../api/http.js';
import { Loaded, useLoad } from '../layout/loading.js';
import { spelledMoment } from '../text/figures.js';

interface ConversationsProps {
  matterId: string;
  /** Where one opens. One with no address is left out. */
  hrefOf: (conversation: ConversationSummary) => string | undefined;
  none: string;
  current?: string;
  /** The list is read again when this changes. */
  revision?: number;
  before?: number;
}

function openingOf({ title, attached }: ConversationSummary): string {
  const names = attached.join(', ') || 'a document';
  return title === '/audit' ? `Audit of ${names}` : title.replace(/^\/audit\s/, 'Audit of: ') || names;
}

/** Counsel's own conversations in a matter, the latest first. */
export function Conversations(props: ConversationsProps) {
  const { matterId, hrefOf, none, current, revision, before } = props;
  const list = useLoad(
    () => get<ConversationList>(`/v1/matters/${matterId}/conversations`, { before }),
    [matterId, revision],
  );
  const [further, setFurther] = useState(false);
  return (
    <Loaded from={list}>
      {({ conversations, earlier }) => (
        <>
          {conversations.some(hrefOf) ? (
            <ul class="ledger">
              {conversations.filter(hrefOf).map((each) => (
                <li key={each.conversation_id}>
                  <a class="entry" href={hrefOf(each)} aria-current={each.conversation_id === current}>
                    <span class="opening">{openingOf(each)}</span>
                    <small>{spelledMoment(each.updated_at)}</small>
                  </a>
                </li>
              ))}
            </ul>
          ) : (
            before === undefined && earlier === null && <p class="aside">{none}</p>
          )}
          {earlier !== null &&
            (further ? (
              <Conversations {...props} before={earlier} />
            ) : (
              <button type="button" onClick={() => setFurther(true)}>
                Look further back
              </button>
            ))}
        </>
      )}
    </Loaded>
  );
}
