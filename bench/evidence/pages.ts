/** Invented pleading-like text, the same for the same seed. Word frequencies fall off as real ones do. */
export class PageWriter {
  constructor(private state: number) {}

  /** About 2,500 characters. One page in ten is in Hindi. */
  page(number: number): string {
    const sentence = number % 10 === 0 ? () => this.hindiSentence() : () => this.sentence();
    let text = '';
    for (let paragraph = 1; text.length < 2300; paragraph++)
      text += `${paragraph}. ${sentence()} ${sentence()} ${sentence()}\n\n`;
    return text.replace(/(.{70,}?) /g, '$1\n');
  }

  private sentence(): string {
    const words = (count: number) => Array.from({ length: count }, () => this.word()).join(' ');
    const value = this.pick([
      ` on ${1 + this.below(28)}.${1 + this.below(12)}.${2015 + this.below(10)}`,
      ` for Rs. ${(1000 * (1 + this.below(9000))).toLocaleString('en-IN')}/-`,
      ...Array<string>(6).fill(''),
    ]);
    return `The ${this.pick(PARTIES)} ${words(4)} of the ${words(3)} and ${words(4)} in the ${words(2)}${value}.`;
  }

  private hindiSentence(): string {
    return `${Array.from({ length: 8 }, () => `${this.pick(HINDI)} ${this.pick(['का', 'में', 'ने', 'से'])}`).join(' ')} है।`;
  }

  private word(): string {
    const rank = Math.floor(20_000 ** this.random()) - 1;
    return COMMON[rank] ?? [...String(rank)].map((digit) => SYLLABLES[Number(digit)]).join('');
  }

  private pick(choices: readonly string[]): string {
    return choices[this.below(choices.length)] ?? '';
  }

  private below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  private random(): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }
}

const PARTIES = ['petitioner', 'respondent', 'plaintiff', 'defendant'];
const COMMON = `court order agreement payment notice property goods claim evidence delivery possession invoice
  termination breach interest witness arbitration cheque licence damages force majeure limitation`.split(
  /\s+/,
);
const HINDI = 'वादी प्रतिवादी भुगतान अनुबंध नोटिस कब्जा संपत्ति गवाह आदेश न्यायालय किराया राशि साक्ष्य दावा'.split(' ');
const SYLLABLES = ['ka', 'ro', 'mi', 'ten', 'sul', 'va', 'dor', 'ni', 'pel', 'gu'];
