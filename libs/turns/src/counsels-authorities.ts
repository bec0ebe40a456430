import { readAuthorities, type Authority } from '#citations';
import { counselsText, type TurnState } from './state.js';

const readByStart = new WeakMap<object, readonly Authority[]>();

/** The authorities in counsel's text, which is read once however many steps of the turn ask. */
export function counselsAuthorities(state: TurnState): readonly Authority[] {
  const { start } = state;
  const authorities = (start && readByStart.get(start)) ?? readAuthorities(counselsText(state));
  if (start) readByStart.set(start, authorities);
  return authorities;
}
