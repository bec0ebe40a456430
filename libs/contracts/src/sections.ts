export const SECTIONS = [
  'summary',
  'issues',
  'facts',
  'chronology',
  'authorities',
  'relief',
  'strategy',
] as const;
export type Section = (typeof SECTIONS)[number];
