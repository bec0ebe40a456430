import { decodeHTMLStrict } from 'entities';
import type { MarkedToken, Token } from 'marked';

/** How one screen shows a token, given the token's text. */
export type Styler = (token: MarkedToken, text: string) => string;

/** The Markdown within a block, as text. */
export function inlineText(tokens: Token[], style: Styler): string {
  return (tokens as MarkedToken[]).map((token) => style(token, textOf(token, style))).join('');
}

function textOf(token: MarkedToken, style: Styler): string {
  if (token.type === 'br') return '\n';
  if (token.type === 'codespan' || token.type === 'escape') return token.text;
  if (token.type !== 'del' && 'tokens' in token && token.tokens) return inlineText(token.tokens, style);
  return token.type === 'text' ? decodeHTMLStrict(token.text) : token.raw;
}
