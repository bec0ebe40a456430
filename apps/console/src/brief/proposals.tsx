import type { VNode } from 'preact';
import type { FrameProposal, FrameProposals } from '#contracts';
import { SECTIONS } from '#contracts/sections';
import { capitalised } from '#turns/markdown';
import { Exchange } from '../chat/exchange.js';
import { useTurns } from '../chat/use-turns.js';
import { Choice, Field, Form, Loaded, OnRequest, useGet } from '../layout/index.js';
import { isOpen, Proposal } from './proposal.js';

const messageOf = (scope: string, instruction: string) => `/vega ${scope}: ${instruction}`;

export function Proposals({ matterId, page }: { matterId: string; page: FrameProposals }) {
  const route = `/v1/matters/${matterId}/brief`;
  const { turns, ask } = useTurns(matterId);
  const last = turns.at(-1);
  const reachedVega = last?.outcome?.type === 'turn.completed' && last.outcome.intent;
  const card = (proposal: FrameProposal) => (
    <Proposal
      key={proposal.id}
      proposal={proposal}
      matterId={matterId}
      awaited={proposal.turn_id === last?.turn_id}
      askAgain={() => ask(messageOf(proposal.scope, proposal.instruction))}
    />
  );
  return (
    <>
      {[...page.waiting, ...page.proposals.filter(isOpen)].map(card)}
      <div key="ask" class="card stack">
        <h2>Ask Vega</h2>
        <Form
          draft={`${matterId}/vega`}
          submit="Ask Vega"
          does={(value) => ask(messageOf(value('scope'), value('instruction')))}
        >
          <Field
            label="What should change?"
            name="instruction"
            hint="Vega only proposes. The Brief changes when you approve."
            rows={2}
            required
          />
          <Choice
            label="Where"
            name="scope"
            among={[
              ['whole', 'Anywhere in the Brief'],
              ...SECTIONS.map((name) => [name, capitalised(name)] as const),
            ]}
          />
        </Form>
        {last && !reachedVega && (
          <>
            <q>{last.text}</q>
            <Exchange turn={last} matterId={matterId} ask={ask} />
          </>
        )}
      </div>
      {page.proposals.filter((each) => !isOpen(each)).map(card)}
      {olderThan(page, route, card)}
    </>
  );
}

type Card = (proposal: FrameProposal) => VNode;

const olderThan = ({ next }: FrameProposals, route: string, card: Card) =>
  next && (
    <OnRequest key="older" label="Show older proposals">
      <Older route={route} before={next} card={card} />
    </OnRequest>
  );

function Older({ route, before, card }: { route: string; before: string; card: Card }): VNode {
  const older = useGet<FrameProposals>(`${route}/proposals`, { query: { before } });
  return <Loaded from={older}>{(page) => [page.proposals.map(card), olderThan(page, route, card)]}</Loaded>;
}
