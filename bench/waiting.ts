import { setTimeout as sleep } from 'node:timers/promises';
import type { Suite } from './figures.js';
import { Rig } from './rig/rig.js';
import { median, timed, timeEach } from './rig/timing.js';

const BROKERS_CONNECTIONS = `
  select count(*) filter (where state <> 'idle') as busy from pg_stat_activity where usename = $1`;
/** A firm has only so many calls with a vendor at once, so most turns wait with just their first leg done. */
const LOOKING_UP = `select count(*) from events where type = 'leg.completed'`;
const PATIENT = { VANI_VENDOR_TIMEOUT_MS: '600000' };

/** A thousand turns, each stopped at or before its vendor call, and then let go. */
export const benchWaiting: Suite = ({ quick }) =>
  Rig.run(async (rig) => {
    const { stack, vendor } = rig;
    const turns = quick ? 100 : 1000;
    const matter_id = await rig.addMatter();
    const broker = new URL(stack.brokerDatabaseUrl).username;

    rig.resetPeaks();
    const release = vendor.hold();
    const all = timeEach(turns, () => rig.turn({ matter_id }), turns);
    while ((await stack.query<{ count: number }>(LOOKING_UP))[0]?.count !== turns)
      await Promise.race([all, sleep(250)]);

    // The median, since the broker's heartbeat takes a connection for a moment each second.
    const held = [];
    for (let sample = 0; sample < 15; sample++, await sleep(70))
      held.push((await stack.query<{ busy: number }>(BROKERS_CONNECTIONS, [broker]))[0]?.busy ?? NaN);
    release();
    const name = `${turns.toLocaleString('en')} waiting turns`;
    return [
      { name: `${name}: database connections held`, value: median(held), unit: '', at_most: 0 },
      { name: `${name}: all answered, once let go`, value: await timed(() => all), unit: 'ms' },
      rig.peak(name),
    ];
  }, PATIENT);
