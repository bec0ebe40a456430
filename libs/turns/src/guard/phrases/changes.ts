/** What may not be claimed. */
export const CHANGES = {
  /** Vani could mean these of nothing but a record. */
  written: `updated, saved, filed, deleted, committed, uploaded, approved, logged, stored, erased, overwritten, synced,
    made|applied the|that|this|those|these|your|a|all requested|necessary? change|changes|edit|edits|update|updates|amendment|correction|addition|additions|revision,
    consider it done, taken care of,
    अपडेट|अद्यतन|सेव|दाखिल|सहेज|सहेजा|अपडेटेड, update|save|file|delete kar|ho diya|di|diye|dia|liya|gaya|gayi|gai|gaye|chuka|chuki,
    update|save|delete kiya|kardiya`,
  /** These may also be said of a draft in the answer itself. */
  changed: `changed, added, amended, revised, edited, modified, removed, inserted, recorded, replaced, rewritten|rewrote,
    corrected, incorporated, included, appended, moved, applied, adjusted, entered, struck, dropped, merged, restored,
    put, noted, written|wrote, reworded, reordered, refreshed, fixed, altered, tweaked, implemented, expanded, captured,
    placed, marked, rescheduled, reflected, taken|took out, accepted, redrafted, reworked, recast, restructured, supplemented,
    substituted, integrated, slotted, popped, folded, woven|wove, extended, tightened, trimmed, pruned, strengthened,
    worked it|this|that|the|your, now listed|pleaded,
    जोड|जोडा|जोडी|जोडे|बदल|बदला|बदली|हटा|हटाया|संशोधित|दर्ज|शामिल|डाल|लिख, बदलाव|संशोधन|परिवर्तन कर|हो|किया|किए,
    jod|joda|jodi|badal|badla|hata|hataya|darj|shamil|shaamil|daal, add|change|edit|remove kar|ho|kiya|kardiya`,
  changing: `i|we|vega am|are|is now? updating|adding|changing|saving|amending|revising|removing|editing|recording,
    finished|done updating|adding|changing|amending|revising|editing`,
  /** Says that a change is made, with no verb of changing. */
  inPlace: `the|your|that|these? change|changes|update|updates|edit|edits is|are now? made|done|complete|live,
    the|your|that|these? change|changes|update|updates|edit|edits is|are now? in place|effect,
    the|your|that|these? change|changes|update|updates|edit|edits has|have now? been made,
    the|your|that? change|update|edit went|has gone? through, update complete|successful, change|changes made`,
  /** A claim only as the reply to a request for a change. */
  done: 'done, all set, sorted, हो गया, ho gaya',
  askedVega: `asked|told|requested|instructed vega, sent|passed|forwarded|submitted it|this|that? on? to vega,
    sent|passed|forwarded|submitted the|your|a request|change|instruction to vega`,
  brief:
    'the|your|our|my matter|case|current? brief, the|your brief facts section, the|your frame, working theory, ब्रीफ|ब्रिफ',
} as const;

/** What a change may be said of. */
export const CHANGE_SUBJECTS = {
  record: `record|records, matter, file|files, database, system, docket, calendar, log, chronology, hearing date,
    summary|issues|facts|chronology|authorities|relief|strategy section, list of issues|dates|authorities,
    the|your|that|this|these|those|requested change|changes|edit|edits|update|proposal, your request, changes|edits,
    रिकॉर्ड|रिकार्ड|फाइल|अभिलेख`,
  section: 'summary, issue|issues, facts, authorities, relief, strategy, timeline, document|documents',
  thing: `revenue|land|service|court|trial|municipal|birth|official|medical|bank record|records, record of rights,
    on record, act, section, rule|rules, law, statute, code, constitution, article, provision, plaint, petition,
    pleading|pleadings, appeal, suit, application, affidavit, fir, statement, register, cause list, order, decree,
    अधिनियम|कानून|धारा|याचिका|वादपत्र`,
  /** The answer's own text, which the model may well have changed. */
  draft: `below, above, here, draft, wording, my answer|reply|response|view|explanation|analysis, this answer|reply,
    as follows, नीचे|मसौदा|मसौदे, neeche|niche`,
  vega: 'vega, वेगा',
  /** With the Brief as their subject, these describe its text. */
  holds: `includes|include, contains|contain, lists, says, reads, states, shows, reflects|reflect, mentions, covers,
    records, notes, cites, pleads, seeks, incorporates, carries, sets out, refers to, part of`,
  dropped: 'no longer',
  current: 'up to date',
  postposition: 'me',
  version: 'version, संस्करण',
  word: `the|this|your|our|my brief facts|answer|note|overview|outline|history|point|reason|reasons,
    in brief, applied for, put simply|differently, as noted, filed by|against`,
  /** Says nothing of what a change is about. */
  filler: 'add, remove, update, change, put',
  adverb: `earlier, previously, last, latest, current, new, requested, today, yesterday, there, what, approval, request,
    proposed, item|items, point|points, entry, line, among, following, namely, great, news`,
} as const;

const EDITS =
  'add|update|change|remove|delete|amend|revise|edit|put|insert|replace|rewrite|record|save|include|drop|move|approve|apply|correct|strike|note|mention|capture|modify|set';

/** How counsel asks for a change. Each is tried on the message's words, in lower case. */
export const ASKS_FOR_CHANGE = [
  new RegExp(`(?<!\\b(?:the|a|my|that|this|any|last|what|which|you|vega|it|brief) )\\b(?:${EDITS})\\b`),
  /\b(?:can|could|would|will) you (?!(?:please )?(?:tell|show|list|read|summari[sz]e|describe|confirm|check|remind|explain)).{0,200}\bbrief\b/,
  /\bbrief (?:should|must|needs|ought)|\b(?:want|need|like) .{0,80}\bbrief\b/,
  /जोड|बदल|हटा|अपडेट कर|\b(?:jod|jodo|badlo|hatao|daal|daalo)\b/,
];

/** How counsel asks what has become of the Brief. */
export const ASKS_ABOUT = /\?|^(?:did|has|have|was|is|what|show|tell|kya)\b|क्या/;
