import { isObject, lastingFailure, type CallFailure, type Usage } from '#contracts';
import type { Answer } from './post.js';

/** How an attempt went wrong, and whether the provider may bill it all the same. */
export interface Fault extends CallFailure {
  charged: Usage['charged'];
}

function lasting(code: Fault['code'], reason: string, charged: Fault['charged'] = 'no'): Fault {
  return { ...lastingFailure(code, reason), charged };
}

const passing: typeof lasting = (...fault) => ({ ...lasting(...fault), retryable: true });

export const FAULTS = {
  credentials: lasting('CREDENTIALS', "The model's endpoint refused the key. Check OPENAI_API_KEY."),
  noCredit: lasting('NO_CREDIT', "The account at the model's endpoint has no credit left."),
  rateLimited: passing('RATE_LIMITED', "The model's endpoint is limiting requests."),
  unknownModel: lasting(
    'NOT_CONFIGURED',
    'The endpoint has no such model. Check VANI_MODEL and OPENAI_BASE_URL.',
  ),
  tooLong: lasting(
    'VENDOR_ERROR',
    'The message is more than the model can read. /audit looks up a list of authorities without it.',
  ),
  refused: lasting('VENDOR_ERROR', "The model's endpoint refused the request."),
  filtered: lasting(
    'VENDOR_ERROR',
    "The endpoint's content filter refused the request. Criminal matters need a filter that allows their facts.",
  ),
  overloaded: passing('VENDOR_ERROR', "The model's endpoint is overloaded."),
  broken: passing('VENDOR_ERROR', "The model's endpoint reported a fault of its own.", 'possibly'),
  unreachable: passing('UNREACHABLE', "The model's endpoint could not be reached. Check OPENAI_BASE_URL."),
  silent: passing('TIMEOUT', 'The model went silent before it had finished.', 'possibly'),
  late: lasting('TIMEOUT', 'The model was still writing when time ran out.', 'possibly'),
  dropped: passing('INTERRUPTED', "The model's reply broke off before its end.", 'possibly'),
  garbled: passing('MALFORMED', "The model's endpoint did not send a readable stream.", 'possibly'),
  runaway: lasting('MALFORMED', 'The model wrote on far past its output limit.', 'possibly'),
} as const;

const BY_STATUS: Readonly<Record<number, Fault>> = {
  401: FAULTS.credentials,
  402: FAULTS.noCredit,
  403: FAULTS.credentials,
  404: FAULTS.unknownModel,
  408: FAULTS.silent,
  413: FAULTS.tooLong,
  429: FAULTS.rateLimited,
  503: FAULTS.overloaded,
  529: FAULTS.overloaded,
};

/** With these, no request was ever sent. */
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT)|CERT|SSL|TLS/;

export function faultOfError(error: unknown): Fault {
  return neverConnected(error) ? FAULTS.unreachable : FAULTS.dropped;
}

export function faultOfRefusal({ statusCode: status, headers }: Answer, body: string): Fault {
  // OpenAI reports an empty account as 429, which waiting will not cure.
  if (body.includes('insufficient_quota')) return FAULTS.noCredit;
  if (status === 400) {
    if (/context.{0,12}(length|size|window)|too long/i.test(body)) return FAULTS.tooLong;
    if (body.includes('content_filter')) return FAULTS.filtered;
    // Gemini answers 400 to a wrong key.
    if (/API.key.(?:not.|in)valid/i.test(body)) return FAULTS.credentials;
  }
  const known = BY_STATUS[status] ?? (status >= 500 ? FAULTS.broken : FAULTS.refused);
  const retry_after_ms = known.retryable ? pauseAsked(headers) : undefined;
  return { ...known, ...(retry_after_ms && { retry_after_ms }) };
}

function neverConnected(error: unknown): boolean {
  if (!isObject(error)) return false;
  return (typeof error.code === 'string' && NEVER_CONNECTED.test(error.code)) || neverConnected(error.cause);
}

const LONGEST_PAUSE_MS = 86_400_000;

function pauseAsked(headers: Answer['headers']): number | undefined {
  const after = String(headers['retry-after']);
  const pause = Number(headers['retry-after-ms']) || Number(after) * 1000 || Date.parse(after) - Date.now();
  return pause > 0 ? Math.min(Math.ceil(pause), LONGEST_PAUSE_MS) : undefined;
}
