import type { MatterDocument } from '#contracts';
import { capitalised, counted, spelledDay } from '#turns/markdown';
import { download, send } from '../api/http.js';
import { ActionButton, Status } from '../layout/index.js';
import { spelledSize } from '../text/figures.js';
import { OpenAt } from './reader.js';

export const RESTRICTING = 'from every model, search, report and download';

export function DocumentList({ label, documents }: { label: string; documents: MatterDocument[] }) {
  return (
    <ul class="lines card" aria-label={label}>
      {documents.map((each) => (
        <DocumentLine key={each.id} document={each} />
      ))}
    </ul>
  );
}

function DocumentLine({ document }: { document: MatterDocument }) {
  const { id, name, kind, date, pages, bytes, restricted, unread_pages, ocr_pages } = document;
  const route = `/v1/documents/${id}`;
  const about = [
    kind && capitalised(kind),
    date && spelledDay(date),
    counted(pages, 'page'),
    ocr_pages.length > 0 && `${ocr_pages.length} by OCR`,
    spelledSize(bytes),
  ];
  const action = (verb: string, does: () => Promise<unknown>, question?: string) => (
    <ActionButton class="quiet" label={`${verb} ${name}`} confirm={question} does={does}>
      {verb}
    </ActionButton>
  );
  const restricting = `Keep ${name} ${RESTRICTING}? Earlier answers that drew on it are withheld too.`;
  const removing = `Destroy ${name}, every answer and audit that drew on it, and its quotations in the Brief? This cannot be undone.`;
  return (
    <li>
      <div>
        <OpenAt place={{ document_id: id, page: 1 }} class="link entry-title">
          {name}
        </OpenAt>
        <small>{about.filter(Boolean).join(' · ')}</small>
        {unread_pages.length > 0 && (
          <Status
            tone="caution"
            glyph="question"
            label={`${counted(unread_pages.length, 'page')} not read`}
          />
        )}
        {restricted && <Status tone="unknown" glyph="lock" label="Restricted" />}
      </div>
      <div class="buttons">
        {restricted ? (
          <ActionButton
            class="quiet"
            label={`Lift the restriction on ${name}`}
            confirm={`Lift the restriction on ${name}? It can then be searched, downloaded and sent to the model.`}
            does={() => send('POST', `${route}/unrestrict`)}
          >
            Lift the restriction
          </ActionButton>
        ) : (
          <>
            {action('Download', () => download(`${route}/file`))}
            {action('Restrict', () => send('POST', `${route}/restrict`), restricting)}
          </>
        )}
        {action('Remove', () => send('DELETE', route), removing)}
      </div>
    </li>
  );
}
