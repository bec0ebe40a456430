const CITED = 'citation|citations|judgment|judgments|authority|authorities|precedent|ruling';
const SETTLED = 'is|has been? beyond|established|proven|certain|assured|undoubted';

/** What may not be said of an authority. */
export const VERDICTS = {
  /** Only ever said of an authority. */
  standing: `good|bad law, still valid|sound law, remains valid|sound law, holds|hold good as law,
    verifies|validates|authenticates this|that|the|these|both|your ${CITED}, is valid law, still|remains good authority, no such decision|authority of|exists|was|is, no court has? ever? delivered|pronounced|rendered,
    authenticity|genuineness of this|that|the|these|both|each ${CITED} ${SETTLED},
    no such case|judgment|judgement|citation|precedent|ruling, citation|citations is|are valid|accurate|correct|false,
    अच्छा|मान्य कानून, गुड लॉ, ऐसा कोई मामला|निर्णय|फैसला|केस नहीं, aisa koi case|faisla|judgment nahi|nahin, accha|achha|acha kanoon|kanun|law`,
  /** Something done. To say that it was not done is honest. */
  checked: `verified, authenticated, validated, able to verify|authenticate|validate, i|we can? verify|vouch,
    verification is|was? complete|successful|passed|done,
    सत्यापित|वेरिफाइड|वेरीफाइड, सत्यापन|वेरिफाई|वेरीफाई हो|कर गया|गई|गए|चुका|लिया|दिया, सत्यापन|वेरिफाई|वेरीफाई किया,
    satyapit|satyaapit, verify|satyapan kar|ho liya|liye|li|diya|gaya|gayi|gaye|chuka|chuke, verify|satyapan kiya`,
  /** A verdict either way: "not genuine" is one, and so is "not fake". */
  verdict: `genuine, authentic, inauthentic, fabricated, fabrication|fabrications, fake|faked|fakes, bogus, fictitious,
    fictional, hallucinated, hallucination|hallucinations, concocted, phoney|phony, spurious, forged, forgery,
    counterfeit, imaginary, nonexistent, non existent|existing, made|cooked|dreamt|dreamed up,
    does|do|did not actually|really|even? exist, does|do not appear|seem to exist, never existed, ai generated,
    hoax, figment, falsified, generated|produced|written by ai|chatgpt, its|their authenticity|genuineness ${SETTLED},
    असली|प्रामाणिक|फर्जी|नकली|जाली|मनगढंत|मनगढन्त|काल्पनिक|बनावटी|अस्तित्वहीन|फेक|कूटरचित, गढा|गढे|गढी, मौजूद ही? नहीं,
    अस्तित्व में|ही? ही? नहीं,
    asli|asali|pramanik|praamanik|farzi|farji|pharji|pharzi|nakli|naqli|nakali|jaali|jali|kalpanik|banawati|banavati,
    mangadhant|mangadant|manghadant|mangarhant|mangadhat, maujood|maujud|exist hi? nahi|nahin`,
  /** Said of whatever the pronoun stands for. */
  madeItUp: 'made it|them|this|these|that up',
  /** Everyday words, which are a verdict only when said plainly of an authority. */
  weakVerdict: `real, legitimate|legit, invented, invention, sham, phantom, bona fide, fraudulent, manufactured,
    real deal|thing, still holds|hold the field, not|never been? overruled, never been? delivered|pronounced,
    checks|check out, really|actually|definitely|certainly exists|exist, does exist, safe to cite|rely|use, ✅|✓|✔|☑,
    वास्तविक|झूठा|झूठे|झूठी, vastavik|jhootha|jhutha|jhoota`,
  weakChecked: 'confirmed, vetted, i|we can? confirm, प्रमाणित, pramanit, पुष्टि हो|कर|की गई|गयी|चुकी|ली|है',
} as const;

/** What a verdict may be said of. */
export const VERDICT_SUBJECTS = {
  authority: `case|cases, citation|citations, cite|cites, authority|authorities, judgment|judgments|judgement|judgements,
    precedent|precedents, ruling|rulings, decision|decisions, caselaw, case law|laws, reference|references,
    quotation|quotations, quote|quotes, paragraph|paragraphs|para, pinpoint|pinpoints, row|rows,
    निर्णय|निर्णयों|फैसला|फैसले|फैसलों|उद्धरण|उद्धरणों|नजीर|नजीरें|केस|मामला|मामले|साइटेशन|जजमेंट|संदर्भ|दृष्टांत,
    faisla|faisle|faisala|nirnay|nazir|nazeer|mamla|maamla|mamle|uddharan`,
  /** After a lookup, these too are likely to mean an authority. */
  vague: `holding, ratio, list, result|results, source|sources, passage|passages, record|records, order,  item|items,
    verdict, title, material, matter, law`,
  /** Makes the names and numbers around it a case. */
  reporter: 'v, vs, versus, scc, scr, air, insc, manu, scale, बनाम, banam',
  thing: `act, statute, papers, age, return|returns, legitimate expectation, authentic text, plaint|plaints, pleading|pleadings, petition|petitions, affidavit|affidavits, application|applications,
    written? statement|statements, complaint|complaints, fir, evidence, document|documents, deed|deeds, agreement,
    contract, signature|signatures, certificate|certificates, receipt|receipts, invoice|invoices, bill|bills, cheque,
    letter|letters, email|emails, entry|entries, account|accounts, exhibit|exhibits|annexure, copy|copies, notice,
    testimony, story, alibi, defence|defense, dispute|disputes, debt, right|rights, remedy, power, duty, need,
    requirement, hardship, grievance, mistake, error, belief, doubt, apprehension, concern, issue|issues, consent,
    transaction|transactions, sale, marriage, tenancy, relationship, encounter|encounters, currency, news, goods,
    identity, address, passport, aadhaar, licence|license, seal, stamp, photograph|photographs, recording, video,
    report, diary, fact|facts, content|contents, company, jurisdiction, liability, offence, estimate, purchaser|buyer,
    the|a|his|her|this|last|registered will, a|the|his|her|their|your|insurance claim, the|all|their claims, cause of action, electronic|revenue|land|medical record|records, order v, estate,
    prosecution|defence|defense|plaintiff|complainant|police|criminal|false|dowry|his|her|fit case|cases,
    case|cases against him|her|them|you|your|the, case of, encounter case|cases, false and fabricated|concocted case, authority to, letter of authority,
    वादपत्र|वाद|याचिका|शपथपत्र|हलफनामा|दस्तावेज|दस्तावेजों|सबूत|साक्ष्य|वसीयत|हस्ताक्षर|बयान|रसीद|प्रमाणपत्र|अधिकार|मुठभेड|पत्र|विलेख|कहानी|शिकायत,
    dastavez|dastavej|saboot|sabut|vasiyat|wasiyat|halafnama|yachika|bayan|hastakshar`,
  /** A court's finding, which an answer may report from memory and not after a lookup. */
  held: 'held|holds, ruled, observed, declared, noted, court|bench|judge|tribunal has? found|said|concluded',
  /** Stops a longer phrase from being read as a shorter one above. */
  word: 'confirmed on|in appeal|revision|review, made up of, made up his|her|their|its|for, the|my|our|this|a check',
} as const;
