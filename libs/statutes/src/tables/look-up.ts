import type { ProvisionChange } from '#contracts';
import { findAct, type Act } from './acts.js';
import { changesTo } from './changes.js';
import { entriesOf, type Entry, type ProvisionRef } from './entries.js';
import { isWithin, tableNumber, wholeOf } from './numbers.js';

export interface Provision extends Entry {
  /** Empty when nothing is known to have struck it down, read it down or omitted it. */
  changes: ProvisionChange[];
}

export type Lookup =
  /** `provision.section` is the closest entry: `302` for `302(9)`. `partsOf` knows the sub-sections. */
  | { kind: 'FOUND'; provision: Provision }
  /** `last` is the Act's last section, article or order. */
  | { kind: 'NO_SUCH_PROVISION'; last: string }
  | { kind: 'NOT_COVERED'; reason: 'NO_TABLE' | 'EXTENT_UNSURE' };

/** What the tables say of a number (`438`, `120-B`, `318(4)`, `Order 7 Rule 11`) in the Act with this short name. */
export function lookUp(actName: string, typed: string): Lookup {
  const act = findAct(actName);
  if (!act || act.extent === 'NONE') return { kind: 'NOT_COVERED', reason: 'NO_TABLE' };
  const number = tableNumber(typed);
  const entries = entriesOf(act.name);
  const closest = entries.findLast((entry) => isWithin(number, entry.section));
  if (!closest) return missing(act, wholeOf(number));

  const provision = {
    ...closest,
    counterparts: counterpartsOf(number, closest, entries),
    changes: changesTo(act.name, number),
  };
  return { kind: 'FOUND', provision };
}

/** The same, for a caller that need not know why the tables lack it. */
export function findProvision(actName: string, typed: string): Provision | undefined {
  const looked = lookUp(actName, typed);
  return looked.kind === 'FOUND' ? looked.provision : undefined;
}

/** A section's counterparts include those of its parts. A part with no entry of its own takes its section's. */
function counterpartsOf(number: string, closest: Entry, entries: readonly Entry[]): ProvisionRef[] {
  const asked = closest.counterparts.length > 0 ? number : closest.section;
  const all = entries
    .filter((entry) => entry === closest || isWithin(entry.section, asked))
    .flatMap((entry) => entry.counterparts);
  const widest = all.filter(
    (ref) => !all.some((other) => other.section !== ref.section && isWithin(ref.section, other.section)),
  );
  return [...new Map(widest.map((ref) => [ref.section, ref])).values()];
}

/** What comes before the number proper: nothing, `Order ` or `Order VII Rule `. */
const seriesOf = (number: string): string => /^Order (\w+ Rule )?/.exec(number)?.[0] ?? '';

function missing(act: Act, number: string): Lookup {
  const series = seriesOf(number);
  const last = entriesOf(act.name).findLast((entry) => seriesOf(entry.section) === series)?.section;
  if (!last && series.includes('Rule')) return missing(act, number.replace(/ Rule .*/, ''));
  return last && isSurelyAbsent(act, number, last)
    ? { kind: 'NO_SUCH_PROVISION', last: wholeOf(last) }
    : { kind: 'NOT_COVERED', reason: 'EXTENT_UNSURE' };
}

/** High Courts add rules and lettered orders of their own to the CPC. */
const RULE_OR_LETTERED_ORDER = /^Order .*(Rule|[AB]$)/;

function isSurelyAbsent(act: Act, number: string, last: string): boolean {
  if (act.addedLocally.includes(number) || RULE_OR_LETTERED_ORDER.test(number)) return false;
  return act.extent === 'COMPLETE' || (act.extent === 'LAST_NUMBER' && parseInt(number) > parseInt(last));
}
