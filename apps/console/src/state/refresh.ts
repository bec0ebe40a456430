import { useListener } from '../shell/address.js';

const loaded = new EventTarget();

/** Says that whatever is on show may be out of date. Every write calls it. */
export function refresh(): void {
  loaded.dispatchEvent(new Event('refresh'));
}

addEventListener('focus', refresh);
addEventListener('online', refresh);
document.addEventListener('visibilitychange', () => !document.hidden && refresh());

/** Runs after each write, when the user comes back to the page, and when the network does. */
export const useRefresh = (reload: () => void): void => useListener(loaded, 'refresh', reload);
