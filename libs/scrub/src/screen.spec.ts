import { describe, expect, it } from 'vitest';
import { Matcher } from './matcher.js';
import { causeTitleTerms, type MatterDetails, matterTerms } from './matter-terms.js';
import { describeHits, screenAuthority, screenQuery } from './screen.js';

const matter = (title: string, more: Partial<MatterDetails> = {}) =>
  new Matcher(matterTerms({ reference: 'KAF/2026/014', title, ...more }));

const screen = (matcher: Matcher, ...parties: string[]) =>
  screenAuthority(matcher, {
    text: `${parties.join(' v. ')}, (1978) 1 SCC 248`,
    parties,
    citations: ['(1978) 1 SCC 248'],
  });

describe('an authority', () => {
  it.each([
    ['Union of India', 'Union of India'],
    ['U.O.I. & Ors.', 'Union of India'],
    ['Union of India through its Secretary, Ministry of Finance', 'U.O.I.'],
    ['State of U.P. and Another', 'State of Uttar Pradesh'],
    ['Union of India and Anil Jain', 'Union of India'],
    ['Union of India, New Delhi', 'Union of India'],
    ['Union of India through Secretary, Health and Family Welfare', 'Union of India'],
    ['State of Jammu and Kashmir', 'State of J&K'],
  ])('in a matter against %s is sent without %s', (opponent, cited) => {
    expect(screen(matter(`Kaveri Agro Foods v. ${opponent}`), 'Maneka Gandhi', cited)).toMatchObject({
      decision: 'NARROWED',
      parties: ['Maneka Gandhi'],
      citations: ['(1978) 1 SCC 248'],
    });
  });

  it('is narrowed for a party marked public, however the title prints it', () => {
    const parties = [{ name: 'Reserve Bank of India', aliases: ['RBI'], public: true }];
    const matcher = matter('Asha Rao v. The Reserve Bank of India & Anr.', { parties });
    expect(screen(matcher, 'Peerless', 'Reserve Bank of India').decision).toBe('NARROWED');
    expect(screen(matcher, 'Peerless', 'R.B.I.').decision).toBe('NARROWED');
  });

  it.each([
    'State Street Traders',
    'Union Carbide India Ltd.',
    'State Home Finance Ltd.',
    'State of the Art Interiors',
    'Rex',
  ])('is withheld whole when it names the private client %s', (name) => {
    expect(
      screen(matter(`${name} v. Union of India`, { client: { name } }), name, 'Union of India'),
    ).toMatchObject({
      decision: 'REFUSED',
      parties: [],
      citations: [],
    });
  });

  it('is withheld when it names a private party who stands beside a government', () => {
    expect(
      screen(matter('Asha Rao v. State of Goa, Anil Jain and Mala Sen'), 'Anil Jain', 'Dev').decision,
    ).toBe('REFUSED');
  });

  it('is sent whole when it holds no term', () => {
    expect(screen(matter('Asha Rao v. Anil Jain'), 'Maneka Gandhi', 'Union of India')).toMatchObject({
      decision: 'ALLOWED',
      parties: ['Maneka Gandhi', 'Union of India'],
    });
  });
});

describe('a query', () => {
  it.each(['Asha Rao, Anil Jain', 'Asha Rao W/o Dev Rao and Anil Jain & Ors.', 'Acme Tools Ltd.; Anil Jain'])(
    'is refused for the second party in %s',
    (side) => expect(screenQuery(matter(`${side} v. State of Goa`), 'A. Jain').decision).toBe('REFUSED'),
  );

  it('is refused for a public term too', () => {
    expect(screenQuery(matter('Asha Rao v. Union of India'), 'suits against Union of India').decision).toBe(
      'REFUSED',
    );
  });

  it("is refused for a cause title's parties and number", () => {
    const matcher = new Matcher(
      causeTitleTerms({ parties: ['Smt. Asha Rao W/o Dev Rao'], case_numbers: ['CS(OS) 412/2025'] }),
    );
    const decisions = ['A. Rao', 'suit 412 of 2025', 'partition suit'].map(
      (text) => screenQuery(matcher, text).decision,
    );
    expect(decisions).toEqual(['REFUSED', 'REFUSED', 'ALLOWED']);
  });

  it('keeps a party public in a cause title when the matter marks it so', () => {
    const title = { parties: ['Asha Rao', 'DELHI JAL BOARD'], case_numbers: [] };
    const decide = (parties) =>
      screen(new Matcher(causeTitleTerms(title, { parties })), 'Dev Sen', 'Delhi Jal Board').decision;
    expect(decide([{ name: 'Delhi Jal Board', public: true }])).toBe('NARROWED');
    expect(decide([{ name: 'Delhi Jal Board' }])).toBe('REFUSED');
  });

  it('gets a reason that gives the kinds of term and none of their text', () => {
    const { hits } = screenQuery(matter('Asha Rao v. Anil Jain'), 'Asha Rao 9876543210');
    expect(describeHits(hits)).toBe("a party's name and what looks like a mobile number");
    expect(JSON.stringify(hits)).not.toMatch(/asha|987/i);
  });
});
