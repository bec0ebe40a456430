import { Matcher } from './matcher.js';
import type { TermKind } from './term.js';

const finds = (listed: string, text: string, kind: TermKind = 'party') =>
  new Matcher([{ id: 'term', kind, text: listed, public: false }]).hits(text).some(({ id }) => id === 'term');

/** Each line is a listed term, then the texts to try it on. */
const cases = (table: string) =>
  table
    .trim()
    .split('\n')
    .flatMap((line) => {
      const [listed, texts] = line.trim().split(' => ');
      return texts.split(' ¦ ').map((text) => [listed, text]);
    });

describe('a name', () => {
  it.each(
    cases(String.raw`
      Ramesh Kumar Sharma => RAMESHKUMARSHARMA ¦ r a m e s h  s h a r m a ¦ Sharma, Mr. Ramesh ¦ Kumar Sharma Ramesh
      Ramesh Kumar Sharma => R.K. Sharma ¦ RK Sharma ¦ rksharma ¦ Sharma R. K. ¦ R. Sharma's bail ¦ Ramesh K. Sharma
      Ramesh Kumar Sharma => Ramesh Kr. Sarma ¦ ShriRameshSharma ¦ bailforrameshkumarsharmatoday ¦ आर. के. शर्मा
      Ramesh Kumar Sharma => R4m3sh $harma ¦ Rаmеsh Shаrmа ¦ ʀᴀᴍᴇꜱʜ ꜱʜᴀʀᴍᴀ ¦ Rámèsh Šharmā ¦ Rarnesh Sharrna
      Ramesh Kumar Sharma => %2552amesh+Sharma ¦ &amp;#82;amesh&nbsp;Sharma ¦ \u0052amesh Sharma ¦ Ra<b>mesh</b> Sharma
      Lakshmi Singh => Laxmi Singh ¦ lakṣmī siṃha ¦ लक्ष्मी सिंह ¦ লক্ষ্মী সিংহ ¦ லட்சுமி சிங் ¦ ਲਕਸ਼ਮੀ ਸਿੰਘ ¦ లక్ష్మి సింగ్
      लक्ष्मी सिंह => Lakshmi Singh ¦ Singh, Laxmi ¦ L. Singh ¦ લક્ષ્મી સિંહ
      श्रीमती लक्ष्मी => Laxmi ¦ Lakshmee ¦ ലക്ഷ്മി
      आर. के. शर्मा => R.K. Sharma
      Mohammed Iqbal Choudhary => Mohd. Ikbal Chowdhury ¦ Muhammad lqbal Chaudhari ¦ मोहम्मद इक़बाल चौधरी
      Surendra Aggarwal => Surinder Agrawal ¦ सुरेन्द्र अग्रवाल ¦ सुरेंद्र अग्रवाल
      Subhash Mukherjee => Subhas Mukharji ¦ সুভাষ মুখার্জি
      Murugan Selvam => முருகன் செல்வம்
      Thomas Mathew => തോമസ് മാത്യു ¦ थॉमस मैथ्यू
      Gurpreet Kaur => ਗੁਰਪ੍ਰੀਤ ਕੌਰ
      Venkateswara Rao => వెంకటేశ్వర రావు ¦ वेंकटेश्वर राव
      Sanjay Yadav => संजय यादव
      Priya Nair => प्रिया नायर
      Vineeta Sharma => bail for V. Sharma ¦ V. Sharma v. State ¦ Sharma, V. ¦ Winita Sharma
      K.V. Prakash Babu => Prakash Babu ¦ KV Prakash Babu ¦ Prakash Babu K.V.
      Ram => Ram's appeal ¦ R.A.M. ¦ राम ¦ Shri Ram ¦ MrRam ¦ Raam
      M/s Kaveri Agro Foods Pvt. Ltd. & Ors. => Kaveri Agro Foods ¦ kaveriagrofoodspvtltd ¦ Kaveri Foods ¦ Kaveri Agro
      Kaveri Agro Foods Pvt. Ltd. => कावेरी एग्रो फूड्स
      कावेरी एग्रो फूड्स प्राइवेट लिमिटेड => Kaveri Agro Foods
      Sunrise Finance Corporation => सनराइज़ फाइनेंस
      Larsen & Toubro Ltd => Larsen and Toubro ¦ लार्सन एंड टुब्रो
      Raju @ Rajesh Verma S/o Mohan Lal, aged 40 => Raju ¦ Rajesh Varma ¦ Mohan Lal
      Anthony D'Souza => Anthony Dsouza ¦ Anthony De Souza ¦ A. D’Souza
      Sharma, Ramesh Kumar => Ramesh Sharma ¦ R.K. Sharma
      Acme Traders through its Proprietor Dinesh Jain => Acme Traders ¦ Dinesh Jain
      Acme Ltd (formerly known as Zenith Tools Ltd) => Acme ¦ Zenith Tools
      Deceased Mohan Patel S/o Hari Patel => Mohanbhai Patel ¦ Mohan™ 🅟🅐🅣🅔🅛
      Vijay Krishna => Bijoy Kṛṣṇa
      Kaveri Agro Foods => Cauvery ¦ Cauvery Agro ¦ Kauveri
      Cauvery Agro Foods => Kaveri
      Subrata Chattopadhyay => Chatterjee
      Jogendra Ghose => Yogendra Ghosh
      Kadapa Cements => Cuddapah
      Mysore Silks => Mysuru Silks
      Lalita Iyer => Lalita Aiyar ¦ L. Ayyar
      Rafique Siddiqui => Rafik Siddiki
      Major Singh => Major Singh
      Ramesh Kumar Sharma => Kumar Sharma ¦ Ramesh Kumar ¦ Ramesh Chandra Sharma ¦ رمیش شرما
      Chandrika Wadhwani => wadhwani ¦ Wadhwaniji ¦ Vadhvani ¦ वाधवानीने ¦ વાધવાણીનો ¦ وادھوانی
      Farhan Qureshi => فرحان قریشی ¦ قریشی ¦ কুরেশির
      فرحان قریشی => Farhan Qureshi ¦ Qureshi
      Murugan Selvam => முருகனுக்கு
      K. Ramesh => Ramesh v. State
      Zorawarsinh Jadeja => Zorawar
      Singh & Co. => Singh and Company
      Union of India through its Secretary => U.O.I. ¦ Govt. of India
      State of U.P. => State of Uttar Pradesh
      State of Uttar Pradesh => State of U.P.`),
  )('%s is found in %s', (listed, text) => expect(finds(listed, text)).toBe(true));

  it.each(
    cases(`
      Ram => Ramaswamy ¦ Sriram ¦ Ramco Cements ¦ programme ¦ Rama ¦ R.M. Lodha ¦ रामस्वामी ¦ Ramji
      राम => Ramaswamy ¦ room ¦ रामायण
      Ramesh Kumar Sharma => Ramesh ¦ Sharma ¦ Rajesh Sharma ¦ Ramesh v. Sharma ¦ S.K. Sharma
      Ram Kumar => Ram Kumari ¦ Ram Kumaraswamy ¦ Vikram Kumar
      Vineeta Sharma => Rakesh Sharma v. Anil Jain ¦ State v. Sharma ¦ RAKESH SHARMA V. STATE
      Suresh Singh => Bhagat Singh's case ¦ M/s Singh Traders ¦ Hari Singh S/o Mohan
      Anil Kumar => Anil Kapoor ¦ Sunil Kumar
      Kamal Sharma => शर्मा के खिलाफ
      Haru Ghosh => Dulal Ghosh
      Nita Dinesh Patel => HARI PATEL AND ORS.
      Aman => M. Raman
      अनिल दास => Ors. ¦ others ¦ Orissa
      आनंद => and
      राज कुमार => Ashim Kumar ¦ R. Khan
      Om Pal => opal
      Sunil Kumar => [2004] 3 S.C.R. 12
      Kiran Penumacha => Karan Singh
      Ali => all ¦ (2014) 1 SCC 411
      Tata => held that a contract
      Singh & Co. => Bachan Singh
      Union Bank of India => Union of India
      Anil Sharmaa => Rakesh Sharma
      अनिल शर्मा => Rakesh Sharma
      Zenith Textiles => Bombay Textiles
      Allahabad Bank => doctypes:allahabad
      Apex Bank => a bank guarantee
      Madhya Pradesh Power Ltd => State of Madhya Pradesh
      The Secretary, Ministry of Coal => Secretary, State of Karnataka
      State (NCT of Delhi) => State of Punjab
      State of U.P. => State of M.P.`),
  )('%s is not found in %s', (listed, text) => expect(finds(listed, text)).toBe(false));

  it('is found across invisible characters, and where they stand for spaces', () => {
    expect(finds('Asha Rao', 'of\u200bAs\u3164ha\u2060R\ufe0fao\u00adbail')).toBe(true);
    expect(finds('Lakshmi', 'लक्\u200dष्\u200bमी')).toBe(true);
  });
});

describe('a listed number or address', () => {
  it.each<[TermKind, string, string, boolean]>([
    ['case_reference', 'W.P.(C) 4127/2026', 'Writ Petition (Civil) No. 4127 of 2026', true],
    ['case_reference', 'W.P.(C) 4127/2026', 'wpc ४१२७/२६', true],
    ['case_reference', 'W.P.(C) 4127/2026', 'W.P.(C) 14127/2026', false],
    ['case_reference', 'W.P.(C) 4127/2026', 'AIR 2026 SC 4127', false],
    ['case_reference', 'CS 12/2020', 'Civil Suit No. 12 of 2020', true],
    ['case_reference', 'CS 12/2020', 'fromdate:1-12-2020', false],
    ['cnr', 'DLHC010041272026', 'dlhc01-004127-2026', true],
    ['reference', 'KAF/2026/014', 'kaf 2026 14', true],
    ['phone', '011-2345 6789', 'call 23456789', true],
    ['phone', '+91 98765 43210', '0 98 76 54 32 10', true],
    ['identifier', 'Passport No. K1234567', 'k 123 4567', true],
    ['email', 'asha@example.com', 'asha [at] example [dot] com', true],
    ['address', '14, Lotus Road, Saket, New Delhi 110017', '14 Lotus Rd', true],
    ['address', '14, Lotus Road, Saket, New Delhi 110017', 'New Delhi', false],
    ['custom', 'Project Falcon', 'projectfalcon', true],
  ])('%s %s in %s: %s', (kind, listed, text, found) => expect(finds(listed, text, kind)).toBe(found));
});

describe('with nothing listed', () => {
  const kinds = (text: string) => new Matcher([]).hits(text).map(({ kind }) => kind);

  it.each(
    cases(`
      pan_shape => ABCPK1234F ¦ abcpk 1234 f ¦ ABCDE-1234-F ¦ ＡＢＣＰＫ१२३४F
      aadhaar_shape => 2345 6789 0123 ¦ 234567890123 ¦ 234-567-890-123 ¦ in 2020 2345 6789 0123
      gstin_shape => 27ABCPK1234F1Z5 ¦ 27 abcpk 1234 f 1z5
      mobile_shape => 9876543210 ¦ +91-98765-43210 ¦ 098765 43210 ¦ 98 76 54 32 10 ¦ ९८७६५४३२१० ¦ citedby:9876543210
      email_shape => asha@example.com ¦ asha%40example.co.in ¦ asha [at] example [dot] com`),
  )('%s is refused in %s', (kind, text) => expect(kinds(text)).toContain(kind));

  it.each([
    'citedby:67965481 fromdate:1-1-2020 todate:31-12-2021 doctypes:supremecourt,scorders',
    '(2020) 9 SCC 1 : AIR 2020 SC 6717 (2020) 10 SCALE 1',
    '2023:DHC:1234 MANU/SC/0582/2020 2023INSC1234',
    'Civil Appeal Nos. 61234-61240 of 2019',
    'sections 302 307 323 324',
    'assessment years 2019 2020 2021',
    'on 29-10-2020 11.30',
    'Delhi 2020 a case under 1956 s. 5',
    'Raju @ Md.Ali v. State',
    'Rs. 7,50,00,00,000',
  ])('%s passes', (text) => expect(kinds(text)).toEqual([]));
});

it('a term with no letters matches nothing, and an endless one is known by its opening', () => {
  expect(finds('...', 'any text ...')).toBe(false);
  expect(finds('ab'.repeat(50_000), 'ab'.repeat(500))).toBe(true);
});
