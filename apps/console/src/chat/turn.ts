import type {
  CaseRecord,
  FindAuthorityResult,
  GatewayEvent,
  HistoryResult,
  Pin,
  PropositionResult,
  ReadingResult,
  StoredTurn,
  ToolFinding,
  TurnOutcome,
  TurnProgress,
} from '#contracts';

/** A turn as far as the console has heard of it. */
export interface Turn extends Pick<StoredTurn, 'turn_id' | 'text' | 'attachments'> {
  /** Previews, which the outcome replaces. */
  answer?: string;
  thinking?: string;
  /** The last delta that was added to a preview. */
  last?: { leg: number; seq: number };
  progress?: TurnProgress;
  outcome?: TurnOutcome;
  /** Why the console cannot follow it. It may be running all the same. */
  fault?: string;
}

export function turnOf({ turn_id, text, attachments, outcome }: StoredTurn): Turn {
  return { turn_id, text, attachments, outcome: outcome ?? undefined };
}

export function withEvent(turn: Turn, event: GatewayEvent): Turn {
  if (turn.outcome) return turn;
  switch (event.type) {
    case 'turn.delta': {
      const { leg, seq, stream, text } = event;
      // A preview with a piece missing could say the opposite, so it stops at the gap.
      if (seq !== (turn.last?.leg === leg ? turn.last.seq + 1 : 0)) return turn;
      return { ...turn, last: { leg, seq }, progress: undefined, [stream]: (turn[stream] ?? '') + text };
    }
    case 'turn.reset':
      return { ...turn, answer: undefined, thinking: undefined };
    case 'turn.progress':
      return { ...turn, progress: event };
    case 'turn.completed':
    case 'turn.failed':
      return { ...turn, answer: undefined, thinking: undefined, progress: undefined, outcome: event };
    default:
      return turn;
  }
}

export const isRunning = ({ outcome, fault }: Turn): boolean => !outcome && !fault;

type Shown = Partial<Pick<PropositionResult, 'record' | 'passages'> & Pick<ReadingResult, 'opinions'>>;

interface Part {
  name?: string;
  pin?: Pin;
  url?: unknown;
}

/** Every object in a result, with the name of the nearest document around it. */
function partsOf(value: unknown, around?: string): Part[] {
  if (typeof value !== 'object' || value === null) return [];
  const { name = around, pin, url } = value as Part;
  return [{ name, pin, url }, ...Object.values(value).flatMap((each) => partsOf(each, name))];
}

/** In the order in which the body gives them, each once. */
export function pinsIn(findings: ToolFinding[]): { pin: Pin; name?: string }[] {
  const pinned = partsOf(findings).flatMap(({ pin, name }) => (pin ? [{ pin, name }] : []));
  return [...new Map(pinned.map((each) => [JSON.stringify(each.pin), each])).values()];
}

/** Code writes these addresses from record ids. No model, document or title can supply one. */
export function recordUrlsIn(findings: ToolFinding[]): string[] {
  return partsOf(findings).flatMap(({ url }) => (typeof url === 'string' ? url : []));
}

/** The local index's judgments that a search, a reading or a history names, each with its first paragraph. */
export function judgmentsIn(findings: ToolFinding[]): { record: CaseRecord; paragraph?: number }[] {
  const shown = findings.flatMap(({ result }): Shown[] => {
    const { authorities = [], citing = [] } = result as Partial<FindAuthorityResult & HistoryResult>;
    return [result, ...authorities, ...citing.map((record) => ({ record }))];
  });
  return shown.flatMap(({ record, passages, opinions }) => {
    const [first] = passages ?? opinions?.[0]?.passages ?? [];
    return record && !record.url ? { record, paragraph: first?.paragraph ?? undefined } : [];
  });
}

/**
 * The one conversation that holds a user's searches on a matter's Documents tab. Its id is worked out from
 * theirs, so every browser knows to leave it out of the list.
 */
export function searchesOf(matterId: string, userId: string): string {
  return matterId.replace(/[0-9a-f]/g, (digit, at: number) =>
    (parseInt(digit, 16) ^ parseInt(userId.charAt(at), 16)).toString(16),
  );
}
