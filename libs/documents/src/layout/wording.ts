/** "12.", "4.2", "(a)", "iv)" or a bullet. */
const LABEL = String.raw`(?:\d{1,3}(?:\.\d{1,2})+\.?|\(?(?:\d{1,3}|[a-uw-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]|\(?v\)|[-–•▪●◦\p{Co}])`;
const ONLY_LABEL = new RegExp(`^(?:${LABEL}|\\d{1,3}|v\\.)$`, 'u');
const OPENS_WITH_LABEL = new RegExp(`^(?:${LABEL}\\s|\\d{1,3}\\.\\p{Lu})`, 'u');
const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export const isLabel = (text: string): boolean => ONLY_LABEL.test(text);

export const opensWithLabel = (text: string): boolean => OPENS_WITH_LABEL.test(text);

/** A full stop after an initial or a short title, as in "v." or "Ltd.", ends nothing. */
export function endsSentence(text: string): boolean {
  const tail = text.slice(-24);
  return (
    /(?:[.?!:;।]|:\s?[-–—]+)[”"’')\]]*[⁰¹²³⁴-⁹]*$/u.test(tail) &&
    !/(?:^|[\s.(])(?:\p{L}|[Vv][Ss]|\p{Lu}\p{Ll}{1,2}|Supp)\.$/u.test(tail)
  );
}

/** Looser than `endsSentence`, which takes "the Act." for a short title. */
export const endsInStop = (text: string): boolean => /[.?!…][”"’')\]]*[⁰¹²³⁴-⁹]*$/.test(text.slice(-12));

/** It ends in a comma, a hyphen or a small word such as "of". */
export function isUnfinished(text: string): boolean {
  return /(?:[,&]|\p{L}-|(?:^|\s)(?:\p{Ll}{1,4}|[Vv][Ss]?\.|versus))$/u.test(text.slice(-12));
}

/** What a raised piece of text must be to point to a note. The "th" of "4th" is not. */
export function isNoteLabel(text: string): boolean {
  return /^[[(]?(?:\d{1,3}(?:, ?\d{1,3})*|[*†‡#§]{1,3}|[ivx]{1,4})[\])]?$/.test(text);
}

/** Raised digits stay raised in the text, so that nothing can read "700" and note 10 as "70010". */
export const raise = (label: string): string =>
  label.replace(/\d/g, (digit) => RAISED_DIGITS.charAt(Number(digit)));

/** The same for a mark and its note, however each is printed. */
export const noteKey = (label: string): string => raise(label).replace(/[[\]().\s]|,.*/g, '');
