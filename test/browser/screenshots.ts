// Makes the pictures in docs/images. The stack is real; Indian Kanoon and the model are simulated.
import type { Page } from 'playwright-core';
import { startKanoon } from '../simulators/kanoon.js';
import { startModel } from '../simulators/model.js';
import { startStack } from '../stack/index.js';
import { launchBrowser, visit } from './browser.js';
import { addSampleMatter, pdfOf, SAMPLE_RECORDS, SUBMISSIONS } from './sample.js';

const kanoon = await startKanoon({ records: SAMPLE_RECORDS });
const model = await startModel(() => ({
  calls: [{ tool: 'propose_changes', arguments: { changes: proposed } }],
}));
const stack = await startStack({
  env: { ...model.env, KANOON_BASE_URL: kanoon.url, KANOON_TOKEN: kanoon.token },
});
const browser = await launchBrowser();
const { matter, proposed } = await addSampleMatter(stack.counsel);

async function shoot(page: Page, name: string): Promise<void> {
  await page.evaluate('document.activeElement.blur(); scrollTo(0, 0)');
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

try {
  const { page } = await visit(browser, [stack.url], { viewport: { width: 1280, height: 880 } });
  await page.goto(`${stack.url}/#sign-in=${stack.counsel.token}`);
  await page.getByRole('link', { name: matter.title }).click();
  const file = {
    name: 'Written submissions.pdf',
    mimeType: 'application/pdf',
    buffer: await pdfOf([SUBMISSIONS]),
  };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.locator('.mark').first().waitFor();
  await page
    .locator('.text-pane')
    .evaluate((pane) => pane.scrollTo(0, pane.scrollHeight - pane.clientHeight - 19));
  await shoot(page, 'audit');

  await page.getByRole('link', { name: 'Brief', exact: true }).click();
  await page.getByLabel('What should change?').fill('Bring the Brief into line with the cancellation order.');
  await page.getByRole('button', { name: 'Ask Vega' }).click();
  await page.getByText('Awaits your decision').waitFor();
  await shoot(page, 'brief');
} finally {
  await Promise.all([browser, stack, model, kanoon].map((each) => each.close()));
}
