import 'reflect-metadata';
import { STATUS_CODES } from 'node:http';
import type { Type } from '@nestjs/common';
import { MetadataScanner, ModulesContainer, NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule, type OperationObject } from '@nestjs/swagger';
import { LOG_VIEWS, PROBLEM_STATUSES, type JsonSchema, type ProblemCode } from '#contracts';
import { BrokerModule } from '../../apps/broker/src/broker.module.js';
import {
  operationOf,
  PRACTISING,
  type OperationSpec,
} from '../../apps/broker/src/platform/http/operation.js';
import { Components } from './components.js';
import { ProblemDetails } from './problem-details.js';

/** A route's `@Operation`, and its path with each parameter as `{name}`. */
type Route = OperationSpec & { path: string };

const HEAD = new DocumentBuilder()
  .setOpenAPIVersion('3.1.0')
  .setTitle('Vani')
  .setVersion('1')
  .setDescription(
    'Requests refuse a field that they do not know. Replies may gain fields and values, so ignore those that you do not know. ' +
      "`x-roles` lists who may call a route. What is somebody else's and what does not exist both get 404.",
  )
  .addServer('/')
  .addBearerAuth({ type: 'http', description: "The user's own sign-in." }, 'signIn')
  .addSecurity('gatewayToken', { type: 'http', scheme: 'bearer', description: 'From `vani gateway token`.' })
  .build();

/** The refusals that follow from what a route declares. */
const IMPLIED: [(route: Route) => unknown, ProblemCode[]][] = [
  [({ roles }) => roles !== 'anyone', ['UNAUTHENTICATED', 'FORBIDDEN', 'OVERLOADED']],
  [({ unlimited }) => !unlimited, ['RATE_LIMITED']],
  [({ body, query }) => body ?? query, ['INVALID']],
  [({ body, consumes }) => body ?? consumes, ['TOO_LARGE', 'UNSUPPORTED_MEDIA_TYPE']],
  [({ path }) => path.includes('{'), ['NOT_FOUND']],
];

const PATH_PARAMETERS: [RegExp, JsonSchema][] = [
  [/_id$/, { type: 'string', format: 'uuid' }],
  [/^date$/, { type: 'string', format: 'date' }],
  [/^view$/, { type: 'string', enum: LOG_VIEWS }],
  [/^page$/, { type: 'integer', minimum: 1 }],
];

const RETRY_AFTER = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };

const operationIdFactory = (controller: string, handler: string) =>
  `${controller.replace(/Controller$/, '')}_${handler}`;

/** OpenAPI 3.1 for the broker. Nest's preview builds no provider, so nothing need be running. */
export async function openApi(): Promise<object> {
  const options = { preview: true, logger: false, abortOnError: false } as const;
  const app = await NestFactory.create(BrokerModule, new FastifyAdapter(), options);
  const document = SwaggerModule.createDocument(app, HEAD, { operationIdFactory });
  const specs = specsIn(app.get(ModulesContainer));
  const components = new Components();
  const paths: Record<string, Record<string, object>> = {};
  for (const path of Object.keys(document.paths).sort()) {
    for (const [method, found] of Object.entries(document.paths[path] as Record<string, OperationObject>)) {
      // Swagger tells a handler's several paths apart as `[0]`, `[1]` and so on.
      const [handler = '', index] = found.operationId?.split(/[[\]]/) ?? [];
      const spec = specs.get(handler);
      if (!spec) throw new Error(`${handler} has no @Operation.`);
      if (spec.mcp) continue;
      const operationId = Number(index) > 0 ? `${handler}${Number(index) + 1}` : handler;
      (paths[path] ??= {})[method] = operation({ ...found, operationId }, { ...spec, path }, components);
    }
  }
  const responses = problemResponses(components);
  return { ...document, paths, components: { ...HEAD.components, responses, schemas: components.schemas } };
}

/** Each handler's `@Operation`, by its operation's id. */
function specsIn(modules: ModulesContainer): Map<string, OperationSpec | undefined> {
  const controllers = [...modules.values()].flatMap((module) => [...module.controllers.keys()]) as Type[];
  return new Map(
    controllers.flatMap(({ name, prototype }: { name: string; prototype: Record<string, object> }) =>
      new MetadataScanner()
        .getAllMethodNames(prototype)
        .map(
          (handler) => [operationIdFactory(name, handler), operationOf(prototype[handler] ?? {})] as const,
        ),
    ),
  );
}

function problemResponses(components: Components): object {
  const content = { 'application/problem+json': { schema: components.refer(ProblemDetails) } };
  const problems = Object.values(PROBLEM_STATUSES).map((status): [number, object] => {
    const codes = Object.entries(PROBLEM_STATUSES).flatMap(([code, its]) => (its === status ? code : []));
    const headers = status === 429 || status === 503 ? RETRY_AFTER : undefined;
    return [status, { description: `${STATUS_CODES[status]}: ${codes.join(', ')}`, headers, content }];
  });
  return { ...Object.fromEntries(problems), default: { description: 'Any other error', content } };
}

function refusalsOf(route: Route): number[] {
  const implied = IMPLIED.flatMap(([applies, codes]) => (applies(route) ? codes : []));
  return [...implied, ...(route.refuses ?? [])].map((code) => PROBLEM_STATUSES[code]);
}

function operation(found: OperationObject, route: Route, components: Components): object {
  const {
    summary,
    roles = PRACTISING,
    gateways,
    body,
    consumes,
    statuses = Object.keys(found.responses),
  } = route;
  const taken = body
    ? { 'application/json': { schema: components.refer(body) } }
    : consumes && opaque(consumes);
  const content = replyOf(route, components);
  return {
    ...found,
    summary,
    security:
      roles === 'anyone' && !route.refusesAsNotFound
        ? []
        : [{ signIn: [] }, ...(gateways ? [{ gatewayToken: [] }] : [])],
    'x-roles': roles === 'anyone' ? undefined : roles,
    parameters: parametersOf(route, components),
    requestBody: taken && { required: true, content: taken },
    responses: Object.fromEntries<object>([
      ...statuses.map((status) => [status, { description: STATUS_CODES[status], content }] as const),
      ...[...refusalsOf(route), 'default'].map(
        (key) => [key, { $ref: `#/components/responses/${key}` }] as const,
      ),
    ]),
  };
}

function parametersOf({ path, query }: Route, components: Components): object[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    schema: PATH_PARAMETERS.find(([pattern]) => pattern.test(name))?.[1] ?? { type: 'string' },
  }));
  const { properties = {}, required = [] } = (query ? components.inline(query) : {}) as {
    properties?: Record<string, JsonSchema>;
    required?: string[];
  };
  const inQuery = Object.entries(properties).map(([name, { description, ...schema }]) => ({
    name,
    in: 'query',
    description,
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

function replyOf({ returns, alsoReturns, streams }: Route, components: Components): object | undefined {
  if (typeof returns === 'function')
    return {
      'application/json': { schema: components.refer(returns) },
      ...opaque(alsoReturns ? [alsoReturns] : []),
    };
  return returns && opaque(returns, streams && { 'x-events': components.oneOf(streams) });
}

/** OpenAPI 3.1 gives no schema to a body that is not JSON. */
function opaque(mediaTypes: readonly string[], about: object = {}): object {
  return Object.fromEntries(mediaTypes.map((type) => [type.replace(/;.*/, ''), about]));
}
