import type { FaultKind } from '#contracts';
import {
  digestOf,
  markOf,
  readMarks,
  type Checkpoint,
  type Mark,
  type SignedEvent,
} from '../checkpoints/checkpoint.js';
import type { Finding } from './faults.js';

/** Where an event was signed, or found. */
type Place = Pick<Finding, 'near' | 'firm_id' | 'stream' | 'checkpoint'>;

/** A stream's events in a range of `seq`: as they were signed, and as they are found now. */
interface Part extends Pick<Checkpoint, 'after_seq' | 'through_seq'> {
  signed: (Mark & { position: number; place: Place })[];
  found: (SignedEvent & { place: Place })[];
}

/** Bounds the memory of a check. With this many events held, their faults are named from what is known. */
const MOST_HELD = 100_000;

/**
 * Finds where events differ from those that were signed. A checkpoint may fall in the middle of a stream, and
 * sees only its own part of a swap or a loss. So a stream that differs is held, and judged with its later parts.
 */
export class Comparison {
  /** By firm and stream, and then by signature, since several kept files may have the same checkpoint. */
  private readonly differing = new Map<string, Map<string, Part>>();
  private held = 0;

  constructor(private readonly report: (finding: Finding) => void) {}

  /** `events` are those now in the checkpoint's range, in the order of `seq`. */
  add(checkpoint: Checkpoint, events: readonly SignedEvent[]): void {
    const { firm_id, number, after_seq, through_seq, signature } = checkpoint;
    let explained = digestOf(events) === checkpoint.digest;
    if (explained && this.differing.size === 0) return;
    for (const [stream, part] of partsOf(checkpoint, events)) {
      const key = `${firm_id} ${stream}`;
      const differs = firstDifference(part) !== undefined;
      if (!differs && !this.differing.has(key)) continue;
      this.differing.set(key, (this.differing.get(key) ?? new Map<string, Part>()).set(signature, part));
      this.held += part.signed.length + part.found.length;
      explained ||= differs;
    }
    const says = `signed other events than those now from seq ${after_seq + 1} to ${through_seq}`;
    if (!explained) this.report({ kind: 'edited', firm_id, checkpoint: number, near: after_seq, says });
    if (this.held > MOST_HELD) this.end();
  }

  end(): void {
    for (const held of this.differing.values()) {
      const parts = [...held.values()];
      // A mark has only the last byte of a `seq`, so an event moved to another checkpoint may show in a part alone.
      const whole = joined(parts).flatMap((part) => firstDifference(part) ?? []);
      const findings = whole.length > 0 ? whole : parts.flatMap((part) => firstDifference(part) ?? []);
      for (const finding of findings) this.report(finding);
    }
    this.differing.clear();
    this.held = 0;
  }
}

function partsOf(checkpoint: Checkpoint, events: readonly SignedEvent[]): Map<string, Part> {
  const { firm_id, number, after_seq, through_seq } = checkpoint;
  const parts = new Map<string, Part>();
  for (const [stream, near, first, marks] of checkpoint.streams) {
    const place = { firm_id, stream, checkpoint: number, near };
    const signed = readMarks(marks).map((mark, index) => ({ ...mark, position: first + index, place }));
    parts.set(stream, { after_seq, through_seq, signed, found: [] });
  }
  for (const event of events) {
    const { stream, seq } = event;
    const part = parts.get(stream) ?? { after_seq, through_seq, signed: [], found: [] };
    part.found.push({ ...event, place: { firm_id, stream, checkpoint: number, near: seq } });
    parts.set(stream, part);
  }
  return parts;
}

/** Parts overlap only where checkpoints were deleted and made again. Those are rival accounts, and stay apart. */
function joined(parts: readonly Part[]): Part[] {
  const wholes: Part[] = [];
  for (const part of parts.toSorted((a, b) => a.after_seq - b.after_seq)) {
    const whole = wholes.find(({ through_seq }) => through_seq <= part.after_seq);
    if (whole) {
      whole.through_seq = part.through_seq;
      whole.signed.push(...part.signed);
      whole.found.push(...part.found);
    } else wholes.push({ ...part, signed: [...part.signed], found: [...part.found] });
  }
  return wholes;
}

function firstDifference({ signed, found: unsorted }: Part): Finding | undefined {
  const found = unsorted.toSorted((a, b) => a.position - b.position);
  const signedIds = new Set(signed.map(({ id }) => id));
  const foundIds = new Set(found.map((event) => markOf(event).id));
  for (let index = 0; ; index++) {
    const [was, event] = [signed[index], found[index]];
    const either = was ?? event;
    if (!either) return undefined;
    const { position, place } = either;
    const now = event && markOf(event);
    const near = found[index - 1]?.seq ?? place.near;
    const at = (kind: FaultKind, says: string) => ({ ...place, kind, position, near, says });
    const differs = (kind: FaultKind, says: string) => ({
      ...at(kind, says),
      seq: event?.seq,
      event_id: event?.event_id,
    });

    if (!was) return differs('inserted', 'has been inserted');
    if (!now) {
      const later = signed.length - index - 1;
      return at('removed', `has been removed${later > 0 ? `, with the ${later} after it` : ''}`);
    }
    if (now.id !== was.id) {
      const [stranger, gone] = [!signedIds.has(now.id), !foundIds.has(was.id)];
      if (stranger)
        return gone ? differs('edited', 'has replaced another') : differs('inserted', 'has been inserted');
      return gone ? at('removed', 'has been removed') : differs('reordered', 'has been reordered');
    }
    if (event.position > position) return at('inserted', 'has been inserted, moving the rest along');
    if (event.position < position || now.seq !== was.seq) return differs('reordered', 'has been reordered');
    if (now.hash !== was.hash) return differs('edited', 'has been edited, and its hash with it');
  }
}
