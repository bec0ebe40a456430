import { isOutage } from './outage.js';

/** A group that has run for this long no longer keeps the next one waiting. */
const PATIENCE_MS = 50;
const MOST_MEMBERS = 64;

interface Member<Ask, Answer> {
  ask: Ask;
  resolve: (answer: Answer) => void;
  reject: (reason: unknown) => void;
}

/**
 * Runs work at once when there is no other. What arrives meanwhile waits, and then runs as one group, so
 * the busier a process is, the fewer round trips and commits each piece of work needs.
 */
export class Groups<Ask, Answer> {
  private readonly waiting: Member<Ask, Answer>[] = [];
  private busy = false;

  /** `runAll` does all of its work or none, and answers in order. */
  constructor(private readonly runAll: (asks: Ask[]) => Promise<Answer[]>) {}

  run(ask: Ask): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ ask, resolve, reject });
      if (!this.busy) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.waiting.length > 0) {
      const members = this.waiting.splice(0, MOST_MEMBERS);
      await new Promise<void>((next) => {
        const timer = setTimeout(next, PATIENCE_MS);
        void this.settle(members).then(() => {
          clearTimeout(timer);
          next();
        });
      });
    }
    this.busy = false;
  }

  /** When a group fails, its members run one by one, so that only the one at fault fails. */
  private async settle(members: Member<Ask, Answer>[]): Promise<void> {
    try {
      const answers = await this.runAll(members.map(({ ask }) => ask));
      members.forEach(({ resolve }, at) => resolve(answers[at] as Answer));
    } catch (error) {
      for (const member of members)
        if (members.length === 1 || isOutage(error)) member.reject(error);
        else void this.settle([member]);
    }
  }
}
