import { parseCaseName } from '#citations';
import { coParties, coreWords, governmentOf, namesOf } from './names/party-text.js';
import type { Term, TermKind } from './term.js';

type List<T> = readonly T[] | null;

/** The parts of a matter file that name the matter. */
export interface MatterDetails {
  reference: string;
  title: string;
  case_reference?: string | null;
  cnr?: string | null;
  client?: {
    name?: string | null;
    identifiers?: List<string>;
    phones?: List<string>;
    emails?: List<string>;
    addresses?: List<string>;
  } | null;
  parties?: List<{ name: string; aliases?: List<string>; public?: boolean | null }>;
  protected_terms?: List<string>;
}

export interface CauseTitle {
  parties: readonly string[];
  case_numbers: readonly string[];
}

const isGovernment = (name: string): boolean => governmentOf(name) !== undefined;

/** The same for "M/s Acme Ltd. & Anr." in a title as for "Acme Limited" in the list of parties. */
const keyOf = (party: string): string =>
  coreWords(namesOf(party)[0] ?? '')
    .map(({ letters }) => letters.toLowerCase())
    .join('');

function publicAmong(parties: NonNullable<MatterDetails['parties']>): IsPublic {
  const markedPublic = new Set(
    parties.flatMap((party) => (party.public ? [party.name, ...(party.aliases ?? [])] : [])).map(keyOf),
  );
  return (name) => isGovernment(name) || (markedPublic.size > 0 && markedPublic.has(keyOf(name)));
}

export function matterTerms(matter: MatterDetails): Term[] {
  const { client } = matter;
  const parties = matter.parties ?? [];
  const isPublic = publicAmong(parties);
  const inTitle = parseCaseName(matter.title).parties.flatMap(coParties);
  return [
    ...one('reference', 'reference', matter.reference),
    ...one('title', 'title', matter.title, (title) => inTitle.length === 1 && isPublic(title)),
    ...each('title.party', 'party', inTitle, isPublic),
    ...one('case_reference', 'case_reference', matter.case_reference),
    ...one('cnr', 'cnr', matter.cnr),
    ...one('client.name', 'client_name', client?.name, isPublic),
    ...each('client.identifier', 'identifier', client?.identifiers),
    ...each('client.phone', 'phone', client?.phones),
    ...each('client.email', 'email', client?.emails),
    ...each('client.address', 'address', client?.addresses),
    ...parties.flatMap((party, index) => [
      ...one(`party.${index}`, 'party', party.name, isPublic),
      ...each(`party.${index}.alias`, 'alias', party.aliases, () => isPublic(party.name)),
    ]),
    ...each('protected_term', 'custom', matter.protected_terms),
  ];
}

/** A party that the matter marks public is public in its pleadings too. */
export function causeTitleTerms(
  { parties, case_numbers }: CauseTitle,
  matter?: Pick<MatterDetails, 'parties'>,
): Term[] {
  return [
    ...each('cause_title.party', 'party', parties.flatMap(coParties), publicAmong(matter?.parties ?? [])),
    ...each('cause_title.case_number', 'case_reference', case_numbers),
  ];
}

type IsPublic = (text: string) => boolean;

function one(id: string, kind: TermKind, text?: string | null, isPublic?: IsPublic): Term[] {
  return text?.trim() ? [{ id, kind, text, public: isPublic?.(text) ?? false }] : [];
}

function each(id: string, kind: TermKind, texts?: List<string>, isPublic?: IsPublic): Term[] {
  return (texts ?? []).flatMap((text, index) => one(`${id}.${index}`, kind, text, isPublic));
}
