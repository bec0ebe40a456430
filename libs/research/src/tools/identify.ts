import { withoutVendors } from '#calls/sources';
import type { CaseRecord, LaterTreatment, Unavailable } from '#contracts';
import { KANOON_ID } from '#contracts/tools/case-law-words';
import { unavailable } from '#contracts/tools/unavailable';
import { lookUp, type AuditContext } from '../audit/audit.js';
import { bareAuthority } from '../audit/join-to-text.js';
import { bindingOf } from '../audit/lookup.js';
import { indexCopy, isVendors, vendorRecord } from '../binding/copy.js';
import { indexIdsOf, recordOf, subjectOf, type Judgment } from '../binding/judgments.js';
import { judgmentTextOf, readAuthorities, readRecordTitle } from '#case-law';
import type { Library, Subject } from '#case-law/library';
import { treatmentsOf } from '#case-law/treatment/shown';

export interface ResearchContext extends AuditContext {
  index: Library;
}

/** One judgment, and its ids in each source. */
export interface Identified {
  record: CaseRecord;
  subject: Subject;
  indexIds: string[];
  vendorId?: string;
}

const INDEX_ID = /^local-\d+$/;
const MOST_OFFERED = 8;
const NO_TEXT =
  'The local index has only its title. After “vani index sync” Vani fetches a reported Supreme Court judgment when it is needed, and “vani index add” takes your own copy.';

function identified(judgment: Judgment): Identified {
  return {
    record: recordOf(judgment),
    subject: subjectOf(judgment),
    indexIds: indexIdsOf(judgment),
    vendorId: judgment.find(isVendors)?.record.id,
  };
}

function offered(judgments: readonly Judgment[]): string {
  const each = ({ id, title, date, citations }: CaseRecord) =>
    `${title} (${[date, citations[0], id].filter(Boolean).join(', ')})`;
  return judgments.slice(0, MOST_OFFERED).map(recordOf).map(each).join('; ');
}

/** The judgment that a record id, a name or a citation means. It is never a guess among several. */
export async function identify(context: ResearchContext, words: string): Promise<Identified | Unavailable> {
  if (KANOON_ID.test(words)) return identifyAtVendor(context, words);
  if (INDEX_ID.test(words)) {
    const record = await context.index.record(words);
    return record ? identified([indexCopy(record)]) : unavailable(`The local index has no record ${words}.`);
  }
  const authority = readAuthorities(words)[0] ?? bareAuthority(words, true);
  const [lookup] = await lookUp(context, [
    { authority: { ...authority, pinpoints: [], quotations: [] }, inCounselsText: false },
  ]);
  if (!lookup) return unavailable('That names no judgment.');
  const { finding, judgment, holder, others, citations } = bindingOf(lookup);
  if (judgment && citations.every(({ check }) => check !== 'DIFFERS')) return identified(judgment);
  if (judgment) return unavailable(`A case of this name has another citation: ${offered([judgment])}.`);
  if (holder) return unavailable(`This citation is on another case's record: ${offered([holder])}.`);
  if (finding === 'SEVERAL_RECORDS')
    return unavailable(`Several judgments fit. Give the citation or id of one: ${offered(others)}.`);
  const why = lookup.obstacle
    ? `It is not in the local index. ${lookup.obstacle.reason}`
    : 'I could not locate it.';
  return unavailable(others.length > 0 ? `${why} Of this name: ${offered(others)}.` : why);
}

async function identifyAtVendor({ sources }: ResearchContext, id: string): Promise<Identified | Unavailable> {
  const missing = sources.missing('indian_kanoon');
  if (missing) return unavailable(`${missing} Or give the judgment's name or citation, for the local index.`);
  const meta = await sources.ask({ endpoint: 'docmeta', record_id: id });
  if (!meta.ok) return unavailable(meta.failure.reason);
  const record = vendorRecord(meta.reply, 'court not given');
  const subject = { title: readRecordTitle(record.title).name, date: record.date, citations: [] };
  return { record, subject, indexIds: [], vendorId: id };
}

export async function treatmentOf(
  index: Library,
  subject: Subject,
  mostOthers?: number,
): Promise<LaterTreatment> {
  const [treatment] = await treatmentsOf(index, [subject], mostOthers);
  if (!treatment) throw new Error('The index gave no answer for a subject.');
  return treatment;
}

/** A judgment's text. The local index's copy is free, so the vendor is asked only if there is none. */
export async function open(context: ResearchContext, words: string) {
  const local = await identify({ ...context, sources: withoutVendors(context.sources) }, words);
  let reason = NO_TEXT;
  if ('record' in local)
    for (const id of local.indexIds) {
      const fetched = await context.fetchText(id);
      if (fetched.outcome === 'failed') reason = `Its text could not be fetched. ${fetched.failure.reason}`;
      if (fetched.outcome !== 'held') continue;
      const { text } = fetched;
      const treatment = await treatmentOf(context.index, local.subject);
      return { record: { ...local.record, id }, bench: text.bench, text, treatment };
    }
  const found = await identify(context, words);
  if (!('record' in found)) return found;
  if (!found.vendorId) return unavailable(`${found.record.title} cannot be read here. ${reason}`);
  const fetched = await context.sources.ask({ endpoint: 'doc', record_id: found.vendorId });
  if (!fetched.ok) return unavailable(fetched.failure.reason);
  const doc = fetched.reply;
  if (doc.passages.length === 0) return unavailable("Indian Kanoon's copy of this judgment has no text.");
  return {
    record: { ...vendorRecord(doc, doc.court ?? found.record.court), citations: found.record.citations },
    bench: [],
    text: judgmentTextOf(doc.passages, doc.cut),
    treatment: await treatmentOf(context.index, found.subject),
  };
}
