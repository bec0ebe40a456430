import { execFileSync } from 'node:child_process';
import { RUNNING_FLAGS } from '#platform/node-flags';
import { SPARING_FLAGS } from './compile-sparingly.js';

it('a pattern that has already run still finds every match once the flags are set', () => {
  const program = `
    const pattern = /a[bc]/g;
    pattern.test('ab');
    for (const flag of ${JSON.stringify([...RUNNING_FLAGS, ...SPARING_FLAGS])}) v8.setFlagsFromString(flag);
    ['-', '', () => '+'].map((by) => 'ab,ac,ab'.replace(pattern, by)).join(' ')`;
  expect(execFileSync(process.execPath, ['--print', program], { encoding: 'utf8' })).toBe('-,-,- ,, +,+,+\n');
});
