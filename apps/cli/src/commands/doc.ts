import type { Command } from 'commander';
import type { AddedDocument, DocumentPage, DocumentRemoved, DocumentText, MatterDocument } from '#contracts';
import { Failure, WrongCall } from '#stack/failure';
import { answerTo, deleting, requireTerminal, sendDeletion, type DeletionOptions } from '../deletion.js';
import { filesAt } from '../documents/files.js';
import { save } from '../documents/save.js';
import { describeStep, upload } from '../documents/upload.js';
import { matterOption, subcommand, type MatterOption } from '../options.js';
import { joinStack, openMatter, type Session } from '../session.js';
import { note, print, printJson, progress } from '../terminal/output.js';
import { printList } from '../terminal/table.js';

interface Options extends DeletionOptions, MatterOption {
  audited?: boolean;
  restricted?: boolean;
  page?: string;
  output?: string;
}

const DOCUMENT = 'its name, a part of its name, or its id';
const SOURCES = { text: '', ocr: ' (read by OCR)', unread: ' (could not be read)' };

async function documentsOf(session: Session, path: string, audit_only?: boolean): Promise<MatterDocument[]> {
  return (await session.get<{ documents: MatterDocument[] }>(`${path}/documents`, { audit_only })).documents;
}

/** The one document that counsel means, which may be a file that was only audited. `path` is its own in the API. */
async function openDocument(typed: string, matter: string | undefined) {
  const { session, path } = await openMatter(matter);
  const documents = [...(await documentsOf(session, path)), ...(await documentsOf(session, path, true))];
  const exact = documents.filter(({ id, name }) => id === typed || name === typed);
  const fitting =
    exact.length > 0
      ? exact
      : documents.filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase()));
  const [only, another] = fitting;
  if (!only) throw new Failure(`No document of this matter is called "${typed}". See \`vani doc list\`.`);
  if (another)
    throw new Failure(
      `Several documents fit:\n${fitting.map(({ id, name }) => `  ${id}  ${name}`).join('\n')}`,
    );
  return { session, document: only, path: `/v1/documents/${only.id}` };
}

function describeAdded(added: AddedDocument): string {
  const { name, pages, ocr_pages, unread_pages, restricted, duplicate } = added;
  const details = [
    `${pages} ${pages === 1 ? 'page' : 'pages'}`,
    ocr_pages.length > 0 && `${ocr_pages.length} by OCR`,
    unread_pages.length > 0 && `${unread_pages.length} unread`,
    restricted && 'restricted',
  ];
  return `${duplicate ? 'Already in the matter as' : 'Added'} ${name} (${details.filter(Boolean).join(', ')})`;
}

/** Adds each file that can be, and names the others with their causes. */
async function add(paths: string[], { matter, restricted, json }: Options): Promise<void> {
  const files = (await Promise.all(paths.map((path) => filesAt(path)))).flat();
  if (files.length === 0) throw new Failure(`There is no file in ${paths.join(', ')}.`);
  const { session, matter_id } = await openMatter(matter);
  const destination = { matter_id, restricted };
  let refused = 0;
  for (const [index, file] of files.entries()) {
    const show = (step: string) => progress(`[${index + 1}/${files.length}] ${step}: ${file.name}`);
    show('sending');
    try {
      const added = await upload(session, file, destination, (step) => show(describeStep(step)));
      if (json) printJson(added);
      else print(describeAdded(added));
      for (const text of added.notes) note(`${file.name}: ${text}`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      note(error.message);
      refused++;
    }
  }
  if (refused > 0) throw new Failure(`${refused} of ${files.length} could not be added.`);
}

async function list({ matter, audited, json }: Options): Promise<void> {
  const { session, path } = await openMatter(matter);
  const documents = await documentsOf(session, path, audited);
  const none = audited
    ? 'No file was sent only to be audited.'
    : 'This matter has no documents. Add some with `vani doc add`.';
  if (!json && documents.length === 0) return note(none);
  printList(documents, json, ['Name', 'Kind', 'Date', 'Pages', 'OCR', 'Unread'], (each) => [
    each.name,
    each.restricted ? '(restricted)' : (each.kind ?? ''),
    each.date ?? '',
    ...[each.pages, each.ocr_pages.length, each.unread_pages.length].map((count) => `${count || ''}`),
  ]);
}

async function show(typed: string, { matter, page, json }: Options): Promise<void> {
  const { session, path } = await openDocument(typed, matter);
  const whole = async () => {
    const { text, pages } = await session.get<DocumentText>(`${path}/text`);
    return pages.map(({ page, source, start, end }) => ({ page, source, text: text.slice(start, end) }));
  };
  const pages = page
    ? [await session.get<DocumentPage>(`${path}/pages/${encodeURIComponent(page)}`)]
    : await whole();
  for (const each of pages)
    if (json) printJson(each);
    else print(`--- Page ${each.page}${SOURCES[each.source]} ---\n${each.text}\n`);
}

async function openLink(link: string, { output }: Options): Promise<void> {
  // Only the token is taken from the link, so the sign-in goes to no address but this stack's.
  const token = /^(?:\S*\/links\/)?([\w-]+)\/?$/.exec(link.trim())?.[1];
  if (!token) throw new WrongCall('That is not a link to a document. `vani ask /link NAME` makes one.');
  await save(await (await joinStack()).request(`/v1/links/${token}`), output);
}

const restricting =
  (action: 'restrict' | 'unrestrict') =>
  async (typed: string, { matter }: Options) => {
    const { session, path } = await openDocument(typed, matter);
    const { name, restricted } = await session.send<MatterDocument>('POST', `${path}/${action}`);
    print(`${name} is ${restricted ? '' : 'no longer '}restricted.`);
  };

async function remove(typed: string, options: Options): Promise<void> {
  const { session, document, path } = await openDocument(typed, options.matter);
  // A script that gives only a part of a name may have hit another document than it meant.
  if (typed !== document.name && typed !== document.id) requireTerminal(options);
  if (!options.yes && process.stdin.isTTY) {
    note(
      `This destroys ${document.name}, every answer and audit that drew on it, and its quotations in the Brief.`,
    );
    if (!['y', 'yes'].includes(await answerTo('It cannot be undone. Go on? [y/N] ')))
      throw new Failure('Nothing was removed.');
  }
  const removed = await sendDeletion<DocumentRemoved>(session, ['DELETE', path], options, 'removal');
  if (options.json) return printJson(removed);
  print(`Removed ${removed.name}, with the turns that drew on it (${removed.turns}).`);
  if (removed.brief_changed) print('Its pins and quotations were taken out of the Brief.');
}

export function define(command: Command): void {
  command.description("add, read, restrict and remove a matter's documents");
  const onDocument = (name: string, about: string) =>
    subcommand(command, name, about).argument('<document>', DOCUMENT).addOption(matterOption());

  subcommand(command, 'add', 'add PDF, Word, text or scanned files; returns when they are searchable')
    .argument('<file...>', 'files or folders; - is stdin')
    .addOption(matterOption())
    .option('--restricted', 'keep them from every model, search, export and delivery')
    .option('--json', 'print a line for each document')
    .action(add);

  subcommand(command, 'list', "list a matter's documents")
    .addOption(matterOption())
    .option('--audited', 'the files that were sent only to be audited')
    .option('--json', 'print a line for each')
    .action(list);

  onDocument('show', "print a document's text as Vani read it")
    .option('--page <number>', 'only this page')
    .option('--json', 'print a line for each page')
    .action(show);

  subcommand(command, 'open', 'save the document behind a link, with your own sign-in')
    .argument('<link>', 'from `vani ask /link NAME`')
    .option('-o, --output <file>', "where to save it; - is stdout (default: the document's name)")
    .action(openLink);

  onDocument('restrict', 'keep a document from every model, search, export and delivery').action(
    restricting('restrict'),
  );
  onDocument('unrestrict', "lift a document's restriction").action(restricting('unrestrict'));

  deleting(onDocument('remove', 'destroy a document, and all that quotes it, for good'))
    .option('--json', 'print what was removed')
    .action(remove);
}
