import { statementsIn, type Statement } from './contradictions/statements.js';
import { indexTerms } from './search-terms.js';
import { fold } from './text/phrases.js';
import { passagesOf, sentencesOf } from './text/sentences.js';
import type { Span } from './text/span.js';
import { tokensOf } from './text/tokens.js';
import { valuesIn } from './values/values.js';

/** All that the evidence tools need of a page, worked out once. */
export interface PageIndex {
  folded: string;
  next_opening: string;
  passages: (Span & { terms: string })[];
  statements: Statement[];
}

/** How far a phrase can run on to the next page. */
const OPENING_CHARACTERS = 300;

export function indexPage(text: string, nextPage = ''): PageIndex {
  const tokens = tokensOf(text);
  const values = valuesIn(text);
  const sentences = sentencesOf(text);
  const passages = passagesOf(sentences);
  const next_opening = fold(
    tokensOf(nextPage.slice(0, OPENING_CHARACTERS)).slice(
      0,
      nextPage.length > OPENING_CHARACTERS ? -1 : undefined,
    ),
  );
  const withContents = (spans: Span[]) => {
    const [tokensOfEach, valuesOfEach] = [shareOut(tokens, spans), shareOut(values, spans)];
    return spans.map((span, index) => ({
      ...span,
      tokens: tokensOfEach[index] ?? [],
      values: valuesOfEach[index] ?? [],
    }));
  };
  return {
    folded: fold(tokens) + next_opening,
    next_opening,
    passages: withContents(passages).map(({ start, end, tokens, values }) => ({
      start,
      end,
      terms: indexTerms(tokens, values),
    })),
    statements: withContents(sentences).flatMap((sentence) => statementsIn(text, sentence)),
  };
}

/** For each span, the items that start in it. Both lists are in text order. */
function shareOut<T extends Span>(items: readonly T[], spans: readonly Span[]): T[][] {
  let next = 0;
  return spans.map(({ end }) => {
    const from = next;
    while ((items[next]?.start ?? Infinity) < end) next++;
    return items.slice(from, next);
  });
}
