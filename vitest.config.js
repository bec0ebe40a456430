import { readFileSync } from 'node:fs';
import swc from 'unplugin-swc';
import { defineConfig } from 'vitest/config';

const { jsc } = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'));

export default defineConfig({
  oxc: false,
  plugins: [swc.vite({ tsconfigFile: false, swcrc: false, include: /\.tsx?$/, jsc })],
  ssr: { resolve: { conditions: ['vani-source'] } },
  test: {
    include: ['{api,apps,libs,test,eval}/**/*.spec.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
