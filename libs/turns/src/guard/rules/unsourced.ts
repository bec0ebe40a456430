import {
  compareCitations,
  distinctiveWords,
  parseCaseName,
  readAuthorities,
  readCitations,
} from '#citations';
import { isObject } from '#contracts';
import { counselsText, resultsOf, type StartedTurn } from '../../state.js';
import { visible } from '../words.js';

const LINK =
  /(?:\bhttps?:\/\/|\bwww\.|(?<![\w.@-])[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,4}\.(?:com|org|net|in|io|example)\/)[^\s<>()[\]"'“”]*/gi;
const RECORD_ID =
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|(?<=\b(?:record|records|doc|document|tid|docid|id|recordid)(?: (?:id|no\.?|number))?[ :#(]{1,3})\d{5,}/gi;

/** The first citation, case, record or link in the prose that no result holds and counsel did not give. */
export function unsourcedIn(state: StartedTurn, prose: string): string | undefined {
  const seen = readable(prose);
  const links = (seen.match(LINK) ?? []).map(bareLink);
  const ids = seen.match(RECORD_ID) ?? [];
  const authorities = readAuthorities(seen);
  if (links.length + ids.length + authorities.length === 0) return undefined;

  const sources = readable(sourcesOf(state).join(' ;\n'));
  const knownLinks = new Set(sources.match(LINK)?.map(bareLink));
  const knownWords = new Set(sources.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu));
  const isKnown = (text: string) =>
    text
      .toLowerCase()
      .split('-')
      .every((word) => knownWords.has(word));
  const citations = authorities.flatMap((authority) => authority.citations);
  const knownCitations = new Map<number, typeof citations>();
  for (const citation of citations.length > 0 ? readCitations(sources) : [])
    knownCitations.get(citation.page)?.push(citation) ?? knownCitations.set(citation.page, [citation]);

  return (
    links.find((link) => !knownLinks.has(link)) ??
    ids.find((id) => !isKnown(id)) ??
    citations.find(
      (cited) => !knownCitations.get(cited.page)?.some((known) => compareCitations(cited, known) === 'same'),
    )?.text ??
    authorities
      .flatMap(({ name }) => name ?? [])
      .find((name) => !parseCaseName(name).parties.flatMap(distinctiveWords).every(isKnown))
  );
}

function readable(text: string): string {
  return text.replace(/\P{White_Space}+/gu, visible);
}

function bareLink(link: string): string {
  const address = link.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?/, '');
  return address.slice(0, [...address].findLastIndex((character) => !'.,;:!?/'.includes(character)) + 1);
}

/** What the model itself said in an earlier turn is no source. */
function sourcesOf(state: StartedTurn): string[] {
  const { earlier, brief, matter } = state.start.content;
  return [
    counselsText(state),
    ...textsIn([resultsOf(state).map(({ result }) => result), brief?.sections, matter]),
    ...earlier.flatMap(({ asked, results, record_ids }) => [
      asked,
      ...results.map(({ shown }) => shown),
      ...record_ids,
    ]),
  ];
}

function textsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsIn);
  if (isObject(value)) return Object.values(value).flatMap(textsIn);
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}
