import { randomUUID } from 'node:crypto';
import type { Suite } from '../figures.js';
import { Rig } from '../rig/rig.js';
import { median, timed, timeEach } from '../rig/timing.js';
import { growth } from './growth.js';

const SAMPLES = 20;

/** A turn should cost no more after 200 others in its conversation than after 20. */
export const benchConversation: Suite = ({ quick }) =>
  Rig.run(async (rig) => {
    const [few, many] = quick ? [8, 24] : [20, 200];
    const matter_id = await rig.addMatter();
    const conversationOf = async (turns: number) => {
      const conversation_id = randomUUID();
      const turn = () => rig.turn({ matter_id, conversation_id });
      await timeEach(turns, turn);
      return { turn, peak: rig.peak(`${turns} turns`), times: [] as number[] };
    };
    rig.resetPeaks();
    const [short, long] = [await conversationOf(few), await conversationOf(many)];
    for (let sample = 0; sample < SAMPLES; sample++)
      for (const { turn, times } of [short, long]) times.push(await timed(turn));
    return [
      ...growth('A turn', [`after ${few}`, median(short.times)], [`after ${many}`, median(long.times)], 1),
      short.peak,
      long.peak,
    ];
  });
