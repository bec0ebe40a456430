import { courtOfCitation, formatCitation, whyNotCovered, type CitationParts } from '#citations';

/** A spelling, and the last report year in which Indian Kanoon's lists are likely to use it. */
type Spelling = readonly [template: string, until?: number];

/** The run-together and number-first spellings came with older collections, which have since closed. */
const RUN_TOGETHER = 2011;
const NUMBER_FIRST = 2001;
/** Judgments reported after this year have no list, so one search for their citation is enough. */
const LISTS_END = 2023;

/**
 * `cite:` finds a citation only as its list spells it. The commonest spelling is first. A template
 * that needs a part which the citation lacks is passed over.
 */
const SPELLINGS: Readonly<Record<string, readonly Spelling[]>> = {
  SCC: [
    ['{year} ({volume}) SCC {page}'],
    ['({year}) {volume} SCC {page}'],
    ['{year} {volume} SCC {page}', NUMBER_FIRST],
    ['({year}){volume}SCC{page}', RUN_TOGETHER],
    ['{year} SCC ({volume}) {page}', NUMBER_FIRST],
  ],
  SCR: [
    ['{year} ({volume}) SCR {page}'],
    ['{year} SCR ({volume}) {page}', NUMBER_FIRST],
    ['[{year}]{volume}SCR{page}', RUN_TOGETHER],
    ['({year}) {volume} SCR {page}', RUN_TOGETHER],
  ],
  'Supp SCC': [
    ['{year} SCC (SUPP) {volume} {page}'],
    ['{year} ({volume}) SCC(SUPP) {page}'],
    ['{year}SUPP({volume})SCC{page}'],
    ['{year} SCC SUPL. ({volume}) {page}'],
    ['{year} SCC (SUPP) {no_volume}{page}'],
  ],
  'Supp SCR': [['{year} SCR SUPL. ({volume}) {page}'], ['[{year}]SUPP{volume}SCR{page}']],
  AIR: [
    ['AIR {year} {court_name} {page}'],
    ['AIR{year}{court}{page}', RUN_TOGETHER],
    ['{year} AIR {supreme}{page}', NUMBER_FIRST],
  ],
  'SCC OnLine': [['{year} SCC ONLINE {court} {page}']],
  AIROnline: [['AIRONLINE {year} {court} {page}']],
  JT: [['{year} ({volume}) JT {page}'], ['JT{year}({volume})SC{page}'], ['JT {year} ({volume}) {page}']],
  RLW: [['({year}) {volume} RAJ LW {page}'], ['RLW{year}({volume})RAJ{page}']],
  ILR: [
    ['ILR ({year}) {volume} {court} {page}'],
    ['ILR {volume} {court} {page}'],
    ['ILR{year}{court}{page}'],
  ],
};

const OTHER_SPELLINGS: readonly Spelling[] = [
  ['({year}) {volume} {vendors_name} {page}'],
  ['{year} ({volume}) {vendors_name} {page}'],
  ['{year} {vendors_name} {no_volume}{page}'],
  ['{year}({volume}){letters}{page}', RUN_TOGETHER],
  ['({year}){volume}{letters}{page}', RUN_TOGETHER],
  ['{year}{letters}{no_volume}{page}', RUN_TOGETHER],
];

/** Reporters that the spaced lists call by a name of their own. */
// prettier-ignore
const VENDORS_NAMES: Readonly<Record<string, string>> = {
  KLT: 'KER LT', KLJ: 'KER LJ', MLJ: 'MAD LJ', LW: 'MAD LW', 'Mh LJ': 'MAH LJ', 'Kar LJ': 'KANT LJ', GLR: 'GUJ LR',
  GLH: 'GUJ LH', PLR: 'PUN LR', PLJR: 'PAT LJR', CHN: 'CAL HN', CLT: 'CUT LT', ALD: 'ANDHLD', ALT: 'ANDH LT',
  'All MR': 'ALLMR', 'RCR (Civil)': 'RECCIVR', 'RCR (Criminal)': 'RECCRIR', 'SCC (Cri)': 'SCC(CRI)',
};

/** No list holds a neutral citation, a publisher's serial number or a foreign report. */
export function vendorMayList(citation: CitationParts): boolean {
  return !whyNotCovered(citation) && !['INSC', 'NEUTRAL'].includes(citation.reporter);
}

function partsOf(citation: CitationParts): Record<string, string | number | undefined> {
  const { reporter, year, volume, page } = citation;
  const court = courtOfCitation(citation);
  return {
    year,
    volume,
    page,
    no_volume: volume ? undefined : '',
    supreme: court?.level === 'supreme' ? '' : undefined,
    court: citation.court ?? (court?.level === 'supreme' ? 'SC' : undefined),
    court_name: court?.name.replace(/^former court of | High Court$| of India$/g, ''),
    vendors_name: VENDORS_NAMES[reporter] ?? reporter,
    letters: reporter.replaceAll(' ', ''),
  };
}

/** The spellings under which to search for a citation, the likeliest first. */
export function citeSpellings(citation: CitationParts): string[] {
  const { reporter, year = 0, court } = citation;
  const parts = partsOf(citation);
  const own = Object.hasOwn(SPELLINGS, reporter) ? SPELLINGS[reporter] : undefined;
  const spelt = (own ?? OTHER_SPELLINGS)
    .filter(([, until = Infinity]) => year <= until)
    .map(([template]) => template.replace(/\{(\w+)\}/g, (slot, part: string) => String(parts[part] ?? slot)))
    .filter((spelling) => !spelling.includes('{'))
    .map((spelling) => spelling.toUpperCase());
  // The general templates leave out the court, which some reporters need.
  const textbook = spelt.length === 0 || (!own && court) ? [formatCitation(citation)] : [];
  const distinct = [...new Map([...spelt, ...textbook].map((each) => [each.toUpperCase(), each])).values()];
  return year > LISTS_END ? distinct.slice(0, 1) : distinct;
}
