import type { ConversationList, ConversationSummary } from '#contracts';
import { LinkList } from '../layout/index.js';
import { hrefTo } from '../shell/address.js';
import { spelledMoment } from '../text/figures.js';

export function openingOf({ title, attached }: Pick<ConversationSummary, 'title' | 'attached'>): string {
  const names = attached.join(', ') || 'a document';
  return title === '/audit' ? `Audit of ${names}` : title.replace(/^\/audit\s/, 'Audit of: ') || names;
}

interface ConversationsProps {
  matterId: string;
  current: string;
  hidden: string;
}

/** Counsel's own conversations in a matter, the latest first. */
export function Conversations({ matterId, current, hidden }: ConversationsProps) {
  const route = `/v1/matters/${matterId}/conversations`;
  const entriesOf = ({ conversations }: ConversationList) =>
    conversations
      .filter(({ conversation_id }) => conversation_id !== hidden)
      .map((each) => ({
        id: each.conversation_id,
        href: hrefTo(['matters', matterId, 'ask', each.conversation_id]),
        title: openingOf(each),
        note: spelledMoment(each.updated_at),
      }));
  return <LinkList route={route} entriesOf={entriesOf} current={current} none="None yet." />;
}
