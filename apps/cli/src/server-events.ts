import { createParser } from 'eventsource-parser';
import type { Call } from './http.js';
import type { Session } from './session.js';

/** Sends JSON, and gives the JSON of each server-sent event in the reply. */
export async function* postForEvents<T>(session: Session, path: string, json: object, call: Call = {}) {
  const headers = { 'content-type': 'application/json', ...call.headers };
  const reply = await session.request(path, { ...call, method: 'POST', headers, body: JSON.stringify(json) });
  const events: T[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data) as T) });
  for await (const text of reply.setEncoding('utf8') as AsyncIterable<string>) {
    parser.feed(text);
    yield* events.splice(0);
  }
}
