import { compareCitations, type CitationParts } from '#citations';
import type { CaseRecord } from '#contracts';
import { prepared, type Prepared, type Sql } from '#database';
import { citationKeys, citationsOf, nameKeys, type Judgment } from './judgment.js';

/** What is known of an authority. Either part may be missing. */
export interface IndexQuestion {
  name?: string;
  citations?: readonly CitationParts[];
}

type Found = Judgment & { id: number };
type Answer = Found & { question: number };

const COLUMNS = 'j.id, j.title, j.court, j.decided, j.citations';

const BY_CITATION = prepared(`
  select distinct question, ${COLUMNS}
  from unnest($1::int[], $2::text[]) asked (question, key)
    join index_keys k on k.key = asked.key collate "C"
    join index_judgments j on j.id = k.judgment`);

/**
 * Looks only under a name's rarest words, so that "Singh" does not read a tenth of the index, and keeps
 * the titles that are most like it. Ties are all kept, since a litigant can have scores of judgments.
 */
const BY_NAME = prepared(`
  with asked as (select question, key collate "C" from unnest($1::int[], $2::text[]) a (question, key)),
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
  ) best`);

/**
 * For each question, in two queries for them all: the judgments that list one of its citations, then
 * those whose titles are most like its name. These are candidates, and few of them are matches.
 */
export async function findCandidates(sql: Sql, questions: readonly IndexQuestion[]): Promise<CaseRecord[][]> {
  const ask = (query: Prepared, keysOf: (question: IndexQuestion) => string[]) => {
    const pairs = questions.flatMap((question, index) => keysOf(question).map((key) => ({ index, key })));
    if (pairs.length === 0) return Promise.resolve([]);
    return sql.rows<Answer>(query, [pairs.map(({ index }) => index), pairs.map(({ key }) => key)]);
  };
  const [cited, named] = await Promise.all([
    ask(BY_CITATION, ({ citations = [] }) => citationKeys(citations)),
    ask(BY_NAME, ({ name }) => (name ? nameKeys(name) : [])),
  ]);
  const listsIt = (answer: Answer) =>
    citationsOf(answer).some((listed) =>
      questions[answer.question]?.citations?.some((asked) => compareCitations(asked, listed) === 'same'),
    );

  const candidates = questions.map(() => new Map<number, CaseRecord>());
  for (const answer of [...cited.filter(listsIt), ...named])
    candidates[answer.question]?.set(answer.id, recordOf(answer));
  return candidates.map((found) => [...found.values()]);
}

export async function findRecord(sql: Sql, id: string): Promise<CaseRecord | undefined> {
  const number = /^local-(\d{1,9})$/.exec(id)?.[1];
  const found =
    number && (await sql.first<Found>(`select ${COLUMNS} from index_judgments j where id = $1`, [number]));
  return found ? recordOf(found) : undefined;
}

export async function countJudgments(sql: Sql): Promise<number> {
  return (await sql.first<{ count: number }>('select count(*) from index_judgments'))?.count ?? 0;
}

function recordOf({ id, title, court, decided, citations }: Found): CaseRecord {
  return { id: `local-${id}`, title, court, date: decided, cited_by: null, citations, url: null };
}
