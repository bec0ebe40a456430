import { Signer } from '../checkpoints/checkpoint.js';
import { Comparison } from './compare.js';
import { Faults } from './faults.js';

const FIRM = 'f';
const signer = new Signer('secret');
const event = (position, seq, stream = 'turn:a') => ({
  stream,
  position,
  seq,
  event_id: `${stream.at(-1)}${seq}`.padEnd(6, '-'),
  hash: `${seq}`.padEnd(4, '-'),
});
const TURN = [1, 2, 3, 4, 5, 6].map((position) => event(position, position * 100));
/** Nobody touches this stream, whose events lie between the turn's. */
const OTHER = TURN.map(({ position, seq }) => event(position, seq + 50, 'turn:b'));
const between = (turn, after, through) =>
  [...turn, ...OTHER].filter(({ seq }) => seq > after && seq <= through).sort((a, b) => a.seq - b.seq);

/** The checkpoints of the turn, for each of the 32 ways in which they can fall between its six events. */
const SIGNINGS = Array.from({ length: 32 }, (_, cuts) => {
  const checkpoints = [];
  for (const { seq } of [...TURN.filter((_, index) => cuts & (1 << index)), OTHER.at(-1)]) {
    const last = checkpoints.at(-1);
    checkpoints.push(signer.sign(FIRM, last, between(TURN, last?.through_seq ?? 0, seq)));
  }
  return checkpoints;
});

function faultsOf(turn, checkpoints) {
  const faults = new Faults();
  const comparison = new Comparison((finding) => faults.add(finding));
  for (const each of checkpoints) comparison.add(each, between(turn, each.after_seq, each.through_seq));
  comparison.end();
  return faults.list();
}
const named = (...given) => faultsOf(...given).map(({ kind, message }) => `${kind}: ${message}`);

const inOrder = (...events) =>
  events.map((each, index) => ({ ...(TURN[each - 1] ?? each), position: index + 1 }));
const only = (...positions) => TURN.filter(({ position }) => positions.includes(position));
const changed = (position, change) => TURN.with(position - 1, { ...TURN[position - 1], ...change });

describe('wherever the checkpoints fell', () => {
  it('an untouched log has no fault', () => {
    for (const checkpoints of SIGNINGS) expect(named(TURN, checkpoints)).toEqual([]);
  });

  // prettier-ignore
  it.each([
    ['a swap', inOrder(1, 2, 4, 3, 5, 6), 'reordered: Event 3 of turn a (seq 400, id a400--) has been reordered.'],
    ['a distant swap', inOrder(1, 5, 3, 4, 2, 6), 'reordered: Event 2 of turn a (seq 500, id a500--) has been reordered.'],
    ['a move that leaves a gap', changed(2, { position: 9 }), 'reordered: Event 2 of turn a (seq 300, id a300--) has been reordered.'],
    ['a change of seq', changed(2, { seq: 510 }), 'reordered: Event 2 of turn a (seq 510, id a200--) has been reordered.'],
    ['a lost turn', [], 'removed: Event 1 of turn a has been removed, with the 5 after it.'],
    ['a lost tail', only(1, 2, 3), 'removed: Event 4 of turn a has been removed, with the 2 after it.'],
    ['a lost middle', only(1, 2, 5, 6), 'removed: Event 3 of turn a has been removed.'],
    ['a closed gap', inOrder(1, 2, 4, 5, 6), 'removed: Event 3 of turn a has been removed.'],
    ['a new event', inOrder(1, 2, event(0, 900), 3, 4, 5, 6), 'inserted: Event 3 of turn a has been inserted, moving the rest along.'],
    ['a backdated event', inOrder(1, 2, event(0, 510), 3, 4, 5, 6), 'inserted: Event 3 of turn a (seq 510, id a510--) has been inserted.'],
    ['a backdated ending', [...TURN, event(7, 110)], 'inserted: Event 7 of turn a (seq 110, id a110--) has been inserted.'],
    ['a replacement', inOrder(1, 2, event(0, 510), 4, 5, 6), 'edited: Event 3 of turn a (seq 510, id a510--) has replaced another.'],
    ['a new hash', changed(3, { hash: 'ffff' }), 'edited: Event 3 of turn a (seq 300, id a300--) has been edited, and its hash with it.'],
  ])('%s is named alike', (_, turn, fault) => {
    for (const checkpoints of SIGNINGS) {
      expect(named(turn, checkpoints)).toEqual([fault]);
      // Two kept files give each checkpoint twice.
      expect(named(turn, [...checkpoints, ...checkpoints])).toEqual([fault]);
    }
  });

  it('a swap is named alike when the earlier checkpoints come later, from a kept file', () => {
    const swapped = inOrder(1, 2, 4, 3, 5, 6);
    for (const checkpoints of SIGNINGS)
      expect(faultsOf(swapped, checkpoints.toReversed())).toMatchObject([{ kind: 'reordered', position: 3 }]);
  });

  it('a change that the marks cannot show is still a fault', () => {
    for (const checkpoints of SIGNINGS)
      expect(faultsOf(changed(2, { seq: 200 + 256 }), checkpoints)).not.toEqual([]);
  });

  it('a checkpoint made again after the tampering hides nothing', () => {
    const turn = inOrder(1, 2, 4, 5, 6);
    const again = signer.sign(FIRM, undefined, between(turn, 0, Infinity));
    for (const checkpoints of SIGNINGS)
      expect(faultsOf(turn, [...checkpoints, again])).toMatchObject([{ kind: 'removed', position: 3 }]);
  });
});

it('a fault names the checkpoint that signed the event', () => {
  expect(faultsOf(only(1, 2, 3), SIGNINGS.at(-1))).toMatchObject([{ position: 4, checkpoint: 4 }]);
});
