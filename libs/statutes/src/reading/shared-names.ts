import { findProvision, type Act } from '../tables/index.js';

/** What the rest of a text shows about which of several Acts it means by one name. */
export interface Setting {
  /** The Acts that it names beyond doubt. */
  named: ReadonlySet<Act>;
  /** The words around the provision. */
  nearby: string;
}

/** Counsel mean these when they give no year, though an Act of the same name came before or after. */
const USUAL = new Set([
  'CrPC',
  'Limitation Act',
  'Specific Relief Act',
  'MV Act',
  'PC Act',
  'Arbitration Act 1996',
  'Income-tax Act 1961',
]);

/** "IT Act" is both. */
const FIELDS: [title: RegExp, words: RegExp][] = [
  [/^Income-tax/, /\b(?:assess|tax|income|deduct|revenue|TDS)/i],
  [
    /^Information Technology/,
    /\b(?:computer|cyber|electronic|online|intermediar|internet|social media|FIR\b|IPC|BNS)/i,
  ],
];

const only = (acts: Act[]): Act | undefined => (acts.length === 1 ? acts[0] : undefined);

function byField(acts: Act[], nearby: string): Act[] {
  return acts.filter((act) => FIELDS.some(([title, words]) => title.test(act.title) && words.test(nearby)));
}

/** A lettered section that one table alone lists tells the Acts apart. */
function byNumber(acts: Act[], number: string): Act[] {
  return /^\d+[A-Z]/.test(number) ? acts.filter((act) => findProvision(act.name, number)) : [];
}

/** So does one that was struck down, such as 66A, even beside a stray word of the other field. */
function byChange(acts: Act[], number: string): Act[] {
  const act = only(byNumber(acts, number));
  return act && findProvision(act.name, number)?.changes.length ? [act] : [];
}

/** Which of the Acts that share a name is meant, if the text or usage settles it. */
export function chooseAct(acts: Act[], number: string, { named, nearby }: Setting): Act | undefined {
  if (acts.length === 1) return acts[0];
  const inText = acts.filter((act) => named.has(act));
  if (inText.length === 1 && !acts.some((act) => act.name === 'CrPC')) return inText[0];
  const usual = acts.filter((act) => USUAL.has(act.name));
  if (acts.some((act) => act.name === 'Information Technology Act'))
    return only(byChange(acts, number)) ?? only(byField(acts, nearby)) ?? only(byNumber(acts, number));
  return only(inText.filter((act) => nearby.includes(String(act.year)))) ?? only(usual);
}
