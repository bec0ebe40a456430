import type { DocumentText, MatterDocument, StoredAudit } from '#contracts';
import { auditsIn } from '#contracts/tools/audits-in';
import { readPageRanges, WrongPages } from '#documents/pages/page-ranges';
import { get } from '../api/http.js';
import { Refusal } from '../api/refusal.js';
import { Exchange } from '../chat/exchange.js';
import { turnOf } from '../chat/turn.js';
import { startTurn, useTurns } from '../chat/use-turns.js';
import { DropZone } from '../documents/drop-zone.js';
import { UploadList } from '../documents/upload-list.js';
import { documentsOf, enqueue, uploadsUnderWay } from '../documents/upload.js';
import {
  Choice,
  DraftKey,
  Fault,
  Field,
  Form,
  Loaded,
  useAction,
  useGet,
  useLoad,
  Working,
} from '../layout/index.js';
import type { TabProps } from '../matters/tab.js';
import { goToLater, hrefTo } from '../shell/address.js';
import { drafts } from '../state/drafts.js';
import { spelledMoment } from '../text/figures.js';
import { AuditWithText } from './beside.js';
import { EarlierAudits } from './earlier-audits.js';
import { sourcesOf } from './marks.js';
import { CheckAgain } from './rows.js';

const COLLEAGUE_POLL_MS = 2000;

export function AuditTab({ me, matter, path: [turnId] }: TabProps) {
  if (turnId) return <Audit matterId={matter.id} turnId={turnId} userId={me.user_id} />;
  return (
    <div class="with-margin">
      <NewAudit matterId={matter.id} />
      <EarlierAudits matterId={matter.id} />
    </div>
  );
}

async function openAudit(matterId: string, message: string, attachments: string[] = []): Promise<void> {
  const goTo = goToLater();
  goTo(['matters', matterId, 'audit', await startTurn(matterId, message, attachments)]);
}

/** What follows `/audit` for the pages that were typed. A mistake is caught here, before a file is sent. */
function pagesAsked(typed = ''): string {
  if (!typed.trim()) return '';
  try {
    readPageRanges(typed);
  } catch (error) {
    throw error instanceof WrongPages ? new Refusal(error.message) : error;
  }
  return `pages ${typed.trim()}`;
}

const PAGES_HINT = 'Such as 3, 7-12 or 40-, counted from the first page of the file. Leave it empty for all.';

function NewAudit({ matterId }: { matterId: string }) {
  const documents =
    useLoad(() => documentsOf(matterId), [matterId]).value?.filter((each) => !each.restricted) ?? [];
  const { fault, run } = useAction();
  const audit = (text: string, attachments?: string[]) =>
    openAudit(matterId, `/audit ${text}`.trim(), attachments);
  const [pagesKey, textKey] = [`${matterId}/audit-pages`, `${matterId}/audit-text`];
  const auditFiles = (files: File[]) => {
    const pages = pagesAsked((drafts.get(pagesKey) as { pages: string } | undefined)?.pages);
    drafts.set(pagesKey, undefined);
    const goTo = goToLater();
    const start = async ({ id }: MatterDocument) => {
      const turnId = await startTurn(matterId, `/audit ${pages}`.trim(), [id]);
      // The audit opens by itself only if counsel has nothing else in hand.
      if (uploadsUnderWay() === 1 && !drafts.get(textKey)) goTo(['matters', matterId, 'audit', turnId]);
      return turnId;
    };
    for (const file of files) enqueue(matterId, file, { audit: start });
  };
  return (
    <div class="stack loose">
      <div class="stack">
        <DraftKey.Provider value={pagesKey}>
          <Field label="Pages to audit" name="pages" hint={PAGES_HINT} />
        </DraftKey.Provider>
        <DropZone
          title="Drop the other side’s pleading here"
          hint="PDF, Word, text or a scan. Each authority and provision gets a row, and the file joins this matter’s documents."
          multiple
          onFiles={(files) => run(() => Promise.resolve(files).then(auditFiles))}
        />
        <Fault>{fault}</Fault>
        <UploadList matterId={matterId} />
      </div>
      <Form draft={textKey} submit="Audit the text" does={(value) => audit(value('text'))}>
        <Field label="Or paste the text" name="text" rows={5} required />
      </Form>
      {documents.length > 0 && (
        <Form
          class="inline-form"
          submit="Audit the document"
          does={(value) => audit(pagesAsked(value('pages')), [value('document')])}
        >
          <Choice
            label="Or pick one of this matter’s documents"
            name="document"
            among={documents.map(({ id, name }) => [id, name])}
          />
          <Field label="Only these pages" name="pages" />
        </Form>
      )}
    </div>
  );
}

function Audit({ matterId, turnId, userId }: { matterId: string; turnId: string; userId: string }) {
  // Only whoever sent a turn can listen to it.
  const awaited = ({ user_id, outcome }: StoredAudit) => user_id !== userId && !outcome;
  const stored = useGet<StoredAudit>(`/v1/matters/${matterId}/audits/${turnId}`, {
    once: true,
    againInMs: (audit) => (awaited(audit) ? COLLEAGUE_POLL_MS : undefined),
  });
  return (
    <Loaded from={stored}>
      {(audit) =>
        awaited(audit) ? (
          <Working>{audit.asked_by} is running this audit.</Working>
        ) : (
          <LiveAudit key={audit.turn_id} stored={audit} />
        )
      }
    </Loaded>
  );
}

async function attached(id: string): Promise<DocumentText & { name: string; document: MatterDocument }> {
  const route = `/v1/documents/${id}`;
  const [document, text] = await Promise.all([
    get<MatterDocument>(route),
    get<DocumentText>(`${route}/text`),
  ]);
  return { name: document.name, document, ...text };
}

function LiveAudit({ stored }: { stored: StoredAudit }) {
  const { turns, ask } = useTurns(stored.matter_id, stored.conversation_id, [turnOf(stored)]);
  const sources = useLoad(
    async () => sourcesOf(stored.text, await Promise.all([...new Set(stored.attachments)].map(attached))),
    [],
    { once: true },
  );
  const again = () => openAudit(stored.matter_id, stored.text, stored.attachments);
  const turn = turns.at(-1) ?? turnOf(stored);
  const { outcome } = turn;
  const audits = outcome?.type === 'turn.completed' ? auditsIn(outcome.findings) : [];
  const rows = audits.flatMap((audit) => audit.rows);
  if (outcome?.type === 'turn.completed' && audits.length > 0)
    return (
      <div class="stack">
        <div class="page-head">
          <small>
            Run by {stored.asked_by}, {spelledMoment(stored.accepted_at)}
          </small>
          <CheckAgain rows={rows} does={again} />
        </div>
        <AuditWithText matterId={stored.matter_id} outcome={outcome} sources={sources} />
      </div>
    );
  return (
    <div class="card measure stack">
      <h2>{outcome ? 'Nothing was checked' : 'Auditing'}</h2>
      <Exchange
        turn={turn}
        matterId={stored.matter_id}
        ask={(text, options) => (options?.turn_id ? ask(text, options) : again())}
      />
      {outcome && <a href={hrefTo(['matters', stored.matter_id, 'audit'])}>Start another audit</a>}
    </div>
  );
}
