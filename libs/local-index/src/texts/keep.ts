import type { Sql } from '#platform/database';
import { merged } from '../judgment.js';
import { recordId } from '../record-id.js';
import { lockIndex, putJudgment } from '../titles.repository.js';
import { addListing } from './listings.repository.js';
import type { PreparedText } from './prepare.js';
import { markHeld, putFetchedText, type Report } from './reports.repository.js';
import { holdsCopyOf, isAnotherJudgment, isBetterCopy, ownRecord, witnessOf } from './same-copy.js';
import { findNeighbours, putText } from './texts.repository.js';

export interface Kept {
  id: string;
  /** `replaced` is for a better copy of a text that was held. */
  outcome: 'added' | 'replaced' | 'repeated';
}

/** A file that cannot enter the index. The message is a sentence that names the file and the cause. */
export class Unusable extends Error {
  override readonly name = 'Unusable';
}

/** The open index's own title and date are surer than what is read from a scan. */
async function listedFor(sql: Sql, text: PreparedText, report: Report) {
  const listed = (await findNeighbours(sql, { ...text.record, decided: null }, report.judgment)).find(
    ({ id }) => id === report.judgment,
  );
  if (!listed || isAnotherJudgment(listed, text.record))
    throw new Unusable(`${report.path} is not the judgment that the open index lists there.`);
  const { title, court, decided } = listed;
  const arrival = {
    ...text,
    record: { ...text.record, title, court, decided: decided ?? text.record.decided },
  };
  return { listed, arrival };
}

/** Keeps a text under its record, or under a new one. It needs a transaction of the owner's. */
export async function keepText(sql: Sql, text: PreparedText, report?: Report): Promise<Kept> {
  await lockIndex(sql);
  const { listed, arrival } = report
    ? await listedFor(sql, text, report)
    : { listed: undefined, arrival: text };
  const neighbours = await findNeighbours(sql, arrival.record);
  const isListed = listed && (!listed.copy || holdsCopyOf(listed, arrival));
  const own = isListed ? listed : ownRecord(neighbours, arrival);

  const record = !own ? arrival.record : isListed ? own : merged(own, arrival.record);
  const isUnchanged = own?.citations.length === record.citations.length && own.decided === record.decided;
  const id = isUnchanged ? own.id : await putJudgment(sql, record);
  if (!isUnchanged) await addListing(sql, id, own);
  const outcome = !own?.copy ? 'added' : isBetterCopy(text.rows, own.copy) ? 'replaced' : 'repeated';
  if (outcome !== 'repeated')
    await putText(sql, id, own?.copy?.witness ?? witnessOf(neighbours, arrival) ?? id, text);
  if (report) await markHeld(sql, { ...report, judgment: id });
  return { id: recordId(id), outcome };
}

/** Keeps a report that an audit needed, as the broker's role. If a text has come meanwhile, that one stays. */
export async function keepFetchedText(sql: Sql, text: PreparedText, report: Report): Promise<void> {
  const { arrival } = await listedFor(sql, text, report);
  await putFetchedText(sql, report, witnessOf(await findNeighbours(sql, arrival.record), arrival), text);
}
