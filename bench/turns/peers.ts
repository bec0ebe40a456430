import assert from 'node:assert/strict';
import type { Figure, Suite } from '../figures.js';
import { cpuMs } from '../rig/processes.js';
import { Rig } from '../rig/rig.js';
import { median, sum, timed, timeEach } from '../rig/timing.js';
import { installPeers, Peer } from './peer.js';

const LANES = 32;
/** A machine's speed can change by half within seconds, so each contender runs briefly and often. */
const PLAN = { warmUp: 2000, rounds: 3, together: { runs: 2, turns: 320 }, alone: { runs: 9, turns: 10 } };
const QUICK_PLAN = {
  warmUp: 96,
  rounds: 1,
  together: { runs: 1, turns: 128 },
  alone: { runs: 2, turns: 10 },
};

/** One system under test, and what has been measured of it. */
class Contender {
  readonly alone: number[] = [];
  readonly rates: number[] = [];
  readonly cpu = new Map<string, number[]>();

  constructor(
    readonly name: string,
    readonly turn: (lane: number) => Promise<void>,
    private readonly pids: Record<string, number[]>,
  ) {}

  async runAlone(turns: number): Promise<void> {
    this.alone.push(...(await timeEach(turns, this.turn)));
  }

  async runTogether(turns: number): Promise<void> {
    const before = Object.entries(this.pids).map(
      ([name, pids]) => [name, pids, sum(pids.map(cpuMs))] as const,
    );
    this.rates.push((turns * 1000) / (await timed(() => timeEach(turns, this.turn, LANES))));
    for (const [name, pids, used] of before)
      this.cpu.set(name, [...(this.cpu.get(name) ?? []), (sum(pids.map(cpuMs)) - used) / turns]);
  }

  figures(): Figure[] {
    const { name } = this;
    return [
      { name: `${name}: one turn at a time, p50`, value: median(this.alone), unit: 'ms' },
      { name: `${name}: ${LANES} at once`, value: median(this.rates), unit: 'turns/s' },
      ...[...this.cpu].map(([part, each]) => ({
        name: `${name}: CPU a turn in ${part}`,
        value: median(each),
        unit: 'ms',
      })),
    ];
  }
}

/** The same turn of two legs and one vendor call, on Vani, LangGraph.js and DBOS. */
export const benchPeers: Suite = ({ quick }) => {
  installPeers();
  return Rig.run(async (rig) => {
    const vani = await vaniOn(rig);
    const started: Peer[] = [];
    const peer = async (name: string) => {
      const running = await Peer.start(name.toLowerCase(), rig);
      started.push(running);
      const pids = { 'its process': [running.pid], Postgres: rig.stack.pids('postgres') };
      return new Contender(name, () => running.turn(), pids);
    };
    try {
      const [langGraph, dbos] = [await peer('LangGraph'), await peer('DBOS')];
      await race(rig, [vani, langGraph, dbos], quick ? QUICK_PLAN : PLAN);
      return [
        ...[vani, langGraph, dbos].flatMap((each) => each.figures()),
        { ...throughputOver(vani, langGraph), at_least: 2 },
        { ...latencyOver(vani, langGraph), at_most: 0.8 },
        throughputOver(vani, dbos),
        latencyOver(vani, dbos),
      ];
    } finally {
      for (const each of started) each.stop();
    }
  });
};

async function vaniOn(rig: Rig): Promise<Contender> {
  const { stack } = rig;
  const matters = await Promise.all(Array.from({ length: LANES }, () => rig.addMatter()));
  const vani = new Contender('Vani', (lane) => rig.turn({ matter_id: matters[lane] }), {
    broker: stack.pids('broker'),
    brain: stack.pids('brain'),
    egress: stack.pids('egress'),
    NATS: stack.pids('nats'),
    Postgres: stack.pids('postgres'),
  });
  // The peers copy this turn's prompt.
  await vani.turn(0);
  return vani;
}

/** Each run starts with another contender, so that noise and leftover work fall on all alike. */
async function race({ vendor }: Rig, contenders: Contender[], plan: typeof PLAN): Promise<void> {
  let first = 0;
  const inTurn = async (kind: 'together' | 'alone', lanes: number) => {
    const { runs, turns } = plan[kind];
    for (let run = 0; run < runs; run++, first = (first + 1) % contenders.length)
      for (const each of [...contenders.slice(first), ...contenders.slice(0, first)]) {
        // A pool closes the connections that have been idle while the others ran, and caches go cold.
        await timeEach(lanes, each.turn, lanes);
        vendor.reset();
        await (kind === 'alone' ? each.runAlone(turns) : each.runTogether(turns));
        assert.equal(vendor.requests.length, turns, `${each.name}'s vendor calls`);
      }
  };
  for (const each of contenders) await timeEach(plan.warmUp, each.turn, LANES);
  for (let round = 0; round < plan.rounds; round++) {
    await inTurn('together', LANES);
    await inTurn('alone', 1);
  }
}

function throughputOver(ours: Contender, theirs: Contender): Figure {
  const value = median(ours.rates) / median(theirs.rates);
  return { name: `${ours.name}'s throughput over ${theirs.name}'s`, value, unit: '×' };
}

function latencyOver(ours: Contender, theirs: Contender): Figure {
  const value = median(ours.alone) / median(theirs.alone);
  return { name: `${ours.name}'s p50 over ${theirs.name}'s`, value, unit: '×' };
}
