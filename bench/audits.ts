import assert from 'node:assert/strict';
import type { Suite } from './figures.js';
import { newCases } from './rig/authorities.js';
import { Rig } from './rig/rig.js';
import { median, timed, timeEach } from './rig/timing.js';

const AUTHORITIES = 20;
const VENDOR_MS = 1000;

/** Whether an audit's lookups really run side by side, and what the cache saves. */
export const benchAudits: Suite = ({ quick }) =>
  Rig.run(async (rig) => {
    const matter = await rig.addMatter();
    await timeEach(3, () => rig.audit(newCases(AUTHORITIES), matter));
    rig.vendor.latencyMs = VENDOR_MS;

    const [singles, wholes, cached]: [number[], number[], number[]] = [[], [], []];
    for (let round = 0; round < (quick ? 1 : 3); round++) {
      const cases = newCases(AUTHORITIES);
      singles.push(await timed(() => rig.audit(newCases(1), matter)));
      wholes.push(await timed(() => rig.audit(cases, matter)));
      rig.vendor.reset();
      cached.push(...(await timeEach(3, () => rig.audit(cases, matter))));
      assert.equal(rig.vendor.requests.length, 0, 'A cached audit called the vendor.');
    }
    // Each authority needs the same two calls, so any one of them is the slowest.
    const [single, whole] = [median(singles), median(wholes)];
    return [
      { name: 'One authority, with a vendor that takes 1 s a call', value: single, unit: 'ms' },
      { name: `${AUTHORITIES} authorities`, value: whole, unit: 'ms' },
      { name: `${AUTHORITIES} authorities over one`, value: whole / single, unit: '×', at_most: 1.25 },
      { name: `${AUTHORITIES} authorities, cached`, value: median(cached), unit: 'ms', at_most: 300 },
    ];
  });
