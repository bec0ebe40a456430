import { Agent, request } from 'undici';

// Its own timers are off, because the stream's reader times the gaps.
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/**
 * As much of `fetch` as the `openai` package needs, at a fraction of the cost of Node's own. It follows
 * no redirect, which would take matter text to an address that nobody configured.
 */
export async function post(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const { statusCode, headers, body } = await request(url as string, {
    method: 'POST',
    headers: Object.fromEntries(init.headers as Headers),
    body: init.body as string,
    signal: init.signal,
    dispatcher,
  });
  // Whoever reads the body hears of its errors. An abort that comes first must not end the process.
  body.on('error', () => undefined);
  const head = { status: statusCode, headers: headers as Record<string, string> };
  if (statusCode >= 300) return new Response(body, head);
  // Only `readStream` reads a reply, by iterating, so it is spared a web stream around Node's own.
  return Object.defineProperty(new Response(null, head), 'body', { value: body });
}
