import { Injectable } from '@nestjs/common';
import { Settings } from '#platform/service';
import { openTurns } from '../../platform/index.js';

/** One firm's share of the characters in open turns, so that its long messages leave room for other firms. */
const FIRM_SHARE = 0.5;
const NOTHING_OPEN = { turns: 0, chars: 0 };

/** Bounds the turns that this copy of the broker accepts, in all and for each firm. */
@Injectable()
export class Capacity {
  private readonly all = { ...NOTHING_OPEN };
  private readonly byFirm = new Map<string, typeof NOTHING_OPEN>();

  constructor(private readonly settings: Settings) {}

  /** Takes a place, if there is one, and gives the function that frees it. */
  claim(firmId: string, chars: number): (() => void) | undefined {
    const firm = this.byFirm.get(firmId) ?? NOTHING_OPEN;
    const mostChars = this.settings.get('VANI_MAX_OPEN_CHARS');
    const fits = (held: number, most: number) => held === 0 || held + chars <= most;
    const hasRoom =
      this.all.turns < this.settings.get('VANI_MAX_OPEN_TURNS') &&
      firm.turns < this.settings.get('VANI_MAX_FIRM_TURNS') &&
      fits(this.all.chars, mostChars) &&
      fits(firm.chars, mostChars * FIRM_SHARE);
    return hasRoom ? this.take(firmId, chars) : undefined;
  }

  /** The same, with no limit, for a turn that is taken over from another broker. */
  take(firmId: string, chars: number): () => void {
    this.count(firmId, 1, chars);
    return () => this.count(firmId, -1, -chars);
  }

  private count(firmId: string, turns: number, chars: number): void {
    const firm = this.byFirm.get(firmId) ?? NOTHING_OPEN;
    const left = { turns: firm.turns + turns, chars: firm.chars + chars };
    if (left.turns > 0) this.byFirm.set(firmId, left);
    else this.byFirm.delete(firmId);
    this.all.turns += turns;
    this.all.chars += chars;
    openTurns.set(this.all.turns);
  }
}
