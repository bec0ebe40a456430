import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isObject, UUID } from '#contracts';
import { DATABASE_AWAY, isOutage } from '#platform/database';
import type { Log } from '#platform/service';
import { fullDiskIn, recentlyFullDisk } from './full-disk.js';
import { notFound, Problem } from '#contracts/problem-error';

/** The framework's own messages can quote the request, so each gets one of ours. */
const FRAMEWORK: Readonly<Record<number, Problem>> = {
  400: new Problem('INVALID', 'The request is malformed. A JSON body must be valid and not empty.'),
  404: notFound('route'),
  415: new Problem(
    'UNSUPPORTED_MEDIA_TYPE',
    'This route does not take that Content-Type. Send JSON as application/json, and a file as application/octet-stream.',
  ),
};

function known(error: unknown, { routeOptions }: FastifyRequest): Problem | undefined {
  if (error instanceof Problem) return error as Problem;
  const full = fullDiskIn(error);
  if (full) return full;
  if (isOutage(error)) return recentlyFullDisk() ?? new Problem('OVERLOADED', DATABASE_AWAY);
  const status = error instanceof HttpException ? error.getStatus() : isObject(error) && error.statusCode;
  if (status === 413)
    return new Problem(
      'TOO_LARGE',
      `The body is larger than the limit, ${routeOptions.bodyLimit} bytes (VANI_MAX_BODY_BYTES).`,
    );
  return typeof status === 'number' && status < 500 ? (FRAMEWORK[status] ?? FRAMEWORK[400]) : undefined;
}

export function sendProblem(reply: FastifyReply, error: unknown, log: Log): void {
  let problem = known(error, reply.request);
  if (!problem) {
    log.error('request failed', error, {
      route: reply.request.routeOptions.url,
      turn_id: turnOf(reply.request),
    });
    problem = new Problem('INTERNAL', "Vani failed to serve the request. The broker's log has the fault.");
  }
  if (reply.raw.headersSent) return void reply.raw.destroy();
  const { status, code, message, retryable, extensions } = problem;
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (retryable) reply.header('retry-after', 'retry_after' in extensions ? extensions.retry_after : 1);
  void reply
    .status(status)
    .type('application/problem+json')
    .send({ ...extensions, type: 'about:blank', title: STATUS_CODES[status], status, code, detail: message });
}

/** Gives every error on HTTP the one format. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error, this.log);
  }
}

/** The turn that a request names, for the process log. */
export function turnOf({ params, body }: { params: unknown; body: unknown }): string | undefined {
  const named = [params, body].map((part) => isObject(part) && part.turn_id);
  return named.find((id): id is string => typeof id === 'string' && UUID.test(id));
}
