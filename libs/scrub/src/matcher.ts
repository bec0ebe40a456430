import { shapesIn } from './shapes.js';
import type { Term } from './term.js';

export interface Hit {
  id: string;
  kind: string;
  public: boolean;
}

const spaced = (text: string) =>
  ` ${text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()} `;

export class Matcher {
  constructor(private readonly terms: readonly Term[]) {}

  hits(text: string): Hit[] {
    const words = spaced(text);
    return [
      ...this.terms
        .filter((term) => words.includes(spaced(term.text)))
        .map((term) => ({ id: term.id, kind: term.kind, public: term.public })),
      ...shapesIn(text).map((kind) => ({ id: `unlisted.${kind}`, kind, public: false })),
    ];
  }
}
