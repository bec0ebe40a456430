import type { LegCompleted, LegOutput, TurnEvent } from '#contracts';
import type { Model, Reply } from '#model';
import { buildPrompt, checkCalls, fold, isStarted, judgeProse, stampOf, type StartedTurn } from '#turns';

export type LegOutcome = Pick<LegCompleted, 'usage' | 'draft' | 'failure'>;
export type Preview =
  | { type: 'turn.delta'; stream: 'answer' | 'thinking'; text: string; leg: number; seq: number }
  | { type: 'turn.reset' };

/** Events in, one model call, and an answer, calls or a rejected draft out. */
export async function runLeg(
  model: Model,
  events: readonly TurnEvent[],
  show: (preview: Preview) => void,
): Promise<LegOutcome> {
  const state = fold(events);
  if (!isStarted(state)) throw new Error('A leg needs a turn that has started.');
  const prompt = buildPrompt(state);
  const { usage, reply, failure } = await model.ask(prompt);
  if (failure) return { usage, failure };
  const output = outputOf(state, reply);
  if (output.kind === 'prose')
    show({ type: 'turn.delta', stream: 'answer', text: output.prose, leg: state.legs + 1, seq: 0 });
  return { usage, draft: { model: model.name, ...stampOf(prompt), output, reasoning: reply.reasoning } };
}

function outputOf(state: StartedTurn, { text, calls, cutOff }: Reply): LegOutput {
  const draft = calls.length > 0 ? JSON.stringify(calls) : text;
  if (cutOff || draft.trim() === '')
    return { kind: 'rejected', rule: 'INCOMPLETE', reason: 'It was empty or cut off. Be brief.', draft };
  if (calls.length > 0) {
    const checked = checkCalls(state, calls);
    return checked.ok
      ? { kind: 'calls', calls }
      : { kind: 'rejected', rule: checked.rule, reason: checked.reason, draft };
  }
  const rejection = judgeProse(state, text);
  return rejection ? { kind: 'rejected', ...rejection, draft } : { kind: 'prose', prose: text };
}
