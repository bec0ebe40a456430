import swc from 'unplugin-swc';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: false,
  plugins: [swc.vite({ tsconfigFile: false, swcrc: true, configFile: '.swcrc' })],
  ssr: { resolve: { conditions: ['vani-source'] } },
  test: {
    include: ['{apps,libs,test,eval}/**/*.spec.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
