import type { IssuedTokens } from '#contracts';

const KEY = 'vani.session';

/**
 * The user's tokens. An issuer's belong to one tab, which can always sign in again by itself. A link's is
 * shared by all tabs, or a document's link could never open.
 */
class Session extends EventTarget {
  /** Why the API no longer takes the token. */
  lapsed?: string;

  get tokens(): IssuedTokens | undefined {
    const stored = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
    return stored ? (JSON.parse(stored) as IssuedTokens) : undefined;
  }

  get token(): string {
    return this.tokens?.access_token ?? '';
  }

  begin(tokens: IssuedTokens, from: 'issuer' | 'link'): void {
    sessionStorage.removeItem(KEY);
    (from === 'link' ? localStorage : sessionStorage).setItem(KEY, JSON.stringify(tokens));
    this.changed();
  }

  lapse(why: string): void {
    this.changed(/expired/.test(why) ? 'Your session has expired.' : why);
  }

  end(): void {
    for (const storage of [sessionStorage, localStorage]) storage.removeItem(KEY);
    this.changed();
  }

  changed(lapsed?: string): void {
    this.lapsed = lapsed;
    this.dispatchEvent(new Event('change'));
  }
}

export const session = new Session();

addEventListener('storage', ({ key }) => key === KEY && session.changed());

/** Signs in by the link that `vani console` prints, and takes its secret out of the address. */
export function takeSignInLink(): void {
  const access_token = /^#sign-in=([\w.-]*)/.exec(location.hash)?.[1];
  if (access_token === undefined) return;
  history.replaceState(null, '', location.pathname);
  session.begin({ access_token }, 'link');
}
