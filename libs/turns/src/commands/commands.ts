import { SCOPES, type ToolName } from '#contracts';
import { knownRecordIds } from '../results.js';
import type { StartedTurn } from '../state.js';
import { auditOf, type Plan } from './plan.js';
import { currentMatter, currentBrief } from './replies.js';
import { readWeightQuestion } from './weight-question.js';

export interface Command {
  /** What follows the command's name, as `/help` shows it. Square brackets mark what may be left out. */
  takes: string;
  does: string;
  /** Undefined when the words are not what the command takes. */
  plan(words: string, state: StartedTurn): Plan | undefined;
}

const call = (tool: ToolName, parameters: object = {}): Plan => ({ kind: 'call', tool, parameters });

/** A command that hands all its words to one parameter. */
const passing = (tool: ToolName, parameter: string) => (words: string) =>
  call(tool, words ? { [parameter]: words } : {});

const resolving =
  (followUp: ToolName) =>
  (query: string): Plan => ({
    kind: 'call',
    tool: 'resolve_matter_document',
    parameters: { query },
    followUp,
  });

/** Answers show a record's link and not its id, so the link is what counsel has to paste. */
const RECORD_LINK =
  /^<?(?:https?:\/\/)?(?:www\.)?indiankanoon\.org\/doc(?:fragment)?\/(\d+)\/?(?:[?#][^\s>]*)?>?/i;

const withRecordId = (words: string) => words.replace(RECORD_LINK, '$1');

const NOT_FOUND_HERE =
  'Nothing was run: no earlier result in this conversation holds that judgment. Find it with `/verify` or ' +
  '`/authority`, and then, in the same conversation, give its Indian Kanoon link or the number in that link.';

function ofRecord(state: StartedTurn, tool: ToolName, record_id: string, others: object = {}): Plan {
  if (!knownRecordIds(state).has(record_id)) return { kind: 'reply', body: NOT_FOUND_HERE };
  return call(tool, { record_id, ...others });
}

function passages(words: string, state: StartedTurn): Plan | undefined {
  const [, id, proposition] = /^([^\s,;]+?)[\s,;:]\s*(.+)/s.exec(withRecordId(words)) ?? [];
  return id && proposition ? ofRecord(state, 'proposition_match', id, { proposition }) : undefined;
}

function askVega(words: string): Plan | undefined {
  const [, named, instruction] = /^(\w+)\s*[:：]\s*(.+)/s.exec(words) ?? [];
  const scope = SCOPES.find((each) => each === named?.toLowerCase());
  return scope && call('request_frame_update', { scope, instruction });
}

/** Every slash command but `/help`, in the order in which that lists them. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  audit: {
    takes: '[text]',
    does: 'A row for each authority in the text and its attachments',
    plan: (_, state) => auditOf(state),
  },
  verify: { takes: 'authority', does: 'Look up one authority', plan: passing('verify_citation', 'citation') },
  authority: { takes: 'point of law', does: 'Find judgments', plan: passing('find_authority', 'query') },
  weight: {
    takes: 'court [in forum] [3 judges] [year]',
    does: "Whether a court's rulings bind this matter's forum, or another",
    plan: (words) => call('court_weight', readWeightQuestion(words)),
  },
  proposition: {
    takes: 'link point',
    does: 'Passages that bear on a point, in a judgment found earlier',
    plan: passages,
  },
  history: {
    takes: 'link',
    does: 'Later judgments that cite one found earlier',
    plan: (words, state) => ofRecord(state, 'citation_history', withRecordId(words)),
  },
  doc: { takes: 'description', does: 'Find a document and send it', plan: resolving('send_record_link') },
  link: { takes: 'description', does: 'The same', plan: resolving('send_record_link') },
  card: {
    takes: 'description',
    does: "A document's date, parties, amounts, statutes and authorities",
    plan: resolving('record_card'),
  },
  insights: {
    takes: 'description',
    does: "A document's summary, admissions and gaps (needs a model)",
    plan: resolving('record_insights'),
  },
  search: {
    takes: 'words',
    does: "Search this matter's documents",
    plan: passing('search_evidence', 'query'),
  },
  exact: { takes: 'phrase', does: 'Every occurrence of a phrase', plan: passing('find_exact', 'phrase') },
  contradictions: {
    takes: '[topic]',
    does: 'Possible conflicts of dates and amounts',
    plan: passing('find_contradictions', 'topic'),
  },
  hearing: { takes: '', does: 'The next hearing', plan: () => call('next_hearing') },
  status: { takes: '', does: 'What the docket says', plan: () => call('case_status') },
  causelist: { takes: '[date]', does: "This matter's listing", plan: passing('cause_list', 'date') },
  brief: {
    takes: '',
    does: 'Show the Brief',
    plan: (_, state) => ({ kind: 'reply', body: currentBrief(state) }),
  },
  vega: {
    takes: 'scope: instruction',
    does: `Ask Vega to propose a change to the Brief. The scopes are ${SCOPES.join(', ')}`,
    plan: askVega,
  },
  current: {
    takes: '',
    does: 'The matter that this conversation is in',
    plan: (_, state) => ({ kind: 'reply', body: currentMatter(state) }),
  },
};
