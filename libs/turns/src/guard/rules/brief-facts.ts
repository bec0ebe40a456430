import type { BriefContext } from '#contracts';
import { textOf } from '../lexicon.js';
import { ASKS_ABOUT, ASKS_FOR_CHANGE } from '../phrases/changes.js';
import { wordsOf, type Word } from '../words.js';
import { changeTerms, topicsIn } from './change-terms.js';

const topicsOf = (texts: string[]) => new Set(texts.flatMap((text) => topicsIn(changeTerms(wordsOf(text)))));

/** What the log says of the Brief, against which a sentence about it is held. Topics are word stems. */
export class BriefFacts {
  readonly version: number;
  /** Counsel's message asks for a change, and no change can have been made since. */
  readonly changeAsked: boolean;
  readonly briefNamed: boolean;
  readonly askedEarlier: boolean;
  /** Counsel asks what happened, and every request has been approved. */
  private readonly allMade: boolean;
  private topics?: Record<'current' | 'approved' | 'unmade', Set<string>>;

  constructor(
    private readonly brief: BriefContext | undefined,
    private readonly asked: Word[],
  ) {
    const message = textOf(asked);
    const requests = brief?.requests ?? [];
    this.version = brief?.frame_version ?? 0;
    this.changeAsked = ASKS_FOR_CHANGE.some((way) => way.test(message));
    this.briefNamed = /\b(?:brief|vega|chronology|i approve)\b|ब्रीफ/.test(message);
    this.askedEarlier = requests.length > 0 && !this.changeAsked;
    this.allMade = ASKS_ABOUT.test(message) && requests.every(isApproved);
  }

  /** Whether a change about these topics has been approved. */
  bearsOut(topics: string[]): boolean {
    if (this.version === 0 || this.changeAsked) return false;
    if (topics.length === 0) return this.allMade;
    const { current, approved, unmade } = this.read();
    if (topics.some((topic) => unmade.has(topic) && !approved.has(topic))) return false;
    return mostly(topics, (topic) => current.has(topic) || approved.has(topic));
  }

  /** Whether the Brief can be said to hold these topics. A paraphrase passes, unless it is said to be new. */
  holds(topics: string[], saidToBeNew: boolean): boolean {
    if (saidToBeNew && this.changeAsked) return false;
    const { current, unmade } = this.read();
    const held = topics.filter((topic) => current.has(topic)).length;
    const onlyAskedFor = topics.filter((topic) => unmade.has(topic) && !current.has(topic)).length;
    return onlyAskedFor === 0 && (!saidToBeNew || held * 2 >= topics.length);
  }

  lacks(topics: string[]): boolean {
    return this.version > 0 && !mostly(topics, (topic) => this.read().current.has(topic));
  }

  private read(): NonNullable<BriefFacts['topics']> {
    const { sections = {}, requests = [] } = this.brief ?? {};
    const instructions = (approved: boolean) =>
      requests.filter((request) => isApproved(request) === approved).map((request) => request.instruction);
    return (this.topics ??= {
      current: topicsOf(Object.values(sections).flatMap((items) => items.map((item) => item.text))),
      approved: topicsOf(instructions(true)),
      unmade: new Set([
        ...topicsOf(instructions(false)),
        ...(this.changeAsked ? topicsIn(changeTerms(this.asked)) : []),
      ]),
    });
  }
}

function isApproved({ status }: BriefContext['requests'][number]): boolean {
  return status.toLowerCase() === 'approved';
}

function mostly(topics: string[], test: (topic: string) => boolean): boolean {
  return topics.filter(test).length * 2 >= topics.length;
}
