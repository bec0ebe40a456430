import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FOLDERS = ['.', 'docs', 'libs/local-index/data', 'libs/scrub/tables', 'libs/statutes/tables'];
const PAGES = FOLDERS.flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : [])),
);

const proseOf = (page: string): string => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

/** As GitHub makes them. */
const anchorsOf = (page: string): string[] =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function brokenLinks(page: string, prose: string): string[] {
  return [...prose.matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : link.slice(2, -1);
  });
}

it.each(PAGES)('every link in %s leads to a file, and to its heading', (page) => {
  expect(brokenLinks(page, proseOf(page))).toEqual([]);
});

it('a link to a missing file or heading is found', () => {
  const prose = '[a](gone.md), [b](docs/architecture.md#gone), [c](#gone), [d](docs/architecture.md#a-job)';
  expect(brokenLinks('README.md', prose)).toEqual(['gone.md', 'docs/architecture.md#gone', '#gone']);
});
