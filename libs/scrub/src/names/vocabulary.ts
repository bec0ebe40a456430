import { plainText } from '../text/plain-text.js';
import { wordsOf } from '../text/words.js';

const wordSet = (words: string): ReadonlySet<string> =>
  new Set(wordsOf(plainText(words)).map(({ letters }) => letters));

export const HONORIFICS = wordSet(`the mr mrs ms miss messrs smt shrimati srimati shri sri sh dr prof km kum
  kumari mst thiru tmt selvi adv capt col lt maj brig late deceased honble श्री श्रीमती सुश्री कुमारी डॉ मेसर्स मैसर्स स्व திரு திருமதி`);

/** Titles that are also given names, as in Major Singh. */
export const DOUBTFUL_HONORIFICS = wordSet(`sardar major justice pandit pt swami master baby shree sree haji
  captain colonel gen ex doctor advocate`);

export const COMPANY_SUFFIXES =
  wordSet(`pvt private ltd limited co company llp llc inc plc corp corpn corporation
  gmbh pte opc huf प्राइवेट प्रा लिमिटेड लि कंपनी कम्पनी`);

/** Words that come and go between the words of a name. */
export const LINKS = wordSet('of and the for एंड एण्ड ऑफ और एवं');

/** Words that a text may put inside a name or a number without changing it. */
export const PADDING = wordSet(`of and the for no nos number at dot mr mrs ms smt shri sri dr late bhai ben ji
  pvt private ltd limited co company`);

/** Words that show a name to be an institution's, and not a person's. */
export const INSTITUTIONS = wordSet(`bank board authority association society trust union council committee
  commission commissioner collector director officer secretary manager department ministry university college
  school hospital court state india insurance tax industries enterprises mills works services municipal nigam
  samiti sangh federation bureau agency institute office police excise customs project development`);

/** Words that mean the same in any case number. */
export const NUMBER_LINKS = wordSet('no nos number of');
