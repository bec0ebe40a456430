import { addAbortListener } from 'node:events';
import { randomUUID } from 'node:crypto';
import { finished } from 'node:stream';
import { Controller, Delete, Get, Header, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { McpQuery, type TurnOutcome } from '#contracts';
import { clientOf, type Client } from '#mcp/client';
import type { RunCall, Waiting } from '#mcp/server';
import { Database } from '#platform/database';
import { Log } from '#platform/service';
import { fullDiskIn, Input, Operation, Problem, SignedIn, type Caller } from '../../platform/index.js';
import { listMatters } from '../matters/index.js';
import { SentTurns, type NewTurn } from '../turns/index.js';

const SESSION = 'mcp-session-id';
const FAILED = 'Vani failed to serve the call, so nothing was checked.';

/** MCP over streamable HTTP. `vani mcp` passes its standard input here too. */
@Controller('v1/mcp')
export class McpController {
  constructor(
    private readonly database: Database,
    private readonly turns: SentTurns,
    private readonly log: Log,
  ) {}

  @Post()
  @Operation({ summary: 'Take an MCP message', gateways: true, mcp: true, query: McpQuery, statuses: [200] })
  async take(
    @SignedIn() caller: Caller,
    @Input() query: McpQuery,
    @Req() { headers, url, body }: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    // A session only names a conversation, so nothing is kept for it here.
    const session = String(headers[SESSION] ?? randomUUID());
    const client = clientOf(caller, query, session, await this.database.as(caller, listMatters));
    // The SDK is loaded on first use, since it would slow every start.
    const { serve } = await import('#mcp/server');
    const request = new Request(new URL(url, 'http://broker'), {
      method: 'POST',
      headers: headers as Record<string, string>,
    });
    const { response, close } = await serve(client, this.runnerFor(caller, client), request, body);
    finished(reply.raw, () => void close());
    await reply.header(SESSION, session).send(response);
  }

  /** MCP's way of saying that the server sends nothing unasked. */
  @Get()
  @Header('allow', 'POST')
  @Operation({ summary: 'Decline to open a stream', gateways: true, mcp: true, statuses: [405] })
  listen(): void {}

  @Delete()
  @Header('allow', 'POST')
  @Operation({ summary: 'Decline to end a session', gateways: true, mcp: true, statuses: [405] })
  end(): void {}

  private runnerFor(caller: Caller, { conversation_id, matter, gateway, documents }: Client): RunCall {
    return (tool, { text, attachments, arguments: given }, waiting) => {
      const ids = { turn_id: randomUUID(), conversation_id, matter_id: matter.id };
      const mcp = { tool, arguments: given, documents };
      const turn: NewTurn = { ...ids, channel: 'mcp', text, attachments, mcp };
      return this.outcomeOf(caller, gateway, turn, waiting).catch((error: unknown) => {
        if (error instanceof Problem) throw error;
        this.log.error('request failed', error, { turn_id: turn.turn_id, tool });
        throw fullDiskIn(error) ?? new Problem('INTERNAL', FAILED);
      });
    };
  }

  private outcomeOf(caller: Caller, gateway: string, turn: NewTurn, waiting: Waiting): Promise<TurnOutcome> {
    const ended = new AbortController();
    return new Promise<TurnOutcome>((resolve, reject) => {
      // Nobody can come back for the outcome, so a turn that is left must not go on spending.
      const cancel = () => ended.signal.aborted || this.turns.cancel(caller, turn.turn_id).catch(reject);
      const sent = this.turns.send(caller, gateway, turn, {
        signal: ended.signal,
        lost: reject,
        event(event) {
          if (event.type === 'turn.accepted') addAbortListener(waiting.signal, () => void cancel());
          if (event.type === 'turn.progress') waiting.progress(event);
          if (event.type === 'turn.completed' || event.type === 'turn.failed') resolve(event);
        },
      });
      sent.catch(reject);
    }).finally(() => ended.abort());
  }
}
