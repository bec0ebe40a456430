// Transpiles what changed into dist/. Types are checked by `npm run typecheck`, not here.
import { transformFile } from '@swc/core';
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const root = join(import.meta.dirname, '..');
const modified = (path) =>
  stat(path).then(
    (file) => file.mtimeMs,
    () => 0,
  );

for (const folder of ['apps', 'libs', 'migrations', 'eval', 'test']) {
  const files = await readdir(join(root, folder), { recursive: true }).catch(() => []);
  await Promise.all(
    files
      .filter((file) => file.endsWith('.ts') && !/\.(spec|d)\.ts$/.test(file))
      .map(async (file) => {
        const source = join(root, folder, file);
        const target = join(root, 'dist', folder, file.replace(/\.ts$/, '.js'));
        if ((await modified(target)) > (await modified(source))) return;
        const { code } = await transformFile(source, { configFile: join(root, '.swcrc') });
        await mkdir(dirname(target), { recursive: true });
        await writeFile(target, code);
      }),
  );
}
