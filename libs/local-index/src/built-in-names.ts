import { compareNames, sharesCitation } from '#case-law';
import type { CaseRecord } from '#contracts';
import { builtInJudgments } from './built-in.js';
import { citationsOf, nameKeys, type Judgment } from './judgment.js';

/** A name such as "R.C. Cooper v. Union of India", which judgments use in place of the report's title. */
interface OtherName extends Pick<Judgment, 'title' | 'citations'> {
  name: string;
  keys: string[];
}

let otherNames: OtherName[] | undefined;

/** The other names that fit what counsel wrote, where the judgment's own title does not. */
export function otherNamesLike(written: string | undefined): OtherName[] {
  if (!written) return [];
  otherNames ??= builtInJudgments().flatMap(({ title, citations, otherNames }) =>
    otherNames.map((name) => ({ name, keys: nameKeys(name), title, citations })),
  );
  const keys = new Set(nameKeys(written));
  const fits = (name: string) => compareNames(written, name).result === 'match';
  return otherNames.filter(
    (other) => other.keys.some((key) => keys.has(key)) && fits(other.name) && !fits(other.title),
  );
}

/** Under its report's title alone, a rightly cited judgment would be called another case. */
export function underOtherName(record: CaseRecord, names: readonly OtherName[]): CaseRecord {
  const other = names.find((each) => sharesCitation(citationsOf(each), citationsOf(record)));
  return other ? { ...record, title: other.name } : record;
}
