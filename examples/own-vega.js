// A firm's own Vega, with nothing but the `nats` package. It proposes each instruction as a new item.
//   vani vega add --json > vega.json && node examples/own-vega.js vega.json
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from 'nats';

const { nats_url, inbox_prefix, stream, consumer, answer_subject } = JSON.parse(
  readFileSync(process.argv[2], 'utf8'),
);
const { host, username, password } = new URL(nats_url);
const nats = await connect({
  servers: host,
  user: username,
  pass: password,
  inboxPrefix: inbox_prefix,
  maxReconnectAttempts: -1,
});
const jetstream = nats.jetstream();

const next = async () => (await jetstream.consumers.get(stream, consumer)).next({ expires: 5000 });

/** Put your own model here. */
function draft({ scope, instruction }) {
  if (scope === 'whole') return { declined: 'Name a section.' };
  return { changes: [{ op: 'add', section: scope, text: instruction, reason: 'Counsel asked for it.' }] };
}

while (!nats.isClosed()) {
  const message = await next().catch(() => sleep(500));
  if (!message) continue;
  const working = setInterval(() => message.working(), 1000);
  try {
    const request = message.json();
    const answer = { v: 1, type: 'frame.drafted', call_id: request.call_id, ...(await draft(request)) };
    await jetstream.publish(answer_subject, JSON.stringify(answer));
    message.ack();
  } catch {
    message.nak(1000);
  } finally {
    clearInterval(working);
  }
}
