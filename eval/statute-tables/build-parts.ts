// Writes libs/statutes/tables/parts. Usage: node dist/eval/statute-tables/build-parts.js ACTS_DIR
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { acts, entriesOf, fileOf, findProvision, wholeOf } from '#statutes/tables/index';
import { readParts } from './read-parts.js';

/** The files that are not named as the Act's table is. */
const TEXTS: Record<string, string> = {
  'Arbitration Act 1996': 'arbitration-1996',
  'Companies Act 2013': 'companies-2013',
  'Consumer Protection Act 2019': 'consumer-protection-2019',
  'Contract Act': 'contract-1872',
  'DV Act': 'domestic-violence-2005',
  HMA: 'hindu-marriage-1955',
  'Hindu Succession Act': 'hindu-succession-1956',
  IBC: 'ibc-2016',
  IEA: 'evidence-1872',
  'Information Technology Act': 'information-technology-2000',
  'JJ Act': 'juvenile-justice-2015',
  'Land Acquisition Act 2013': 'land-acquisition-2013',
  'Limitation Act': 'limitation-1963',
  'MV Act': 'motor-vehicles-1988',
  'NI Act': 'negotiable-instruments-1881',
  'POCSO Act': 'pocso-2012',
  'Specific Relief Act': 'specific-relief-1963',
};

/** These have two paragraphs with no numbers, which courts cite as Parts I and II, or (1) and (2). */
const IN_TWO_PARTS = ['IPC 304', 'IPC 506'];

/** "1 2 3 a b c" is "1-3 a-c". */
function inRuns(labels: string[]): string {
  const isNumber = (label: string) => /^\d/.test(label);
  const sorted = labels.toSorted(
    (a, b) =>
      Number(isNumber(b)) - Number(isNumber(a)) ||
      Number(/\D./.test(a) || /\d\D/.test(a)) - Number(/\D./.test(b) || /\d\D/.test(b)) ||
      a.localeCompare(b, 'en', { numeric: true }),
  );
  const after = (label = '') =>
    /^\d+$/.test(label)
      ? String(Number(label) + 1)
      : /^[a-z]$/.test(label) && String.fromCharCode(label.charCodeAt(0) + 1);
  return sorted
    .map((label, at) =>
      after(sorted[at - 1]) !== label ? ` ${label}` : after(label) === sorted[at + 1] ? '' : `-${label}`,
    )
    .join('')
    .trim();
}

/** A lone (1), or a number far past the one before it, shows a page that was read out of order. */
function isMisread(labels: string[]): boolean {
  const numbers = [...new Set(labels.map((label) => parseInt(label)).filter(Boolean))].sort((a, b) => a - b);
  return numbers.length === 1 || numbers.some((number, at) => number - (numbers[at - 1] ?? 0) > 3);
}

function rowsOf(act: string, text: string): string[] {
  const read = readParts(text);
  const listed = [...new Set(entriesOf(act).map(({ section }) => wholeOf(section)))];
  const isLost = (section = '') =>
    /\d/.test(section) && !read.has(section) && findProvision(act, section)?.changes.length === 0;
  return listed.flatMap((section, at) => {
    const labels = IN_TWO_PARTS.includes(`${act} ${section}`) ? ['1', '2'] : read.get(section);
    // The text of a section whose heading was missed has run on into the one before it.
    return !labels || isMisread(labels) || isLost(listed[at + 1]) ? [] : `${section},${inRuns(labels)}`;
  });
}

/** Neighbours with the same parts share a row. */
function merged(rows: string[]): string[] {
  const kept: string[] = [];
  for (const row of rows) {
    const [, first, last = first, parts] = /^(\d+)(?:-(\d+))?,(.*)/.exec(kept.at(-1) ?? '') ?? [];
    const next = `${Number(last) + 1},${parts}`;
    if (row === next) kept.splice(-1, 1, `${first}-${next}`);
    else kept.push(row);
  }
  return kept;
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder of Acts as .txt files.');
for (const { name } of acts().filter(({ copy }) => copy)) {
  const text = readFileSync(join(folder, `${TEXTS[name] ?? fileOf(name)}.txt`), 'utf8');
  const lines = ['section,parts', ...merged(rowsOf(name, text)), ''];
  writeFileSync(`libs/statutes/tables/parts/${fileOf(name)}.csv`, lines.join('\n'));
}
