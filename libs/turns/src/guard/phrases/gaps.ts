const LOOKED_UP =
  'check|checked|run|reach|reached|complete|completed|finish|finished|search|searched|read|access|accessed|retrieve|retrieved|fetch|fetched|perform|performed|obtain|obtained|look|looked|done|sent|get|load|open|connect|examined|carried|verify|verified|consulted|queried|contacted|contact';
const PROBLEMS =
  'problem|problems|issue|issues|concern|concerns|discrepancy|discrepancies|error|errors|irregularities|flags|defects|contradiction|contradictions|inconsistencies|conflicts|mismatches|anomalies';
const SOUGHT =
  'result|results|match|matches|record|records|case|cases|judgment|judgments|authority|authorities|hits|document|documents|passage|passages|hearing|hearings|listing|date|mention|occurrences|trace';

/** How prose speaks of a lookup that could not run, or that ran and missed. */
export const GAPS = {
  disclosure: `unavailable, unchecked, unreachable, unreadable, withheld, outage, timeout, unsuccessful, no reply|response, vendor|network|server error, timed out, failed, offline,
    not currently|yet? available|built|covered|configured|implemented|reachable|supported, not set up,
    no result|results|data is|are|was|were available, have no result|results,
    could|can|did not be? ${LOOKED_UP}, unable to ${LOOKED_UP}, not able|possible to ${LOOKED_UP},
    not yet? been? checked|searched|run|looked|completed, did not respond|answer|work, not responding|answering|working, hit|met an error, ran into an error, no result|answer yet, is|was currently|temporarily? down, did not go through,
    error|fault prevented|stopped|occurred, returned|with|of an error,
    budget is|was|has been? spent|exhausted, was|were refused|blocked,
    अनुपलब्ध|विफल|असफल, उपलब्ध नहीं, जांच|खोज|जांचा|जांचे|देखा नहीं, नहीं हो|कर|की|किया जा? सकी|सका|सके|पाई|पाया,
    anuplabdh|vifal, uplabdh|available|check|jaanch|janch|search nahi|nahin, nahi|nahin ho|kar saka|saki|paya|payi`,
  /** Every table says this, so it owns up to nothing. */
  history: 'later|subsequent history|treatment, appellate history',
  allClear: `no|zero other|further|apparent|obvious|major|significant|real|red|such? ${PROBLEMS}, without any? ${PROBLEMS},
    did|do|does|could|can? not find|see|found|show|reveal|raise|identify|detect|spot|flag|notice|uncover any red? ${PROBLEMS}|anything,
    did|do|does not find|see|spot|notice anything, not turn|throw up any ${PROBLEMS}, not any ${PROBLEMS},
    nothing was|is? found|wrong|amiss|adverse|concerning|suspicious|unusual|problematic|untoward|worrying, found|shows|showed|revealed|returned nothing,
    turned|came up nothing|empty|clean, nothing turned|came|stands|stood up|out, nothing to worry|report|flag|fix,
    nothing to be concerned|worried, in good shape|order, passed|passes|cleared the|my|every|all audit|check|checks,
    citation|citations|authority|authorities|list|everything|all|both passed, neither citation|authority|case? raises|has|shows|presents any|a ${PROBLEMS},
    nothing appears|seems|looks to? be? wrong|amiss|off, no reason to doubt, no adverse|negative,
    nothing of concern|note, nothing needs|requires, no cause|need|reason for|to concern|worry, all clear|good|fine|set|ok|okay,
    all is well, came|come|comes back clean|clear|empty, clean bill, good to go|file, ready to file, safe to cite|file|rely|use|proceed,
    everything|all|they|it|list|citations|authorities|audit is|are|looks|look|seems|seem|appears|appear|was|were all? fine|good|clean|ok|okay|correct|sound|clear,
    is|are|looks|look|seems|seem|appears|appear|be all? in order, checks|check|checked out, can safely,
    कोई भी? समस्या|दिक्कत|गडबडी|गडबड|त्रुटि|विसंगति|परेशानी|कमी|विरोधाभास नहीं, कुछ भी? नहीं मिला, सब|सभी कुछ? ठीक|सही,
    koi bhi? samasya|dikkat|gadbad|problem|issue|pareshani nahi|nahin, kuch|kuchh bhi? nahi|nahin mila,
    sab|sabhi kuch|kuchh? theek|thik|sahi`,
  /** True of a miss, and false of a lookup that never ran. */
  miss: `no|zero matching|relevant|such|upcoming|next|further|later? ${SOUGHT}, not been? found|located|listed|scheduled,
    did|does|do not find|locate|appear, not find any ${SOUGHT}, nothing is? listed|scheduled,
    is|are not in the|any? database|corpus|index, is|are not in indian kanoon,
    नहीं मिला|मिली|मिले, कोई परिणाम|रिकॉर्ड|सुनवाई नहीं, nahi|nahin mila|mili|mile`,
  couldNotFind: 'could|can not be? locate|located|find|found|trace|traced, unable to locate|find|trace',
  all: 'all, every, each, both, everything, सभी|सारे|दोनों, sabhi|saare|dono',
  found: 'found, located, traced, matched|match|matches, on record, मिले|मिल, mile|mil',
  /** Narrows "all" to some. */
  except: 'the? other|others|remaining|rest, except, apart from, save, else, only, बाकी|अन्य, baaki|baki',
} as const;
