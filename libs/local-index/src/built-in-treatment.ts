import { citationKey, compareNames } from '#case-law';
import { builtInOverrulings, type Overruling } from './built-in.js';
import { citationsOf, type Judgment } from './judgment.js';

let listed: (Overruling & { keys: string[] })[] | undefined;

const keysOf = (judgment: Pick<Judgment, 'citations'>) => citationsOf(judgment).map(citationKey);

/**
 * The table's adverse treatment of a judgment, earliest first. Two of citation, date and name must agree, because the
 * same parties often have several judgments and sources misprint citations.
 */
export function builtInTreatment(judgment: Omit<Judgment, 'court'>): Overruling[] {
  listed ??= builtInOverrulings().map((overruling) => ({ ...overruling, keys: keysOf(overruling.case) }));
  const own = new Set(keysOf(judgment));
  return listed
    .filter(({ case: { title, otherNames, decided }, keys }) => {
      const sameCitation = keys.some((key) => own.has(key));
      const sameDay = decided !== null && decided === judgment.decided;
      if (sameCitation === sameDay) return sameCitation;
      return [title, ...otherNames].some((name) => compareNames(name, judgment.title).result === 'match');
    })
    .sort((a, b) => a.by.decided.localeCompare(b.by.decided));
}
