const DIGITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const LETTERS = 'IVXLCDM';

/** From 1 to 3,999. Each place is written as the units are, two letters further on. */
export function roman(count: number, place = 0): string {
  const along = (letter: string) => LETTERS.charAt(LETTERS.indexOf(letter) + 2 * place);
  const digit = DIGITS[count % 10]?.replace(/./g, along) ?? '';
  return count < 1 ? '' : roman(Math.floor(count / 10), place + 1) + digit;
}
