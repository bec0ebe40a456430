// A whole chat gateway. Each line of stdin stands for a WhatsApp message from one counsel.
//   vani gateway add whatsapp --json > gateway.json
//   export VANI_TOKEN=$(vani gateway token whatsapp "Local counsel")
//   echo /help | node examples/gateway.js gateway.json [MATTER_REFERENCE]
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Gateway } from 'vani/gateway';

const [credentials, reference = 'scratch'] = process.argv.slice(2);
const { name, nats_url, api_url } = JSON.parse(readFileSync(credentials, 'utf8'));
const token = process.env.VANI_TOKEN;

/** Put your messaging service here. */
const reply = (text) => console.log(`${text}\n`);

async function get(url) {
  const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Error((await response.json()).detail);
  return response;
}

const { matters } = await (await get(`${api_url}/v1/matters?${new URLSearchParams({ reference })}`)).json();
if (matters.length !== 1) throw new Error(`Counsel has ${matters.length} matters with that reference.`);
const chat = { token, channel: 'whatsapp', matter_id: matters[0].id, conversation_id: randomUUID() };

const gateway = await Gateway.connect({ url: nats_url, name });
gateway.onProposal((event) => reply(event.reason ?? 'A change to the Brief awaits you in the console.'));

for await (const text of createInterface({ input: process.stdin })) {
  // Store this id with the message. After a crash, sending it again gives the outcome, and costs nothing.
  const turn_id = randomUUID();
  for await (const event of gateway.ask({ ...chat, turn_id, text })) {
    if (event.type === 'turn.progress') console.error(`${event.done} of ${event.total}…`);
    if (event.type === 'turn.failed') reply(event.message);
    if (event.type !== 'turn.completed') continue;
    event.parts.forEach(reply);
    if (!event.delivery) continue;
    const file = await (await get(event.delivery.url)).arrayBuffer();
    reply(`[${event.delivery.name}, ${file.byteLength} bytes]`);
  }
}
await gateway.close();
