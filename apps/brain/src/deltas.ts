import { TurnDelta, TurnReset } from '#contracts';
import type { Screen, Stream } from '#turns';

export type Publish = (event: TurnDelta | TurnReset) => void;

/** Numbers a leg's deltas, and joins the pieces that arrive together into one message. */
export class Deltas implements Screen {
  private seq = 0;
  private waiting?: { stream: Stream; text: string };

  constructor(
    private readonly turn_id: string,
    private readonly leg: number,
    private readonly publish: Publish,
  ) {}

  show(stream: Stream, text: string): void {
    if (this.waiting?.stream === stream) this.waiting.text += text;
    else {
      this.flush();
      this.waiting = { stream, text };
      setImmediate(() => this.flush());
    }
  }

  reset(): void {
    this.flush();
    this.publish({ v: 1, type: TurnReset.type, turn_id: this.turn_id });
  }

  flush(): void {
    const { turn_id, leg, waiting } = this;
    this.waiting = undefined;
    if (waiting) this.publish({ v: 1, type: TurnDelta.type, turn_id, ...waiting, leg, seq: this.seq++ });
  }
}
