import type { Cited } from '../reading/read-provisions.js';
import { findProvision, wholeOf, type Act, type Provision, type ProvisionRef } from '../tables/index.js';
import { namesSubject, speaksOnlyOf, touchesSubject, type Beside } from './subject.js';

/** What a number means in the code that its Act replaced, or that replaced its Act. */
export function inOtherCode(act: Act, section: string): Provision | undefined {
  const other = act.hasCounterparts ? (act.replaces ?? act.replacedBy) : undefined;
  return other && findProvision(other.act, section);
}

/** The section that counsel's own code has for that subject. "103(1)" is given as 103, whose subject it has. */
export function meantBy(other: Provision): ProvisionRef | undefined {
  const [meant] = other.counterparts;
  if (!meant) return undefined;
  const whole = meant.section.endsWith('(1)') && findProvision(meant.act, wholeOf(meant.section));
  const isMain = whole && findProvision(meant.act, meant.section)?.subject === whole.subject;
  return isMain ? { act: meant.act, section: whole.section } : meant;
}

/** Whether the words beside a mention name what its number means in the other code, and not what it means here. */
export function describesOther(cited: Cited, own: Provision, other: Provision, beside: Beside): boolean {
  if (!own.subject || !other.subject) return false;
  if (other.counterparts.some(({ section }) => wholeOf(section) === wholeOf(own.section))) return false;
  // A sub-section that only this code's table lists shows that counsel has this code's numbers.
  if (own.section.includes('(') && !other.section.includes('(') && cited.phrase.numbers.length > 1)
    return false;
  // An old number under the new code's name is the common slip, so less is needed to show it.
  const loosely = cited.act?.replaces !== undefined && cited.phrase.numbers.length === 1;
  if (!namesSubject(beside, other.subject, loosely))
    return loosely && speaksOnlyOf(beside, other.subject, own.subject);
  const isPlain = namesSubject(beside, other.subject, false);
  return !(isPlain && loosely
    ? namesSubject(beside, own.subject, true)
    : touchesSubject(beside, own.subject));
}
