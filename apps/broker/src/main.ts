import { runService } from '#service';
import { QUEUES } from '#bus';
import { TurnRequested } from '#contracts';
import { Database } from '#database';
import { DRAFTS } from './brief/requests/drafts.consumer.js';
import { BrokerModule } from './broker.module.js';
import { host } from './http/host.js';
import { ANSWERS } from './turns/answers.consumer.js';
import { Runs } from './turns/runs.js';

await runService({
  name: 'broker',
  module: BrokerModule,
  intakes: () => [
    { queue: QUEUES.turns, accepts: [TurnRequested], concurrency: 32 },
    { queue: QUEUES.answers, accepts: ANSWERS, concurrency: 128 },
    { queue: QUEUES.drafts, accepts: DRAFTS, concurrency: 4 },
  ],
  host,
  checks: (app) => ({ postgres: () => app.get(Database).direct.rows('select') }),
  drain: async (app, transport) => {
    await transport.stopTaking(QUEUES.turns);
    await app.get(Runs).drain();
  },
});
