import { compareCitations, compareNames, numberPassages, readAuthorities, readCitationList } from '#case-law';
import { AuditRow, parse } from '#contracts';
import { Matcher } from '#scrub';
import { audit } from '#research/audit/audit';
import { joinToText } from '#research/audit/join-to-text';
import { TITLES_ONLY } from '../eval/case-law/titles-only.js';
import { RECORDS } from './simulators/kanoon.js';
import { titleOf } from './simulators/kanoon/render.js';
import { readFormInput, SearchIndex } from './simulators/kanoon/search.js';

const SUPREME = 'Supreme Court of India';
export const TARANGINI = "Tarangini Weavers' Co-operative Society Ltd. v. Ombir Dahiya";
export const DOWN = { code: 'TIMEOUT', reason: 'Indian Kanoon timed out.', retryable: true };

let nextId = 910000000;
export const invented = (title, publishdate, equivalent_citations?, more = {}) => ({
  tid: nextId++,
  title,
  publishdate,
  docsource: SUPREME,
  equivalent_citations,
  ...more,
});
export const indexed = (title, date, ...citations) => ({
  id: `local-${nextId++}`,
  title,
  court: SUPREME,
  date,
  cited_by: null,
  citations,
  url: null,
});

/** The planner and binder against the simulator's search engine, with no process between them. */
export function auditContextOf({
  records = RECORDS,
  index = [],
  fails = () => false,
  missing,
  cut = false,
  files = [],
  library = {},
  fetchText = async () => ({ outcome: 'not_listed' }),
} = {}) {
  const engine = new SearchIndex(records);
  const [calls, reads] = [[], []];
  const basics = (record) => ({
    id: `${record.tid}`,
    title: titleOf(record),
    date: record.publishdate,
    cited_by: record.numcitedby ?? 0,
    court: record.docsource,
  });
  function reply({ endpoint, form_input, page, record_id }) {
    if (endpoint === 'search') {
      const found = engine.search(readFormInput(form_input));
      const rowOf = (each) => ({
        ...basics(each),
        citation: each.equivalent_citations?.split(',')[0],
        headline: '',
      });
      return { rows: found.slice(page * 10, page * 10 + 10).map(rowOf), total: found.length };
    }
    const record = engine.byId(Number(record_id));
    const passages = numberPassages(
      (record.paragraphs ?? []).map(({ id = '', text }) => ({ text, quoted: id.startsWith('blockquote') })),
    );
    return {
      ...basics(record),
      citations: record.equivalent_citations ?? '',
      bench: record.bench_names ?? [],
      passages,
      cut,
    };
  }
  const holds = ({ name, citations = [] }, record) =>
    (name && compareNames(name, record.title).result !== 'differs') ||
    readCitationList(record.citations.join(', ')).some((a) =>
      citations.some((b) => compareCitations(a, b) === 'same'),
    );
  const context = {
    sources: {
      matcher: new Matcher([]),
      missing: () => missing,
      refuse() {},
      async ask(query) {
        calls.push(query);
        return fails(query) ? { ok: false, failure: DOWN } : { ok: true, reply: reply(query) };
      },
    },
    fetchText,
    index: {
      ...TITLES_ONLY,
      candidates: async (asked) => asked.map((each) => index.filter((record) => holds(each, record))),
      record: async (id) => index.find((record) => record.id === id),
      citing: async () => ({ total: 0, citing: [] }),
      search: async () => ({ hits: [], ranked: 0, searched: 0 }),
      ...library,
    },
    files: {
      async *mentioning() {
        yield* files;
      },
      logRead: (copy) => reads.push(copy),
    },
    concurrency: 4,
    forum: 'Delhi High Court',
    thisYear: 2026,
    progress() {},
    onRowError() {},
  };
  return { context, calls, reads };
}

/** `paper` is text, or a file's reading. */
export async function run(paper, options?) {
  const authorities = readAuthorities(paper);
  const { context, calls, reads } = auditContextOf(options);
  const rows = await audit(
    context,
    joinToText(
      authorities.map((each) => each.text),
      paper.text ?? paper,
      new Set(),
      authorities,
    ),
  );
  for (const row of rows) expect(parse(AuditRow, row, { unknown: 'refuse' })).toMatchObject({ ok: true });
  return { rows, row: rows[0], calls, reads };
}
