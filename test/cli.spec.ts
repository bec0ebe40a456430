import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Document, FootnoteReferenceRun, Packer, Paragraph, TextRun } from 'docx';
import { PDFDocument } from '@cantoo/pdf-lib';
import { DARK_PICTURE } from './documents/files.js';
import { startKanoon } from './simulators/kanoon.js';
import { jsonLines, startStack } from './stack/index.js';
import { waitFor } from './jest/wait-for.js';

const SUBMISSIONS = resolve('examples/written-submissions.txt');
const VINEETA = 'Vineeta Sharma v. Rakesh Sharma, (2020) 9 SCC 1';

let kanoon, stack;
beforeAll(async () => {
  kanoon = await startKanoon();
  const env = { KANOON_TOKEN: kanoon.token, KANOON_BASE_URL: kanoon.url };
  stack = await startStack({ env, services: ['broker', 'egress'] });
});
afterAll(() => Promise.all([stack?.close(), kanoon.close()]));

function saved(name, contents) {
  writeFileSync(stack.home.path(name), contents);
  return name;
}

describe('audit', () => {
  it("prints the sample's table in its matter, sends none of its names, and leaves a log", async () => {
    const withBom = `\uFEFF${readFileSync('examples/matter.json', 'utf8')}`;
    expect(await stack.cli(['matter', 'import', '-'], { stdin: withBom })).toMatchObject({ code: 0 });

    const { code, stdout, stderr } = await stack.cli(['audit', SUBMISSIONS, '--matter', 'sample/2026/001']);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/^8 authorities.*IKanoon.*Discrepancy.*On record +Vineeta Sharma.*Spend: ₹\d/s);
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect(JSON.stringify(kanoon.requests)).not.toMatch(/tarangini|9051/i);

    const log = await stack.cli(['log', '--matter', 'SAMPLE/2026/001']);
    expect(log.stdout).toMatch(
      /intent\.emitted +citation_audit.*scrub\.decided +[A-Z]+ for.*cost\.recorded +₹/s,
    );
  });

  it('gives JSON, and says what it left out: a page with no text, and any matter', async () => {
    const pdf = await PDFDocument.create();
    pdf.addPage().drawText(VINEETA, { size: 10 });
    pdf.addPage().drawImage(await pdf.embedPng(DARK_PICTURE), { width: 595, height: 842 });
    const { stdout, stderr } = await stack.cli(['audit', saved('part.pdf', await pdf.save()), '--json']);
    const rows = [{ finding: 'CITATION_ON_RECORD', record: { id: '67965481' } }];
    expect(JSON.parse(stdout)).toMatchObject({ rows, paise: expect.any(Number), pages_without_text: [2] });
    expect(stderr).toMatch(/No --matter.*page 2 could not be read/s);
  });

  it('takes a file far longer than a message, places rows as cite does, and keeps it out of the matter', async () => {
    const filler = 'The tenant kept the godown locked.\r\n'.repeat(40);
    const cited = (page) => ([2, 250, 300].includes(page) ? `\r\nSee ${VINEETA}.\r\n` : '');
    const text = Array.from(
      { length: 303 },
      (_, at) => filler + cited(at + 1) + filler.replaceAll('tenant', 'owner'),
    ).join('\f');
    const file = saved('paper book.txt', text);
    const { id, reference } = await stack.counsel.addMatter();
    const options = ['--pages', '200 to 303', '--json'];
    const audit = await stack.cli(['audit', file, ...options, '--matter', reference, '--out', '.']);
    const { rows, turn_id, document_id, warnings } = JSON.parse(audit.stdout);
    const [{ start, end }] = JSON.parse((await stack.cli(['cite', file, ...options])).stdout).authorities;
    expect(rows).toMatchObject([{ start, end, page: 250, mentions: [{ start, page: 250 }, { page: 300 }] }]);
    expect(text.slice(start, end)).toBe(VINEETA);
    expect(warnings).toEqual([expect.stringContaining('pages 1-199')]);

    const report = await stack.counsel.fetch(`/v1/turns/${turn_id}/report?format=docx`);
    const [, name] = /filename="(audit-.+-paper-book-.+)"/.exec(report.headers.get('content-disposition'));
    expect(audit.stderr).toContain(`Wrote ${name}`);
    const markdown = await stack.counsel.fetch(`/v1/turns/${turn_id}/report?format=md`);
    expect(await markdown.text()).toMatch(/paper book\.txt.*pages 1-199.*1 authority/s);

    const listed = async () =>
      (await stack.counsel.http('GET', `/v1/matters/${id}/documents`)).body.documents;
    const found = async () =>
      (await stack.counsel.answer('/exact Vineeta', { matter_id: id })).findings[0].result;
    expect(await listed()).toEqual([]);
    expect(await found()).toMatchObject({ status: 'UNAVAILABLE' });
    expect((await stack.cli(['doc', 'add', file, '--matter', reference])).stdout).toMatch(/^Added/);
    expect(await listed()).toMatchObject([{ id: document_id }]);
    expect(await found()).toMatchObject({ total: 3 });
  });

  it.each([
    [['audit', '-'], 'The appeal is dismissed.', 1, /has no authority in it/],
    [['audit', '-', '--pages', '2'], VINEETA, 1, /no page 2: the file has one page/],
    [['cite', '-', '--pages', '9-3'], VINEETA, 2, /9-3 run backwards/],
    [['audit', '-', '--matter', 'NO/SUCH'], VINEETA, 1, /No matter has the reference "NO\/SUCH"/],
    [
      ['matter', 'import', '-'],
      '{"reference":"A","title":"B","partys":[]}',
      1,
      /partys is not a known field/,
    ],
    [['audit'], '', 2, /missing required argument/],
  ])('%j names the cause of a refusal, and prints no result (%#)', async (args, stdin, code, message) => {
    const stderr = expect.stringMatching(message);
    expect(await stack.cli(args, { stdin })).toEqual({ code, stdout: '', stderr });
  });

  it('cancels its turn on Ctrl-C, and leaves the stack to its other holder', async () => {
    kanoon.reset();
    const release = kanoon.hold();
    const audit = stack.startCli(['audit', '-'], { stdin: 'Quorl Mills v. Brenna Dyes, (2001) 2 SCC 3' });
    await kanoon.received(1);
    audit.child.kill('SIGINT');
    expect(await audit.result).toMatchObject({ code: 130, stdout: '' });
    const failures = async () => (await stack.counsel.http('GET', '/v1/events?type=turn.failed')).body.events;
    await waitFor(async () => expect(await failures()).toMatchObject([{ facts: { code: 'CANCELLED' } }]), {
      timeout: 30_000,
    });
    release();
  });
});

it('cite joins a Word footnote to its case name, and goes on past a bad file', async () => {
  const [name, citation] = VINEETA.split(', ');
  const body = new Paragraph({ children: [new TextRun(`See ${name}.`), new FootnoteReferenceRun(1)] });
  const footnotes = { 1: { children: [new Paragraph(citation)] } };
  const file = saved(
    'note.docx',
    await Packer.toBuffer(new Document({ footnotes, sections: [{ children: [body] }] })),
  );
  const { code, stdout, stderr } = await stack.cli(['cite', 'absent.txt', file, '--json']);
  expect({ code, stderr }).toEqual({ code: 1, stderr: 'vani: absent.txt does not exist.\n' });
  const citations = [{ reporter: 'SCC', year: 2020, volume: 9, page: 1 }];
  expect(jsonLines(stdout)).toMatchObject([{ file, authorities: [{ name, citations }] }]);
});

it('ask prints the events and how to go on, and says that a setting from .env is not the stack’s', async () => {
  saved('.env', '\uFEFFVANI_MAX_AUTHORITIES=7\r\n');
  const { stdout, stderr } = await stack.cli(['ask', '/help', '--json']);
  saved('.env', '');
  expect(jsonLines(stdout).map(({ type }) => type)).toEqual(['turn.accepted', 'turn.completed']);
  expect(stderr).toMatch(/different settings \(VANI_MAX_AUTHORITIES\).*--conversation [\da-f-]{36}/s);
});

it('ask prints a refusal as the event that a gateway would hear', async () => {
  const { code, stdout } = await stack.cli(['ask', '-', '--json'], { stdin: 'a'.repeat(250_001) });
  expect(code).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([{ type: 'turn.failed', code: 'TOO_LARGE', retryable: false }]);
});

it('a reader that closes the pipe is no failure', async () => {
  const log = stack.startCli(['log', '--json']);
  log.child.stdout.destroy();
  expect(await log.result).toMatchObject({ code: 0, stderr: '' });
});

it('the canary passes on a live answer, and never on a cached one', async () => {
  const canary = async () => {
    const { code, stdout } = await stack.cli(['doctor', '--live', '--json']);
    return { code, ...jsonLines(stdout).at(-1) };
  };
  expect(await canary()).toMatchObject({ code: 0, check: 'Live lookup', state: 'ok' });
  kanoon.fail('bad_token');
  expect(await canary()).toMatchObject({ code: 1, state: 'failed', detail: expect.stringMatching(/token/i) });
});
