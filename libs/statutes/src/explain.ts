import type { ProvisionName, ProvisionWithSubject, StatuteEntry } from '#contracts';
import { provisionsAskedFor } from './findings/audit-provisions.js';
import { findProvision } from './tables/index.js';

function withSubject({ act, section }: ProvisionName): ProvisionWithSubject[] {
  const subject = findProvision(act, section)?.subject;
  return subject ? [{ act, section, subject }] : [];
}

/** What the tables say of each provision in a question such as "438 crpc". */
export function explainProvisions(question: string): StatuteEntry[] {
  return provisionsAskedFor(question).map((facts) => ({
    ...facts,
    related: facts.counterparts.flatMap(withSubject),
  }));
}
