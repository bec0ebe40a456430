import { Fragment } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Conversation } from '#contracts';
import { counted } from '#turns/markdown';
import { get } from '../api/http.js';
import { ActionButton } from '../layout/actions.js';
import { Loaded, useLoad } from '../layout/loading.js';
import { Empty } from '../layout/notices.js';
import type { TabProps } from '../matters/tab.js';
import { goTo, hrefTo } from '../shell/address.js';
import { Composer } from './composer.js';
import { Conversations } from './conversations.js';
import { Exchange } from './exchange.js';
import { isRunning, turnOf } from './turn.js';
import { useTurns } from './use-turns.js';

const LONG_MESSAGE = 600;

export function ChatTab({ matter, path: [opened] }: TabProps) {
  const here = ['matters', matter.id, 'ask'];
  const id = useMemo(() => opened ?? crypto.randomUUID(), [opened]);
  const [revision, setRevision] = useState(0);
  const blank = { conversation_id: id, matter_id: matter.id, turns: [], earlier: null };
  const stored = useLoad<Conversation>(async () => (opened ? get(`/v1/conversations/${id}`) : blank), [id]);
  return (
    <div class="with-margin">
      <Loaded from={stored}>
        {(conversation) => (
          <Talk
            key={id}
            stored={conversation}
            onAsk={() => goTo([...here, id])}
            onEnd={() => setRevision(revision + 1)}
          />
        )}
      </Loaded>
      <nav class="stack" aria-label="Conversations">
        <div class="page-head">
          <h2>Conversations</h2>
          <a class="button" href={hrefTo(here)} aria-label="New conversation">
            New
          </a>
        </div>
        <Conversations
          matterId={matter.id}
          current={id}
          revision={revision}
          none="None yet."
          hrefOf={({ conversation_id }) => hrefTo([...here, conversation_id])}
        />
      </nav>
    </div>
  );
}

function Talk({ stored, onAsk, onEnd }: { stored: Conversation; onAsk: () => void; onEnd: () => void }) {
  const { conversation_id, matter_id } = stored;
  const { turns, ask, putFirst } = useTurns(matter_id, conversation_id, stored.turns.map(turnOf));
  const [before, setBefore] = useState(stored.earlier);
  const running = turns.some(isRunning);
  const latest = useRef<HTMLDivElement>(null);
  useEffect(() => (running ? onEnd : undefined), [running]);
  useLayoutEffect(() => {
    if (turns.length > 1) latest.current?.scrollIntoView({ block: 'start' });
  }, [turns.at(-1)?.turn_id, running]);

  const showEarlier = async () => {
    const page = await get<Conversation>(`/v1/conversations/${conversation_id}`, {
      before: before ?? undefined,
    });
    putFirst(page.turns.map(turnOf));
    setBefore(page.earlier);
  };
  return (
    <section class="conversation stack" aria-label="Conversation">
      {before !== null && <ActionButton does={showEarlier}>Show earlier messages</ActionButton>}
      {turns.length === 0 && (
        <Empty title="Ask about this matter">
          Paste authorities to look them up, search the documents, or ask when it is next listed.
        </Empty>
      )}
      <div class="stack" role="log" aria-busy={running}>
        {turns.map((turn, index) => (
          <Fragment key={turn.turn_id}>
            <div class="asked" ref={index === turns.length - 1 ? latest : undefined}>
              <span class="unseen">You: </span>
              {turn.text.length > LONG_MESSAGE ? (
                <details>
                  <summary>{turn.text.slice(0, LONG_MESSAGE / 4)}…</summary>
                  {turn.text}
                </details>
              ) : (
                turn.text
              )}
              {turn.attachments.length > 0 && (
                <small>With {counted(turn.attachments.length, 'document')}</small>
              )}
            </div>
            <article class="card" aria-label="Vani">
              <Exchange turn={turn} matterId={matter_id} ask={ask} />
            </article>
          </Fragment>
        ))}
      </div>
      <Composer
        waiting={running}
        suggest={turns.length === 0}
        onSend={(text) => {
          ask(text);
          onAsk();
        }}
      />
    </section>
  );
}
