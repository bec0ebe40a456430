import { readDayFrom } from './typed-day.js';

/** From `start`, up to and not including `end`. */
export interface Period {
  start: Date;
  end: Date;
}

const CLOCK =
  /(?:^|t|[ ,]+(?:at )?)(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d)(?:\.(?<fraction>\d+))?)?|(?= ?[ap]m)) ?(?<half>[ap]m)? ?(?<zone>z|utc|ist|[+-]\d\d:?\d\d)?$/;
const ZONES: Readonly<Record<string, string>> = { z: 'Z', utc: 'Z', ist: '+05:30' };

/**
 * The day, hour, minute or second that somebody has typed; undefined if it is none. It is in India unless
 * it names a zone, and a time with no day is today's.
 */
export function readPeriod(today: string, text: string): Period | undefined {
  if (text.length > 60) return undefined;
  const bare = text.normalize('NFKC').trim().toLowerCase();
  const clock = CLOCK.exec(bare);
  const date = bare.slice(0, clock?.index);
  const day = date.includes(':') ? undefined : readDayFrom(today, clock && !date ? 'today' : date);
  const { hour, minute, second, fraction, half, zone = 'ist' } = clock?.groups ?? {};
  if (!day || (half && Number(hour) > 12)) return undefined;

  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour ?? 0);
  const time = `${String(hours).padStart(2, '0')}:${minute ?? '00'}:${second ?? '00'}.${fraction ?? 0}`;
  const start = Date.parse(`${day}T${time}${ZONES[zone] ?? zone}`);
  const length = fraction ? 1 : second ? 1000 : minute ? 60_000 : hour ? 3_600_000 : 86_400_000;
  return Number.isNaN(start) ? undefined : { start: new Date(start), end: new Date(start + length) };
}
