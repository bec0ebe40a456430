import { roman } from '#documents/values/roman';

const orderNumber = (digits: string): string => (Number(digits) < 100 && roman(Number(digits))) || digits;

/**
 * A number as the tables spell it: "120-b" is `120B`, "13 (1) (i-a)" is `13(1)(ia)`, and "order 7 rule 11(d)" is
 * `Order VII Rule 11(d)`.
 */
export function tableNumber(typed: string): string {
  const bare = typed.replace(/[\s.,\p{Pd}]/gu, '').toUpperCase();
  return bare
    .replace(/\(.*/, (parts) => parts.toLowerCase().replace(/\(\d+[a-z]+\)/g, (part) => part.toUpperCase()))
    .replace(/^ORDER(\d*)/, (_, digits: string) => `Order ${orderNumber(digits)}`)
    .replace('RULE', ' Rule ');
}

/** The section, article or rule that a number is part of: `318` for `318(4)`. */
export const wholeOf = (number: string): string => number.replace(/\(.*/, '');

/** Whether `inner` is `outer` itself or a part of it. */
export const isWithin = (inner: string, outer: string): boolean =>
  inner === outer || (inner[outer.length] === '(' && inner.startsWith(outer));
