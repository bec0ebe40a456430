import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const FOLDERS = ['api', 'apps', 'libs', 'migrations', 'eval', 'bench', 'deploy', 'test'];
const BUNDLED = join('apps', 'console');
const isSource = (file) => file.endsWith('.ts') && !/\.(spec|d)\.ts$/.test(file);

/** Brings dist/ into step with the source. Types are checked by `npm run typecheck`, not here. */
export async function transpile(root) {
  const configFile = join(root, '.swcrc');
  const record = join(root, 'dist', 'built-from.json');
  const outputOf = (source) => join(root, 'dist', source.replace(/\.ts$/, '.js'));

  const config = stampOf(configFile);
  const sources = FOLDERS.filter((folder) => existsSync(join(root, folder))).flatMap((folder) =>
    sourcesIn(root, folder),
  );
  const now = Object.fromEntries(
    sources.map((source) => [source, `${stampOf(join(root, source))} ${config}`]),
  );
  const before = existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')) : {};
  const stale = sources.filter((source) => before[source] !== now[source] || !existsSync(outputOf(source)));
  const gone = Object.keys(before).filter((source) => !(source in now));
  if (stale.length + gone.length === 0) return;

  // A migration that has been removed or renamed must not run from an old output.
  for (const source of gone) rmSync(outputOf(source), { force: true });
  const { transformFile } = await import('@swc/core');
  await Promise.all(
    stale.map(async (source) => {
      const { code } = await transformFile(join(root, source), { configFile });
      writeWhole(outputOf(source), code);
    }),
  );
  writeWhole(record, JSON.stringify(now));
}

function sourcesIn(root, folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory())
      return entry.name === 'node_modules' || path === BUNDLED ? [] : sourcesIn(root, path);
    return isSource(path) ? [path] : [];
  });
}

/** Another command may be reading the file, or building it too. */
export function writeWhole(path, text) {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, path);
}

/** Compared for equality, since a checkout or a copy can make a file older as well as newer. */
export function stampOf(path) {
  const { mtimeMs, size } = statSync(path);
  return `${mtimeMs} ${size}`;
}
