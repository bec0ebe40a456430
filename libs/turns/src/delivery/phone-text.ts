import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { inlineText } from '../inline-text.js';

/** Markdown as plain text for a narrow screen that shows no table, link or emphasis. */
export function phoneText(markdown: string): string {
  return blocks(Lexer.lex(markdown), '\n\n');
}

function blocks(tokens: Token[], gap: string): string {
  return (tokens as MarkedToken[]).map(block).filter(Boolean).join(gap);
}

function block(token: MarkedToken): string {
  switch (token.type) {
    case 'space':
    case 'hr':
      return '';
    case 'code':
      return token.text;
    case 'blockquote':
      return blocks(token.tokens, '\n\n').replace(/^(?=.)/gm, '> ');
    case 'list':
      return list(token);
    case 'table':
      return table(token);
    default:
      return inline([token]).trim();
  }
}

function list({ items, ordered, start, loose }: Tokens.List): string {
  const entries = items.map(({ tokens }, index) => {
    const marker = ordered ? `${Number(start) + index}. ` : '• ';
    return marker + blocks(tokens, '\n').replaceAll('\n', '\n  ');
  });
  return entries.join(loose ? '\n\n' : '\n');
}

/** Each row is an entry of a list, in which every cell has its column's name. */
function table({ header, rows }: Tokens.Table): string {
  const labels = header.map((cell) => inline(cell.tokens));
  const numbered = /^(?:no\.?|#)$/i.test(labels[0] ?? '');
  const entries = rows.map((row) => {
    const cells = row.map((cell) => inline(cell.tokens));
    const lines = cells.map((text, column) => (text && labels[column] ? `${labels[column]}: ${text}` : text));
    const entry = numbered ? [cells.slice(0, 2).join('. '), ...lines.slice(2)] : lines;
    return (numbered ? '' : '• ') + entry.filter(Boolean).join('\n');
  });
  return entries.join('\n\n') || labels.join(', ');
}

const inline = (tokens: Token[]): string => inlineText(tokens, withAddress);

function withAddress(token: MarkedToken, text: string): string {
  if (token.type !== 'link' && token.type !== 'image') return text;
  return token.raw === text || token.href === text ? text : `${text} (${token.href})`;
}
