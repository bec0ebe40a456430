import type { EventType, FactsOf, TurnEvent } from '#contracts';
import { counted } from '#turns/markdown';
import { shortId } from '../text/distinct.js';
import { spelledSize } from '../text/figures.js';
import { alarm, caution, joined, nameIn, said, spaced, type Names, type Phrase } from './phrase.js';

const PAPERS = {
  report: 'A report',
  markup: 'A marked-up copy',
  authorities: 'A list of authorities',
  compilation: 'A compilation',
  dates: 'A list of dates',
  diary: 'A diary',
};

type Phrases = { [Type in Exclude<EventType, TurnEvent['type']>]: (facts: FactsOf<Type>) => Phrase };

const some = (items: number | number[], noun: string) =>
  counted(Array.isArray(items) ? items.length : items, noun);
const document = ({ document_id }: { document_id: string }) => `document ${shortId(document_id)}`;
const file = ({ format, bytes }: { format: string; bytes: number }) => `as ${format}, ${spelledSize(bytes)}`;
const docket = ({ docket_lookup }: { docket_lookup: boolean }) =>
  `with docket lookups ${docket_lookup ? 'on' : 'off'}`;
const version = ({ frame_version }: { frame_version: number }) => `making version ${frame_version}`;
const withContent = ({ content }: { content: boolean }) => (content ? caution('With content') : undefined);

/** The events of a matter and of a firm. `Phrases` makes the compiler ask for a phrase for each new type. */
export function firmPhrases({ people }: Names): Phrases {
  const who = ({ user_id }: { user_id: string }) => nameIn(people, user_id);
  return {
    'frame.requested': (f) => said('Vega', `Vega was asked to propose a change (${f.scope})`),
    'frame.proposed': (f) => said('Vega', `Vega proposed ${some(f.changes, 'change')}`),
    'frame.draft_rejected': (f) =>
      said('Vega', `A draft of Vega’s, with ${some(f.problems, 'problem')}`, alarm('Rejected')),
    'frame.proposal_failed': (f) => said('Vega', `No proposal: ${spaced(f.code)}`, alarm('Failed')),
    'frame.approved': (f) => said('Brief', `${some(f.changes, 'change')} approved, ${version(f)}`),
    'frame.edited': (f) => said('Brief', `${some(f.changes, 'change')} by hand, ${version(f)}`),
    'frame.restored': (f) => said('Brief', `Version ${f.restored_version} restored, ${version(f)}`),
    'frame.rejected': () => said('Brief', 'A proposal was rejected'),
    'frame.exported': (f) => said('Export', `Version ${f.frame_version} of the Brief, ${file(f)}`),
    'document.added': (f) =>
      said('Document', joined(`Added ${document(f)}`, spelledSize(f.bytes), f.restricted && 'restricted')),
    'document.reindexed': (f) => said('Document', `Indexed ${document(f)} again`),
    'document.restricted': (f) => said('Document', `Restricted ${document(f)}`),
    'document.unrestricted': (f) => said('Document', `Lifted the restriction on ${document(f)}`),
    'document.removed': (f) => said('Document', `Removed ${document(f)}, and all that quoted it`),
    'log.content_redacted': () => said('Document', 'An entry was kept without a removed document’s words'),
    'document.read': (f) =>
      said('Read', `${some(f.pages, 'page')} of ${document(f)}, for ${spaced(f.route)}`),
    'link.minted': (f) => said('Link', `A link was made to ${document(f)}`),
    'link.opened': (f) => said('Link', `A link to ${document(f)} was opened`),
    'link.denied': (f) => said('Link', `A link was not opened: ${spaced(f.reason)}`, alarm('Denied')),
    'report.exported': (f) =>
      said('Export', `${PAPERS[f.paper ?? 'report']} of ${some(f.rows, 'row')}, ${file(f)}`),
    'matter.created': (f) => said('Matter', `The matter was added, ${docket(f)}`),
    'matter.updated': (f) => said('Matter', `The matter’s details were changed, ${docket(f)}`),
    'matter.member_added': (f) => said('Matter', `${who(f)} was put on the matter`),
    'matter.member_removed': (f) => said('Matter', `${who(f)} was taken off the matter`),
    'matter.hearing_recorded': () => said('Matter', 'A hearing date was recorded'),
    'matter.hearing_removed': () => said('Matter', 'A hearing date was removed'),
    'matter.exported': () => said('Export', 'All that the matter holds', caution('Exported')),
    'matter.erased': (f) =>
      said(
        'Matter',
        `The content of ${some(f.turns, 'turn')} and ${some(f.documents, 'document')}`,
        caution('Erased'),
      ),
    'log.content_read': (f) => said('Log', `The content of ${some(f.events, 'event')} was read`),
    'log.export_started': (f) => said('Export', `An export of ${spaced(f.view)} began`, withContent(f)),
    'log.exported': (f) =>
      said(
        'Export',
        joined(`${some(f.rows, 'row')} of ${spaced(f.view)}`, file(f), !f.complete && 'cut short'),
        withContent(f),
      ),
    'firm.added': () => said('Firm', 'The firm was added'),
    'user.added': (f) => said('User', `${who(f)} was added, as ${f.role}`),
    'user.disabled': (f) => said('User', `${who(f)} was disabled`),
    'user.enabled': (f) => said('User', `${who(f)} was let back in`),
    'user.role_changed': (f) => said('User', `${who(f)} was made ${f.role}, from ${f.former_role}`),
    'user.token_issued': (f) => said('User', `A token was issued that signs in as ${who(f)}`),
    'user.bound': (f) => said('User', `${who(f)} was recognised by a verified email`),
    'user.signed_in': (f) => said('User', `${who(f)} signed in`),
    'user.signed_out': (f) => said('User', `${who(f)} signed out`),
    'gateway.added': (f) => said('Gateway', `The gateway ${f.gateway} was added`),
    'gateway.removed': (f) => said('Gateway', `The gateway ${f.gateway} was removed`),
    'gateway.token_issued': (f) => said('Gateway', `The gateway ${f.gateway} may act for ${who(f)}`),
    'gateway.token_revoked': (f) => said('Gateway', `A token of ${f.gateway} for ${who(f)} was revoked`),
    'vega.added': () => said('Vega', 'The firm’s own Vega was added'),
    'vega.removed': () => said('Vega', 'The firm’s own Vega was removed'),
    'auditor.login_added': (f) => said('Auditor', `The SQL login ${f.login} was given a password`),
    'auditor.login_removed': (f) => said('Auditor', `The SQL login ${f.login} was removed`),
  };
}
