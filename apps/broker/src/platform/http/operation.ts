import {
  applyDecorators,
  createParamDecorator,
  HttpCode,
  Param,
  SetMetadata,
  type ExecutionContext,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { parse, UUID, type ProblemCode, type Role, type Shape } from '#contracts';
import { typedQuery } from '#contracts/query-string';
import { notFound, Problem } from '#contracts/problem-error';

export const OPERATION = Symbol('operation');

export const PRACTISING: readonly Role[] = ['counsel', 'admin'];

/** Who may call a route, and what it takes and gives. The sign-in guard and the API document both read it. */
export interface OperationSpec {
  summary: string;
  /** By default, counsel and admins. `anyone` needs no sign-in. */
  roles?: readonly Role[] | 'anyone';
  /** With `anyone`: the handler needs a token all the same, and makes every denial a 404. */
  refusesAsNotFound?: true;
  /** With `anyone`: a probe, which no rate limit may fail. */
  unlimited?: true;
  /** A gateway's token may call it too. */
  gateways?: true;
  /** It speaks MCP, so a token for MCP alone may call it, and the API document leaves it to that protocol. */
  mcp?: true;
  /** What `@Input()` holds: the JSON body, or the query string. */
  body?: Shape;
  query?: Shape;
  /** The JSON reply's class, or the media types of a reply that is not JSON. */
  returns?: Shape | readonly string[];
  /** The media types of a body that is not JSON. */
  consumes?: readonly string[];
  /** A media type that the caller may ask for in place of JSON. */
  alsoReturns?: string;
  /** The classes of the events in a streamed reply. */
  streams?: readonly Shape[];
  /** The statuses of a success, the usual one first. By default 200, or 204 when it returns nothing. */
  statuses?: readonly number[];
  /** Its own refusals, beyond those that follow from its sign-in, its path and its input. */
  refuses?: readonly ProblemCode[];
}

/** Every route needs one: a route without it is refused. */
export const Operation = (spec: OperationSpec): MethodDecorator =>
  applyDecorators(SetMetadata(OPERATION, spec), HttpCode(spec.statuses?.[0] ?? (spec.returns ? 200 : 204)));

export function operationOf(handler: object): OperationSpec | undefined {
  return Reflect.getMetadata(OPERATION, handler) as OperationSpec | undefined;
}

export type SignedRequest = FastifyRequest & { caller?: object };

const requestOf = (context: ExecutionContext) => context.switchToHttp().getRequest<SignedRequest>();

/** The `Caller`. On a route for `anyone`, it is undefined when the token signs nobody in. */
export const SignedIn = createParamDecorator((_, context: ExecutionContext) => requestOf(context).caller);

/** The `MatterCaller`, on a route whose path has `:matter_id`. */
export const InMatter = createParamDecorator((_, context: ExecutionContext) => {
  const { caller, params } = requestOf(context);
  return { ...caller, matter_id: idOf('matter_id', (params as { matter_id: string }).matter_id) };
});

/** The operation's `body` or `query`, validated. */
export const Input = createParamDecorator((_, context: ExecutionContext) => {
  const { body, query } = operationOf(context.getHandler()) ?? {};
  const request = requestOf(context);
  if (body) return valid(body, request.body);
  return query && valid(query, typedQuery(query, request.query as Record<string, unknown>));
});

/** A path parameter that is an id. */
export const Id = (name: `${string}_id`): ParameterDecorator =>
  Param(name, { transform: (value: string) => idOf(name, value) });

/** A malformed id gets the same 404 as an unknown one. */
function idOf(name: string, value: string): string {
  if (!UUID.test(value)) throw notFound(name.slice(0, -'_id'.length));
  return value.toLowerCase();
}

/** A mistyped key is refused: dropped in silence, `protected_term` would protect nothing. */
function valid(shape: Shape, json: unknown): object {
  const parsed = parse(shape, json, { unknown: 'refuse' });
  if (!parsed.ok) throw new Problem('INVALID', `${parsed.problems.join('; ')}.`);
  return parsed.value;
}
