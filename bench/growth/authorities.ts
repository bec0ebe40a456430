import type { Suite } from '../figures.js';
import { newCases } from '../rig/authorities.js';
import { Rig } from '../rig/rig.js';
import { median, timed, timeEach } from '../rig/timing.js';
import { growth } from './growth.js';

const LONG_JUDGMENT_BYTES = 3_000_000;

/** An audit of 500 authorities against one of 50, and then one of very long judgments. */
export const benchAuthorities: Suite = ({ quick }) =>
  Rig.run(async (rig) => {
    const [few, many, long] = quick ? [10, 100, 4] : [50, 500, 30];
    const matter = await rig.addMatter();
    const audit = (count: number) => rig.audit(newCases(count), matter);
    await timeEach(2, () => audit(few));

    rig.resetPeaks();
    const small = median(await timeEach(3, () => audit(few)));
    const smallPeak = rig.peak(`${few} authorities`);
    const large = await timed(() => audit(many));
    const largePeak = rig.peak(`${many} authorities`);

    rig.vendor.setJudgmentBytes(LONG_JUDGMENT_BYTES);
    rig.resetPeaks();
    const name = `${long} judgments of 3 MB`;
    return [
      ...growth('An audit', [`${few} authorities`, small], [`${many} authorities`, large], many / few),
      smallPeak,
      largePeak,
      { name: `An audit, ${name}`, value: await timed(() => audit(long)), unit: 'ms' },
      rig.peak(name),
    ];
  });
