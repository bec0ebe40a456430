import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { SERVICES } from '#contracts/subjects';
import { SETTING_GROUPS, SETTINGS } from './known-settings.js';

const PAGE = new URL('../../../../docs/settings.md', import.meta.url).pathname;

const OPENING = `# Settings

<!-- Made from libs/platform/src/service/known-settings.ts by \`npm run docs:settings\`. -->

Settings come from the environment, and then from \`.env\` in the working folder. Any can be given as \`NAME_FILE\`, the path of a file that holds the value. A blank value counts as unset, and \`vani doctor\` checks them all.

The broker reads a setting unless other readers follow its name. "A copy" means that a limit applies to each running copy of the service.`;

function readersOf(services) {
  if (services.length === SERVICES.length) return 'every service';
  return services.join(', ') || 'the command';
}

function row([name, { fallback, services, secret, about }]) {
  const readers = readersOf(services);
  const cells = [
    readers === 'broker' ? `\`${name}\`` : `\`${name}\` (${readers})`,
    fallback ? `\`${fallback}\`` : '',
    secret ? `${about} Secret.` : about,
  ];
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

const section = ([title, table]) =>
  [`## ${title}\n`, '| Name | Default | Meaning |', '|-|-|-|', ...Object.entries(table).map(row)].join('\n');

it('docs/settings.md is up to date; `npm run docs:settings` refreshes it', async () => {
  const page = [OPENING, ...Object.entries(SETTING_GROUPS).map(section)].join('\n\n');
  const formatted = await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE });
  if (process.env.WRITE_DOCS) writeFileSync(PAGE, formatted);
  expect(readFileSync(PAGE, 'utf8')).toBe(formatted);
});

it('every setting is in exactly one group', () => {
  expect(Object.values(SETTING_GROUPS).flatMap(Object.keys).sort()).toEqual(Object.keys(SETTINGS).sort());
});
