import { formatCitation, readAuthorities } from '#case-law';

// Both cases are invented.
export const [BOSE, IYER] = ['Tarun Bose v. State of Bihar', 'Meena Iyer v. Zenith Bank'];
export const [BOSE_SCC, IYER_SCC] = ['(2014) 8 SCC 273', '(2012) 10 SCC 303'];
export const [BOSE_ROW, IYER_ROW] = [`${BOSE}; ${BOSE_SCC}`, `${IYER}; ${IYER_SCC}`];

/** A text under the head of an official report. */
export const inReport = (text: string): string =>
  `[2025] 3 S.C.R. 41\nKiran Traders\nv.\nLata Rao\n(Civil Appeal No. 8 of 2025)\n5 May 2025\n[A. Rao and B. Das, JJ.]\n${text}`;

/** Each authority of a text on one line: its name, its citations, and what is unreadable after a "?". */
export const rows = (text: string): string[] =>
  readAuthorities(text).map(({ name, citations, unreadable }) =>
    [name, ...citations.map(formatCitation), ...unreadable.map((each) => `?${each.text}`)].join('; '),
  );
