import type { BearingPassage, LaterTreatment } from '#contracts';
import { bind, type Binding } from '../binding/bind.js';
import { describesBench } from '../binding/coram.js';
import { Evidence } from '../binding/evidence.js';
import type { PlannedLookup } from '../binding/next-steps.js';
import { Question } from '../binding/question.js';
import { needsText } from '#case-law';
import type { Claim } from './join-to-text.js';
import type { MatterChecks } from './matter-copies.js';
import type { Obstacle } from './screen-and-plan.js';
import type { Sighted } from './sighted.js';

/** One authority's lookup, however far it got. An empty plan means that the vendor was never asked. */
export interface Lookup extends Claim, PlannedLookup {
  evidence: Evidence;
  obstacle?: Obstacle;
  matterChecks?: MatterChecks;
  sighted?: Sighted[];
  treatment?: LaterTreatment;
  citedFor?: string;
  nearestPassage?: BearingPassage;
  /** Why the open index did not give the judgment's text. */
  fetchFailure?: string;
}

export const bindingOf = ({ question, evidence }: Lookup): Binding =>
  bind(question, [...evidence.copies.values()]);

export function openLookup(claim: Claim): Lookup {
  const { authority } = claim;
  return {
    ...claim,
    question: new Question(authority, claim.widerNames),
    plan: [],
    needsText: needsText(authority),
    needsBench: describesBench(authority),
    evidence: new Evidence(),
  };
}
