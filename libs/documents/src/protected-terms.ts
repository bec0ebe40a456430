import { readCauseTitles, type PaperTitle } from '#case-law';
import type { ListedTerm, Matter, MatterDocument, TermSource } from '#contracts';
import { causeTitleTerms, matterTerms, tellingWords, type Term } from '#scrub';
import { matcherFor } from '#scrub/shared-matchers';

export interface ReadDocument extends Pick<MatterDocument, 'id' | 'name' | 'restricted'> {
  titles: PaperTitle[];
}

const FIELDS: [idOpens: string, label: string][] = [
  ['title', 'Title'],
  ['reference', 'Reference'],
  ['case_reference', 'Case number'],
  ['cnr', 'CNR'],
  ['client', 'Client'],
  ['party', 'Parties'],
  ['protected_term', 'Other terms'],
];

const ownTerms = (matter: Matter): Term[] => (matter.scratch ? [] : matterTerms(matter));

const termsOf = (titles: readonly PaperTitle[], matter: Matter, source?: string): Term[] =>
  causeTitleTerms(
    {
      parties: [...new Set(titles.flatMap((title) => title.parties))],
      case_numbers: [...new Set(titles.flatMap((title) => title.case_numbers))],
    },
    matter,
    source,
  );

/** Most papers in a matter repeat one title. This keeps a term only the first time that it is given. */
function firstTime(): (term: Term) => boolean {
  const seen = new Set<string>();
  return ({ kind, text }) => {
    const key = `${kind} ${text
      .toLowerCase()
      .replace(/[\s.]+/g, ' ')
      .trim()}`;
    return !seen.has(key) && Boolean(seen.add(key));
  };
}

/** A judgment is public law, unless it shares a private party or a number with the matter or its pleadings. */
function documentTerms(matter: Matter, documents: readonly ReadDocument[]): Term[][] {
  const titles = documents.flatMap((document) => document.titles);
  const pleadings = titles.filter(({ paper }) => paper !== 'judgment');
  const matcher =
    pleadings.length < titles.length && matcherFor([...ownTerms(matter), ...termsOf(pleadings, matter)]);
  const isOwn = ({ paper, parties, case_numbers }: PaperTitle) =>
    paper !== 'judgment' ||
    (matcher && [...parties, ...case_numbers].some((text) => matcher.hits(text).some((hit) => !hit.public)));
  const isNew = firstTime();
  return documents.map(({ id, titles: found }) =>
    termsOf(found.filter(isOwn), matter, `document.${id}`).filter(isNew),
  );
}

/** Every cause title in what counsel handed over is protected, a judgment's too. */
export function turnTerms(
  matter: Matter,
  documents: readonly ReadDocument[],
  handedOver: { texts: readonly string[]; files: readonly ReadDocument[] },
): Term[] {
  const titles = [
    ...handedOver.texts.flatMap(readCauseTitles),
    ...handedOver.files.flatMap((file) => file.titles),
  ];
  const found = [...termsOf(titles, matter), ...documentTerms(matter, documents).flat()];
  return [...ownTerms(matter), ...found.filter(firstTime())];
}

const listed = (term: Term): ListedTerm => ({ ...term, telling_words: tellingWords(term) });

/** What every turn in the matter protects, by where it came from. */
export function termSources(matter: Matter, documents: readonly ReadDocument[]): TermSource[] {
  const own = ownTerms(matter);
  const inDocuments = documentTerms(matter, documents);
  return [
    ...FIELDS.map(([field, label]): TermSource => {
      const terms = own.filter(({ id }) => id.split('.')[0] === field).map(listed);
      return { from: 'matter', label, terms, hidden: 0 };
    }),
    ...documents.map(({ id, name, restricted }, index): TermSource => {
      const terms = inDocuments[index] ?? [];
      const shown = restricted ? [] : terms.map(listed);
      return {
        from: 'document',
        label: name,
        document_id: id,
        terms: shown,
        hidden: terms.length - shown.length,
      };
    }),
  ].filter(({ terms, hidden }) => terms.length + hidden > 0);
}
