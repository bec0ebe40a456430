import { sharesCitation } from '#case-law';
import type { IndexQuestion } from '#case-law/library';
import type { CaseRecord } from '#contracts';
import { prepared, type Sql } from '#platform/database';
import { otherNamesLike, underOtherName } from './built-in-names.js';
import { citationKeys, citationsOf, nameKeys, type Judgment } from './judgment.js';
import { recordId, recordNumbers } from './record-id.js';

type Found = Judgment & { id: number };
/** `place` ranks the titles that are like a name, from 1. It is 0 for a judgment found by citation. */
type Answer = Found & { question: number; place: number };

const COLUMNS = 'j.id, j.title, j.court, j.decided, j.citations';

/** Hidden in subqueries, the lists' lengths cannot tempt Postgres to plan the statement afresh each time. */
const asked = (questions: string, keys: string) =>
  `select question, key collate "C" from unnest((select ${questions}::int[]), (select ${keys}::text[])) a (question, key)`;

/** As plain joins, these read the whole of a small index. `offset 0` keeps each a lookup by key. */
const BY_CITATION = `
  select question, ${COLUMNS}, 0 as place from (
    select distinct question, judgment from (${asked('$1', '$2')}) asked,
      lateral (select judgment from index_keys where key = asked.key offset 0) k
  ) found, lateral (select * from index_judgments where id = found.judgment offset 0) j`;

/**
 * Looks only under a name's rarest words, so that "Singh" does not read a tenth of the index, and keeps
 * the titles that are most like it. Ties are all kept, since a litigant can have scores of judgments.
 */
const BY_NAME = `
  with asked as (${asked('$3', '$4')}),
  spread as materialized (
    select key, (select count(*) from index_keys k where k.key = a.key) as titles
    from (select distinct key from asked) a
  ),
  ranked as (
    select question, key, titles, row_number() over (partition by question order by titles, key) as rarity
    from asked join spread using (key) where titles > 0
  ),
  names as (
    select question, array_agg(key) as keys,
      array_agg(key) filter (where rarity = 1 or (rarity <= 4 and titles <= 300)) as rare
    from ranked group by question
  )
  select question, best.* from names, lateral (
    select * from (
      select ${COLUMNS}, rank() over (order by shared desc, cardinality(j.name_keys)) as place
      from (select distinct judgment from index_keys where key = any (rare)) k,
        lateral (select * from index_judgments where id = k.judgment offset 0) j,
        lateral (select count(*) as shared from unnest(j.name_keys) word where word = any (keys)) s
    ) scored where place <= 12 order by place, id limit 300
  ) best`;

const CANDIDATES = prepared(`(${BY_CITATION}) union all (${BY_NAME}) order by question, place, id`);

/**
 * For each question, in one query for them all: the judgments that list one of its citations, then
 * those whose titles are most like its name. These are candidates, and few of them are matches.
 */
export async function findCandidates(sql: Sql, questions: readonly IndexQuestion[]): Promise<CaseRecord[][]> {
  const otherNames = questions.map(({ name }) => otherNamesLike(name));
  const found = await candidatesOf(
    sql,
    questions.map(({ name, citations = [] }, at) => ({
      name,
      citations: [...citations, ...(otherNames[at] ?? []).flatMap(citationsOf)],
    })),
  );
  return found.map((records, at) => records.map((record) => underOtherName(record, otherNames[at] ?? [])));
}

async function candidatesOf(sql: Sql, questions: readonly IndexQuestion[]): Promise<CaseRecord[][]> {
  const listsOf = (keysOf: (question: IndexQuestion) => string[]) => {
    const pairs = questions.flatMap((question, index) => keysOf(question).map((key) => ({ index, key })));
    return [pairs.map(({ index }) => index), pairs.map(({ key }) => key)];
  };
  const lists = [
    ...listsOf(({ citations = [] }) => citationKeys(citations)),
    ...listsOf(({ name }) => (name ? nameKeys(name) : [])),
  ];
  const answers = lists.some((list) => list.length > 0) ? await sql.rows<Answer>(CANDIDATES, lists) : [];
  const listsIt = (answer: Answer) =>
    sharesCitation(questions[answer.question]?.citations ?? [], citationsOf(answer));

  const candidates = questions.map(() => new Map<number, CaseRecord>());
  for (const answer of answers.filter((each) => each.place > 0 || listsIt(each)))
    candidates[answer.question]?.set(answer.id, recordOf(answer));
  return candidates.map((found) => [...found.values()]);
}

/** By id, those of these records that the index holds. */
export async function findRecords(sql: Sql, ids: readonly string[]): Promise<Map<string, CaseRecord>> {
  const found = await sql.rows<Found>(`select ${COLUMNS} from index_judgments j where id = any ($1)`, [
    recordNumbers(ids),
  ]);
  return new Map(found.map(recordOf).map((record) => [record.id, record]));
}

export async function findRecord(sql: Sql, id: string): Promise<CaseRecord | undefined> {
  return [...(await findRecords(sql, [id])).values()][0];
}

export async function countJudgments(sql: Sql): Promise<number> {
  return (await sql.value<number>('select count(*) from index_judgments')) ?? 0;
}

function recordOf({ id, title, court, decided, citations }: Found): CaseRecord {
  return { id: recordId(id), title, court, date: decided, cited_by: null, citations, url: null };
}
