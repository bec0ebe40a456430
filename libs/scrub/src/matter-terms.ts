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

const isGovernment = (name: string) => /^(?:the )?(?:union of india|state of )/i.test(name);
const partiesOf = (title: string) => title.split(/\s(?:v|vs|versus)\.?\s/i);

export function matterTerms(matter: MatterDetails): Term[] {
  const { client } = matter;
  const parties = matter.parties ?? [];
  const isPublic = (name: string) =>
    isGovernment(name) || parties.some((party) => party.public && party.name === name);
  return [
    ...one('reference', 'reference', matter.reference),
    ...one('title', 'title', matter.title),
    ...each('title.party', 'party', partiesOf(matter.title), isPublic),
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

export function causeTitleTerms({ parties, case_numbers }: CauseTitle): Term[] {
  return [
    ...each('cause_title.party', 'party', parties, isGovernment),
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
