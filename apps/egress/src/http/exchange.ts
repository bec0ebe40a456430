import { Agent, request } from 'undici';
import { readUpTo } from '#platform/read-up-to';

export interface HttpRequest {
  method: 'GET' | 'POST';
  url: URL;
  headers: Record<string, string>;
  body?: string;
  /** For the whole exchange, so that a reply which trickles in cannot outlast it. */
  timeoutMs: number;
  maxBytes: number;
}

export interface HttpReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  body: Buffer;
  retryAfterMs?: number;
}

export type TransportFault = 'unreachable' | 'cut_off' | 'timeout' | 'too_large';

/** Errors after which the request may have been received. Any other came before a connection existed. */
const AFTER_CONNECTING = /^(?:UND_ERR_(?!CONNECT_TIMEOUT)|HPE_|ECONNRESET|EPIPE)/;
const LONGEST_WAIT_MS = 60 * 60 * 1000;

// Its own timers are off, because the one that covers the whole exchange may be longer.
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** Exactly one request. A redirect is not followed, since that would take the key somewhere else. */
export async function exchange(http: HttpRequest): Promise<HttpReply | TransportFault> {
  const { url, timeoutMs, maxBytes, ...options } = http;
  const timeout = new AbortController();
  const { signal } = timeout;
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    const { statusCode, headers, body } = await request(url, { ...options, signal, dispatcher });
    const bytes = await readUpTo(body, maxBytes);
    if (!bytes) return 'too_large';
    const retryAfterMs = waitOf(String(headers['retry-after']));
    return { status: statusCode, headers, body: bytes, retryAfterMs };
  } catch (error) {
    if (signal.aborted) return 'timeout';
    const { code = 'HPE_' } = error as NodeJS.ErrnoException;
    return AFTER_CONNECTING.test(code) ? 'cut_off' : 'unreachable';
  } finally {
    clearTimeout(timer);
  }
}

/** `Retry-After` is a number of seconds or a date. */
function waitOf(header: string): number | undefined {
  const ms = /^\d+(?:\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.round(Math.min(Math.max(ms, 0), LONGEST_WAIT_MS));
}

/** An address below a base that may have a path of its own, with or without a last slash. */
export function below(base: string, path: string): URL {
  return new URL(path, base.replace(/\/*$/, '/'));
}
