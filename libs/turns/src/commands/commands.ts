import { isRecordLink, KANOON_ID, TOOL_NAMES, TOOLS, type ToolName } from '#contracts';
import { SECTIONS, type BriefContext } from '#contracts';
import { blocks, bullets, capitalised, labelled, plain } from '../markdown.js';
import { knownRecordIds } from '../results.js';
import type { StartedTurn } from '../state.js';
import { auditOf, type Plan } from './plan.js';

function currentMatter({ start }: StartedTurn): string {
  const { reference, title, forum, case_reference, scratch } = start.content.matter;
  if (scratch) return "This is your scratch matter. No matter's terms protect what you send from it.";
  const details = labelled({
    Reference: reference,
    Forum: forum,
    'Case number': case_reference,
    Brief: `version ${start.facts.frame_version}`,
  });
  return blocks(`**${plain(title)}**`, details);
}

function currentBrief({ start }: StartedTurn): string {
  const sections = SECTIONS.flatMap((section) => {
    const items = start.content.brief?.sections[section] ?? [];
    return items.length > 0 ? [`### ${capitalised(section)}`, bullets(items.map(briefItem))] : [];
  });
  return blocks(
    `**The Brief, version ${start.facts.frame_version}**`,
    ...(sections.length > 0 ? sections : ['It is empty. Start it with `/vega summary: ...`.']),
  );
}

/** An authority in the Brief is always shown with the note on its lookup. */
function briefItem({
  text,
  authorities = [],
}: NonNullable<BriefContext['sections']['facts']>[number]): string {
  return [plain(text), ...authorities.map((each) => `  - ${plain(`${each.text}: ${each.note}`)}`)].join('\n');
}

export interface Command {
  takes: string;
  does: string;
  /** Undefined when the words are not what the command takes. */
  plan(words: string, state: StartedTurn): Plan | undefined;
}

const NOT_FOUND_HERE =
  'Nothing was run: no earlier result in this conversation holds that judgment. Give its name, its ' +
  'citation or its Indian Kanoon link.';

function planCall(tool: ToolName, words: string, state: StartedTurn): Plan | undefined {
  const { family, command } = TOOLS[tool];
  // An audit covers the attachments too, so its parameters come from the whole turn.
  if (tool === 'citation_audit') return auditOf(state);
  if (family === 'document')
    return { kind: 'call', tool: 'resolve_matter_document', parameters: { query: words }, followUp: tool };
  const parameters = command?.read ? command.read(words) : {};
  if (!parameters) return undefined;
  // A bare number may be anything, such as a case or phone number, so it is never sent on trust.
  const id = 'record_id' in parameters ? String(parameters.record_id) : '';
  if (KANOON_ID.test(id) && !isRecordLink(words) && !knownRecordIds(state).has(id))
    return { kind: 'reply', body: NOT_FOUND_HERE };
  return { kind: 'call', tool, parameters };
}

function commandsOf(tool: ToolName): [string, Command][] {
  const { command } = TOOLS[tool];
  if (!command) return [];
  const plan: Command['plan'] = (words, state) => planCall(tool, words, state);
  return command.names.map((name, at) => [
    name,
    { takes: command.takes, does: at === 0 ? command.does : 'The same', plan },
  ]);
}

function replying(does: string, body: (state: StartedTurn) => string): Command {
  return { takes: '', does, plan: (_, state) => ({ kind: 'reply', body: body(state) }) };
}

/** Every slash command but `/help`, in the order in which `/help` lists them. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  ...Object.fromEntries(TOOL_NAMES.filter((tool) => TOOLS[tool].family !== 'brief').flatMap(commandsOf)),
  brief: replying('Show the Brief', currentBrief),
  ...Object.fromEntries(TOOL_NAMES.filter((tool) => TOOLS[tool].family === 'brief').flatMap(commandsOf)),
  current: replying('The matter that this conversation is in', currentMatter),
};
