import type { Recap } from '#contracts';
import { cut } from '../markdown.js';
import { documentsInPrompt, recordIdsIn, shownToModel } from '../results.js';
import { resultsOf, type TurnState } from '../state.js';

/** A turn sees this many of the completed turns before it, so its cost does not grow with its conversation. */
export const WINDOW_TURNS = 6;

const TEXT_CHARS = 2000;
/** Shared among a turn's results. */
const RESULT_CHARS = 4000;

/** What later turns see of a completed one: guarded prose and whitelisted results, never the body. */
export function recapOf(turn_id: string, state: TurnState): Recap {
  const results = resultsOf(state);
  const share = Math.floor(RESULT_CHARS / Math.max(results.length, 1));
  return {
    turn_id,
    asked: cut(state.text, TEXT_CHARS),
    answered: state.proposal?.kind === 'prose' ? cut(state.proposal.prose, TEXT_CHARS) : '',
    results: results.map((each) => ({
      tool: each.tool,
      shown: cut(JSON.stringify(shownToModel(each)), share),
    })),
    record_ids: [...new Set(results.flatMap(recordIdsIn))],
    // The prose may repeat any document that its prompt held, and one can be restricted later.
    document_ids: documentsInPrompt(state),
  };
}
