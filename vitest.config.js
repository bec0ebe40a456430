import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import swc from 'unplugin-swc';
import { defineConfig } from 'vitest/config';

const { jsc } = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'));
/** `npm run test:browser` runs these. */
const BROWSER = 'test/browser/*.spec.ts';

export default defineConfig(({ mode }) => ({
  oxc: false,
  plugins: [swc.vite({ tsconfigFile: false, swcrc: false, include: /\.tsx?$/, jsc })],
  ssr: { resolve: { conditions: ['vani-source'] } },
  test: {
    include: [mode === 'browser' ? BROWSER : '{api,apps,libs,test,eval}/**/*.spec.ts'],
    exclude: mode === 'browser' ? [] : [BROWSER],
    // A spec spends much of its time waiting for its stack, so no core is held back.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // Loading the libraries again for each file would take a fifth of the run.
    isolate: false,
    unstubEnvs: true,
    restoreMocks: true,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
}));
