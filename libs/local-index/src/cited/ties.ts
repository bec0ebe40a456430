import { compareNames, firstOfEach, verdictsOn, type CitedCase } from '#case-law';
import type { CaseRecord } from '#contracts';
import type { Subject } from '#case-law/library';
import type { Sql } from '#platform/database';
import { findCandidates } from '../candidates.repository.js';
import { citationKeys } from '../judgment.js';
import { isTiedByCitation, isTiedByName, nameProbes, subjectOf, type Printed } from './cited-case.js';
import { findPrinted } from './cited.repository.js';

/** A subject, with the citations that judgments print beside its own. */
export interface Widened {
  subject: Subject;
  /** All that is filed under its name or any of those citations. Much of it may be of other cases. */
  near: Printed[];
}

export async function widen(sql: Sql, subjects: readonly Subject[]): Promise<Widened[]> {
  const keys = subjects.map((subject) => [...citationKeys(subject.citations), ...nameProbes(subject)]);
  const first = await findPrinted(sql, keys);
  const wider = subjects.map((subject, at) => {
    const parallels = (first[at] ?? [])
      .filter((printed) => isTiedByCitation(printed, subject))
      .flatMap(({ citations }) => citations)
      .filter((citation) => !verdictsOn([citation], subject.citations).includes('differs'));
    const distinct = new Map(
      [...subject.citations, ...parallels].map((each) => [citationKeys([each]).join(), each]),
    );
    return { ...subject, citations: [...distinct.values()] };
  });
  const second = await findPrinted(
    sql,
    wider.map(({ citations }, at) => citationKeys(citations).filter((key) => !keys[at]?.includes(key))),
  );
  return wider.map((subject, at) => ({
    subject,
    near: firstOfEach([...(first[at] ?? []), ...(second[at] ?? [])], ({ id }) => id),
  }));
}

/** For each subject, the printed forms that mean it. */
export async function findTies(sql: Sql, subjects: readonly Subject[]): Promise<Widened[]> {
  const ties = (await widen(sql, subjects)).map(({ subject, near }) => {
    const cited = new Set(near.filter((printed) => isTiedByCitation(printed, subject)));
    return { subject, cited, named: near.filter((each) => !cited.has(each) && isTiedByName(each, subject)) };
  });
  const namesakes = await findCandidates(
    sql,
    ties.map(({ subject, named }) => ({
      name: named.length > 0 ? subject.title : undefined,
      citations: named.flatMap(({ citations }) => citations),
    })),
  );
  // The same parties often have several judgments, so a name ties only where no other record could be meant.
  return ties.map(({ subject, cited, named }, at) => {
    const others = (namesakes[at] ?? []).filter(({ date }) => date !== subject.date).map(subjectOf);
    const isContested = (printed: Printed) =>
      others.some((other) => isTiedByCitation(printed, other) || isTiedByName(printed, other));
    return { subject, near: [...cited, ...named.filter((printed) => !isContested(printed))] };
  });
}

/** The record of each case as a judgment prints it, where the index holds one and only one can be meant. */
export async function resolveCases(
  sql: Sql,
  cases: readonly CitedCase[],
): Promise<(CaseRecord | undefined)[]> {
  const printed = await findPrinted(
    sql,
    cases.map(({ citations }) => citationKeys(citations)),
  );
  const wider = cases.map(({ name, citations }, at) => {
    const subject = { title: name ?? undefined, citations };
    const alike = (printed[at] ?? []).filter((each) => isTiedByCitation(each, subject));
    return { name, citations: [...citations, ...alike.flatMap((each) => each.citations)] };
  });
  const candidates = await findCandidates(
    sql,
    wider.map(({ name, citations }) => ({
      name: citations.length > 0 ? (name ?? undefined) : undefined,
      citations,
    })),
  );
  return wider.map((cited, at) => {
    const fitting = (fits: (subject: Subject) => boolean) =>
      (candidates[at] ?? []).filter((record) => fits(subjectOf(record)));
    const byCitation = fitting((subject) => isTiedByCitation(cited, subject));
    const found = byCitation.length > 0 ? byCitation : fitting((subject) => isTiedByName(cited, subject));
    if (new Set(found.flatMap(({ date }) => date ?? [])).size > 1) return undefined;
    return found.find(({ title }) => compareNames(cited.name ?? '', title).result === 'match') ?? found[0];
  });
}
