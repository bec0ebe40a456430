import { useState } from 'preact/hooks';
import type { LogFault, Verification } from '#contracts';
import { capitalised, counted } from '#turns/markdown';
import { download, get, send } from '../api/http.js';
import {
  ActionButton,
  Button,
  Caution,
  Facts,
  Loaded,
  Status,
  Table,
  useLoad,
  type Column,
} from '../layout/index.js';
import { hrefTo, useTitle } from '../shell/address.js';
import { spelledInstant } from '../text/figures.js';
import { alarm, spaced } from './phrase.js';

const FAULT_COLUMNS: Column<LogFault>[] = [
  { heading: 'Fault', cell: ({ kind }) => <strong>{capitalised(spaced(kind))}</strong> },
  { heading: 'What was found', cell: ({ message }) => message },
  {
    heading: 'Stream',
    cell: ({ stream }) =>
      stream?.startsWith('turn:') ? (
        <a href={hrefTo(['log', stream.slice('turn:'.length)])}>{stream}</a>
      ) : (
        stream
      ),
  },
];

/** What the last check of the whole log found. It sees a recomputed chain, which a turn's own check cannot. */
export let knownFaults: LogFault[] = [];

async function verify(): Promise<Verification> {
  const verification = await get<Verification>('/v1/log/verification');
  knownFaults = verification.faults;
  return verification;
}

export function ChainPage() {
  useTitle('Chain');
  const [round, setRound] = useState(0);
  const again = () => setRound(round + 1);
  const check = useLoad(verify, [round], { once: true });
  return (
    <div class="page stack">
      <div class="page-head">
        <h1>The chain</h1>
        <Button onClick={again}>Check again</Button>
      </div>
      <Loaded from={check}>{(state) => <State {...state} />}</Loaded>
      <p class="aside">
        This check is made by the server, against the checkpoints in its own database. To need no trust in
        either, keep the checkpoints elsewhere and give them to <code>vani log verify</code>.
      </p>
      <div class="buttons">
        <ActionButton does={() => send('POST', '/v1/log/checkpoints').then(again)}>
          Sign a checkpoint now
        </ActionButton>
        <ActionButton does={() => download('/v1/log/checkpoints')}>Download the checkpoints</ActionButton>
      </div>
    </div>
  );
}

function State(state: Verification) {
  const { ok, faults, more_faults, uncovered_events, last_checkpoint_at } = state;
  const about = {
    Checked: `${spelledInstant(state.checked_at)} IST`,
    Events: `${counted(state.events, 'event')} in ${counted(state.streams, 'stream')}`,
    Checkpoints: last_checkpoint_at
      ? `${state.checkpoints} signed, the last on ${spelledInstant(last_checkpoint_at)}`
      : 'None yet',
    'Open turns': state.open_turns,
    'Erased matters': state.erased_matters,
  };
  return (
    <section class="card stack" aria-label="The state of the chain">
      {ok ? <Status tone="plain" glyph="lock" label="Unbroken" /> : <Status {...alarm('Broken')} />}
      <h2>
        {ok
          ? 'Each event follows from the one before it, and each vendor call has its scrub decision.'
          : `The log does not check: ${more_faults ? 'more than ' : ''}${counted(faults.length, 'fault')}.`}
      </h2>
      {faults.length > 0 && <Table label="Faults, stream by stream" columns={FAULT_COLUMNS} rows={faults} />}
      {uncovered_events > 0 && (
        <Caution>
          No checkpoint covers the latest {counted(uncovered_events, 'event')} yet, so a loss or rewriting
          there would not show.
        </Caution>
      )}
      <Facts about={Object.entries(about)} />
    </section>
  );
}
