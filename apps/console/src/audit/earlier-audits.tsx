import type { AuditList } from '#contracts';
import { openingOf } from '../chat/conversations.js';
import { LinkList } from '../layout/index.js';
import { hrefTo } from '../shell/address.js';
import { spelledMoment } from '../text/figures.js';

/** The audits of everybody on the matter. */
export function EarlierAudits({ matterId }: { matterId: string }) {
  const route = `/v1/matters/${matterId}/audits`;
  const entriesOf = ({ audits }: AuditList) =>
    audits.map((each) => ({
      id: each.turn_id,
      href: hrefTo(['matters', matterId, 'audit', each.turn_id]),
      title: openingOf(each),
      note: `${each.asked_by}, ${spelledMoment(each.accepted_at)}`,
    }));
  return (
    <nav class="stack" aria-label="Earlier audits">
      <h2>Earlier audits</h2>
      <LinkList route={route} entriesOf={entriesOf} none="Nobody has run one in this matter." />
    </nav>
  );
}
