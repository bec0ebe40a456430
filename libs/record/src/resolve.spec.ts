import { expect, test } from 'vitest';
import { resolveDocuments } from './resolve.js';

const DOCUMENTS = [
  ['scan_0042.pdf', 'Written statement', '2021-06-01', 'The plaint is denied by Quillfeather Mills'],
  ['Plaint.docx', 'Plaint', '2021-04-01', 'Suit for recovery'],
  ['LegalNotice.pdf', 'Legal notice', '2021-03-12', ''],
  ['notice-2.pdf', 'Notice', '2021-05-20', ''],
  ['Annexure A.pdf', null, null, ''],
  ['Annexure B.pdf', null, null, ''],
].map(([name, kind, date, opening], index) => ({ id: `id${index}`, name, kind, date, opening }));

test.each([
  ['please send me the plaint', ['Plaint.docx']],
  ['the WS', ['scan_0042.pdf']],
  ["Quillfeather's written statement", ['scan_0042.pdf']],
  ['notices', ['LegalNotice.pdf', 'notice-2.pdf']],
  ['notice dated 12th March 2021', ['LegalNotice.pdf']],
  ['the May notice', ['notice-2.pdf']],
  ['NOTICE-2.PDF', ['notice-2.pdf']],
  ['annexure a', ['Annexure A.pdf']],
  ['notice of 13.03.2021', []],
  ['sale deed', []],
  ['the will', []],
  ['the original plaint that we filed', ['Plaint.docx']],
  ['latest notice', ['LegalNotice.pdf', 'notice-2.pdf']],
])('%j resolves to %j', (query, names) => {
  expect(resolveDocuments(query, DOCUMENTS).map(({ name }) => name)).toEqual(names);
});
