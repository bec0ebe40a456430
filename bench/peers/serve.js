import { once } from 'node:events';

/**
 * Runs turns for the benchmark, over Node's own IPC, which is cheaper than any network.
 * `prepare` gets the addresses and the prompt, and gives `(text, onDelta) => answer`.
 */
export async function serve(prepare) {
  process.on('disconnect', () => process.exit());
  const [setting] = await once(process, 'message');
  const turn = await prepare({ ...setting, lookUp: (call) => lookUp(setting.vendor, call) });
  process.on('message', ({ id, text }) => {
    // As in Vani, the pieces that arrive together go out as one message.
    let delta = '';
    const flush = () => {
      if (delta) process.send({ id, delta });
      delta = '';
    };
    const onDelta = (piece) => {
      if (!delta) setImmediate(flush);
      delta += piece;
    };
    turn(text, onDelta).then(
      (answer) => {
        flush();
        process.send({ id, answer });
      },
      (error) => process.send({ id, error: error.stack }),
    );
  });
  process.send('ready');
}

/** The search that Vani makes. Its rows go to the model as they are: a peer scrubs and binds nothing. */
async function lookUp(vendor, { citation }) {
  const formInput = encodeURIComponent(`title: ${citation.split(',')[0]}`);
  const response = await fetch(`${vendor}/search/?formInput=${formInput}&pagenum=0`, {
    method: 'POST',
    headers: { authorization: 'Token benchmark-token', accept: 'application/json' },
  });
  return JSON.stringify((await response.json()).docs);
}
