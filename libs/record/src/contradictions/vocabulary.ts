import { stem } from '../text/words.js';
import { MONTHS } from '../values/dates.js';

/** From rows of words that mean one thing, to that row's first word. */
function concepts(...rows: string[]): Map<string, string> {
  return new Map(
    rows.flatMap((row) => {
      const words = row.split(' ');
      return words.map((word) => [stem(word), words[0] ?? word] as const);
    }),
  );
}

/** A matter seldom has two of these, so naming one is enough to tell which is meant. */
const SINGULAR = [
  'agreement contract अनुबंध करार इकरारनामा समझौता',
  'advance earnest अग्रिम बयाना',
  'deposit धरोहर',
  'loan lent borrowed ऋण कर्ज',
  'price consideration मूल्य कीमत प्रतिफल',
  'rent किराया',
  'area measures measuring admeasuring क्षेत्रफल',
  'salary wages वेतन',
  'balance outstanding dues arrears बकाया शेष',
  'interest ब्याज',
  'damages compensation मुआवजा',
  'penalty जुर्माना',
  'dowry दहेज',
  'possession कब्जा',
  'goods consignment shipment cargo माल',
  'accident collision दुर्घटना',
  'incident occurrence घटना',
  'marriage married wedding विवाह शादी',
  'birth born जन्म',
  'death died मृत्यु',
  'arrest गिरफ्तारी गिरफ्तार',
  'fir प्राथमिकी',
  'lease tenancy पट्टा',
  'deed विलेख बैनामा',
  'mou memorandum',
  'cheque चेक',
  'notice नोटिस',
  'employment service नौकरी',
];

/** A matter has many of these, so two mentions must have more in common. */
const RECURRING = [
  'letter पत्र',
  'email mail',
  'order आदेश',
  'judgment judgement निर्णय',
  'invoice bill बिल',
  'receipt रसीद',
  'instalment installment tranche किस्त',
  'meeting बैठक',
  'hearing सुनवाई',
  'reply उत्तर जवाब',
  'report',
  'application',
  'affidavit',
  'fee शुल्क',
];

export const THINGS = concepts(...SINGULAR, ...RECURRING);
export const ONE_OF_A_KIND = new Set(concepts(...SINGULAR).values());

/** Another date makes it another of these. */
export const KNOWN_BY_DATE = new Set(
  'letter email order judgment hearing reply report application affidavit receipt instalment'.split(' '),
);

/** A thing that follows one of these is the setting of a sentence, and not its subject. */
export const SETTINGS = new Set(['under', 'about', 'regarding', 'per', 'despite']);

/** What each person has one of, and the words that say whose it is. */
export const PERSONAL = new Set('born birth died death aged age salary'.split(' ').map(stem));
export const ROLES = new Set(
  'plaintiff defendant petitioner respondent complainant accused husband wife'.split(' '),
);

/** What a date is, when nothing else is said of it. */
export const MADE = 'made';

/** The date that a paper was sworn or listed on is its own, and conflicts with no other's. */
export const ATTESTED = 'attested';

/** And for these things, what a date is when nothing else is said of it. */
export const IMPLIED_ACTS = new Map([
  ['possession', 'delivered'],
  ['goods', 'delivered'],
  ['advance', 'paid'],
  ['deposit', 'paid'],
]);

export const ACTS = concepts(
  `${MADE} dated dt executed execution signed entered issued drawn sent occurred happened solemnised solemnized held lodged raised placed carried conducted concluded निष्पादित हस्ताक्षर`,
  'paid pay payment remitted transferred credited भुगतान अदा',
  'delivered delivery supplied handed arrived reached डिलीवरी सुपुर्द पहुंचा',
  'received served प्राप्त तामील मिला',
  'dispatched despatched shipped भेजा',
  'terminated cancelled cancellation rescinded dismissed समाप्त रद्द',
  'dishonoured dishonored bounced unpaid अनादरित',
  'presented',
  'returned refunded repaid वापस',
  'filed instituted दाखिल',
  'registered पंजीकृत',
  'inspected inspection निरीक्षण',
  'rejected अस्वीकार',
  'commenced began started joined appointed',
  'expired ended',
  'completed completion',
  'vacated',
  `${ATTESTED} verified affirmed sworn notarised listed adjourned सत्यापित`,
  'due payable deadline before within',
);

/** Words that tell one thing from another of its kind. Two mentions that differ in a set are of two things. */
export const MARKS: readonly Map<string, string>[] = [
  concepts(
    'first 1st पहली प्रथम',
    'second 2nd दूसरी द्वितीय',
    'third 3rd तीसरी तृतीय',
    'fourth 4th',
    'fifth 5th',
    'last final',
  ),
  new Map([...MONTHS].filter(([name]) => name !== 'may').map(([name, month]) => [stem(name), `${month}`])),
  concepts('monthly month मासिक', 'annual yearly annum वार्षिक'),
];

/** A mention with one of these is not of the plain thing. */
export const VARIANTS = concepts(
  'supplementary addendum',
  'revised amended enhanced increased',
  'further another additional',
);

/** They stand beside any value, and say nothing of which. */
export const FILLERS = new Set(
  `sum amount total rs rupees date day took place out bearing submitted stated states say says averred admittedly duly
  plaintiff defendant petitioner respondent appellant applicant complainant party parties client between mr ms
  pvt ltd m वादी प्रतिवादी दिनांक राशि रुपये`
    .split(/\s+/)
    .map(stem),
);
