import { afterEach, expect, test, vi } from 'vitest';
import { localSurroundings } from './session.js';

afterEach(() => vi.unstubAllEnvs());

test("a deployment's operator is not given a local stack on the deployment's database", () => {
  vi.stubEnv('VANI_URL', 'http://127.0.0.1:1');
  expect(() => localSurroundings('Do this.')).toThrow(/^VANI_URL is set.* Do this\.$/);
});
