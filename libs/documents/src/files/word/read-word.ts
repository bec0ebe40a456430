import { posix } from 'node:path';
import { firstOfEach } from '#case-law/text/group-by';
import { type Paragraph, toReading } from '../../layout/paragraphs.js';
import { markQuotations } from '../../layout/quotations.js';
import { markApart } from '../../layout/set-apart.js';
import type { Read } from '../extract.js';
import { Body } from './body.js';
import { Numbering } from './numbering.js';
import { child, corrupt, type Element, parseXml, unpackPictures, unpackXml, within } from './package.js';
import { Styles } from './styles.js';

export const relationsPath = (part: string): string =>
  posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`);

/** The parts that a part refers to. The archive itself is the part with no name. */
function linksOf(files: Record<string, Uint8Array>, part: string) {
  const folder = posix.dirname(part);
  return parseXml(files[relationsPath(part)]).children.map(
    ({ attributes: { Id: id, Type = '', Target = '' } }) => ({
      id,
      type: posix.basename(Type),
      path: posix.resolve('/', folder, Target).slice(1),
    }),
  );
}

function walk(zip: Uint8Array) {
  const files = unpackXml(zip);
  const main = linksOf(files, '').find(({ type }) => type === 'officeDocument')?.path ?? 'word/document.xml';
  const content = child(parseXml(files[main]), 'body');
  if (!content) throw corrupt();
  const links = linksOf(files, main);
  const part = (name: string): Element =>
    parseXml(files[links.find(({ type }) => type === name)?.path ?? `word/${name}.xml`]);
  const notes = [...part('footnotes').children, ...part('endnotes').children];
  const body = new Body({
    styles: new Styles(part('styles')),
    numbering: new Numbering(part('numbering')),
    notes: new Map(notes.map((note) => [`${note.name} ${note.attributes.id}`, note])),
  });
  body.add(content);
  markQuotations(body.settings);
  markApart(body.settings);

  // Word stores a header once, and not on each page. It goes at the end, where it parts no sentence.
  const stored = links
    .filter(({ type }) => type === 'header' || type === 'footer')
    .map(({ path }) => body.flatten(parseXml(files[path]), 'running_head'))
    .filter(({ text }) => /\p{L}/u.test(text));
  const heads = firstOfEach(stored, ({ text }) => text);
  const pageCount = Math.max(body.paragraphs.at(-1)?.page ?? 1, body.pictures.at(-1)?.page ?? 1);
  const written: Paragraph[] = [...body.paragraphs, ...heads.map((head) => ({ ...head, page: pageCount }))];
  return { main, links, content, body, written, reading: toReading(written, pageCount) };
}

/** The reading, with the XML of the body's words, in their order. Notes, headers and text boxes have none. */
export function openWord(zip: Uint8Array) {
  const { main, links, content, body, written, reading } = walk(zip);
  const runs = new Set(within(content, 'r'));
  const origins = written
    .filter(({ text }) => text !== '')
    .flatMap((paragraph, index) =>
      (body.origins.get(paragraph) ?? [])
        .filter(({ at, run, element }) => runs.has(run) && at < paragraph.text.length && element.text.trim())
        .map((origin) => ({ ...origin, at: origin.at + (reading.blocks[index]?.start ?? 0) })),
    );
  return { reading, origins, main, links };
}

export function readWord(zip: Uint8Array): Read {
  const { links, body, written, reading } = walk(zip);
  const paths = new Map(links.map(({ id, path }) => [id, path]));
  const wanted = new Set(body.pictures.flatMap(({ id }) => paths.get(id) ?? []));
  const images = wanted.size > 0 ? unpackPictures(zip, wanted) : {};
  const pageStarts = [0, ...Array.from(reading.text.matchAll(/\f/g), ({ index }) => index + 1)];
  const blocksBefore = [0];
  for (const { text } of written) blocksBefore.push((blocksBefore.at(-1) ?? 0) + Number(text !== ''));
  const pictures = body.pictures.flatMap(({ id, page, after }) => {
    const bytes = images[paths.get(id) ?? ''];
    const before = reading.blocks[(blocksBefore[after] ?? 0) - 1];
    return bytes ? { page, at: Math.max(before?.end ?? 0, pageStarts[page - 1] ?? 0), bytes } : [];
  });
  return { reading, unread: body.pictures.map(({ page }) => page), pictures };
}
