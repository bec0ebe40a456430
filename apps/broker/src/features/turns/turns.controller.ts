import { PassThrough } from 'node:stream';
import { Controller, HttpCode, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { GATEWAY_EVENTS, TurnInput } from '#contracts';
import { Id, Input, Operation, SignedIn, type Caller } from '../../platform/index.js';
import { SentTurns, type TurnListener } from './sent-turns.js';

/** Writes a turn's events as server-sent events, and a comment after each silence. */
function writingTo(stream: PassThrough): TurnListener {
  const closed = new AbortController();
  stream.once('close', () => closed.abort());
  const write = (text: string) => stream.writable && stream.write(text);
  const end = () => {
    closed.abort();
    stream.end();
  };
  return {
    signal: closed.signal,
    event(event) {
      write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
      if (event.type === 'turn.completed' || event.type === 'turn.failed') end();
    },
    silence: () => write(':\n\n'),
    lost: end,
  };
}

@Controller('v1/turns')
export class TurnsController {
  constructor(private readonly turns: SentTurns) {}

  @Post()
  @Operation({
    summary: 'Send a turn and stream its events. Sending it again replays its outcome',
    gateways: true,
    body: TurnInput,
    returns: ['text/event-stream'],
    streams: GATEWAY_EVENTS.filter(({ type }) => type.startsWith('turn.')),
    refuses: ['NOT_FOUND', 'CONVERSATION_MISMATCH'],
  })
  async send(
    @SignedIn() caller: Caller,
    @Input() input: TurnInput,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    // Each user has a subject of their own, so naming somebody else's turn id reveals none of its events.
    const gateway = caller.gateway ?? `http-${caller.user_id}`;
    const stream = new PassThrough();
    await this.turns.send(caller, gateway, input, writingTo(stream)).catch((error: unknown) => {
      stream.destroy();
      throw error;
    });
    await reply.type('text/event-stream').header('x-accel-buffering', 'no').send(stream);
  }

  @Post(':turn_id/cancel')
  @HttpCode(202)
  @Operation({ summary: 'Stop one of your turns. One that has ended stays as it ended', gateways: true })
  cancel(@SignedIn() caller: Caller, @Id('turn_id') id: string): Promise<void> {
    return this.turns.cancel(caller, id);
  }
}
