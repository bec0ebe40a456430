import { PhraseBook } from '../text/phrase-book.js';

export type Trait =
  /** Printed before the year, as in `AIR 1978 SC 597`. */
  | 'leads'
  /** Each court has its own run of pages, so the court is part of the place. */
  | 'by_court'
  /** A database, with a code for each of hundreds of courts and tribunals. */
  | 'any_court'
  /** Volumes run on from year to year, so the year may be left out. */
  | 'running'
  /** The volume may stand before the year, as in `157 (2009) DLT 450`. */
  | 'volume_first'
  /** The name is also an everyday word or abbreviation, so it is a citation only with a volume. */
  | 'needs_volume'
  /** It reports only the Supreme Court. */
  | 'supreme'
  /** Reports the Income Tax Appellate Tribunal alone, so a place beside it is a bench and not a High Court. */
  | 'itat'
  /** A publisher's own serial number, which no source lists. */
  | 'private'
  | 'foreign';

export interface Reporter {
  name: string;
  traits: readonly Trait[];
}

/** Each row gives traits, then reporters that have them: the fixed spelling first, then others after `=`. */
// prettier-ignore
const REPORTERS: readonly (readonly [Trait[], string])[] = [
  [['supreme'], `SCC = Supreme Court Cases = एससीसी; SCR = Supreme Court Reports = Supreme Court Reporter = एससीआर;
    INSC; AIR SCW = SCW; SCJ; SRJ; SCALE`],
  [['supreme', 'volume_first'], 'SLT'],
  [['supreme', 'leads'], 'JT = Judgments Today = Judgment Today'],
  [['supreme', 'needs_volume'], 'Supreme = Supreme Today'],
  [['leads', 'by_court'], 'AIR = All India Reporter = एआईआर = एआइआर; AIROnline; ILR = Indian Law Reports = आईएलआर'],
  [['by_court', 'any_court'], 'SCC OnLine = SC OnLine = SCC OnLin = SCCOL = एससीसी ऑनलाइन'],
  [['leads', 'by_court', 'private'], 'LiveLaw = LL'],
  [['leads', 'by_court', 'any_court', 'private'], 'CDJ'],
  [['by_court', 'private'], 'MANU; Latest Caselaw; TIOL'],
  [['leads'], 'RLW = Raj LW'],
  [['running', 'needs_volume'], `ITR = Income Tax Reports; CTR; DTR; Taxman = Taxmann = Taman; taxmann.com = taxman.com;
    ELT; ECC; ECR; STC; STR; VST; GSTL; GSTR; SCL; Comp Cas = Com Cas = Company Cases = Comp Cases; IA = Ind App = Indian Appeals;
    IC = Ind Cas = Indian Cases; MIA = Moo Ind App = Moo IA; FJR; FLR; DRJ; OCR`],
  [['running', 'needs_volume', 'itat'], 'ITD; TTJ; SOT'],
  [['volume_first'], 'CPJ; DMC; CCR'],
  [['volume_first', 'needs_volume'], 'ACC = All Cri C; BC'],
  [['running', 'volume_first'], 'DLT = Delhi Law Times; CLT = Cut LT'],
  [['running'], `Cri LJ = Cr LJ = Crl LJ = Criminal Law Journal = Crim LJ = Cri Law Journal = Crl Law Journal = Criminal LJ; Bom LR = Bombay Law Reporter;
    CWN = Cal WN; PLR = Pun LR = Punj LR; LW = Mad LW; MLJ = Mad LJ = Madras Law Journal; Cal LJ; BLJR; PTC; All LJ = ALJ`],
  [['needs_volume'], 'AD = Apex Decisions; Crimes; UJ; ICC; ESC; ARC'],
  [[], `Bom CR; All MR; Mh LJ = Mah LJ; KLT = Ker LT = Kerala Law Times; KLJ = Ker LJ; KHC; CTC; ALT = Andh LT; ALD = Andh LD;
    An WR = Andh WR; CHN = Cal HN; GLH = Guj LH; GLR = Guj LR; GLT = Gau LT; Kar LJ = Kant LJ; Mys LJ; KCCR; MPLJ; MPHT; JLJ = Jab LJ;
    PLJR = Pat LJR; JLJR; JCR; RCR; RCR (Criminal) = Rec Cri R; RCR (Civil) = Rec Civ R; ACJ; TAC; CPR; SLR = Serv LR; SLJ; SCT;
    Lab IC = LIC; LLJ = Lab LJ; LLN; LLR; AWC = All WC; ADJ; ALR = All LR; UPLBEC; OLR = Orissa LR; WLC; WLN; MWN; JCC; AIHC; CLC;
    Arb LR; Comp LJ; FCR; ABR = AIR Bom R; AKR = AIR Kar R = AIR Kant HCR = AIR Kant R; AJR = AIR Jhar R = AIR Jhar HCR`],
  [['foreign'], `AC = App Cas = Appeal Cases; All ER = All England Reports; All ER Rep; All ER Rep Ext; WLR; QB; KB; QBD; Ch = Ch D; UKSC; UKHL; UKPC; EWHC;
    EWCA Civ; EWCA Crim; Lloyd's Rep = Lloyds Rep; Cr App R; HCA; SGCA; SGHC; NZLR; EHRR; DLR`],
  [['foreign', 'running', 'needs_volume'], 'US; US Fed; L Ed = Law Ed = Lawyers Edition; ER; HL; HLC; Ex = Exch'],
];

export const REPORTER_BOOK = new PhraseBook<Reporter>(
  REPORTERS.flatMap(([traits, row]) =>
    row.split(/;\s+/).flatMap((entry) => {
      const spellings = entry.split(' = ');
      const reporter = { name: spellings[0] ?? entry, traits };
      return spellings.map((spelling) => [spelling, reporter] as const);
    }),
  ),
);

/** Side series and sections. Each has pages of its own, and so counts as a different reporter. */
export const SERIES_BOOK = new PhraseBook(
  [
    ['Cri', 'Crl', 'Cr', 'Crim', 'Criminal'],
    ['Civ', 'Civil', 'Cvl'],
    ['L&S', 'L and S', 'Lab'],
    ['Tax'],
    ['Rent'],
    ['Trib'],
    ['NOC'],
    ['SN'],
    ['SOC'],
    ['CN'],
    ['JS'],
    ['Jour', 'Journal'],
  ].flatMap((spellings) => spellings.map((spelling) => [spelling, spellings[0] ?? spelling] as const)),
);

const SERIES_IN_FULL: Readonly<Record<string, string>> = {
  'RCR (Cri)': 'RCR (Criminal)',
  'RCR (Civ)': 'RCR (Civil)',
};

export function bookName(reporter: string, series: string | undefined, supplement: boolean): string {
  const name = series ? `${reporter} (${series})` : reporter;
  return (supplement ? 'Supp ' : '') + (SERIES_IN_FULL[name] ?? name);
}

/** The reporter that a book is, or whose side series or supplement it is. */
export function reporterOf(book: string): Reporter | undefined {
  return REPORTER_BOOK.get(book.replace(/^Supp | \(.*/g, ''));
}

export function hasTrait(book: string, trait: Trait): boolean {
  return reporterOf(book)?.traits.includes(trait) ?? false;
}
