import {
  compareCitations,
  distinctiveWords,
  parseCaseName,
  readAuthorities,
  readCitations,
  type Citation,
} from '#citations';
import { isObject } from '#contracts';
import { counselsText, resultsOf, type StartedTurn } from '../../state.js';
import { visible } from '../words.js';

const LINK =
  /(?:\bhttps?:\/\/|\bwww\.|(?<![\w.@-])[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,4}\.(?:com|org|net|in|io)\/)[^\s<>()[\]"'“”]*/gi;
const RECORD_ID =
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|(?<=\b(?:records?|doc|document|tid|docid|id|recordid)(?: (?:id|no\.?|number))?[ :#(]{1,3})\d{5,}/gi;

/** The first citation, case, record or link in the prose that no result holds and counsel did not give. */
export function unsourcedIn(state: StartedTurn, prose: string): string | undefined {
  const seen = readable(prose);
  const links = linksIn(seen);
  const ids = seen.match(RECORD_ID) ?? [];
  const authorities = readAuthorities(seen);
  if (links.length + ids.length + authorities.length === 0) return undefined;

  const { counsels, results } = sourcesOf(state);
  const sources = readable([...counsels, ...results].join(' ;\n'));
  // A link inside a passage was put there by that passage's author, who may be the other side.
  const addresses = results.filter((text) => /^https?:\S+$/.test(text));
  const knownLinks = new Set(linksIn(readable([...counsels, ...addresses].join(' '))));
  const knownWords = new Set(sources.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu));
  const isKnown = (text: string) =>
    text
      .toLowerCase()
      .split('-')
      .every((word) => knownWords.has(word));
  const names = authorities.flatMap(({ name }) => name ?? []);
  return (
    links.find((link) => !knownLinks.has(link)) ??
    ids.find((id) => !isKnown(id)) ??
    firstUnknown(
      authorities.flatMap(({ citations }) => citations),
      sources,
    ) ??
    names.find((name) => !parseCaseName(name).parties.flatMap(distinctiveWords).every(isKnown))
  );
}

function firstUnknown(citations: Citation[], sources: string): string | undefined {
  if (citations.length === 0) return undefined;
  const byPage = new Map(citations.map(({ page }) => [page, [] as Citation[]]));
  for (const known of readCitations(sources)) byPage.get(known.page)?.push(known);
  return citations.find(
    (cited) => !byPage.get(cited.page)?.some((known) => compareCitations(cited, known) === 'same'),
  )?.text;
}

function readable(text: string): string {
  return text.replace(/\P{White_Space}+/gu, visible);
}

/** Each without its scheme, or the punctuation that follows it. */
function linksIn(text: string): string[] {
  return (text.match(LINK) ?? []).map((link) => {
    const address = link.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?/, '');
    return address.slice(
      0,
      address.split('').findLastIndex((character) => !'.,;:!?/'.includes(character)) + 1,
    );
  });
}

/** What the model itself said in an earlier turn is no source. */
function sourcesOf(state: StartedTurn): { counsels: string[]; results: string[] } {
  const { earlier, brief, matter } = state.start.content;
  return {
    counsels: [
      counselsText(state),
      ...earlier.map(({ asked }) => asked),
      ...textsIn([brief?.sections, matter]),
    ],
    results: textsIn([
      resultsOf(state).map(({ result }) => result),
      earlier.map(({ results, record_ids }) => [results, record_ids]),
    ]),
  };
}

function textsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsIn);
  if (isObject(value)) return Object.values(value).flatMap(textsIn);
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}
