import { readFileSync } from 'node:fs';
import { rowSentence } from '#turns/presenters/audit-wording';
import { addDocument } from '../documents/files.js';
import { startKanoon } from '../simulators/kanoon.js';
import { gate, startModel } from '../simulators/model.js';
import { startStack } from '../stack/index.js';
import { barriers, DESK, launchBrowser, PHONE, visit } from './browser.js';
import { addSampleMatter, pdfOf, QUOTE, SAMPLE_RECORDS, SUBMISSIONS } from './sample.js';
import { onTestFinished } from '../jest/on-test-finished.js';
import { waitFor } from '../jest/wait-for.js';

const MARKUP = '<img src=/x.png onerror=alert(1)> ![seal](/y.png) [click](/z) <b>bold</b>';
const MARKED_UP_RECORD = {
  tid: 900000201,
  title: `Quillon Dyes vs Ferrant Mills ${MARKUP} on 4 May, 2012`,
  publishdate: '2012-05-04',
  docsource: 'Supreme Court of India',
  equivalent_citations: '2012 (6) SCC 9777',
};

let stack, kanoon, model, browser, counsel, matter, proposed, say;
const visits = [];

beforeAll(async () => {
  browser = await launchBrowser();
  kanoon = await startKanoon({ records: [...SAMPLE_RECORDS, MARKED_UP_RECORD] });
  model = await startModel(({ tools }) =>
    tools.includes('propose_changes')
      ? { calls: [{ tool: 'propose_changes', arguments: { changes: proposed } }] }
      : say,
  );
  stack = await startStack({
    env: { ...model.env, KANOON_BASE_URL: kanoon.url, KANOON_TOKEN: kanoon.token },
  });
  counsel = stack.counsel;
  ({ matter, proposed } = await addSampleMatter(counsel));
});
afterEach(async () => {
  const ended = visits.splice(0);
  await Promise.all(ended.map(({ page }) => page.context().close()));
  expect(ended.flatMap(({ mishaps }) => mishaps)).toEqual([]);
});
afterAll(() => Promise.all([browser, stack, kanoon, model].map((each) => each?.close())));

async function newPage(device = DESK) {
  visits.push(await visit(browser, [stack.url], device));
  return visits.at(-1).page;
}

async function open(place, { as = counsel, device = DESK } = {}) {
  const page = await newPage(device);
  await page.goto(`${stack.url}/#sign-in=${as.token}`);
  await shown(button(page, 'Sign out'));
  await page.goto(`${stack.url}/#/${place}`);
  return page;
}

const tab = (name, { id } = matter) => `matters/${id}/${name}`;
const button = (within, name) => within.getByRole('button', { name, exact: true });
const link = (within, name) => within.getByRole('link', { name, exact: true });
const shown = (locator) => locator.first().waitFor();
const expectUsable = async (page) => expect(await barriers(page)).toEqual([]);
const drop = (page, name, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

async function send(page, text) {
  await page.getByLabel('Your message').fill(text);
  await page.keyboard.press('Enter');
}

describe('an audit', () => {
  it("marks each authority in a PDF's text, beside rows that put what needs attention first", async () => {
    const page = await open(tab('audit'));
    const [first, second] = SUBMISSIONS.split(/(?=^4\. )/m);
    await drop(page, 'Submissions.pdf', await pdfOf([first, second]));
    await shown(page.locator('.mark'));

    expect(await page.locator('.row .status').allInnerTexts()).toEqual([
      ...['Discrepancy', 'Discrepancy', 'Adverse'],
      ...Array(5).fill('On record'),
    ]);
    const { body } = await counsel.http('GET', `/v1/turns/${page.url().split('/').at(-1)}`);
    const { rows } = body.outcome.findings[0].result;
    expect((await page.locator('.finding').allInnerTexts()).sort()).toEqual(rows.map(rowSentence).sort());
    expect(await page.locator('.mark').count()).toBe(8);
    await shown(page.getByText(/Later history was sought only in/));
    await shown(page.getByText('Powered by IKanoon'));
    await shown(page.getByText('Submissions.pdf, page 2'));
    await expectUsable(page);

    await page.getByRole('link', { name: /Orvell.*Discrepancy, row/s }).press('Enter');
    expect(await page.locator('.row:focus').innerText()).toContain('I could not locate this authority');

    expect((await downloaded(page, () => button(page, 'Download the report').click())).name).toMatch(
      /^audit-.*\.docx$/,
    );
    expect(`${(await downloaded(page, () => button(page, 'Download as CSV').click())).bytes}`).toContain(
      'Orvell',
    );

    await link(page, 'Audit').click();
    await page.getByRole('link', { name: 'Audit of Submissions.pdf' }).click();
    await shown(page.locator('.mark'));
  });

  it("shows a PDF's own pages with each mention marked, and gives the papers to file", async () => {
    const page = await open(tab('audit'), { device: PHONE });
    await drop(page, 'Printed.pdf', await pdfOf([SUBMISSIONS]));
    for (const [name, file] of [
      ['Marked-up copy', /^marked-up-.*\.pdf$/],
      ['List of authorities', /^authorities-.*\.docx$/],
      ['Compilation of judgments', /^compilation-.*\.pdf$/],
    ])
      expect((await downloaded(page, () => button(page, name).click())).name).toMatch(file);

    await button(page, 'Text').click();
    await button(page, 'Show the PDF’s pages').click();
    await shown(page.locator('.sheet canvas'));
    expect(await page.locator('.sheet rect').count()).toBeGreaterThanOrEqual(8);
    await expectUsable(page);
    await page.setViewportSize(DESK.viewport);
    await page.locator('.sheet rect.alarm').first().click();
    expect(await page.locator('.row:focus .status').innerText()).toBe('Discrepancy');
    await expectUsable(page);
  });

  it('works on a phone, in the dark, from pasted text', async () => {
    const page = await open(tab('audit'), { device: { ...PHONE, colorScheme: 'dark' } });
    await page.getByLabel('Or paste the text').fill(SUBMISSIONS);
    await expectUsable(page);
    await button(page, 'Audit the text').click();
    await shown(button(page, 'Show in the text'));
    await expectUsable(page);
    await button(page, 'Show in the text').first().click();
    expect(await page.locator('.mark:focus').innerText()).toContain('Arnesh Kumar');
    await expectUsable(page);
  });

  it('says why, and shows no row, when there is nothing to check', async () => {
    const page = await open(tab('audit'));
    await drop(page, 'Broken.pdf', Buffer.from('%PDF-1.7 and no more'));
    expect(await page.getByRole('alert').innerText()).toContain('Broken.pdf');
    await page.getByLabel('Or paste the text').fill('The petition has no merit.');
    await button(page, 'Audit the text').click();
    await shown(page.getByRole('heading', { name: 'Nothing was checked' }));
    await shown(page.getByText('I found no authority in this text'));
  });
});

describe('the Brief', () => {
  it('takes only the changes that counsel approves, and opens a pin at its page', async () => {
    const facts = async () => (await counsel.http('GET', `/v1/matters/${matter.id}/brief`)).body.sections;
    const page = await open(tab('brief'));
    await page.getByLabel('What should change?').fill('Follow the order.');
    await button(page, 'Ask Vega').click();
    await shown(page.getByText('Awaits your decision'));
    expect((await page.locator('del').innerText()).trim()).toBe('in');
    expect((await facts()).facts[0].text).not.toBe(proposed[0].text);
    await expectUsable(page);

    await page.getByRole('button', { name: /Cancellation order.pdf, page 2/ }).press('Enter');
    expect(await page.getByRole('dialog').locator('mark').innerText()).toBe(QUOTE);
    await expectUsable(page);
    await page.keyboard.press('Escape');
    await shown(page.locator('.pin:focus'));

    await page.getByLabel('Add to Issues, at the end').uncheck();
    await button(page, 'Approve 1 of 2').click();
    await shown(page.getByText('Partly approved'));
    await shown(page.getByRole('region', { name: 'Facts' }).getByText(proposed[0].text));
    expect(await facts()).toMatchObject({ facts: [{ text: proposed[0].text }], issues: { length: 1 } });
  });

  it("keeps counsel's words when a colleague's edit comes first, and restores an earlier version", async () => {
    const own = await counsel.addMatter();
    const page = await open(tab('brief', own));
    await button(page, 'Add to Relief').click();
    await page.keyboard.type('Costs.');
    const changes = [{ op: 'add', section: 'facts', text: 'Came first.' }];
    await counsel.http('POST', `/v1/matters/${own.id}/brief/edits`, { base_frame_version: 0, changes });
    await button(page, 'Add to the Brief').click();
    expect(await page.getByRole('alert').innerText()).toContain('Came first.');
    await shown(page.getByRole('heading', { name: 'The Brief, version 1' }));
    await button(page, 'Add to the Brief').click();
    await shown(page.locator('.item-text', { hasText: 'Costs.' }));

    await link(page, 'History').click();
    page.once('dialog', (question) => question.accept());
    await button(page, 'Restore version 1').click();
    await shown(page.getByText('restored version 1'));
    await expectUsable(page);
  });
});

describe('a conversation', () => {
  it('shows the answer as it is written, stops when told to, and is there after a reload', async () => {
    const held = gate();
    onTestFinished(held.open);
    say = { text: 'A writ lies against the State. It may also lie against others. ', gate: held.opened };
    const page = await open(tab('ask'));
    await send(page, 'When does a writ lie?');
    await shown(page.getByText('A writ lies against the State.'));
    await expectUsable(page);
    await button(page, 'Stop').click();
    await shown(page.getByText('You stopped this'));
    expect(await page.getByText('A writ lies').count()).toBe(0);

    await send(page, '/exact stands cancelled');
    await button(page, 'Open page 2').click();
    expect(await page.locator('mark').innerText()).toContain('stands cancelled');

    await page.reload();
    await shown(button(page, 'Open page 2'));
    await shown(page.getByRole('link', { name: 'When does a writ lie?' }));
    expect(await page.getByRole('article').count()).toBe(2);
  });

  it('recovers an answer that was lost on its way, without running the turn again', async () => {
    say = 'Thirty days.';
    const page = await open(tab('ask'));
    await page.route('**/v1/turns', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await send(page, 'How long is there to appeal?');
    await shown(page.getByText('Thirty days.'));
    expect(model.requests.filter(({ asked }) => asked.includes('to appeal?'))).toHaveLength(1);
  });
});

it('older proposals and audits are read a page at a time, when counsel asks', async () => {
  const own = await counsel.addMatter();
  const page = await open('matters');
  const at = new Date().toISOString();
  /** Serves three pages of one entry each. */
  const paged = (list, pageOf) =>
    page.route(new RegExp(`/${list}(\\?|$)`), (route) => {
      const number = Number(new URL(route.request().url()).searchParams.get('before') ?? 3);
      const entry = {
        id: `${number}`,
        turn_id: `${number}`,
        asked_by: 'Asha',
        asked_at: at,
        accepted_at: at,
      };
      return route.fulfill({ json: pageOf(entry, `Entry ${number}`, number - 1 || null) });
    });
  await paged('audits', (entry, title, earlier) => ({
    audits: [{ ...entry, title, attached: [] }],
    earlier,
  }));
  await paged('proposals', (entry, instruction, next) => {
    const proposals = [{ ...entry, instruction, status: 'rejected', changes: [] }];
    return { frame_version: 0, waiting: [], proposals, next };
  });

  for (const [name, more] of [
    ['audit', 'Look further back'],
    ['brief', 'Show older proposals'],
  ]) {
    await page.goto(`${stack.url}/#/${tab(name, own)}`);
    for (const number of [2, 1]) {
      await button(page, more).click();
      await shown(page.getByText(`Entry ${number}`));
    }
    expect(await page.getByText(/^Entry \d$/).allInnerTexts()).toEqual(['Entry 3', 'Entry 2', 'Entry 1']);
    expect(await button(page, more).count()).toBe(0);
  }
});

it("HTML, images and links in a document, a vendor's title or a model's answer stay text", async () => {
  const own = await counsel.addMatter({ title: `In re ${MARKUP}` });
  const page = await open(tab('audit', own));
  const expectText = async (selector, hasText = MARKUP) => {
    await shown(page.locator(selector, { hasText }));
    const made =
      'main :is(img:not(.credit img), b, script, a:not([href^="#/"], [href^="https://indiankanoon.org/doc/"]))';
    expect(await page.locator(made).count()).toBe(0);
  };
  await drop(page, 'Reply.txt', Buffer.from(`${MARKUP}\n\nSee (2012) 6 SCC 9777.`));
  for (const selector of ['h1', '.paper', '.row']) await expectText(selector);

  await link(page, 'Ask').click();
  await send(page, '/authority Quillon Dyes');
  // This title comes from the record's own page, whose tags egress has dropped.
  await expectText('.prose a', '![seal](/y.png) [click](/z)');
  await send(page, '/search seal');
  await expectText('blockquote');
  await button(page, 'Open page 1').click();
  await expectText('dialog');
  await button(page, 'Close').click();

  // A preview is the model's own Markdown, which the broker has not made inert.
  const held = gate();
  onTestFinished(held.open);
  say = { text: `It reads ${MARKUP} and www.example.com, and no more. That is all. `, gate: held.opened };
  await link(page, 'New conversation').click();
  await shown(page.getByText('Ask about this matter'));
  await send(page, 'What does it say?');
  await expectText('[aria-busy=true] .prose');
  held.open();
  await expectText('[aria-busy=false] .prose');

  await expect(page.evaluate('document.body.innerHTML = "<b>x</b>"')).rejects.toThrow('TrustedHTML');
  const { mishaps } = visits.at(-1);
  await waitFor(() => expect(mishaps).toEqual([expect.stringContaining('TrustedHTML')]));
  mishaps.pop();
});

it('counsel adds a matter, and its protected terms, a hearing, a colleague and a document', async () => {
  const colleague = await stack.addCounsel({ name: 'Junior counsel' });
  const page = await open('matters/new', { device: PHONE });
  await page.getByRole('textbox', { name: 'Title' }).fill('Ashgrove Tiles v. Pellam');
  await page.getByLabel('Your reference').fill(matter.reference.toLowerCase());
  await button(page, 'Save the matter').click();
  expect(await page.getByRole('alert').innerText()).toContain('already has a matter with the reference');
  await expectUsable(page);
  await page.getByLabel('Your reference').fill('AT/1');
  await page.getByLabel('Protected terms').fill('Kiln Seven');
  await button(page, 'Save the matter').click();

  await link(page, 'Details').click();
  await link(page, 'Edit the matter').click();
  await page.getByLabel('Client’s name').fill('Ashgrove Tiles');
  const protected_terms = ['Kiln Seven', 'Pellam Quarry'];
  await stack.counsel.addMatter({ reference: 'AT/1', title: 'Ashgrove Tiles v. Pellam', protected_terms });
  await button(page, 'Save the matter').click();
  await shown(page.getByText('Added protected term: Pellam Quarry'));
  expect(await page.getByLabel('Client’s name').inputValue()).toBe('Ashgrove Tiles');
  expect(await page.getByLabel('Protected terms').inputValue()).toBe(protected_terms.join('\n'));
  await expectUsable(page);
  await button(page, 'Save the matter').click();
  await page.getByLabel('Date').fill('2099-03-04');
  await button(page, 'Record').click();
  await shown(page.getByText('4 March 2099'));
  await page.getByLabel('Add a colleague').selectOption('Junior counsel');
  await button(page, 'Add').click();
  await shown(button(page, 'Remove Junior counsel'));
  await expectUsable(page);

  await link(page, 'Documents').click();
  await drop(page, 'Notice.txt', Buffer.from('Pay within a week.'));
  expect(`${(await downloaded(page, () => button(page, 'Download Notice.txt').click())).bytes}`).toBe(
    'Pay within a week.',
  );
  await expectUsable(page);

  const questions = [];
  page.on('dialog', (question) => {
    questions.push(question.message());
    void (questions.length === 1 ? question.dismiss() : question.accept());
  });
  await page.getByLabel('Add as restricted').check();
  await drop(page, 'Copy.txt', Buffer.from('Pay within a week.'));
  await waitFor(() => expect(questions).toHaveLength(1));
  await shown(button(page, 'Download Notice.txt'));
  await drop(page, 'Copy.txt', Buffer.from('Pay within a week.'));
  await button(page, 'Lift the restriction on Notice.txt').click();
  await shown(button(page, 'Download Notice.txt'));
  await button(page, 'Remove Notice.txt').click();
  await shown(page.getByText('No documents yet'));
  expect(questions.map((question) => question.split(' ')[0])).toEqual(['Keep', 'Keep', 'Lift', 'Destroy']);

  const { body } = await colleague.http('GET', `/v1/matters/${page.url().split('/').at(-2)}`);
  expect(body).toMatchObject({ client: { name: 'Ashgrove Tiles' }, protected_terms });
});

it.each([
  ['a desk', DESK],
  ['a phone', PHONE],
])(
  'on %s, counsel starts a matter from its pleading, and gets its dates and a diary',
  async (size, device) => {
    const pleading = readFileSync('examples/documents/writ-petition.pdf');
    const page = await open('matters/new', { device });
    await drop(page, 'petition.pdf', pleading);
    await shown(page.getByText('Check what was read'));
    expect(await page.getByLabel('Case number').inputValue()).toBe('W.P.(C) 9051/2026');
    await page.getByLabel('Your reference').fill(`From ${size}`);
    await expectUsable(page);
    await button(page, 'Save the matter').click();
    await shown(link(page, 'Dates'));

    const id = /matters\/([^/]+)/.exec(page.url())[1];
    await addDocument(counsel, id, 'petition.pdf', pleading);
    await addDocument(counsel, id, 'reply.txt', 'The supply agreement is dated 21.03.2025.');
    await counsel.http('POST', `/v1/matters/${id}/hearings`, {
      date: '2099-03-12',
      purpose: `Orders on ${size}`,
    });
    await link(page, 'Dates').click();
    await shown(page.getByText('Given as 21.03.2025'));
    await expectUsable(page);
    expect((await downloaded(page, () => button(page, 'Download for Word').click())).name).toBe(
      'list-of-dates.docx',
    );
    await button(page, 'Propose for the Brief').click();
    await shown(link(page, 'Go to the Brief'));

    await link(page, 'Diary').click();
    await shown(page.getByText(`Orders on ${size}`));
    await expectUsable(page);
    const { bytes } = await downloaded(page, () => button(page, 'Download for a calendar').click());
    expect(bytes.toString()).toContain('DTSTART;VALUE=DATE:20990312');
  },
);

const LONG_MS = 150_000;

describe.each([
  ['at a desk', DESK],
  ['on a phone', PHONE],
])('a day %s', (_, device) => {
  let firm_id, senior, junior, own, route;

  beforeAll(async () => {
    firm_id = await stack.addFirm();
    senior = await stack.addCounsel({ firm_id, role: 'admin', name: 'Asha Invented' });
    junior = await stack.addCounsel({ firm_id, name: 'Ravi Invented' });
    own = await senior.addMatter({ title: 'In re a kiln', parties: [{ name: 'Pellam Quarries' }] });
    route = `/v1/matters/${own.id}`;
    await senior.http('PUT', `${route}/members/${junior.user_id}`);
  });

  const expectOnScreen = (page, locator) =>
    waitFor(async () => {
      const { y, height } = await locator.boundingBox();
      expect(y >= 0 && y + height <= page.viewportSize().height).toBe(true);
    });
  const comeBack = (page) => page.evaluate('dispatchEvent(new Event("focus"))');

  it(
    'loses no question, file or answer, and shares audits with colleagues',
    async () => {
      await senior.addMatter();
      const page = await open('matters', { as: senior, device });
      await page.getByLabel('Find a matter').fill('pellam');
      await waitFor(async () => expect(await page.locator('.entry').count()).toBe(1));
      await page.getByRole('link', { name: `Matter ${own.id.slice(0, 8)}` }).click();

      const stored = gate();
      await page.route('**/documents?name=*', (upload) => stored.opened.then(() => upload.continue()));
      await drop(page, 'Reply.txt', Buffer.from('The licence lapsed. See Tarn v. Moss, (2011) 4 SCC 9001.'));
      await drop(page, 'Reply.txt', Buffer.from('See Pellam Quarries v. Moss, (2012) 4 SCC 9002.'));
      await link(page, 'Ask').click();
      const message = page.getByLabel('Your message');
      await message.fill('When does a licence lapse?');
      await link(page, 'Documents').click();
      stored.open();
      await link(page, 'Open its audit').nth(1).waitFor();
      const names = page.getByRole('list', { name: 'Documents' }).locator('.entry-title');
      await waitFor(async () => expect(new Set(await names.allInnerTexts()).size).toBe(2));
      await page.getByLabel('Search the documents').fill('licence');
      await button(page, 'Search').click();
      await button(page, 'Open page 1').first().click();
      await shown(page.getByRole('dialog'));
      await page.goBack();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      await expectUsable(page);

      await link(page, 'Ask').click();
      await shown(page.getByRole('link', { name: 'Audit of Reply.txt' }));
      expect(await page.getByRole('link', { name: '/search' }).count()).toBe(0);
      await page.context().setOffline(true);
      await button(page, 'Send').click();
      await shown(page.locator('.composer').getByText('could not be reached'));
      await page.context().setOffline(false);
      await page.reload();
      expect(await message.inputValue()).toBe('When does a licence lapse?');

      const held = gate();
      onTestFinished(held.open);
      say = { text: 'It lapses at the end of its term. '.repeat(90), gate: held.opened };
      await button(page, 'Send').click();
      await shown(page.getByRole('link', { name: 'When does a licence lapse?' }));
      await shown(page.getByText('It lapses at the end'));
      await page.reload();
      await shown(page.getByText('It lapses at the end'));
      await expectOnScreen(page, button(page, 'Stop'));
      await expectUsable(page);
      held.open();

      const other = await open(tab('audit', own), { as: junior, device });
      await other
        .getByRole('link', { name: /Audit of Reply.txt.*Asha Invented/ })
        .first()
        .click();
      await shown(other.getByText('Run by Asha Invented'));
      await expectUsable(other);
      await other.getByRole('button', { name: 'Check again' }).click();
      await shown(other.getByText('Run by Ravi Invented'));
      await link(other, 'Audit').click();
      await other.getByLabel('Or paste the text').fill('x'.repeat(250_001));
      await button(other, 'Audit the text').click();
      expect(await other.getByRole('alert').innerText()).toContain('the limit is 250000. Send it in parts');
    },
    LONG_MS,
  );

  it(
    'keeps up with a colleague in the Brief, and asks Vega once',
    async () => {
      const read = async (path = '') => (await junior.http('GET', `${route}/brief${path}`)).body;
      const edit = async (change) => {
        const { frame_version: base_frame_version } = await read();
        await junior.http('POST', `${route}/brief/edits`, { base_frame_version, changes: [change] });
      };
      const sample = proposed;
      onTestFinished(() => (proposed = sample));
      proposed = [{ op: 'add', section: 'issues', text: 'Whether it lapsed.', reason: 'It is disputed.' }];
      await edit({ op: 'add', section: 'facts', text: 'The kiln was shut.' });
      const page = await open(tab('brief', own), { as: senior, device });

      await page.getByLabel('What should change?').fill('Add the issue.');
      await button(page, 'Ask Vega').dblclick();
      await shown(page.getByText('Awaits your decision'));
      await expectOnScreen(page, page.getByText('Awaits your decision'));
      expect(await read('/proposals')).toMatchObject({ proposals: { length: 1 }, waiting: [] });

      await button(page, 'Edit Facts 1').click();
      await page.getByRole('textbox', { name: 'Facts 1' }).fill('x'.repeat(4001));
      await button(page, 'Save').click();
      expect(await page.getByRole('alert').innerText()).toBe('“Facts 1” must be at most 4000 characters.');
      await page.getByRole('textbox', { name: 'Facts 1' }).fill('The kiln was sealed.');
      await edit({ op: 'remove', item_id: 'i1-1' });
      await comeBack(page);
      await shown(page.getByText('This item was removed while you were editing it.'));
      await expectUsable(page);
      await button(page, 'Add to the Brief').click();
      await shown(page.locator('.item-text', { hasText: 'The kiln was sealed.' }));
      await shown(page.getByRole('heading', { name: 'The Brief, version 3' }));
      await shown(page.getByText('Other sections of the Brief have changed'));
      await button(page, 'Approve').click();
      await shown(page.getByRole('heading', { name: 'The Brief, version 4' }));
      expect((await read()).sections.issues).toMatchObject([{ id: 'i4-1', text: 'Whether it lapsed.' }]);

      await junior.answer('/vega issues: Add it once more.', { matter_id: own.id });
      await shown(page.getByText('Awaits your decision'));
      await edit({ op: 'remove', item_id: 'i4-1' });
      await comeBack(page);
      await button(page, 'Ask again').click();
      await shown(page.getByText('Awaits your decision'));
      await page.context().setOffline(true);
      await junior.http(
        'POST',
        `${route}/brief/proposals/${(await read('/proposals')).proposals[0].id}/reject`,
        {},
      );
      await page.context().setOffline(false);
      await shown(page.getByText('Rejected', { exact: true }));

      await link(page, 'History').click();
      await link(page, 'Read version 1').click();
      await shown(page.locator('.item-text', { hasText: 'The kiln was shut.' }));
      await expectUsable(page);
    },
    LONG_MS,
  );

  it(
    'lets an admin manage users and follow the log, even when it has been altered',
    async () => {
      const asked = '/audit Vineeta Sharma v. Rakesh Sharma, (2020) 9 SCC 1';
      const { turn_id } = await senior.answer(asked, { matter_id: own.id });
      await senior.answer('/authority Pellam Quarries', { matter_id: own.id });
      const page = await open('users', { as: senior, device });
      const show = async (name) => {
        await link(page, name).click();
        await shown(page.getByRole('heading', { name, exact: true }));
        await shown(page.getByText(/^Filters/));
        if (device === PHONE) await page.getByText(/^Filters/).click();
      };
      const exported = async () =>
        `${(await downloaded(page, () => button(page, 'Export CSV').click())).bytes}`;
      page.on('dialog', (question) => question.accept());
      await button(page, 'Make auditor: Ravi Invented').click();
      await shown(button(page, 'Make counsel: Ravi Invented'));
      await button(page, 'Disable Ravi Invented').click();
      await shown(button(page, 'Enable Ravi Invented'));
      await page.getByLabel('Name').fill('Ravi Invented');
      await button(page, 'Add the user').click();
      await shown(page.getByText(`Ravi Invented (${junior.user_id.slice(0, 8)})`));
      await expectUsable(page);
      const refused = await newPage(device);
      await refused.goto(`${stack.url}/#sign-in=${junior.token}`);
      await shown(refused.getByText('Your account has been disabled.'));

      await show('Log');
      await shown(page.locator('tr', { hasText: /was made auditor, from counsel.*Asha Invented/ }));
      await senior.http('POST', '/v1/users', { name: 'Late Invented' });
      await button(page, 'Apply').click();
      await shown(page.getByText('Late Invented was added'));
      await page.getByLabel('Turn id').fill(turn_id.slice(0, 8));
      const csv = await exported();
      expect([csv.includes(turn_id), csv.includes('user.added')]).toEqual([true, false]);
      await link(page, 'Clear the filters').click();
      await shown(page.getByText('Late Invented was added'));
      const turnLink = link(page, turn_id.slice(0, 8)).last();
      await turnLink.scrollIntoViewIfNeeded();
      await turnLink.click();
      await shown(page.getByRole('list', { name: 'Timeline' }));
      await page.goBack();
      await expectOnScreen(page, turnLink);

      await stack.owner.system(async (sql) => {
        await sql.rows('set local session_replication_role = replica');
        await sql.rows(
          `update events set facts = case type when 'turn.started' then 'null' else facts || $2 end,
           at = case type when 'turn.started' then 'infinity' else at end
         where turn_id = $1 and type in ('turn.started', 'call.started', 'cost.recorded')`,
          [turn_id, { paise: 'none', bytes: 'few', document_ids: 7 }],
        );
      });
      await show('Refusals');
      await shown(page.getByText(/A lookup (was kept back|went without)/));
      expect(await exported()).toContain('term_kinds');
      await expectUsable(page);
      await show('Disclosures');
      await shown(page.locator('tr', { hasText: /A lookup.*Indian Kanoon/ }));
      await expectUsable(page);
      await page.goto(`${stack.url}/#/spend?from=1/1/2020&vendor=indian_kanoon`);
      expect(await page.getByRole('region', { name: 'By day' }).innerText()).toMatch(/₹\d/);
      expect(await page.getByLabel('From').inputValue()).toBe('2020-01-01');
      expect(await exported()).not.toContain(',model,');
      await expectUsable(page);

      await link(page, 'Chain').click();
      await shown(link(page, `turn:${turn_id}`));
      const listed = await link(page, `turn:${turn_id}`).count();
      expect(listed).toBeGreaterThan(2);
      await link(page, `turn:${turn_id}`).first().click();
      await shown(page.getByRole('list', { name: 'Timeline' }));
      expect(await page.locator('.moment').getByText('Edited', { exact: true }).count()).toBe(listed);
      await expectUsable(page);
    },
    LONG_MS,
  );
});

describe('an auditor', () => {
  let auditor, audited, turn;

  beforeAll(async () => {
    const firm_id = await stack.addFirm();
    const advocate = await stack.addCounsel({ firm_id });
    auditor = await stack.addCounsel({ firm_id, role: 'auditor', name: 'Meera Invented' });
    audited = await advocate.addMatter();
    turn = await advocate.answer('/audit Vineeta Sharma v. Rakesh Sharma, (2020) 9 SCC 1', {
      matter_id: audited.id,
    });
  });

  it('traces a turn from the log, and sees none of its words', async () => {
    const page = await open('', { as: auditor });
    await shown(page.getByRole('table'));
    expect(await page.getByRole('navigation').getByRole('link').allInnerTexts()).toEqual([
      'Log',
      'Disclosures',
      'Refusals',
      'Spend',
      'Chain',
    ]);
    await expectUsable(page);
    await shown(page.getByText('Meera Invented was added, as auditor'));
    await page.setViewportSize({ width: 700, height: 900 });
    await expectUsable(page);
    await page.setViewportSize(DESK.viewport);
    await page.getByLabel('Type').selectOption('Scrub decisions');
    await button(page, 'Apply').click();
    await waitFor(
      async () =>
        expect([...new Set(await page.locator('td code').allInnerTexts())]).toEqual(['scrub.decided']),
      { timeout: 30_000 },
    );
    const { bytes } = await downloaded(page, () => button(page, 'Export CSV').click());
    expect(`${bytes}`).toContain('scrub.decided');
    expect(`${bytes}`).not.toContain('cost.recorded');

    await link(page, turn.turn_id.slice(0, 8)).first().click();
    await shown(page.getByRole('list', { name: 'Timeline' }));
    const steps = await page.locator('.moment strong').allInnerTexts();
    expect(steps.join(' ')).toMatch(/^Request Start Intent (Scrub Call Cost )+Result Answer$/);
    for (const summary of await page.locator('.moment summary').all()) await summary.click();
    const text = await page.locator('body').innerText();
    expect(text).toContain(`₹${(turn.paise / 100).toFixed(2)}`);
    expect(text).not.toMatch(/Vineeta|Quillfeather|TEST\//i);
    await expectUsable(page);
  });

  it('sees spend as charts and as the same figures in tables', async () => {
    const page = await open('spend', { as: auditor, device: PHONE });
    expect(turn.paise).toBeGreaterThan(0);
    const spent = `₹${(turn.paise / 100).toFixed(2)}`;
    for (const name of ['By day', 'By matter', 'By vendor']) {
      const section = page.getByRole('region', { name });
      expect(await section.locator('[role=img], .bars').innerText()).toContain(spent);
      await section.getByText('As a table').click();
      expect(await section.locator('[data-heading=Known]').innerText()).toBe(spent);
    }
    await expectUsable(page);
  });

  it('is told when the chain has been tampered with', async () => {
    const { stdout } = await stack.cli(['console', '--as', 'meera invented', '--firm', auditor.firm_id]);
    const page = await newPage();
    await page.goto(stdout.trim());
    await link(page, 'Chain').click();
    await shown(page.getByText('Unbroken'));
    await expectUsable(page);
    await stack.owner.system(async (sql) => {
      await sql.rows('set local session_replication_role = replica');
      await sql.rows(
        `update events set facts = facts || '{"paise": 0}' where turn_id = $1 and type = 'cost.recorded'`,
        [turn.turn_id],
      );
    });
    await button(page, 'Check again').click();
    await shown(page.getByText('The log does not check'));
    await shown(link(page, `turn:${turn.turn_id}`));
    await expectUsable(page);
  });
});

describe('signing in', () => {
  it("`vani console` prints a link whose secret leaves the address, and a document's link then opens", async () => {
    const { delivery } = await counsel.answer('/doc cancellation order', { matter_id: matter.id });
    const page = await newPage();
    await page.goto(delivery.url);
    await shown(page.getByText('vani console'));
    await expectUsable(page);

    const other = await page.context().newPage();
    const { stdout } = await stack.cli(['console']);
    const file = await downloaded(page, () => other.goto(stdout.trim()));
    expect(file).toMatchObject({ name: 'Cancellation order.pdf', bytes: { length: delivery.bytes } });
    await shown(other.getByText(matter.title));
    expect(other.url()).toBe(`${stack.url}/`);

    await button(other, 'Sign out').click();
    await shown(page.getByRole('heading', { name: 'Sign in' }));
  });

  it('an expired session is said plainly, and a draft outlasts it', async () => {
    const page = await open(tab('audit'));
    await page.getByLabel('Or paste the text').fill('A draft');
    const expired = JSON.stringify({ access_token: await stack.token(counsel.subject, { exp: 1 }) });
    await page.evaluate((tokens) => localStorage.setItem('vani.session', tokens), expired);
    await button(page, 'Audit the text').click();
    await shown(page.getByRole('dialog').getByText('Your session has expired.'));

    await (await page.context().newPage()).goto(`${stack.url}/#sign-in=${counsel.token}`);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await page.getByLabel('Or paste the text').inputValue()).toBe('A draft');
  });
});
