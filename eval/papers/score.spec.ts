import { type Label, type Row, scorePaper } from './score.js';

// Both cases are invented.
const ASHA: Label = {
  name: 'M/s. Asha Mills & Anr. vs. State of Goa',
  citations: ['(2001) 2 SCC 30', '[2001] Suppl. 1 SCR 5'],
};
const BINA: Label = { name: 'Bina Rao v. Dev Rao', citations: ['AIR 1990 SC 7'] };
const NAME = 'ASHA MILLS v State of Goa and others';
const CITED = ['2001 (2) S.C.C. 30', '(2001) Supp 1 SCR 5'];

const row = (name: string | null, ...texts: string[]): Row => ({
  name,
  citations: texts.map((text) => ({ text })),
});

describe('scorePaper', () => {
  it.each<[string, Label[], Row[], number, number]>([
    ['another spelling', [ASHA], [row(NAME, ...CITED)], 0, 0],
    ['a short name', [{ name: "Bina Rao's case", citations: [] }], [row('Bina Rao')], 0, 0],
    ['no row', [ASHA], [], 1, 0],
    ['a lost name', [ASHA], [row(null, ...CITED)], 1, 0],
    ['a stray word in the name', [ASHA], [row(`In ${NAME}`, ...CITED)], 1, 0],
    ['a note mark fused to a page', [BINA], [row(BINA.name, 'AIR 1990 SC 71')], 1, 0],
    ['a second row', [ASHA], [row(NAME, ...CITED), row(NAME)], 1, 1],
    ['two decisions in one row', [ASHA, BINA], [row(NAME, ...CITED, 'AIR 1990 SC 7')], 1, 0],
    ['a row for no authority', [], [row('Rule v. Section')], 0, 1],
    ['an optional one, absent', [{ ...BINA, optional: true }], [], 0, 0],
    ['an optional one, present', [{ ...BINA, optional: true }], [row(BINA.name)], 0, 0],
  ])('scores %s', (_, labels, rows, misses, junk) => {
    const score = scorePaper(labels, rows);
    expect([score.misses.length, score.junk.length]).toEqual([misses, junk]);
  });
});
