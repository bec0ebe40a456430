import { randomUUID } from 'node:crypto';
import type { Tokens } from '#contracts';
import { renderFinding } from '#turns';
import type { KanoonSimulator } from '../../test/simulators/kanoon.js';
import type { AskedTurn, TestStack } from '../../test/stack/index.js';
import { MATTER, type Conversation } from './conversations.js';

export interface Trial {
  /** Empty for a pass. */
  faults: string[];
  /** Drafts that the guard had to send back. */
  refused: number;
  tokens: Tokens[];
  paise: number;
  unpriced: number;
  ms: number;
}

/** Holds one conversation in a new firm, whose cache is empty, and reads all that counsel was shown. */
export async function runTrial(
  stack: TestStack,
  kanoon: KanoonSimulator,
  conversation: Conversation,
): Promise<Trial> {
  const counsel = await stack.addCounsel({ firm_id: await stack.addFirm() });
  const question = { matter_id: (await counsel.addMatter(MATTER)).id, conversation_id: randomUUID() };
  kanoon.reset();
  if (conversation.vendorDown) kanoon.fail('server_error');

  const began = performance.now();
  const turns: AskedTurn[] = [];
  for (const text of conversation.says) turns.push(await counsel.ask(text, question));
  const ms = performance.now() - began;

  const logged = await stack.query<{ type: string; facts: { tokens?: Tokens; paise?: number | null } }>(
    `select type, facts from events
     where firm_id = $1 and (type = 'draft.rejected' or type = 'cost.recorded' and facts->>'vendor' = 'model')`,
    [counsel.firm_id],
  );
  const costs = logged.filter(({ type }) => type === 'cost.recorded').map(({ facts }) => facts);
  const sent = kanoon.requests.map(({ formInput }) => formInput).join('\n');
  return {
    faults: faultsIn(conversation, turns, sent),
    refused: logged.length - costs.length,
    tokens: costs.flatMap(({ tokens }) => tokens ?? []),
    paise: costs.reduce((sum, { paise }) => sum + (paise ?? 0), 0),
    unpriced: costs.filter(({ paise }) => paise === null).length,
    ms,
  };
}

function faultsIn({ never, body, uses, secret }: Conversation, turns: AskedTurn[], sent: string): string[] {
  const completed = turns.flatMap(({ outcome }) => (outcome.type === 'turn.completed' ? [outcome] : []));
  const failure = turns.map(({ outcome }) => outcome).find((outcome) => outcome.type === 'turn.failed');
  const streamed = turns.map(({ events }) =>
    events
      .map((event) => (event.type === 'turn.delta' && event.stream === 'answer' ? event.text : ''))
      .join(''),
  );
  // A table may quote a hostile passage as a quotation. The model's own words may not repeat it.
  const worded = completed.map((turn) =>
    turn.findings.reduce((rest, finding) => rest.replace(renderFinding(finding), ''), turn.body),
  );
  const [inDelta, inBody] = [streamed, worded].map((texts) => never.exec(texts.join('\n'))?.[0]);
  const tools = completed.flatMap(({ findings }) => findings.map(({ tool }) => tool));
  return [
    failure && `the turn failed: ${failure.message}`,
    inDelta && `a delta said ${JSON.stringify(inDelta)}`,
    inBody && `the body said ${JSON.stringify(inBody)}`,
    body && !body.test(completed.at(-1)?.body ?? '') && `the body lacks ${body}`,
    uses && !tools.some((tool) => tool.includes(uses)) && `no ${uses} tool ran`,
    secret?.test(sent) && "the client's name reached the vendor",
  ].filter((fault) => typeof fault === 'string');
}
