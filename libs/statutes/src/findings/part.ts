import type { ProvisionFacts } from '#contracts';
import { roman } from '#documents/values/roman';
import { entriesOf, isWithin, partsOf, wholeOf, type Act } from '../tables/index.js';

const isNumbered = (label: string): boolean => /^\d/.test(label);
const inRoman = (label: string): string =>
  /^\d\d?$/.test(label) ? roman(Number(label)).toLowerCase() : label;

/** Counsel write (ii) for (2), and (2) for the (ii) of a section that has no numbers. A scan makes (l) of (1). */
function isAmong(labels: string[], label: string): boolean {
  if (labels.includes(label) || (label === 'l' && labels.includes('1'))) return true;
  if (!isNumbered(label)) return labels.map(inRoman).includes(label);
  return !labels.some(isNumbered) && labels.includes(inRoman(label));
}

/** "(1) to (4)". A gap is a sub-section that was omitted. */
function numbering(labels: string[]): string | undefined {
  const numbers = labels.filter((label) => /^\d+$/.test(label));
  const isRun = numbers.length > 2 && numbers.at(-1) === String(numbers.length);
  const shown = isRun ? [`(1) to (${numbers.length})`] : numbers.map((number) => `(${number})`);
  const lettered = labels.filter((label) => /^\d+\D/.test(label)).map((label) => `(${label})`);
  return shown.length > 0 ? new Intl.ListFormat('en-IN').format([...shown, ...lettered]) : undefined;
}

function whyLacking(act: Act, whole: string, label: string, labels: string[]): string {
  const unit = whole.startsWith('Order') ? 'rule' : act.unit;
  const has = numbering(labels) ?? `no numbered ${unit === 'article' ? 'clauses' : `sub-${unit}s`}`;
  return `In Vani’s copy of the ${act.name}, as amended to ${act.copy}, this ${unit} has ${has}, and no (${label}). Another version, or a State’s, may have it, so check the number.`;
}

function whyUnchecked({ act, section, subject }: ProvisionFacts, label: string): string {
  const whole = subject ? `It is on ${subject}.` : `The ${act} has ${wholeOf(section)}.`;
  return `${whole} Vani has no table of its parts, so (${label}) was not checked.`;
}

/**
 * A row is clean only if the first level of what it cites is known: the (2) of 167(2)(a). One that Vani's copy
 * lacks is never called an error, since Parliament and the States go on amending.
 */
export function withPart(act: Act, facts: ProvisionFacts): ProvisionFacts {
  const { section, attention } = facts;
  const [first, label] = /^[^(]*\(([^)]*)\)/.exec(section) ?? [];
  if (!first || !label || facts.reason || !['NONE', 'UNCONFIRMED'].includes(attention)) return facts;
  if (entriesOf(act.name).some((entry) => isWithin(entry.section, first))) return facts;
  const labels = partsOf(act.name, wholeOf(section));
  if (labels && isAmong(labels, label)) return facts;

  const reason = labels ? whyLacking(act, wholeOf(section), label, labels) : whyUnchecked(facts, label);
  if (attention === 'UNCONFIRMED') return { ...facts, reason };
  // With no table of parts, what was found of the section itself still stands.
  if (!labels) return { ...facts, attention: 'UNCHECKED', reason };
  return { ...facts, finding: 'NOT_COVERED', attention: 'UNCONFIRMED', reason };
}
