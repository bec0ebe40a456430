import { extname } from 'node:path/posix';

const STEM_BYTES = 150;

/**
 * A name that every file system takes, and that cannot leave its folder. The number in front keeps it apart
 * from every other, whatever their case, and from names that Windows reserves.
 */
export function safeFileName(number: number, name: string): string {
  const plain = name
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\p{N} .,()&+-]+/gu, '_')
    .replace(/\.{2,}/g, '.')
    .replace(/^[ ._]+|[ .]+$/g, '');
  const extension = /^\.\w{1,8}$/.test(extname(plain)) ? extname(plain) : '';
  const stem = plain.slice(0, plain.length - extension.length);
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(STEM_BYTES));
  return `${String(number).padStart(3, '0')}-${stem.slice(0, read).trimEnd() || 'document'}${extension}`;
}
