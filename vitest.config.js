import { readFileSync } from 'node:fs';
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
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
}));
