import { TOOLS, type Rejection } from '#contracts';
import { cut } from '../markdown.js';
import { phaseOf } from '../phases.js';
import { gapsIn, usableResult } from '../results.js';
import { resultsOf, type StartedTurn } from '../state.js';
import { REACH } from './clauses.js';
import { BriefFacts } from './rules/brief-facts.js';
import { CHANGE_CUES, claimedChangeIn } from './rules/claimed-change.js';
import { discloses, glossIn, type Gaps } from './rules/undisclosed.js';
import { unsourcedIn } from './rules/unsourced.js';
import { VERDICT_CUES, verdictIn } from './rules/verdict.js';
import { sentencesOf } from './sentences.js';
import { wordsOf, type Word } from './words.js';

/** A sentence with none of these words breaks neither of the rules that apply while an answer streams. */
export const CUES: ReadonlySet<string> = new Set([...VERDICT_CUES, ...CHANGE_CUES]);

const REASONS = {
  VERDICT: (phrase: string) =>
    `"${phrase}" passes a verdict on an authority. Say only what the source holds or lacks, or that it was not looked up.`,
  CLAIMED_CHANGE: (phrase: string) =>
    `"${phrase}" claims something that has not happened. You can change nothing. If counsel wants the Brief changed, call request_frame_update when it is offered; otherwise describe only the Brief's current text.`,
  UNDISCLOSED: (phrase: string) =>
    `"${phrase}" glosses over a lookup that missed or could not run. Say which it was, and that this shows nothing either way.`,
  UNSOURCED: (phrase: string) =>
    `"${phrase}" is in no result and not in counsel's text. Leave it out, or look it up first.`,
} as const;

const SILENT: Rejection = {
  rule: 'UNDISCLOSED',
  reason: 'A result or a row is UNAVAILABLE. Say plainly that it could not be checked, and why.',
};
const CALL_REQUIRED: Rejection = {
  rule: 'CALL_REQUIRED',
  reason: 'Call one of the record tools for the resolved document.',
};

/** What counsel wants is at one end of a long paste or the other. */
const END_OF_A_MESSAGE = 400;

/** The rules, as they apply to a turn's next leg. */
export class Guard {
  /** Whether answer text waits for the whole draft to pass, and whether thinking does. */
  readonly holds: { answer: boolean; thinking: boolean };
  private readonly gaps: Gaps;
  private readonly lookedUpCaseLaw: boolean;
  private message?: { words: Word[]; facts: BriefFacts };

  constructor(private readonly state: StartedTurn) {
    const results = resultsOf(state);
    const gaps = results.map(({ tool, result }) => gapsIn({ tool, result: usableResult(tool, result) }));
    this.gaps = {
      unavailable: gaps.some((each) => each.unavailable),
      missed: gaps.some((each) => each.missed),
    };
    this.lookedUpCaseLaw = results.some(({ tool }) => TOOLS[tool].family === 'case_law');
    this.holds = {
      answer: results.length > 0,
      thinking: this.gaps.unavailable || phaseOf(state) === 'record',
    };
  }

  /** Why a whole draft may not be shown, if it may not. */
  judge(prose: string): Rejection | undefined {
    if (phaseOf(this.state) === 'record') return CALL_REQUIRED;
    const sentences = sentencesOf(prose);
    for (const [at, sentence] of sentences.entries()) {
      const rejection = this.judgeSentence(sentence, sentences.slice(Math.max(0, at - 2), at));
      if (rejection) return rejection;
    }
    if (this.gaps.unavailable && !sentences.some(discloses)) return SILENT;
    return this.holds.answer ? rejected('UNSOURCED', unsourcedIn(this.state, prose)) : undefined;
  }

  /** `previous` is the two sentences before it, which a pronoun may point to. */
  judgeSentence(sentence: Word[], previous: Word[][]): Rejection | undefined {
    const cued = (cues: Set<string>) => sentence.some((word) => cues.has(word.text));
    const { lookedUpCaseLaw, gaps } = this;
    const earlier = previous.map(endOf);
    const asked = () => endOf(this.read().words);
    return (
      rejected('VERDICT', cued(VERDICT_CUES) && verdictIn(sentence, earlier, asked(), lookedUpCaseLaw)) ??
      rejected(
        'CLAIMED_CHANGE',
        cued(CHANGE_CUES) && claimedChangeIn(sentence, [asked(), ...earlier], this.read().facts),
      ) ??
      rejected('UNDISCLOSED', (gaps.unavailable || gaps.missed) && glossIn(sentence, gaps))
    );
  }

  private read(): NonNullable<Guard['message']> {
    if (this.message) return this.message;
    const { text, start } = this.state;
    const long = text.length > 2 * END_OF_A_MESSAGE;
    const words = wordsOf(
      long ? `${text.slice(0, END_OF_A_MESSAGE)} ${text.slice(-END_OF_A_MESSAGE)}` : text,
    );
    return (this.message = { words, facts: new BriefFacts(start.content.brief, words) });
  }
}

/** Why a whole draft may not be shown, if it may not. */
export function judgeProse(state: StartedTurn, prose: string): Rejection | undefined {
  return new Guard(state).judge(prose);
}

/** With a stop after it, so that its last words do not run on into the next sentence. */
function endOf(words: Word[]): Word[] {
  return [...words.slice(-REACH), { text: ';', capital: false }];
}

function rejected(rule: keyof typeof REASONS, phrase: string | false | undefined): Rejection | undefined {
  return phrase ? { rule, reason: REASONS[rule](cut(phrase, 200)) } : undefined;
}
