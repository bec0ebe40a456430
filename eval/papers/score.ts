/** A decision that a paper cites. An optional one may have a row or not. */
export interface Label {
  name: string | null;
  /** Other full spellings of the name in the same paper. */
  names?: string[];
  citations: string[];
  optional?: boolean;
}

export interface Row {
  name?: string | null;
  /** `words` leaves out a page's head or a note that stands inside the citation. */
  citations: { text: string; words?: string }[];
}

export interface Score {
  authorities: number;
  rows: number;
  misses: string[];
  junk: string[];
}

// These rules share nothing with the product's matchers, so that a fault there cannot hide itself.
const HONORIFIC = /\b(?:m\/s|messrs|smt|shri|sri|mr|mrs|ms|dr)\b/g;
const AS_A_CASE = /(?:['’]s?)? case$/;
const AND_OTHERS = /\band\s+(?:others?|another|ors|anr)\b/g;
const VERSUS = /\b(?:versus|v\/s|vs)\b/g;

function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('&', ' and ')
    .replace(AS_A_CASE, '')
    .replace(HONORIFIC, '')
    .replace(AND_OTHERS, '')
    .replace(VERSUS, 'v')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function citationKey(citation: string): string {
  // Labels leave out a court that is printed after the page, as in "(PC)".
  const letters = citation.toLowerCase().replace(/\([a-z. ]+\)$|[^a-z]/g, '');
  return `${citation.match(/\d+/g)?.join(' ')} ${letters.replace('suppl', 'supp')}`;
}

function hasName(row: Row, label: Label): boolean {
  const key = nameKey(row.name ?? '');
  return [label.name ?? '', ...(label.names ?? [])].some((name) => nameKey(name) === key);
}

function citationsFound(row: Row, label: Label): number {
  const read = new Set(row.citations.map(({ text, words = text }) => citationKey(words)));
  return label.citations.filter((citation) => read.has(citationKey(citation))).length;
}

/** A citation outweighs a name, because two decisions can have the same parties. */
function labelOf(row: Row, labels: Label[]): Label | undefined {
  const weight = (label: Label): number =>
    2 * citationsFound(row, label) + Number(Boolean(row.name) && hasName(row, label));
  return labels.filter((label) => weight(label) > 0).sort((a, b) => weight(b) - weight(a))[0];
}

const isWhole = (row: Row, label: Label): boolean =>
  hasName(row, label) && citationsFound(row, label) === label.citations.length;

const show = (name: Row['name'], citations: string[]): string =>
  [name ?? '(no name)', ...citations].join('; ');

const showRow = ({ name, citations }: Row): string =>
  show(
    name,
    citations.map(({ text }) => text),
  );

/** Each row belongs to one label at most, so a row that merges two decisions leaves one missed. */
export function scorePaper(labels: Label[], rows: Row[]): Score {
  const misses: string[] = [];
  const junk = rows.filter((row) => !labelOf(row, labels)).map((row) => `no authority: ${showRow(row)}`);
  for (const label of labels) {
    const own = rows.filter((row) => labelOf(row, labels) === label);
    const [first, ...repeats] = own;
    junk.push(...repeats.map((row) => `duplicate: ${showRow(row)}`));
    if (label.optional || (first && repeats.length === 0 && isWhole(first, label))) continue;
    misses.push(`${show(label.name, label.citations)} => ${own.map(showRow).join(' | ') || 'no row'}`);
  }
  return { authorities: labels.filter(({ optional }) => !optional).length, rows: rows.length, misses, junk };
}
