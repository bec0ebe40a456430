import { useState } from 'preact/hooks';
import type { MatterDocument } from '#contracts';
import { counted, spelledDay } from '#turns/markdown';
import { download, send } from '../api/http.js';
import { messageOf } from '../api/refusal.js';
import { Exchange } from '../chat/exchange.js';
import { useTurns } from '../chat/use-turns.js';
import { ActionButton, Form } from '../layout/actions.js';
import { Choice, Field, type Choices } from '../layout/fields.js';
import { Loaded, ProgressBar, useLoad, type Progress } from '../layout/loading.js';
import { Empty, Fault, Status } from '../layout/notices.js';
import type { TabProps } from '../matters/tab.js';
import { capitalised, spelledSize } from '../text/figures.js';
import { DropZone } from './drop-zone.js';
import { OpenAt } from './reader.js';
import { documentsOf, upload } from './upload.js';

export function DocumentsTab({ matter }: TabProps) {
  const list = useLoad(() => documentsOf(matter.id), [matter.id]);
  return (
    <div class="with-margin">
      <div class="stack loose">
        <Loaded from={list}>
          {(documents) =>
            documents.length === 0 ? (
              <Empty title="No documents yet">
                Add the pleadings, orders and correspondence. Vani can then search them, and pin what it says
                to a page.
              </Empty>
            ) : (
              <>
                <Search matterId={matter.id} />
                <ul class="lines card" aria-label="Documents">
                  {documents.map((each) => (
                    <DocumentLine key={each.id} document={each} onChange={list.reload} />
                  ))}
                </ul>
              </>
            )
          }
        </Loaded>
      </div>
      <Uploads matterId={matter.id} onAdded={list.reload} />
    </div>
  );
}

function DocumentLine({ document, onChange }: { document: MatterDocument; onChange: () => void }) {
  const { id, name, kind, date, pages, bytes, restricted, unread_pages, ocr_pages } = document;
  const about = [
    kind && capitalised(kind),
    date && spelledDay(date),
    counted(pages, 'page'),
    ocr_pages.length > 0 && `${ocr_pages.length} by OCR`,
    spelledSize(bytes),
  ];
  return (
    <li>
      <div>
        <OpenAt place={{ document_id: id, page: 1 }} class="link entry-title">
          {name}
        </OpenAt>
        <small>{about.filter(Boolean).join(' · ')}</small>
        {unread_pages.length > 0 && (
          <Status tone="caution" glyph="question">
            {counted(unread_pages.length, 'page')} not read
          </Status>
        )}
      </div>
      {restricted ? (
        <Status tone="unknown" glyph="lock">
          Restricted
        </Status>
      ) : (
        <div class="buttons">
          <ActionButton
            class="quiet"
            label={`Download ${name}`}
            does={() => download(`/v1/documents/${id}/file`)}
          >
            Download
          </ActionButton>
          <ActionButton
            class="quiet"
            label={`Restrict ${name}`}
            confirm={`Keep ${name} from every model, search and download? This cannot be undone.`}
            does={() => send('POST', `/v1/documents/${id}/restrict`).then(onChange)}
          >
            Restrict
          </ActionButton>
        </div>
      )}
    </li>
  );
}

const SEARCHES: Choices = [
  ['/search', 'Passages about it'],
  ['/exact', 'The exact phrase'],
  ['/contradictions', 'Possible contradictions'],
];

function Search({ matterId }: { matterId: string }) {
  const [conversationId] = useState(() => crypto.randomUUID());
  const { turns, ask } = useTurns(matterId, conversationId);
  const last = turns.at(-1);
  return (
    <section class="stack" aria-label="Search">
      <Form class="inline-form" submit="Search" does={(value) => ask(`${value('kind')} ${value('words')}`)}>
        <Field label="Search the documents" name="words" required />
        <Choice label="Look for" name="kind" among={SEARCHES} />
      </Form>
      {last && (
        <div class="card">
          <Exchange key={last.turn_id} turn={last} matterId={matterId} ask={ask} />
        </div>
      )}
    </section>
  );
}

type Sending = { name: string; progress?: Progress; notes?: string[]; fault?: string };

function Uploads({ matterId, onAdded }: { matterId: string; onAdded: () => void }) {
  const [restricted, setRestricted] = useState(false);
  const [sendings, setSendings] = useState(new Map<File, Sending>());
  const show = (file: File, state: Omit<Sending, 'name'>) =>
    setSendings((all) => new Map(all).set(file, { name: file.name, ...state }));

  const add = async (files: File[]) => {
    for (const file of files) show(file, { progress: { doing: 'Waiting' } });
    for (const file of files) {
      try {
        const added = await upload(matterId, file, {
          restricted,
          onProgress: (progress) => show(file, { progress }),
        });
        show(file, {
          notes: [
            added.duplicate ? `The matter has it already, as ${added.name}.` : 'Added.',
            ...added.notes,
          ],
        });
        onAdded();
      } catch (error) {
        show(file, { fault: messageOf(error) });
      }
    }
  };
  return (
    <section class="stack" aria-label="Add documents">
      <DropZone
        title="Drop documents here"
        hint="PDF, Word, text or a scan"
        multiple
        onFiles={(files) => void add(files)}
      />
      <label class="box">
        <input type="checkbox" checked={restricted} onChange={() => setRestricted(!restricted)} />
        Add as restricted: kept from every model, search and download, for good
      </label>
      {[...sendings.values()].map(({ name, progress, notes, fault }) => (
        <div class="stack close-set">
          <strong>{name}</strong>
          {progress && <ProgressBar {...progress} />}
          {notes && <small role="status">{notes.join(' ')}</small>}
          <Fault>{fault}</Fault>
        </div>
      ))}
    </section>
  );
}
