import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import stringWidth from 'string-width';
import { inlineText } from '#turns/inline-text';
import { paint, plain } from './output.js';
import { wrap } from './wrap.js';
import { layOut } from './table.js';

/** A table whose columns would be narrower than this is shown one row at a time. */
const NARROWEST_COLUMN = 24;

/** Markdown as text for a terminal of this width. */
export function renderMarkdown(markdown: string, width: number): string {
  return blocks(Lexer.lex(plain(markdown)), width, '\n\n');
}

function blocks(tokens: Token[], width: number, gap: string): string {
  return (tokens as MarkedToken[])
    .map((token) => block(token, width))
    .filter(Boolean)
    .join(gap);
}

function block(token: MarkedToken, width: number): string {
  switch (token.type) {
    case 'space':
      return '';
    case 'heading':
      return wrap(paint(['bold', 'underline'], inline(token.tokens)), width);
    case 'hr':
      return paint('dim', '─'.repeat(width));
    case 'code':
      return token.text.replace(/^/gm, '    ');
    case 'blockquote':
      return blocks(token.tokens, width - 2, '\n\n').replace(/^/gm, paint('dim', '│ '));
    case 'list':
      return list(token, width);
    case 'table':
      return table(token, width);
    default:
      return wrap(inline([token]).trim(), width);
  }
}

function list({ items, ordered, start, loose }: Tokens.List, width: number): string {
  const gap = loose ? '\n\n' : '\n';
  const entries = items.map((item, index) => {
    const marker = ordered ? `${Number(start) + index}. ` : '• ';
    const body = blocks(item.tokens, width - marker.length, gap);
    return marker + body.replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
  });
  return entries.join(gap);
}

function table({ header, rows }: Tokens.Table, width: number): string {
  const head = header.map((cell) => inline(cell.tokens));
  const cells = rows.map((row) => row.map((cell) => inline(cell.tokens)));
  const needs = head.map((title, column) =>
    Math.min(
      NARROWEST_COLUMN,
      Math.max(...[title, ...cells.map((row) => row[column] ?? '')].map((text) => stringWidth(text))),
    ),
  );
  if (needs.reduce((sum, each) => sum + each + 2, 0) <= width) return layOut(head, cells, width);

  const labelWidth = Math.min(NARROWEST_COLUMN, Math.max(...head.map((title) => title.length)) + 2);
  const line = (text: string, column: number) =>
    wrap(text, width, paint('dim', `${head[column] ?? ''} `.padEnd(labelWidth)), ' '.repeat(labelWidth));
  return cells
    .map((row) => row.flatMap((text, column) => (text ? line(text, column) : [])).join('\n'))
    .join('\n\n');
}

const inline = (tokens: Token[]): string => inlineText(tokens, painted);

function painted(token: MarkedToken, text: string): string {
  if (token.type === 'strong') return paint('bold', text);
  if (token.type === 'em') return paint('italic', text);
  if (token.type === 'codespan') return paint('cyan', text);
  // An entity can spell a control character, so the text is made plain again.
  if (token.type === 'text' && !token.tokens) return plain(text);
  if (token.type !== 'link' && token.type !== 'image') return text;
  const href = plain(token.href);
  return text === href ? href : `${text} ${paint('dim', `<${href}>`)}`;
}
