// A program that takes the text out of a PDF often writes a line of its own between the pages.

const MARKER =
  /^[ \t]*(?<before>[-=#*_~<[({!/|—–─ ]{0,80}(?:(?:start|end|begin) (?:of )?)?(?:pdf[ _])?(?:page|pg|p)?[ _.:=#"-]{0,3}(?:(?:no|number|break)[ .:="]{1,3})?)(?<number>\d{1,5})(?<after>(?: ?(?:of|\/) ?\d{1,5})?(?: (?:start|end))?[-=#*_~>\])}/|—–─:" ]{0,80})$/gim;
/** "Page 3" and "- 3 -" can be printed on the page, anywhere in the order of its text. */
const AS_PRINTED = /^(?:page(?: no\.?)?|[-–—([|]|p\.)? ?$/i;

interface Marker {
  start: number;
  end: number;
  number: number;
}

/** The longest run of lines that are alike but for a rising number. */
function findMarkers(text: string): Marker[] {
  const opening = text.search(/\S/);
  const runs = new Map<string, Marker[]>();
  for (const { 0: line, index: start, groups = {} } of text.matchAll(MARKER)) {
    const { before = '', after = '' } = groups;
    const [form, number] = [`${before.trim()} ${after.trim()}`, Number(groups.number)];
    const run = runs.get(form) ?? [];
    const isSure = /p|of/i.test(form) && (!AS_PRINTED.test(before) || /^\S+ ?[:\]-]$/.test(form));
    const last = run.at(-1);
    const opens = isSure ? number <= 2 || start <= opening : /p/i.test(form) && start <= opening;
    if (last ? number > last.number : opens) run.push({ start, end: start + line.length, number });
    runs.set(form, run);
  }
  return [...runs.values()].reduce((one, other) => (other.length > one.length ? other : one), []);
}

/** The text with form feeds and spaces in place of such lines as "[[page 3]]", so that no offset moves. */
export function withPageBreaks(text: string): string {
  const markers = findMarkers(text);
  const [first, last] = [markers[0], markers.at(-1)];
  if (!first || !last) return text;
  const opensText = !/\S/.test(text.slice(0, first.start));
  // The pinpoints under a paper's extracts, such as "(page 2)", rise too, but by leaps.
  if (!opensText && (first === last || last.number > 1.2 * markers.length + 1)) return text;
  const closePages = !opensText && !/\S/.test(text.slice(last.end));
  const isPaged = text.includes('\f');
  const parts = markers.map(({ start, end, number }, at) => {
    // A page with no text can have no marker.
    const breaks = closePages
      ? (markers[at + 1]?.number ?? number) - number
      : number - (markers[at - 1]?.number ?? (opensText ? number : 1));
    const feeds = '\f'.repeat(isPaged ? 0 : Math.min(breaks, end - start));
    return text.slice(markers[at - 1]?.end ?? 0, start) + feeds.padStart(end - start);
  });
  return parts.join('') + text.slice(last.end);
}
