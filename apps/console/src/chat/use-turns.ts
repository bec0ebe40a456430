import { useEffect, useState } from 'preact/hooks';
import type { GatewayEvent, TurnInput } from '#contracts';
import { linesOf, request } from '../api/http.js';
import { messageOf, Refusal, withJson } from '../api/refusal.js';
import { heard, isRunning, type Turn } from './turn.js';

const PAUSES_MS = [500, 1500, 4000];
const LOST = 'The connection was lost, so the answer did not arrive. The work may have gone on.';

/** Gives a turn's events until it ends. Sending a turn again never runs it twice, so a lost stream is asked for afresh. */
async function follow(
  input: TurnInput,
  signal: AbortSignal,
  change: (how: (turn: Turn) => Turn) => void,
): Promise<void> {
  for (const pause of [...PAUSES_MS, 0]) {
    try {
      for await (const line of linesOf(await request('/v1/turns', { ...withJson('POST', input), signal }))) {
        if (!line.startsWith('data:')) continue;
        const event = JSON.parse(line.slice('data:'.length)) as GatewayEvent;
        change((turn) => heard(turn, event));
        if (event.type === 'turn.completed' || event.type === 'turn.failed') return;
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal) || error.status !== 0) throw error;
    }
    // A withdrawal may be among what was missed.
    change(({ turn_id, text, attachments }) => ({ turn_id, text, attachments }));
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  throw new Refusal(LOST);
}

/** Has a turn accepted, in a conversation of its own, and gives its id. Another page can then follow it. */
export async function startTurn(matter_id: string, text: string, attachments: string[]): Promise<string> {
  const ids = { turn_id: crypto.randomUUID(), conversation_id: crypto.randomUUID(), matter_id };
  const input: TurnInput = { ...ids, channel: 'panel', text, attachments };
  await (await request('/v1/turns', withJson('POST', input))).body?.cancel();
  return input.turn_id;
}

/** Sends a new turn or, given the id of one that was sent, follows it again. */
export type Ask = (text: string, options?: Partial<Pick<Turn, 'turn_id' | 'attachments'>>) => void;

/** A conversation's turns. Leaving the page stops the listening, not the work. */
export function useTurns(matter_id: string, conversation_id: string, earlier: Turn[] = []) {
  const [turns, setTurns] = useState(earlier);
  const [leaving] = useState(() => new AbortController());

  const ask: Ask = (text, { turn_id = crypto.randomUUID(), attachments = [] } = {}) => {
    const change = (how: (turn: Turn) => Turn) =>
      setTurns((all) => all.map((turn) => (turn.turn_id === turn_id ? how(turn) : turn)));
    const fresh = { turn_id, text, attachments };
    setTurns((all) => (all.some((turn) => turn.turn_id === turn_id) ? all : [...all, fresh]));
    change(() => fresh);
    follow({ ...fresh, matter_id, conversation_id, channel: 'panel' }, leaving.signal, change).catch(
      (error: unknown) => change(() => ({ ...fresh, fault: messageOf(error) })),
    );
  };

  useEffect(() => {
    for (const turn of earlier.filter(isRunning)) ask(turn.text, turn);
    return () => leaving.abort();
  }, []);
  return { turns, ask, putFirst: (older: Turn[]) => setTurns((all) => [...older, ...all]) };
}
