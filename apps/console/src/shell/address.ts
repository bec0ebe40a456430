import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withQuery, type Query } from '../api/refusal.js';

/** The console's place lives in the fragment, as `#/matters/ID/brief` or `#/log?type=T`. */
export interface Address {
  path: string[];
  query: Record<string, string>;
}

export function addressOf(hash: string): Address {
  const [path = '', search] = hash.slice(1).split('?');
  // Parts of the path go into the API's addresses, so none may hold a dot or an escape.
  const parts = path.split('/').filter((part) => /^[\w-]+$/.test(part));
  return { path: parts, query: Object.fromEntries(new URLSearchParams(search)) };
}

export function hrefTo(path: (string | number)[], query?: Query): string {
  return withQuery(`#/${path.join('/')}`, query);
}

export function goTo(path: (string | number)[], query?: Query): void {
  location.hash = hrefTo(path, query);
}

/** A `goTo` for when slow work ends. It does nothing if the user has gone elsewhere meanwhile. */
export function goToLater(): typeof goTo {
  const from = location.hash;
  return (path, query) => {
    if (location.hash === from) goTo(path, query);
  };
}

/** Calls `listener` at each such event, for as long as the component is on the page. */
export function useListener(target: EventTarget, type: string, listener: () => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const call = () => latest.current();
    target.addEventListener(type, call);
    return () => target.removeEventListener(type, call);
  }, [target, type]);
}

/** Draws again whenever the target has such an event. */
export function useEvent(target: EventTarget, type: string): void {
  const [, setCount] = useState(0);
  useListener(target, type, () => setCount((count) => count + 1));
}

/** A title goes into the browser's history, so it names a page and never a matter. */
export function useTitle(title: string): void {
  useEffect(() => void (document.title = `${title} · Vani`), [title]);
}

const SEEN = 'seen';
const places = new Map<string, number>();

addEventListener('hashchange', ({ oldURL }) => places.set(oldURL, scrollY));

/** A page opens at its top, and Back returns to where the user was in it. */
export function useScrolling(page: string): void {
  useLayoutEffect(() => scrollTo(0, history.state === SEEN ? (places.get(location.href) ?? 0) : 0), [page]);
  useLayoutEffect(() => {
    if (history.state === null) history.replaceState(SEEN, '');
  }, [location.hash]);
}
