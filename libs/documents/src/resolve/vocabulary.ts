import kinds from '#document-tables/kinds.json' with { type: 'json' };
import { bySpelling } from '../values/value.js';

const words = (text: string) => text.split(/\s+/);

/** How counsel asks, as against what for. */
export const ASKING = new Set(
  words(`please kindly send show open get give find fetch share pull up need want link copy document documents doc
  file pdf docx txt matter dated dt date st nd rd th titled called named भेजो भेजें भेजिए दिखाओ दिनांक प्रति`),
);

/** These count for a document that has them, and rule out none that lacks them. */
export const INCIDENTAL =
  words(`latest last recent newest most earliest oldest first original final signed executed
  filed issued sent received served passed made given scanned uploaded certified full whole client case regarding
  concerning relating between against behalf summary summarise read see view download impugned court hon ble
  honourable learned opposite other side party mr mrs ms shri smt plaintiff defendant petitioner respondent
  appellant applicant complainant witness annexure`);

export const LATEST = /\b(?:latest|last(?! will)|most recent|newest)\b/i;
export const EARLIEST = /\b(?:earliest|oldest|first(?! (?:information|appeal|defendant|respondent)))\b/i;

export const SHORT_FORMS = bySpelling([
  ['ws', 'written statement'],
  ['will', 'testament'],
  ['contract', 'agreement'],
  ['judgement', 'judgment'],
  ['fir', 'first information report'],
  ['slp', 'special leave petition'],
  ['wp', 'writ petition'],
  ['poa gpa', 'power attorney'],
  ['scn', 'show cause notice'],
  ['mou', 'memorandum understanding'],
  ['po', 'purchase order'],
  ['ia', 'application'],
  ['chargesheet', 'charge sheet'],
  ['ex exh exhibit annex annx', 'annexure'],
]);

/** What else counsel calls each kind of document. */
export const ALSO_CALLED = new Map(kinds.map(({ kind, also_called }) => [kind, also_called]));

/** A description that leads with one of these wants such a document, and not one that mentions it. */
export const KIND_NOUNS =
  words(`statement submissions rejoinder affidavit plaint petition application appeal complaint
  report reply notice judgment award order decree deed lease vakalatnama testament agreement invoice receipt
  deposition minutes letter नोटिस आदेश याचिका अनुबंध किरायानामा`);

/** What follows one of these only qualifies the document: "the reply to the notice". */
export const QUALIFIER =
  /\s(?:to|on|of|in|for|about|regarding|against|under|with|from|by|that|which|\p{L}{3,}ing)\s/iu;
