import type { Home } from './stack/home.js';
import { LOCAL_COUNSEL, Secrets } from './stack/secrets.js';

export const LINK_HOURS = 12;

/** The token is in the fragment, which a browser sends to no server. */
export async function signInLink(
  home: Home,
  url: string,
  subject: string = LOCAL_COUNSEL.subject,
): Promise<string> {
  const exp = Math.floor(Date.now() / 1000) + LINK_HOURS * 3600;
  return `${url}/#sign-in=${await Secrets.of(home).token(subject, { exp })}`;
}
