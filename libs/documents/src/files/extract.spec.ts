import { crc32, deflateSync } from 'node:zlib';
import * as docx from 'docx';
import { zipSync } from 'fflate';
import { PDFDocument, PDFHexString } from '@cantoo/pdf-lib';
import { extractPages } from '../files.js';
import { inRanges } from '../pages/page-ranges.js';

const bytesOf = (text) => new TextEncoder().encode(text);

function png(side) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(side), word(side), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.alloc(side * (side + 1)))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

async function pdf(pages, { encrypted = false } = {}) {
  const file = await PDFDocument.create();
  for (const { text, picture } of pages) {
    const page = file.addPage();
    if (picture)
      page.drawImage(
        await file.embedPng(new Uint8Array(png(picture))),
        picture < 100 ? { width: 80, height: 80 } : { width: 500, height: 700 },
      );
    if (text) page.drawText(text, { x: 40, y: 760, size: 11 });
  }
  if (encrypted) {
    const key = PDFHexString.of('ab'.repeat(32));
    const lock = file.context.obj({ Filter: 'Standard', V: 1, R: 2, O: key, U: key, P: -44 });
    Object.assign(file.context.trailerInfo, {
      Encrypt: file.context.register(lock),
      ID: file.context.obj([key, key]),
    });
  }
  return file.save({ useObjectStreams: false });
}

const paragraph = (...children) =>
  new docx.Paragraph({
    children: children.map((each) => (typeof each === 'string' ? new docx.TextRun(each) : each)),
  });

const word = (children) => docx.Packer.toBuffer(new docx.Document({ sections: [{ children }] }));

describe('text', () => {
  it('reads the same with a BOM and any line ends, and breaks pages at form feeds', async () => {
    for (const saved of ['एक\ntwo\fthree', '\uFEFFएक\r\ntwo\fthree\f', 'एक\rtwo\fthree'])
      expect(await extractPages(bytesOf(saved), 'a.txt')).toMatchObject({ pages: ['एक\ntwo', 'three'] });
  });

  it.each([false, true])('reads UTF-16 as Notepad saves it (big-endian: %s)', async (bigEndian) => {
    const bytes = Buffer.from('\uFEFFएक v. B', 'utf16le');
    expect(await extractPages(bigEndian ? bytes.swap16() : bytes, 'a.txt')).toMatchObject({
      pages: ['एक v. B'],
    });
  });
});

describe('PDF', () => {
  it('gives the text of each page, whatever the file is called, and leaves the bytes usable', async () => {
    const bytes = await pdf([{ text: 'First line\nSecond line' }, { text: 'Next page' }]);
    const expected = { format: 'pdf', pages: ['First line\nSecond line', 'Next page'], pagesWithoutText: [] };
    expect(await extractPages(bytes, 'order.txt')).toMatchObject(expected);
    expect(await extractPages(bytes, 'order.pdf')).toMatchObject(expected);
  });

  it('names a scan under a long typed stamp, and not a blank page', async () => {
    const stamp = 'This is a digitally signed order, and it can be verified from the portal.\n'.repeat(4);
    const read = await extractPages(
      await pdf([{ text: 'Typed' }, { picture: 700, text: stamp }, {}]),
      'a.pdf',
    );
    expect(read.pagesWithoutText).toEqual([2]);
  });

  it('names the scanned pages, stamped or not, and not a short page with a seal', async () => {
    const pages = [
      { text: 'Typed', picture: 80 },
      { picture: 700 },
      { picture: 700, text: 'Signed digitally' },
    ];
    expect(await extractPages(await pdf(pages), 'a.pdf')).toMatchObject({
      ok: true,
      pagesWithoutText: [2, 3],
    });
  });
});

it('gives a picture of a page in Word with its place, and passes over a logo', async () => {
  const picture = (width, height) =>
    new docx.ImageRun({ type: 'png', data: png(20), transformation: { width, height } });
  const file = await word([
    paragraph('Typed', picture(120, 60)),
    paragraph(new docx.PageBreak()),
    paragraph(picture(600, 850)),
  ]);
  const { pagesWithoutText, pictures } = await extractPages(file, 'a.docx');
  expect(pagesWithoutText).toEqual([2]);
  expect(pictures).toEqual([{ page: 2, at: 6, bytes: new Uint8Array(png(20)) }]);
});

describe('a file that gives no text', () => {
  const office = (stream) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
  const cutShort = async (bytes) => (await bytes).subarray(0, 300);

  it.each([
    ['no bytes', 'a.pdf', () => bytesOf(''), 'empty', /is empty/],
    ['only spaces', 'a.txt', () => bytesOf('\uFEFF \r\n\t'), 'empty', /is empty/],
    ['a blank Word file', 'a.docx', () => word([paragraph('')]), 'empty', /is empty/],
    [
      'a scan',
      'a.pdf',
      () => pdf([{ picture: 700 }, { picture: 700, text: 'Page 2' }]),
      'scanned',
      /scanned.*OCR/,
    ],
    ['a photograph', 'a.png', () => png(20), 'scanned', /OCR/],
    ['a locked PDF', 'a.pdf', () => pdf([{ text: 'x' }], { encrypted: true }), 'encrypted', /encrypted/],
    ['a locked Word file', 'a.docx', () => office('EncryptedPackage'), 'encrypted', /encrypted/],
    ['an old Word file', 'a.doc', () => office('WordDocument'), 'unsupported', /\.docx/],
    ['rich text', 'a.rtf', () => bytesOf('{\\rtf1 A v. B}'), 'unsupported', /Rich Text/],
    ['a web page', 'a.html', () => bytesOf('<!DOCTYPE html><i>A</i> v. B'), 'unsupported', /web page/],
    ['half a PDF', 'a.pdf', () => cutShort(pdf([{ text: 'x' }])), 'corrupt', /corrupt/],
    ['half a Word file', 'a.docx', () => cutShort(word([paragraph('x')])), 'corrupt', /corrupt/],
    ['a web page saved as a PDF', 'a.PDF', () => bytesOf('<html>Sign in</html>'), 'corrupt', /not a PDF/],
    [
      'OpenDocument',
      'a.odt',
      () => bytesOf(`PK\x03\x04${' '.repeat(26)}mimetypeapplication/vnd.oasis`),
      'unsupported',
      /\.odt/,
    ],
    [
      'damaged UTF-8',
      'a.txt',
      () => Buffer.from('Asha Rao v. State of Goa, राम').subarray(0, -1),
      'corrupt',
      /UTF-8/,
    ],
    ['ISCII', 'a.txt', () => Buffer.from('A v. B \xcf\xda\xcc \xcf\xda\xcc', 'latin1'), 'corrupt', /UTF-8/],
  ])('names the cause: %s', async (_, name, make, cause, message) => {
    const result = await extractPages(await make(), name);
    expect(result).toMatchObject({ ok: false, cause, message: expect.stringMatching(message) });
    expect(result.message).toContain(name);
  });

  it("reads Notepad's ANSI with its quotation marks and dashes", async () => {
    const ansi = Buffer.from('Caf\xe9 Ltd. v. State of Goa \x96 \x93no hearing at all\x94', 'latin1');
    expect((await extractPages(ansi, 'a.txt')).pages).toEqual([
      'Café Ltd. v. State of Goa – “no hearing at all”',
    ]);
  });

  it('is refused unopened when a Word file would unpack to too much', async () => {
    const file = Buffer.from(zipSync({ 'word/document.xml': bytesOf('x') }, { level: 0 }));
    file.writeUInt32LE(2 ** 30, file.lastIndexOf('word/document.xml') - 46 + 24);
    expect(await extractPages(file, 'a.docx')).toMatchObject({ cause: 'too_large' });
  });

  it('is refused past a limit, which is named, and not at it', async () => {
    const twoPages = await pdf([{ text: 'a' }, { text: 'b' }]);
    const read = (limits) => extractPages(twoPages, 'a.pdf', limits);
    expect(await read({ maxPages: 2, maxBytes: twoPages.length })).toMatchObject({ ok: true });
    expect(await read({ maxPages: 1 })).toMatchObject({
      cause: 'too_large',
      message: expect.stringContaining('limit is 1.'),
    });
    expect(await read({ maxBytes: 99 })).toMatchObject({
      cause: 'too_large',
      message: expect.stringContaining('99 bytes'),
    });
  });
});

it('writes runs of pages as ranges', () => {
  expect(inRanges([2, 5, 6, 7, 9, 10], '-')).toBe('2, 5-7, 9-10');
});
