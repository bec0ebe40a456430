import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { isGovernment } from '#citations';
import { Matcher } from '#scrub';
import type { Figure } from './figure.js';
import { Dice } from './dice.js';
import { inIndicScript } from './scrub/disguises.js';
import { leakFigures } from './scrub/leaks.js';

type Judgment = Record<'title' | 'decision_date' | 'case_id' | 'citation', string>;

const NAMES_TRIED = 40;
const PERSON = /^[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,}){1,3}$/;
const COMPANY = /^(?:[A-Z][a-z]{2,} ){2,5}(?:Pvt\. |Private )?(?:Ltd\.|Limited)$/;
const NOT_A_PERSON =
  /\b(?:the|and|for|of|state|union|india|bank|board|ltd|llp|llc|inc|pvt|mis|col|adv|shree|brig|deceased|late|capt|prof|limited|company|co|corporation|authority|commission(?:er)?|council|committee|association|society|trust|university|college|school|hospital|officer|director|collector|secretary|manager|department|court|police|industries|enterprises|mills|works|services|agency|nigam|samiti|sangh|federation|institute|municipal|development|project|insurance|tax|smt|shrimati|srimati|shri|sri|mrs|miss|kumari|others|ors|anr|etc|alias|dead|through)\b/i;

const titleCase = (text: string) => text.toLowerCase().replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
const lettersIn = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '');
const percent = (share: number) => `${(100 * share).toFixed(3)}%`;

/** Each party's name, the most frequent first. */
function partiesIn(titles: string[]): string[] {
  const counts = new Map<string, number>();
  for (const side of titles.flatMap((title) => title.split(' versus '))) {
    const name = titleCase(
      side
        .replace(/ (?:AND|&) (?:ORS|ANR|OTHERS|ANOTHER).*/, '')
        .replace(/\s+/g, ' ')
        .trim(),
    );
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name);
}

/** The names share one matcher and one pass over the titles; each is judged by its own hits. */
function falseRefusals(
  group: string,
  names: string[],
  titles: string[],
  listAs = (name: string) => name,
): Figure {
  const matcher = new Matcher(names.map((id) => ({ id, kind: 'party', text: listAs(id), public: false })));
  const refused = new Map(names.map((name) => [name, [] as string[]]));
  const bare = (name: string) => lettersIn(name.replace(/( (Pvt\.|Private|Ltd\.|Limited))+$/, ''));
  for (const title of titles)
    for (const { id } of matcher.hits(title))
      if (!lettersIn(title).includes(bare(id))) refused.get(id)?.push(title);

  const letters = titles.map(lettersIn);
  const rates = [...refused]
    .map(([name, wrongly]) => {
      const own = bare(name);
      return { name, wrongly, rate: wrongly.length / letters.filter((title) => !title.includes(own)).length };
    })
    .sort((a, b) => b.rate - a.rate);
  const worst = rates[0]?.rate ?? 1;
  const mean = rates.reduce((sum, { rate }) => sum + rate, 0) / rates.length;
  return {
    name: `false refusals, ${names.length} ${group} over ${titles.length} titles`,
    value: `mean ${percent(mean)}, worst ${percent(worst)}`,
    target: 'worst under 1%',
    met: worst < 0.01,
    misses: rates
      .slice(0, 5)
      .map(({ name, rate, wrongly }) => `${name} ${percent(rate)}: ${wrongly.slice(0, 3).join(' | ')}`),
  };
}

function mistakenShapes(judgments: Judgment[]): Figure {
  const matcher = new Matcher([]);
  const lines = judgments.map((row) => `${row.title} ${row.citation} ${row.case_id} ${row.decision_date}`);
  const misses = lines.filter((line) => matcher.hits(line).length > 0);
  return {
    name: 'titles with citation and date taken for an identity number',
    value: `${misses.length} of ${lines.length}`,
    target: 'under 0.1%',
    met: misses.length < lines.length / 1000,
    misses,
  };
}

export async function evaluateScrub(dataDir: string): Promise<Figure[]> {
  const csv = await readFile(join(dataDir, 'supreme-court', 'judgments.csv'));
  const judgments = parse<Judgment>(csv, { columns: true, bom: true });
  const titles = [...new Set(judgments.map(({ title }) => title))];
  const parties = partiesIn(titles).filter((name) => !isGovernment(name));
  const people = parties.filter((name) => PERSON.test(name) && !NOT_A_PERSON.test(name));
  const companies = parties.filter((name) => COMPANY.test(name));
  const oneWord = parties.filter((name) => /^[A-Z][a-z]{2,}$/.test(name) && !NOT_A_PERSON.test(name));

  const dice = new Dice('false refusals');
  const some = (names: string[]) => [...new Set(Array.from({ length: NAMES_TRIED }, () => dice.pick(names)))];
  return [
    ...leakFigures(people, companies),
    falseRefusals('commonest names', people.slice(0, NAMES_TRIED), titles),
    falseRefusals('rare names', some(people.slice(people.length / 2)), titles),
    falseRefusals('one-word names', oneWord.slice(0, NAMES_TRIED), titles),
    falseRefusals('companies', some(companies), titles),
    falseRefusals(
      'names listed in an Indic script',
      [...people.slice(0, 5), ...oneWord.slice(0, 5)],
      titles,
      (name) => inIndicScript(name, dice),
    ),
    mistakenShapes(judgments),
  ];
}
