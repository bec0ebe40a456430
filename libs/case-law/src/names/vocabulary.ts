import { wordSet } from '../text/patterns.js';

/** Titles that stand before a name. */
export const HONORIFICS =
  wordSet(`mr mrs ms miss smt shrimati srimati shri sri shree sree sh dr prof km kum kumari mst musammat
  messrs justice late thiru tmt selvi capt captain col lt maj major gen brig adv sardar pt honble his her holiness highness ex
  ch mohtarma janab sau sou mostt mt rev fr
  श्री श्रीमती`);

/** A soldier's number, as in "14500321K" or "IC-40021X". It ends in a check letter. */
export const SERVICE_NUMBER = /(?:[A-Z]{2,3}-?\d{5,7}|\d{6,9})-?[A-Z]\b/;

/** Words that do not distinguish one party from another. */
export const FILLERS =
  wordSet(`the of and for in at a an etc ltd limited pvt private co company inc llp llc plc retd retired
  dead decd deceased died since minor regd registered mrs smt dr shri sri miss mr appellant appellants respondent respondents
  petitioner petitioners`);

/** Surnames and second names so common that they identify nobody. */
export const COMMON_NAMES =
  wordSet(`singh kumar kumari devi lal ram prasad sharma verma gupta khan kaur das rao reddy patel shah
  yadav chand chandra nath bai begum mohammad ali ahmed raj jain mishra pandey nair pillai bhai babu`);

/** Words of an institution's name that many share. */
export const GENERIC_WORDS =
  wordSet(`state union india indian government bank corporation commissioner income tax board authority
  department ministry secretary director officer municipal national central general insurance industries enterprises society
  association university council committee development district collector police public service services commission
  trust college school chief assistant deputy additional principal joint court high pradesh cooperative`);

/** Words that may trail a party's name without making it another party. */
export const TRAILING_WORDS = wordSet(
  `india corporation society association trust group firm international holdings bv`,
);

// prettier-ignore
export const STATES: readonly (readonly [name: string, ...spellings: string[]])[] = [
  ['andhra pradesh', 'ap', 'andhra'], ['arunachal pradesh'], ['assam'], ['bihar', 'बिहार'],
  ['chhattisgarh', 'chattisgarh', 'chhatisgarh', 'cg'], ['goa'], ['gujarat', 'guj', 'gujrat'], ['haryana', 'hry', 'हरियाणा'],
  ['himachal pradesh', 'hp'], ['jammu kashmir', 'jk'], ['jharkhand'], ['karnataka', 'kar', 'kant'], ['kerala', 'ker'],
  ['madhya pradesh', 'mp', 'मध्य प्रदेश'], ['maharashtra', 'mah', 'maha', 'maharastra'], ['manipur'], ['meghalaya'], ['mizoram'],
  ['nagaland'], ['odisha', 'orissa'], ['punjab', 'pb', 'पंजाब'], ['rajasthan', 'raj', 'राजस्थान'], ['sikkim'], ['tamil nadu', 'tn'],
  ['telangana'], ['tripura'], ['uttar pradesh', 'up', 'उत्तर प्रदेश'], ['uttarakhand', 'uttaranchal'], ['west bengal', 'wb'],
  ['delhi', 'nct', 'nct delhi', 'delhi administration', 'delhi admn', 'national capital territory delhi', 'दिल्ली'],
  ['puducherry', 'pondicherry'], ['chandigarh'], ['ladakh'], ['lakshadweep'], ['bombay'], ['madras'], ['mysore'],
  ['hyderabad'], ['travancore cochin'], ['saurashtra'], ['pepsu'], ['madhya bharat'], ['vindhya pradesh'],
];

/** Cities that follow an office's name, as in "Commissioner of Income Tax Bombay". */
export const CITIES =
  wordSet(`bombay mumbai calcutta kolkata madras chennai delhi new bangalore bengaluru hyderabad ahmedabad pune
  kanpur lucknow allahabad patna jaipur nagpur chandigarh cochin`);

/** Abbreviations and variant spellings, each with the one form that names are compared in. */
// prettier-ignore
export const EXPANSIONS: ReadonlyMap<string, string> = new Map(Object.entries({
  uoi: 'union india', govt: 'government', gnctd: 'government nct delhi', ut: 'union territory',
  cit: 'commissioner income tax', pcit: 'principal commissioner income tax', acit: 'assistant commissioner income tax',
  dcit: 'deputy commissioner income tax', jcit: 'joint commissioner income tax', ito: 'income tax officer',
  cwt: 'commissioner wealth tax', cst: 'commissioner sales tax', incometax: 'income tax',
  cbi: 'central bureau investigation', nia: 'national investigation agency', rbi: 'reserve bank india',
  sbi: 'state bank india', pnb: 'punjab national bank', lic: 'life insurance corporation',
  sebi: 'securities exchange board india', dda: 'delhi development authority', mcd: 'municipal corporation delhi',
  ongc: 'oil natural gas corporation', adm: 'additional district magistrate', cpio: 'central public information officer',
  nalsa: 'national legal services authority', ed: 'directorate enforcement', nhai: 'national highways authority india',
  cce: 'commissioner central excise', cen: 'central', pub: 'public', ser: 'services', commnr: 'commissioner',
  corp: 'corporation', corpn: 'corporation', commr: 'commissioner', comr: 'commissioner', secy: 'secretary',
  dept: 'department', deptt: 'department', assn: 'association', asso: 'association', admn: 'administration',
  asst: 'assistant', asstt: 'assistant', dy: 'deputy', addl: 'additional', jt: 'joint', pr: 'principal',
  distt: 'district', dist: 'district', engg: 'engineering', mfg: 'manufacturing', bros: 'brothers', univ: 'university',
  intl: 'international', natl: 'national', devt: 'development', auth: 'authority', exch: 'exchange', ins: 'insurance',
  coop: 'cooperative', supdt: 'superintendent', rly: 'railway', mohd: 'mohammad', md: 'mohammad', mohammed: 'mohammad',
  muhammad: 'mohammad', mohamed: 'mohammad', kr: 'kumar', pd: 'prasad', ahmad: 'ahmed',
  chowdhury: 'chaudhary', choudhary: 'chaudhary', choudhury: 'chaudhary', chaudhari: 'chaudhary', chaudhry: 'chaudhary',
  agrawal: 'agarwal', aggarwal: 'agarwal', agarwala: 'agarwal',
}));
