import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Figure } from './figure.js';

type Suite = (dataDir: string) => Promise<Figure[]>;

const SUITES: Record<string, () => Promise<Suite>> = {
  citations: async () => (await import('./citations.js')).evaluateCitations,
  papers: async () => (await import('./papers.js')).evaluatePapers,
  provisions: async () => (await import('./provisions.js')).evaluateProvisions,
  'statute-tables': async () => (await import('./statute-tables.js')).evaluateStatuteTables,
  scrub: async () => (await import('./scrub.js')).evaluateScrub,
  'case-law': async () => (await import('./case-law.js')).evaluateCaseLaw,
  'no-key': async () => (await import('./case-law-no-key.js')).evaluateNoKey,
  printed: async () => (await import('./case-law-printed.js')).evaluatePrinted,
  contradictions: async () => (await import('./contradictions.js')).evaluateContradictions,
  index: async () => (await import('./local-index.js')).evaluateLocalIndex,
  'built-in': async () => (await import('./built-in.js')).evaluateBuiltIn,
  judgments: async () => (await import('./judgments.js')).evaluateJudgments,
  replies: async () => (await import('./vendor-replies.js')).evaluateVendorReplies,
};

const names = { type: 'string', multiple: true } as const;
const USAGE = `Usage: npm run eval -- DATA_DIR [--only SUITE] [--skip SUITE] [--misses]
The suites are ${Object.keys(SUITES).join(', ')}.
docs/measurements.md describes the folder.`;

function refuse(): never {
  console.error(USAGE);
  process.exit(2);
}

function readArguments() {
  const help = { type: 'boolean', short: 'h' } as const;
  try {
    return parseArgs({
      allowPositionals: true,
      options: { only: names, skip: names, misses: { type: 'boolean' }, help },
    });
  } catch {
    return refuse();
  }
}

const { positionals, values } = readArguments();
if (values.help) {
  console.log(USAGE);
  process.exit(0);
}
const [dataDir] = positionals;
const { only = Object.keys(SUITES), skip = [] } = values;
const unknown = [...only, ...skip].find((name) => !Object.hasOwn(SUITES, name));
if (!dataDir || !existsSync(dataDir) || unknown) refuse();

for (const [name, load] of Object.entries(SUITES)) {
  if (!only.includes(name) || skip.includes(name)) continue;
  console.log(`\n${name}`);
  for (const figure of await (
    await load()
  )(dataDir)) {
    const verdict = figure.met ? 'met' : 'MISSED';
    console.log(`  ${verdict.padEnd(6)}  ${figure.name}: ${figure.value} (target ${figure.target})`);
    if (values.misses || !figure.met)
      for (const miss of figure.misses ?? []) console.log(`            ${miss}`);
    if (!figure.met) process.exitCode = 1;
  }
}
