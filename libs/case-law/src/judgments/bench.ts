import { speltAlike } from '../names/spelling.js';

const OFFICE =
  /\b(?:JJ|C\.? ?J\.? ?I?|A\.?C\.?J)\b\.?|(?<=[\p{L}.]{2}[*†]?[, ]+)J\b\.?(?=[*† ]*(?:$|,|&|and\b))/giu;
const STYLE =
  /^(?:\W*(?:the|hon['’`]?ble|honou?rable|acting|chief|justice|mrs?|ms|shri|sri|smt|kumari|dr)\b)+/i;
const LONGEST_NAME = 60;

/** The names in "A, CJI, B* and C, JJ." or "Hon'ble Mr. Justice A". */
export function judgesIn(printed: string): string[] {
  return printed
    .replace(/\s+/g, ' ')
    .replace(OFFICE, ',')
    .replace(/\b(?=hon['’`]?ble|honou?rable)/gi, ',')
    .split(/[,&;]|\band\b/i)
    .map((name) => name.replace(STYLE, '').replace(/^[^\p{L}]+|[^\p{L}.]+$|(?<=\p{L}{2})\.\W*$/gu, ''))
    .filter((name) => /\p{L}{3}/u.test(name) && name.length <= LONGEST_NAME && !/\d/.test(name));
}

const namesOf = (judge: string): string[] => judge.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** A judge is also printed by surname alone, or with initials for the other names. */
export function isSameJudge(a: string, b: string): boolean {
  const [shorter = [], longer = []] = [namesOf(a), namesOf(b)].sort((x, y) => x.length - y.length);
  return shorter.length > 0 && shorter.every((name) => longer.some((other) => speltAlike(name, other)));
}

export const sharesAName = (a: string, b: string): boolean =>
  namesOf(a).some((name) => namesOf(b).some((other) => speltAlike(name, other)));

export function distinctJudges(judges: readonly string[]): string[] {
  const initialOf = (judge: string) => judge.charAt(0).toUpperCase();
  return judges.filter(
    (judge, at) =>
      !judges
        .slice(0, at)
        .some((other) => isSameJudge(judge, other) && initialOf(judge) === initialOf(other)),
  );
}
